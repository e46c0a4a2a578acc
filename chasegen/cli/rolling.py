"""The commands that roll something new."""

from __future__ import annotations

from functools import partial
from typing import Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import asking_unless, say, show_outcome, warn, with_progress
from chasegen.printing.choices import CARD_PAPERS, ROAD_PAPERS

_ENV = (
    "city, rooftops, dungeon, forest, mountains, swamp, docks, sky-city, mansion, countryside, desert, tundra, modern "
    "or station; or for a ride, highroad or sea"
)
_GAMES = "pf1, pf2, sf2 or 5e, for Pathfinder, Starfinder or fifth edition; any, for all others; or your own."
_difficulty = partial(shared.pick, "--difficulty", ("book", "easy", "normal", "hard"))
_ride = shared.text(
    "--ride",
    "RIDE",
    "horses, wagon or ship; or foot. For cars, see `roads`. [default: as the places or a mounted party call for]",
)
_tone = shared.text("--tone", "TONE", "light, or serious, which has no jokes, for a grim campaign. [default: light]")


@shared.command(
    "zones --level 5 --env rooftops",
    "zones --party party.csv --foes spy.txt --difficulty hard",
    "zones --ride wagon --fleeing party --tone serious",
    "zones --from notes.txt --level 3",
    'zones --game 5e --first "masked ball" --last airship -o tonight',
)
@shared.game(f"{_GAMES} [default: the party's, or from `config`]")
@shared.level("apl", "The party's level, 1 to 20. [default: the party's, or 5]")
@click.option(
    "--from",
    "from_",
    metavar="NOTES",
    help="Your own chase: a file with a line for each obstacle, such as 'Fish Market: Athletics 15, Stealth 13', or "
    "just its name. Headings, a table or an adventure's own layout will do too.",
)
@click.option(
    "--speed", type=int, help="Pathfinder 1e: the runners' average speed, in feet. [default: the cast's, or 30]"
)
@shared.number("--zones", "How many zones, 3 to 200.")
@shared.text(
    "--length",
    "NAME",
    "Or by name: short (5), medium (8), long (12) or epic (20). In pf2, short is 6 and long 10. [default: medium]",
)
@shared.text(
    "--env",
    "NAMES",
    f"Where it happens: {_ENV}. Several, with commas, run in order. "
    "[default: one that suits the ride, the places or the threat; or city]",
)
@_ride
@_tone
@shared.text(
    "--avoid",
    "KIT",
    "Use none of this earlier kit's places, nor its story. Repeat for more, or give a folder of kits.",
    multiple=True,
)
@shared.text("--first", "PLACE", "Begin here, such as 'masked ball'. `places` searches them.")
@shared.text("--via", "PLACE", "Every route passes through here. Repeat for more.", multiple=True)
@shared.text("--last", "PLACE", "End here.")
@shared.text("--opening", "TEXT", "Who is running and why, for the GM sheet. [default: a rolled story]")
@shared.seed
@shared.side("--party", "The player characters: sheets, stat blocks, a spreadsheet or YAML.")
@shared.number("--players", "With no --party: how many typical characters to fit it to, 1 to 8. [default: 4]")
@shared.side("--foes", "The other side, likewise. Without it, you get a typical foe.")
@shared.pick("--fleeing", ("foes", "party"), "Who runs away. [default: foes]")
@shared.text(
    "--threat",
    "NAME",
    "The party flees from this in place of foes, such as fire or avalanche. `tables show threats` lists them.",
)
@click.option(
    "--clock",
    type=int,
    is_flag=False,
    flag_value=0,
    metavar="[ROUNDS]",
    help="Not in pf1: race the clock in place of foes. With no number, there is about a round for each obstacle.",
)
@click.option(
    "--rivals", is_flag=True, help="Not in pf1: race another team over the same cards. --catch is the party's chance."
)
@shared.number("--lead", "How many zones ahead the fleeing side begins, as far as the map allows. [default: as fitted]")
@shared.number("--head-start", "Pathfinder 1e: how many turns the pursuers wait. [default: 0, or 2 by the book]")
@_difficulty("How hard each check is for the party. book is the published rules, with no fitting. [default: normal]")
@shared.number("--catch", "How likely a catch should be. [default: 50]", "PERCENT")
@shared.number("--starts", "Pathfinder 1e: how many zones to begin in, up to 4. [default: 1]", default=1)
@shared.number("--finishes", "How many ways out at the end, up to 4. [default: 1]", default=1)
@shared.number("--forks", "At least this many zones with two exits.")
@click.option(
    "--hidden", is_flag=True, help="Lay the cards face down until someone gets there. Print them with --backs."
)
@shared.stacked(shared.pack, shared.output, shared.force, shared.as_json, shared.count, shared.printer(*CARD_PAPERS))
def zones(**given: Any) -> None:
    """Roll a chase for any game, on foot or on a ride, or make one from your notes.

    Each zone of the chase is a card with a place and the checks that get past it. You get a folder with
    cards.pdf, gm-sheet.pdf and scene.yaml. No option is needed. The DCs are fitted to your party, or to a
    typical one, so that everyone has a fair roll and a catch is about as likely as not.
    """
    _roll("zones", given)


