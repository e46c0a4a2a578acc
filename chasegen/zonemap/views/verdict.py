"""What the odds say of a GM's own numbers: whether the chase is fair, who is stuck where, and what was assumed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from chasegen.core.words import counted, listed, percent, shown
from chasegen.engine.odds import Odds
from chasegen.games.game import Game
from chasegen.zonemap.scene import MapScene
from chasegen.zonemap.targets import TARGETS

_OWN = TARGETS["own_numbers"]
_MOST_PLACES, _MOST_NAMES, _MOST_ASSUMED = 4, 3, 6


@dataclass(frozen=True)
class Verdict:
    is_unfair: bool = False
    remarks: tuple[str, ...] = ()


def verdict_on(
    scene: MapScene, odds: Odds, party: Sequence[Any], without_spells: Callable[[], float | None]
) -> Verdict:
    """`party` has each character's name, and their best chance in each zone. `without_spells` gives a catch chance."""
    wins, stuck, (fewest, most) = _wins(scene, odds.catch_chance), list(_stuck(scene, party)), _OWN["fair_wins"]
    stops_all = any(len(_stuck_in(scene, index, party)) == len(party) for index in range(len(scene.zones)))
    # The odds let a spell clear any card, but the GM allows only one that suits the place.
    unaided = without_spells() if stops_all else None
    by_rolls = wins if unaided is None else _wins(scene, unaided)
    if by_rolls < fewest and wins - by_rolls >= _OWN["spells_matter"]:
        summary = (
            f"{_too_hard(by_rolls)}, and so unfair: the party wins {by_rolls}% of the time without spells. "
            f"It wins {wins}% only if a spell or a feature may clear each card where all are stuck."
        )
    else:
        summary = _summary(wins, bool(stuck), stops_all) + _advice(scene, odds, wins)
    more = [f"Someone is stuck on {counted(len(stuck) - _MOST_PLACES, 'more card')}."] * (len(stuck) > _MOST_PLACES)
    return Verdict(bool(stuck) or not fewest <= wins <= most, (summary, *stuck[:_MOST_PLACES], *more))


def _summary(wins: int, stops_some: bool, stops_all: bool) -> str:
    fewest, most = _OWN["fair_wins"]
    if wins >= fewest and stops_all:
        return f"Uneven, and so unfair: the party wins {wins}% of the time, though everyone is stuck on part of it."
    if not fewest <= wins <= most:
        return f"{'Too easy' if wins > most else _too_hard(wins)}, and so unfair: the party wins {wins}% of the time."
    return f"The party wins {wins}% of the time, " + (
        "but it is unfair on some of them." if stops_some else "and nobody is stuck: it is fair."
    )


def _too_hard(wins: int) -> str:
    return "Too hard" if wins > _OWN["unwinnable"] else "All but unwinnable"


def _advice(scene: MapScene, odds: Odds, wins: int) -> str:
    plain = wins if odds.catch_chance_plain is None else _wins(scene, odds.catch_chance_plain)
    advice = f" Tell the players to use all of their rules card, since plain rolls alone win {plain}%."
    return advice if plain < _OWN["needs_good_play"] < wins else ""


def _wins(scene: MapScene, catch_chance: float) -> int:
    return round(100 * (catch_chance if scene.fleeing == "foes" else 1 - catch_chance))


def _stuck_in(scene: MapScene, index: int, party: Sequence[Any]) -> list[tuple[float, str]]:
    """The best chance and the name of each who is stuck in that zone, the worst first."""
    chances = [] if scene.zones[index].is_sprint else sorted((who.zones[index].chance, who.name) for who in party)
    return [(chance, name) for chance, name in chances if 100 * chance < _OWN["stuck_below"]]


def _stuck(scene: MapScene, party: Sequence[Any]) -> Iterator[str]:
    for index, zone in enumerate(scene.zones):
        if stuck := _stuck_in(scene, index, party):
            names = listed(f"{shown(name)} ({percent(chance)})" for chance, name in stuck)
            if len(stuck) > _MOST_NAMES:
                who = "everyone" if len(stuck) == len(party) else f"{len(stuck)} of the party"
                names = f"{who} ({percent(stuck[-1][0])} at best)"
            yield f"Stuck on card {zone.id}, {shown(zone.name)}: {names}."


def assumptions(scene: MapScene, game: Game) -> Iterator[str]:
    """Says what the odds roll for each skill or tool that the game lacks, and that none of the party lists."""
    listed_by_someone = {name for who in scene.sides.party for name in who.bonuses}
    names = dict.fromkeys(check.check for zone in scene.zones for check in zone.checks)
    assumed = {name: rolled for name in names if name not in listed_by_someone and (rolled := game.assumed_for(name))}
    if assumed and not game.ratings:
        pairs = [f"{name} as {rolled}" for name, rolled in assumed.items()]
        if len(pairs) > _MOST_ASSUMED:
            pairs[_MOST_ASSUMED:] = [f"{len(pairs) - _MOST_ASSUMED} more likewise"]
        yield f"Since nobody lists {'them' if len(pairs) > 1 else 'it'}, the odds take {listed(pairs)}."
