"""The commands that read a file and say something about it."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path

import click

from chasegen.cli import options as shared
from chasegen.cli.output import warn
from chasegen.words import counted


@click.command()
@click.argument("file", type=shared.PATH)
@shared.as_json
def check(file: Path, as_json: bool) -> None:
    """Find every problem in a scene, a cast or your tables.

    FILE may also be a folder of tables, or a kit's folder. Errors exit with 1; warnings alone exit with 0.
    """
    from chasegen.checking import problems_in

    problems = problems_in(file)
    errors = sum(not problem.warning for problem in problems)
    tally = (
        f"{counted(errors, 'error')} and {counted(len(problems) - errors, 'warning')}" if problems else "no problems"
    )
    lines = [*map(str, problems), f"{file}: {tally}."]
    click.echo(json.dumps(list(map(asdict, problems))) if as_json else "\n".join(lines))
    if errors:
        raise SystemExit(1)


@click.command()
@click.argument("file", type=shared.PATH)
@shared.as_json
def cast(file: Path, as_json: bool) -> None:
    """Show what is read from a file of stat blocks or YAML."""
    from chasegen.cast.reading import load_cast
    from chasegen.record import plain_json
    from chasegen.reports import cast_report

    everyone, warnings = load_cast(file)
    click.echo(plain_json(everyone) if as_json else cast_report(everyone))
    warn(warnings)


@click.command()
@shared.scene_argument
@shared.as_json
def odds(scene: Path, as_json: bool) -> None:
    """Show how a chase is likely to play."""
    from chasegen.odds.forecast import forecast
    from chasegen.odds.road_checks import road_checks
    from chasegen.reports import road_odds_report, zone_odds_report
    from chasegen.scenes import open_scene

    chase = open_scene(scene).scene
    if chase.kind == "zones":
        result = forecast(chase)
        click.echo(json.dumps(asdict(result)) if as_json else zone_odds_report(chase, result))
        return
    checks = [road_checks(chase, number) for number in range(1, len(chase.roads) + 1)]
    roads = [
        {"type": road.type, "checks": list(map(asdict, each))} for road, each in zip(chase.roads, checks, strict=True)
    ]
    click.echo(json.dumps({"roads": roads}) if as_json else road_odds_report(chase, checks))


@click.command()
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
@click.option("--combat", multiple=True, metavar="CR", help="The CR of a fight, or of one foe in it. Repeat for more.")
@click.option("--characters", type=int, metavar="N", help="How many share the XP. [default: the party, or 4]")
@shared.as_json
def xp(
    scene: Path,
    covered: int | None,
    traps: tuple[int, ...],
    combat: tuple[str, ...],
    characters: int | None,
    as_json: bool,
) -> None:
    """Work out the encounter level and XP after play."""
    from chasegen.reports import xp_report
    from chasegen.scenes import open_scene
    from chasegen.zones.experience import award

    earned = award(open_scene(scene).zones("xp is"), covered, traps, combat, characters)
    click.echo(json.dumps(asdict(earned)) if as_json else xp_report(earned))