@shared.command("roads --party crew.csv", "roads --route residential,bridge --chased van:ace --chasing police-cruiser")
@shared.number("--roads", "How many roads, 1 to 5. [default: 3]")
@shared.text("--route", "NAMES", "Roads in order, such as residential,highway,bridge; or choose, to print all six.")
@shared.number("--hazards", "Hazards on each road at the start. 0 gives empty roads.")
@shared.seed
@shared.text(
    "--chased",
    "VEHICLE",
    "A fleeing vehicle, such as sedan, or sedan:ace to name its driver. Repeat for more.",
    multiple=True,
)
@shared.text(
    "--chasing", "VEHICLE", "A pursuing vehicle, likewise. `tables show vehicles drivers` lists them.", multiple=True
)
@shared.number("--head-start", "Empty squares between the two sides. [default: as fitted]")
@shared.side("--party", "The characters' 4E numbers, as YAML or a spreadsheet.")
@shared.number("--level", "The level of the other side, 1 to 30. [default: the party's, or 5]")
@shared.pick("--fleeing", ("party", "foes"), "Who is chased. [default: party]")
@shared.pick(
    "--difficulty",
    ("book", "normal"),
    "book uses the published rules as they are, with no fitting and no stunts. [default: normal]",
)
@shared.number("--catch", "How likely a catch should be. [default: from 25 on one road to 75 on five]", "PERCENT")
@_tone
@shared.text(
    "--avoid", "KIT", "Do not tell this earlier kit's story. Repeat for more, or give a folder of kits.", multiple=True
)
@shared.stacked(shared.pack, shared.output, shared.force, shared.as_json, shared.count, shared.printer(*ROAD_PAPERS))
def roads(**given: Any) -> None:
    """Roll a car chase, for 4E Modern.

    You get a folder with roads.pdf (the maps and counters), cards.pdf, gm-sheet.pdf and scene.yaml. No option
    is needed. The vehicles, the gap and the hazards that you leave open are chosen to make a close chase.
    """
    _roll("roads", given)


@shared.command("deck --env forest --level 4", "deck --game pf2 --cards 24 --backs duplex")
@shared.text(
    "--env", "NAMES", f"Where the cards are set: {_ENV}. Give several with commas. [default: the ride's, or city]"
)
@_ride
@_tone
@shared.number("--cards", "How many zone cards, up to 1,000.", default=52, show_default=True)
@shared.game(f"{_GAMES} [default: from `config`]")
@shared.level(
    "apl", "Print DCs for this level. Without it, a Pathfinder 1e deck suits any level, and the others are for level 5."
)
@click.option(
    "--speed", type=int, help="Pathfinder 1e: the runners' average speed, in feet. [default: 30, given a level]"
)
@_difficulty("How hard each check is for a typical party of the level. book fits nothing. [default: normal]")
@click.option("--export", is_flag=True, help="Also write each card as a PNG, for online play.")
@shared.stacked(shared.seed, shared.pack, shared.output, shared.as_json, shared.printer(*CARD_PAPERS))
def deck(**given: Any) -> None:
    """Print a deck of zones, for chases that nobody planned.

    Keep it in your bag. When the players run, shuffle and deal: a card in the deck says how.
    """
    _roll("deck", given)


def _roll(kind: str, given: dict[str, Any]) -> None:
    seed, count, as_json, output, force = (given.pop(n, None) for n in ("seed", "count", "as_json", "output", "force"))
    wants_export = given.pop("export", False)
    options = shared.take_print_options(given, will_print=not as_json)
    from chasegen.app.kits import publish
    from chasegen.app.rolling import rolled_ahead, roller_for, seeds_from
    from chasegen.core.record import plain_json
    from chasegen.engine.seeds import folder_name

    roller, seeds = roller_for(kind, given, shared.user_config().game), seeds_from(seed, count)
    warn(roller.warnings)
    chases = map(roller.roll, seeds)
    if as_json:
        for chase in with_progress(chases, len(seeds), "Rolling"):
            say(plain_json(chase.scene))
    elif len(seeds) == 1:
        folder = output or shared.USUAL_OUTPUT / folder_name(kind, seeds[0])
        show_outcome(publish(chase := next(chases), folder, options, asking_unless(force), with_progress))
        if wants_export:
            from chasegen.app.exporting import export_chase, export_folder

            show_outcome(export_chase(chase, export_folder(folder), options, progress=with_progress))
    else:
        outcomes = []
        try:
            for chase in with_progress(rolled_ahead(roller, seeds), len(seeds), "Rolling"):
                folder = (output or shared.USUAL_OUTPUT) / folder_name(kind, chase.scene.seed)
                outcomes.append(publish(chase, folder, options, asking_unless(force)))
        finally:
            for outcome in outcomes:
                show_outcome(outcome, with_summary=False)
