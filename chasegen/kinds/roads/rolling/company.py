"""Who is in which vehicle as a road chase goes on, and the sentences of its opening that say so."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import Template

from chasegen.core.words import capitalised, listed
from chasegen.files.built_in import built_in_data
from chasegen.kinds.roads.scene.roads import RoadScene, Vehicle
from chasegen.kinds.roads.scene.tables import built_in_roster

STORIES = built_in_data("roads/stories.yaml")
_SENTENCES = STORIES["company"]


def marks_of(vehicle: Vehicle) -> list[str]:
    """What a story must account for in it."""
    return [mark for mark, words in STORIES["marks"].items() if {*words} & {*vehicle.name.lower().split()}]


def leaders_vehicles(scene: RoadScene) -> list[int]:
    """Which of the foes' vehicles their leader drives, in turn: each until a road that it cannot travel."""
    foes, roads, driven = getattr(scene, scene.foes_side), range(1, len(scene.roads) + 1), list[int]()
    for road in roads:
        if not (driven and scene.on_road(foes[driven[-1]], road)):
            here = [n for n, each in enumerate(foes) if scene.on_road(each, road)]
            driven.append(max(here, key=lambda n: sum(scene.on_road(foes[n], each) for each in roads[road - 1 :])))
    return list(dict.fromkeys(driven))


def _first_road(scene: RoadScene, vehicle: Vehicle) -> int:
    travelled = (n for n in range(1, len(scene.roads) + 1) if scene.on_road(vehicle, n))
    return max(vehicle.joins or 1, next(travelled, 1))


def foes_company(scene: RoadScene, who: str, crew: Sequence[str], stolen: Sequence[str]) -> Iterator[str]:
    """`crew` is what one and several of the leader's people are called. A vehicle with a mark in `stolen` is that."""
    foes, side = getattr(scene, scene.foes_side), scene.fleeing or "party"
    leaders = [foes[n] for n in leaders_vehicles(scene)]
    first = [each for each in foes if each is leaders[0] or _first_road(scene, each) == 1]
    changes = [each for each in leaders[1:] if _first_road(scene, each) > 1]
    backup = [each for each in foes if not any(each is other for other in (*first, *changes))]
    others, (one, several) = _people(first) - 1, crew
    sentence = _SENTENCES["together" if others else "alone"][side]
    yield _said(sentence, who=who, crew=_so_many(others, one, several), aboard=_aboard(first, stolen))
    for vehicle in changes:
        yield _said(_SENTENCES["change_over"][vehicle.medium], who=who, vehicles=listed(_named([vehicle], stolen)))
    if backup:
        late = _so_many(_people(backup), one, several, more=bool(others))
        yield _said(_SENTENCES["backup"], crew=late, aboard=_aboard(backup, stolen, first + changes))


def party_company(scene: RoadScene) -> Iterator[str]:
    """Accounts for the party's police vehicles, and for its allies."""
    ours = getattr(scene, scene.party_side)
    if marked := [each for each in ours if "police" in marks_of(each) and not each.gunners]:
        yield _said(_SENTENCES["party_in_police"][scene.fleeing or "party"], vehicles=listed(_named(marked)))
    if allies := [each for each in ours if each.gunners]:
        yield _said(_SENTENCES["allies"], aboard=_aboard(allies, before=marked))


def _said(sentence: str, **words: str) -> str:
    return capitalised(Template(sentence).substitute(words))


def _people(vehicles: Sequence[Vehicle]) -> int:
    return sum(1 + min(each.gunners or 0, each.seats - 1) for each in vehicles)


def _so_many(count: int, one: str, several: str, more: bool = False) -> str:
    if count == 1:
        return f"{'another' if more else 'an' if one[0].lower() in 'aeiou' else 'a'} {one}"
    number = STORIES["numbers"][count - 1] if count <= len(STORIES["numbers"]) else count
    return f"{number}{' more' * more} {several}"


def _named(vehicles: Sequence[Vehicle], stolen: Sequence[str] = (), before: Sequence[Vehicle] = ()) -> Iterator[str]:
    """Those `before` have been told of. A name from the GM's own tables may be a make, so it stays as typed."""
    built_in = {each.name for each in built_in_roster().vehicles.values()}
    kinds = Counter((each.name, "stolen " * any(mark in stolen for mark in marks_of(each))) for each in vehicles)
    for (name, how), count in kinds.items():
        noun = how + (name.lower() if name in built_in else name)
        more = any(each.name == name for each in before)
        yield _so_many(count, noun, f"{noun}s", more) if name in built_in or count == 1 else f"{count} × {noun}"


def _aboard(vehicles: Sequence[Vehicle], stolen: Sequence[str] = (), before: Sequence[Vehicle] = ()) -> str:
    def preposition(vehicle: Vehicle) -> str:
        return "on" if vehicle.width == 1 else "in"

    groups = groupby(sorted(vehicles, key=preposition), preposition)
    return listed(f"{word} {listed(_named([*group], stolen, before))}" for word, group in groups)
