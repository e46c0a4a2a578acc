"""Putting chosen places into a rolled map. The dice are overridden only as far as a place needs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from chasegen.core.dice import Dice
from chasegen.games.approaches import COMMON, RARE, UNCOMMON
from chasegen.packs.environment import Obstacle, rarity_sets
from chasegen.packs.map_rules import ZONE_TYPES
from chasegen.packs.searching import Found
from chasegen.packs.tables import Tables
from chasegen.zonemap.graph import graph_of, unavoidable
from chasegen.zonemap.layout import Place

# In base ranges, for a run that the dice did not roll.
_CHOSEN_RUN = 5


def shaped_for(place: Place, found: Found) -> Place | None:
    """The place as it must be to hold this obstacle. None where it has more exits than the obstacle can."""
    obstacle = found.obstacle
    shaped = next(_shapes(place, obstacle), None)
    if not shaped:
        return None
    changed = {
        "type": shaped.type != place.type,
        "checks": shaped.type == place.type and shaped.rarities != place.rarities,
    }
    rolls = place.rolls | {"overridden": [key for key, is_changed in changed.items() if is_changed]}
    return replace(shaped, environment=found.environment, chosen=obstacle, rolls=rolls).in_cover_of(obstacle)


def _shapes(place: Place, obstacle: Obstacle) -> Iterator[Place]:
    """Each shape of the place that the obstacle has approaches for, the rolled one first."""
    must_be_complex = len(place.exits) > 1 or place.stays_complex
    for zone_type in ["complex"] if must_be_complex else dict.fromkeys([place.type, *ZONE_TYPES]):
        is_rolled = zone_type == place.type
        sets = rarity_sets(zone_type, [UNCOMMON, RARE, COMMON]) if len(place.exits) <= 2 else []
        complication = place.complication if is_rolled else "none"
        ranges = place.ranges if is_rolled else _CHOSEN_RUN if zone_type == "dead-sprint" else 1
        for rarities in [*([place.rarities] if is_rolled else []), *sets]:
            if (is_rolled or COMMON not in rarities or zone_type == "standard") and obstacle.choices(
                zone_type, rarities, complication != "none"
            ):
                yield replace(place, type=zone_type, rarities=rarities, complication=complication, ranges=ranges)


@dataclass(frozen=True)
class Steering:
    """The places to put into a map. `own` has the GM's obstacles for its middle, which go in wherever they can."""

    first: Found | None = None
    via: Sequence[Found] = ()
    last: Found | None = None
    own: Sequence[Found] = ()

    @property
    def chosen(self) -> list[Found]:
        return [found for found in (self.first, *self.via, self.last) if found]

    def applied(self, places: list[Place]) -> list[Place] | None:
        """The map with the chosen places in it, or None where it has no room for them."""
        by_id = {place.id: place for place in places}
        for found, end in ((self.first, places[0]), (self.last, next(place for place in places if place.finish))):
            if found:
                if not (shaped := shaped_for(end, found)):
                    return None
                by_id[end.id] = shaped
        if self.via and not self._put_on_the_way(by_id):
            return None
        for found in self.own:
            _put_where_it_fits(found, by_id)
        return list(by_id.values())

    def _put_on_the_way(self, by_id: dict[int, Place]) -> bool:
        """Spreads the `via` places evenly over the zones that every route passes. Returns whether all found room."""
        gates, after = _on_every_route(list(by_id.values())), -1
        for number, found in enumerate(self.via, 1):
            room = range(after + 1, len(gates) - (len(self.via) - number))
            fitting = {n: shaped for n in room if (shaped := shaped_for(by_id[gates[n]], found))}
            if not fitting:
                return False
            evenly = number * (len(by_id) + 1) / (len(self.via) + 1)
            after = min(fitting, key=lambda n: abs(gates[n] - evenly) + _overrides(fitting[n]))
            by_id[gates[after]] = fitting[after]
        return True


def _put_where_it_fits(found: Found, by_id: dict[int, Place]) -> None:
    free = (place for place in by_id.values() if not (place.chosen or place.start or place.finish))
    shapes = [each for place in free if place.environment == found.environment and (each := shaped_for(place, found))]
    # Once half the chase is chosen, the dice keep their say over what kind each zone is.
    if 2 * sum(bool(place.chosen) for place in by_id.values()) > len(by_id):
        shapes = [each for each in shapes if "type" not in each.rolls["overridden"]]
    if shapes:
        best = min(shapes, key=_overrides)
        by_id[best.id] = best


def _overrides(place: Place) -> int:
    return sum({"cover": 1, "checks": 1, "type": 3}[each] for each in place.rolls["overridden"])


def _on_every_route(places: list[Place]) -> list[int]:
    """The zones that every route passes through, in order, less the ends."""
    must_pass = unavoidable(graph_of({place.id: place.exits for place in places}))
    first, *others = (must_pass[place.id] for place in places if place.start)
    ends = {place.id for place in places if place.start or place.finish}
    return [number for number in first if number not in ends and all(number in each for each in others)]


def with_own_places(steering: Steering, environments: Sequence[str], tables: Tables, seed: str, zones: int) -> Steering:
    """Adds the GM's own obstacles to the chosen ones, since among the built-in they would seldom suit the dice."""
    chosen = {found.obstacle.name for found in steering.chosen}
    own = [
        Found(name, obstacle)
        for name in dict.fromkeys(environments)
        for obstacle in tables.additions_to(name)
        if obstacle.name not in chosen
    ]
    own = Dice(seed, "own").shuffled(own)
    first = next((each for each in own if each.obstacle.start and each.environment == environments[0]), None)
    finishes = (each for each in own if each.obstacle.finish and each.environment == environments[-1])
    last = next((each for each in finishes if each is not first), None)
    middle = [each for each in own if not (each.obstacle.start or each.obstacle.finish)]
    return Steering(steering.first or first, steering.via, steering.last or last, middle[:zones])
