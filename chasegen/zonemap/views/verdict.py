"""What the odds say of a GM's own numbers: whether the chase is fair, who is stuck where, and what was assumed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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


def verdict_on(scene: MapScene, odds: Odds, party: Sequence[Any]) -> Verdict:
    """`party` has each character's name, and their best chance in each zone."""
    wins = _wins(scene, odds.catch_chance)
    stuck, (fewest, most) = list(_stuck(scene, party)), _OWN["fair_wins"]
    if not fewest <= wins <= most:
        what = "Too easy" if wins > most else "Too hard" if wins > _OWN["unwinnable"] else "All but unwinnable"
        summary = f"{what}, and so unfair: the party wins {wins}% of the time."
    else:
        summary = f"The party wins {wins}% of the time, " + (
            "but it is unfair on some of them." if stuck else "and nobody is stuck: it is fair."
        )
    if (
        odds.catch_chance_plain is not None
        and (plain := _wins(scene, odds.catch_chance_plain)) < _OWN["needs_good_play"] < wins
    ):
        summary += f" Tell the players to use all of their rules card, since plain rolls alone win {plain}%."
    more = [f"Someone is stuck on {counted(len(stuck) - _MOST_PLACES, 'more card')}."] * (len(stuck) > _MOST_PLACES)
    return Verdict(bool(stuck) or not fewest <= wins <= most, (summary, *stuck[:_MOST_PLACES], *more))


def _wins(scene: MapScene, catch_chance: float) -> int:
    return round(100 * (catch_chance if scene.fleeing == "foes" else 1 - catch_chance))


def _stuck(scene: MapScene, party: Sequence[Any]) -> Iterator[str]:
    for index, zone in enumerate(scene.zones):
        chances = sorted((who.zones[index].chance, who.name) for who in party)
        stuck = [(chance, name) for chance, name in chances if 100 * chance < _OWN["stuck_below"]]
        if stuck and not zone.is_sprint:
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
