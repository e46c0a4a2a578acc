"""The commands that roll something new."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import deliver, may_replace, open_press, printed_from, warn, with_progress
from chasegen.render.options import CARD_PAPERS, ROAD_PAPERS

if TYPE_CHECKING:
    from chasegen.scenes import Scene
    from chasegen.zones.deck import Deck

    Roll = Callable[[str], Scene | Deck]

_ENV = "city, rooftops, dungeon, forest, mountains, swamp, docks or sky-city"


@click.command()
@click.option("--apl", type=int, help="Average Party Level, 1 to 20. [default: the party's, or 5]")
@click.option("--speed", type=int, help="Average speed in feet. [default: the cast's, or 30]")
@click.option("--zones", type=int, metavar="N", help="How many zones, 3 to 200.")
@click.option("--length", metavar="NAME", help="short (5), medium (8), long (12) or epic (20). [default: medium]")
@click.option(
    "--env", default="city", show_default=True, metavar="NAMES", help=f"{_ENV}; or several, in order, with commas."
)
@shared.seed
@click.option("--party", type=shared.PATH, metavar="FILE", help="The player characters, as YAML or pasted stat blocks.")
@click.option("--foes", type=shared.PATH, metavar="FILE", help="The other side, likewise.")
@click.option(
    "--fleeing", type=shared.choice("foes", "party"), default="foes", show_default=True, help="Who runs away."
)
@click.option("--head-start", type=int, metavar="N", help="Turns before the pursuers move. [default: 2, or as fitted]")
@click.option(
    "--difficulty",
    type=shared.choice("book", "easy", "normal", "hard"),
    help="All but book fit the DCs to the party. [default: normal with a party]",
)
@click.option("--catch", type=int, metavar="PERCENT", help="The chance of a catch to fit for. [default: 50]")
@click.option("--starts", default=1, metavar="N", help="How many Start Zones, up to 4.")
@click.option("--finishes", default=1, metavar="N", help="How many Finish Zones, up to 4.")
@click.option("--hidden", is_flag=True, help="Every zone but the Start Zones lies face down.")
@shared.stacked(shared.pack, shared.output, shared.force, shared.as_json, shared.count, shared.printer(*CARD_PAPERS))
def zones(**given: Any) -> None:
    """Roll a Pathfinder zone chase: cards and a GM sheet."""

    def roller(options: dict[str, Any]) -> Roll:
        from chasegen.zones.procedure import ZoneOptions, ZoneRoller

        settled = ZoneRoller(ZoneOptions(**options))
        warn(settled.warnings)
        return settled.roll

    _roll(roller, given)


@click.command()
@click.option("--roads", type=int, metavar="N", help="How many roads, 1 to 5. [default: 3]")
@click.option(
    "--route", metavar="NAMES", help="Roads in order, such as residential,highway,bridge; or choose, to print all six."
)
@click.option("--hazards", type=int, metavar="N", help="Hazards on each road at the start. 0 gives empty roads.")
@shared.seed
@click.option(
    "--chased", multiple=True, metavar="VEHICLE", help="Such as sedan, or sedan:ace with a driver. Repeat for more."
)
@click.option("--chasing", multiple=True, metavar="VEHICLE", help="Likewise. `tables show vehicles` has the roster.")
@click.option("--head-start", type=int, metavar="N", help="Empty squares between the two sides. [default: 2]")
@shared.stacked(shared.pack, shared.output, shared.force, shared.as_json, shared.count, shared.printer(*ROAD_PAPERS))
def roads(**given: Any) -> None:
    """Roll a 4E Modern road chase: maps, cards and a GM sheet."""

    def roller(options: dict[str, Any]) -> Roll:
        from chasegen.roads.procedure import RoadOptions, roll_roads

        return lambda seed: roll_roads(seed, RoadOptions(**options))

    _roll(roller, given)


@click.command()
@click.option("--env", default="city", show_default=True, metavar="NAMES", help=f"{_ENV}; or several, with commas.")
@click.option("--cards", default=52, show_default=True, metavar="N", help="How many zone cards, up to 1,000.")
@click.option("--apl", type=int, help="Print final DCs for this level. Without it, the deck works at any level.")
@click.option("--speed", type=int, help="Average speed in feet. [default: 30 with --apl]")
@shared.stacked(shared.seed, shared.pack, shared.output, shared.as_json, shared.printer(*CARD_PAPERS))
def deck(**given: Any) -> None:
    """Print a deck of zones to shuffle and deal."""

    def roller(options: dict[str, Any]) -> Roll:
        from chasegen.zones.deck import roll_deck

        return lambda seed: roll_deck(seed, **options)

    _roll(roller, given)


def _roll(roller: Callable[[dict[str, Any]], Roll], given: dict[str, Any]) -> None:
    options = shared.print_options(given)
    seed, count, as_json, output, force = (
        given.pop(name, None) for name in ("seed", "count", "as_json", "output", "force")
    )
    with open_press(options, wanted=not as_json) as press:
        from chasegen.record import plain_json
        from chasegen.seeds import folder_name, settle_seed

        roll, seed = roller(given), settle_seed(seed)
        seeds = [f"{seed}-{number}" for number in range(1, count + 1)] if count and count > 1 else [seed]
        places = []
        # JSON that scrolls up a terminal is its own sign of progress, and would tear a bar.
        scenes = (
            map(roll, seeds)
            if as_json and sys.stdout.isatty()
            else with_progress(map(roll, seeds), len(seeds), "Rolling")
        )
        for scene in scenes:
            if as_json:
                click.echo(plain_json(scene))
                continue
            from chasegen.render.kit import Kit
            from chasegen.summaries import summary

            name = folder_name(scene.kind, scene.seed)
            folder = output if output and len(seeds) == 1 else (output or Path("output")) / name
            kit, scene_files = Kit(scene, options), _scene_files(scene, folder, force)
            places.append(deliver(folder, printed_from(kit.documents(), options, press), scene_files))
            if len(seeds) == 1:
                click.echo(summary(kit))
        for place in places:
            click.echo(place)


def _scene_files(scene: Scene | Deck, folder: Path, force: bool) -> dict[Path, bytes]:
    from chasegen.errors import mistake
    from chasegen.scenes import SCENE_FILE, scene_files

    path = folder / SCENE_FILE
    if scene.kind != "deck":
        return scene_files(scene, path, lambda: may_replace(path, force))
    if path.exists():
        raise mistake(
            "This folder holds a chase, whose cards the deck would replace.", "Choose another with -o.", folder
        )
    return {}
