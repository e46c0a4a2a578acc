"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from chasegen.printing import choices as printing
from chasegen.printing.workers import warm_up

if TYPE_CHECKING:
    from chasegen.printing.options import PrintOptions

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)
USUAL_OUTPUT = Path("output")
_PRINT_OPTIONS = ("paper", "ink", "backs", "flip", "back_offset", "bleed", "only", "format", "templates")


def choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


def stacked(*options: Callable[[F], F]) -> Callable[[F], F]:
    def apply(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def config_path() -> Path:
    return Path(click.get_app_dir("chasegen")) / "config.yaml"


scene_argument = click.argument("scene", type=PATH)
seed = click.option(
    "--seed", metavar="TEXT", help="Any text. The same seed and options give the same result. [default: a new one]"
)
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
file_format = click.option(
    "--format", type=choice(*printing.FORMATS), help="html gives pages to print from a browser, in place of PDFs."
)
flip = click.option(
    "--flip", type=choice(*printing.FLIPS), help="The edge on which your printer turns the sheet. [default: long]"
)
back_offset = click.option(
    "--back-offset", metavar="X,Y", help="Move duplex backs right and down, in mm. See `calibrate`."
)


def paper(*papers: str) -> Callable[[F], F]:
    return click.option("--paper", type=choice(*papers), help="What to print on. [default: from `config`]")


def printer(*papers: str) -> Callable[[F], F]:
    """The options of every command that prints cards."""
    return stacked(
        paper(*papers),
        ink,
        click.option(
            "--backs", type=choice(*printing.BACKS), help="Add card backs, on the other side or beside a fold."
        ),
        flip,
        back_offset,
        click.option(
            "--bleed",
            metavar="[LENGTH]",
            is_flag=False,
            flag_value=printing.USUAL_BLEED,
            help="For a print shop: run the art past the cut, by 0.125in or as given.",
        ),
        click.option("--only", metavar="CARDS", help="Print just these cards, such as 3,7 or rules, to reprint.pdf."),
        file_format,
        templates,
    )


def take_print_options(given: dict[str, Any], will_print: bool = True, like: Path | None = None) -> PrintOptions:
    """Take the printing options out of a command's. Call it first, so that the workers load while the workflow does.

    Those that are left out follow the kit of the scene `like`.
    """
    if will_print:
        warm_up()
    from chasegen.app.config import print_options, printing_of_kit, read_config

    chosen = {name: given.pop(name, None) for name in _PRINT_OPTIONS}
    earlier = printing_of_kit(like) if like else {}
    chosen |= {name: value for name, value in earlier.items() if chosen[name] is None}
    return print_options(chosen, read_config(config_path()))


def options_left_behind(given: dict[str, Any], scene: Path) -> dict[str, str]:
    """Those that the kit was last printed with, and that a print with the usual ones and these will not have."""
    from chasegen.app.config import printing_of_kit

    now, before = take_print_options(dict(given), will_print=False).layout, printing_of_kit(scene)
    return {name: before[name] for name in now if given.get(name) is None and before.get(name, now[name]) != now[name]}


def game(meaning: str) -> Callable[[F], F]:
    return click.option("--game", metavar="NAME", help=meaning, shell_complete=_games_beginning)


def _games_beginning(context: click.Context, option: click.Parameter, typed: str) -> list[str]:
    from chasegen.games.built_in import built_in_games

    return [key for key in built_in_games() if key.startswith(typed)]


def usual_game() -> str:
    from chasegen.app.config import read_config

    return read_config(config_path()).game


def side(flag: str, meaning: str) -> Callable[[F], F]:
    meaning += " Give a file, a folder, or - to paste one in. Repeat for more."
    return click.option(flag, type=PATH, multiple=True, metavar="FILE", help=meaning)
