"""The commands that read a file and say something about it."""

from __future__ import annotations

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import as_flags, say, show_report, warn, with_progress
from chasegen.core.errors import has_errors
from chasegen.core.words import counted
from chasegen.printing.workers import warm_up


@shared.command("check tonight", "check my-tables")
@click.argument("file", type=shared.PATH)
@shared.as_json
def check(file: Path, as_json: bool) -> None:
    """Find every mistake in a file that you wrote or edited.

    FILE may be a kit's folder, a scene, characters, your own tables or the config file. Each problem comes with
    its line. The exit status is 1 for errors, and 0 for warnings alone.
    """
    warm_up()
    from chasegen.app.checking import problems_in

    problems = list(map(as_flags, problems_in(file, shared.config_path())))
    errors = sum(not problem.warning for problem in problems)
    tally = f"{counted(errors, 'error')} and {counted(len(problems) - errors, 'warning')}"
    lines = [*map(str, problems), f"{file}: {tally if problems else 'no problems'}."]
    data = [{key: each for key, each in asdict(p).items() if key not in ("options", "in_app")} for p in problems]
    say(json.dumps(data) if as_json else "\n".join(lines))
    if errors:
        raise SystemExit(1)


@shared.command("cast party.csv villain.txt", "cast --template party.xlsx")
@click.argument("files", type=shared.PATH, nargs=-1)
@click.option("--template", is_flag=True, help="Write a spreadsheet to fill in: party.csv, or the .csv or .xlsx named.")
@shared.game("pf1, pf2, sf2, 5e or one in your --tables; or 4e, for road chases. [default: as the files show]")
@shared.pack
@shared.as_json
def cast(files: tuple[Path, ...], template: bool, game: str | None, tables: Path | None, as_json: bool) -> None:
    """Show how characters' files are read, before you roll with them.

    FILES may be character sheets, stat blocks, spreadsheets, YAML or folders, or - to paste one in. A number
    in brackets was not in the file, and is assumed.
    """
    from chasegen.app.cast_tools import describe_cast, write_template
    from chasegen.app.inputs import read_inputs

    inputs = replace(read_inputs({"tables": tables})[1], usual_game=shared.user_config().game)
    if template:
        for path in files or [Path("party.csv")]:
            write_template(path, game, inputs)
            say(f"Wrote {path}. Type over the example, and add a column for each further character.")
        return
    if not files:
        raise click.UsageError("Give a file to read, or --template for a spreadsheet to fill in.")
    report, problems = describe_cast(files, game, inputs)
    if report.data:
        show_report(report, as_json)
    warn(problems)
    if has_errors(problems):
        raise SystemExit(1)


@shared.command("odds tonight")
@shared.scene_argument
@shared.as_json
def odds(scene: Path, as_json: bool) -> None:
    """Show the chance of a catch, and how long the chase should take.

    SCENE is a kit's folder, or a scene file.
    """
    from chasegen.app.scenes import open_scene

    show_report(open_scene(scene).chase.odds_report(), as_json)


@shared.command("xp tonight", "xp tonight --covered 6 --trap 4 --combat 5")
@shared.scene_argument
@click.option(
    "--covered",
    "--zones",
    "covered",
    type=int,
    metavar="N",
    help="How many zones the party covered. [default: the shortest route]",
)
@click.option(
    "--trap", "traps", type=int, multiple=True, metavar="ID", help="A zone whose trap went off. Repeat for more."
)
@shared.text("--combat", "CR", "The CR of a fight, or of one foe in it. Repeat for more.", multiple=True)
@shared.number("--characters", "How many share the XP. [default: the party, or 4]")
@shared.as_json
def xp(scene: Path, as_json: bool, **given: Any) -> None:
    """Work out the XP after a Pathfinder 1e chase.

    SCENE is a kit's folder, or a scene file.
    """
    from chasegen.app.scenes import open_scene

    show_report(open_scene(scene).chase.award(**given), as_json)


@shared.command("simulate tonight", "simulate tonight --games 1000 --json")
@shared.scene_argument
@shared.number("--games", "How many to play, up to 100,000.", default=1, show_default=True)
@click.option("--plain", is_flag=True, help="The party uses no tactics, stunts or spells.")
@click.option("--highest", is_flag=True, help="In a zone chase, everyone always takes their highest chance.")
@click.option("--json", "as_json", is_flag=True, help="Print each game as a line of JSON.")
def simulate(scene: Path, as_json: bool, **given: Any) -> None:
    """Tell a sample game turn by turn, as a rehearsal.

    SCENE is a kit's folder, or a scene file.
    """
    from chasegen.app.scenes import rehearse

    for number, report in enumerate(with_progress(rehearse(scene, given), given["games"], "Playing"), 1):
        if given["games"] > 1 and not as_json:
            say(f"\n== Game {number} ==")
        show_report(report, as_json)
