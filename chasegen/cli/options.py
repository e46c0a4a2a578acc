"""What the commands share: their options, and how --help lays those out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from chasegen.printing import choices as printing
from chasegen.printing.workers import warm_up

if TYPE_CHECKING:
    from chasegen.app.config import Config
    from chasegen.printing.options import PrintOptions

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)
USUAL_OUTPUT = Path("output")
_PRINT_OPTIONS = ("paper", "ink", "backs", "flip", "back_offset", "bleed", "only", "format", "templates")
_FEWEST_TO_GROUP = 9
_OTHERS = "The chase"
_HEADINGS = {
    _OTHERS: (),
    "Your own story": ("first", "via", "last", "opening"),
    "Who is running": (
        "game",
        "party",
        "foes",
        "fleeing",
        "apl",
        "level",
        "speed",
        "threat",
        "rivals",
        "chased",
        "chasing",
    ),
    "How hard it is": ("difficulty", "catch", "lead", "head_start", "clock"),
    "Printing": _PRINT_OPTIONS,
    "Files": ("output", "force", "tables", "count", "export", "as_json"),
}


class Command(click.Command):
    """A command whose --help has its options under headings, and examples at the foot."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [each for each in self.params if isinstance(each, click.Option)]
        rows = {each.name: row for each in options if (row := each.get_help_record(ctx))}
        if len(rows) < _FEWEST_TO_GROUP:
            return super().format_options(ctx, formatter)
        heading_of = {name: heading for heading, names in _HEADINGS.items() for name in names}
        for heading in _HEADINGS:
            if under := [row for name, row in rows.items() if heading_of.get(str(name), _OTHERS) == heading]:
                with formatter.section(heading):
                    formatter.write_dl(under, col_max=22)
        return None

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"\nExamples:\n{self.epilog}")


def command(*examples: str, name: str | None = None) -> Callable[[Callable[..., Any]], Command]:
    return click.command(name, cls=Command, epilog="".join(f"  chasegen {example}\n" for example in examples))


def choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


def pick(flag: str, names: Sequence[str], meaning: str) -> Callable[[F], F]:
    return click.option(flag, type=choice(*names), help=meaning)


def number(flag: str, meaning: str, metavar: str = "N", **more: Any) -> Callable[[F], F]:
    return click.option(flag, type=int, metavar=metavar, help=meaning, **more)


def text(flag: str, metavar: str, meaning: str, **more: Any) -> Callable[[F], F]:
    return click.option(flag, metavar=metavar, help=meaning, **more)


def level(name: str, meaning: str) -> Callable[[F], F]:
    return click.option("--level", "--apl", name, type=int, help=meaning)


def stacked(*options: Callable[[F], F]) -> Callable[[F], F]:
    def apply(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def config_path() -> Path:
    return Path(click.get_app_dir("chasegen")) / "config.yaml"


scene_argument = click.argument("scene", type=PATH)
seed = text("--seed", "TEXT", "Any text. The same seed and options give the same result. [default: a new one]")
pack = click.option(
    "--tables", type=PATH, metavar="DIR", help="A folder of your own places and tables, added to the built-in ones."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, and write nothing.")
output = click.option("-o", "--output", type=PATH, metavar="DIR", help="The folder to write to.")
force = click.option(
    "--force", is_flag=True, help="If that folder holds another chase, replace it without asking. A backup is kept."
)
count = click.option(
    "--count", type=click.IntRange(1, 100_000), metavar="N", help="Roll N scenes, with seeds SEED-1, SEED-2..."
)
ink = click.option(
    "--ink",
    type=choice(*printing.INKS, "color"),
    metavar="[colour|low]",
    help="low is black on white, with half the ink or less.",
)
templates = click.option("--templates", type=PATH, metavar="DIR", help="Your own templates, to restyle the pages.")
file_format = pick("--format", printing.FORMATS, "html gives pages to print from a browser, in place of PDFs.")
flip = pick("--flip", printing.FLIPS, "The edge on which your printer turns the sheet. [default: long]")
back_offset = text("--back-offset", "X,Y", "Move duplex backs right and down, in mm. See `calibrate`.")


def paper(*papers: str) -> Callable[[F], F]:
    return pick("--paper", papers, "What to print on. [default: from `config`]")


def printer(*papers: str) -> Callable[[F], F]:
    """The options of every command that prints cards."""
    backs = pick("--backs", printing.BACKS, "Add card backs, on the other side or beside a fold.")
    about_bleed = "For a print shop: run the art past the cut, by 0.125in or as given."
    bleed = text("--bleed", "[LENGTH]", about_bleed, is_flag=False, flag_value=printing.USUAL_BLEED)
    only = text("--only", "CARDS", "Print just these cards, such as 3,7 or rules, to reprint.pdf.")
    return stacked(paper(*papers), ink, backs, flip, back_offset, bleed, only, file_format, templates)


def take_print_options(given: dict[str, Any], will_print: bool = True, like: Path | None = None) -> PrintOptions:
    """Takes the print options out of a command's. Any that are left out follow the kit of the scene `like`.

    Call it first, so that the workers load while the workflow does.
    """
    if will_print:
        warm_up()
    from chasegen.app.config import print_options, printing_of_kit

    chosen = {name: given.pop(name, None) for name in _PRINT_OPTIONS}
    earlier = printing_of_kit(like) if like else {}
    chosen |= {name: value for name, value in earlier.items() if chosen[name] is None}
    return print_options(chosen, user_config())


def options_left_behind(given: dict[str, Any], scene: Path) -> dict[str, str]:
    """The print options that the kit last had, and that a print with the usual ones and `given` will not have."""
    from chasegen.app.config import printing_of_kit

    now, before = take_print_options(dict(given), will_print=False).layout, printing_of_kit(scene)
    return {name: before[name] for name in now if given.get(name) is None and before.get(name, now[name]) != now[name]}


def game(meaning: str) -> Callable[[F], F]:
    return click.option("--game", metavar="NAME", help=meaning, shell_complete=_games_beginning)


def _games_beginning(context: click.Context, option: click.Parameter, typed: str) -> list[str]:
    from chasegen.games.built_in import built_in_games

    return [key for key in built_in_games() if key.startswith(typed)]


def user_config() -> Config:
    from chasegen.app.config import read_config

    return read_config(config_path())


def side(flag: str, meaning: str) -> Callable[[F], F]:
    meaning += " Give a file, a folder, or - to paste one in. Repeat for more."
    return click.option(flag, type=PATH, multiple=True, metavar="FILE", help=meaning)
