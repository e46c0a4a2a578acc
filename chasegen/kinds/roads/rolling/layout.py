"""Rolling one road's lanes, fixtures and starting hazards."""

from __future__ import annotations

from collections.abc import Sequence

from chasegen.core.dice import Dice
from chasegen.kinds.roads.rules.placement import shapes, suits
from chasegen.kinds.roads.rules.ways import covered, way_through
from chasegen.kinds.roads.scene.roads import Area, Hazard, Road, Square
from chasegen.kinds.roads.scene.tables import FRONT_ROW, LENGTH, NORMAL, ROAD_RULES, HazardType, RoadRules

_ATTEMPTS = 8
# In squares: how much further off a piece may be, and still be taken before a nearer one.
_CLUSTER_LOOSENESS = 3


def roll_road(
    bare: Road, rules: RoadRules, footprints: Sequence[Square], hazards: int | None, *stream: object, seed: str
) -> Road:
    """The first layout that holds the hazards and forces a choice of lane, or else the nearest to that.

    A road that has its lanes already keeps them, and whatever is on them.
    """
    road_type = rules.roads[bare.type]
    wanted = (road_type.usual_hazards if hazards is None else hazards) if road_type.hazards else 0
    drafts: list[Road] = []
    for attempt in range(_ATTEMPTS):
        draft = _RoadDraft(bare, rules, footprints, Dice(seed, "road", *stream, attempt))
        # If the dice cannot fit that many, later attempts pack small hazards first.
        draft.lay(wanted, pack_tight=attempt >= _ATTEMPTS // 2 and all(len(d.hazards) < wanted for d in drafts))
        drafts.append(draft.road)
        if len(draft.road.hazards) == wanted and (not wanted or forces_a_choice(draft.road)):
            break
    best = max(drafts, key=lambda road: (len(road.hazards), forces_a_choice(road)))
    return best.but(hazards_asked=hazards if hazards and len(best.hazards) < hazards else None)


def forces_a_choice(road: Road) -> bool:
    """Whether a sedan that keeps straight on in the normal lanes meets something, wherever it starts."""
    blocked = {col for col, _ in road.occupied}
    clear = {col for col, lane in road.columns.items() if lane in (NORMAL, "track") and col not in blocked}
    return not any(set(range(col, col + ROAD_RULES["way_through"][0])) <= clear for col in clear)


class _RoadDraft:
    def __init__(self, bare: Road, rules: RoadRules, footprints: Sequence[Square], dice: Dice) -> None:
        self.rules, self.type, self.footprints, self.dice = rules, rules.roads[bare.type], footprints, dice
        self.road = bare
        if not bare.lanes:
            roll = dice.roll(sides := len(self.type.cross_sections))
            log = (f"Cross-section: d{sides} = {roll}",) if sides > 1 else ()
            self.road = bare.but(lanes=self.type.cross_sections[roll - 1], rolls=bare.rolls + log)
        # The corner from which a tight packing starts.
        self.corner = (dice.pick((1, -1)), dice.pick((1, -1)))
        self.taken = bare.occupied
        # The squares of a known way through. Whatever keeps off them needs no new search.
        self.way = self._way(self.road) or set()
        if not bare.lanes:
            self._scatter_fixtures()

    def _scatter_fixtures(self) -> None:
        for name, terrain in self.type.terrain.items():
            post = HazardType(name=terrain.name, rule="", bars_way=True)
            for _ in range(self.dice.between(terrain.scattered - 1, terrain.scattered + 1) if terrain.scattered else 0):
                self._put(name, post, "fixtures")

    def lay(self, hazards: int, pack_tight: bool) -> None:
        kinds = {name: self.rules.hazards[name] for name in self.type.hazards}
        there = {hazard.hazard for hazard in self.road.hazards}
        kinds = {name: kind for name, kind in kinds.items() if not (kind.is_single and name in there)}
        while kinds and len(self.road.hazards) < hazards:
            placed = [hazard.hazard for hazard in self.road.hazards]
            if pack_tight:
                bulk = {name: (not kind.is_single, kind.size[0] * kind.size[1]) for name, kind in kinds.items()}
                name, how = min(bulk, key=bulk.__getitem__), "smallest first"
            else:
                # A kind that is on the road already is half as likely again.
                faces = [n for n, kind in kinds.items() for _ in range(max(1, kind.weight // 2 ** placed.count(n)))]
                roll = self.dice.roll(len(faces))
                name, how = faces[roll - 1], f"d{len(faces)} = {roll}"
            fitted = self._put(name, kinds[name], "hazards", pack_tight)
            if fitted:
                self.road = self.road.but(rolls=(*self.road.rolls, f"{kinds[name].name}: {how}"))
            if not fitted or kinds[name].is_single:
                del kinds[name]

    def _put(self, name: str, kind: HazardType, among: str, pack_tight: bool = False) -> bool:
        def with_hazard(areas: Sequence[Area]) -> Road:
            return self.road.but(**{among: (*getattr(self.road, among), Hazard(hazard=name, areas=tuple(areas)))})

        if kind.place == "whole-road":
            self.road = with_hazard([])
            return True
        spots = self._spots(kind)
        if pack_tight:
            across, along = self.corner
            spots.sort(key=lambda area: (area.length == LENGTH, along * area.row, across * area.col))
        for first in spots:
            areas = [first] if pack_tight else self._cluster(first, spots, kind.pieces)
            road = with_hazard(areas)
            squares = {square for area in areas for square in area.squares}
            way = self._way(road) if squares & self.way and (kind.bars_way or first.row == 1) else self.way
            if way is not None:
                self.road, self.way = road, way
                self.taken |= squares
                return True
        return False

    def _cluster(self, first: Area, spots: list[Area], pieces: int) -> list[Area]:
        """Picks a loose group of places round the first, as people and barrels stand."""
        if pieces == 1:
            return [first]
        near = sorted(
            spots,
            key=lambda a: abs(a.col - first.col) + abs(a.row - first.row) + _CLUSTER_LOOSENESS * self.dice.fraction(),
        )
        group: list[Area] = []
        for area in near[: self.dice.between((pieces + 1) // 2, pieces)]:
            if not any(area.squares & other.squares for other in group):
                group.append(area)
        return sorted(group, key=lambda area: (area.col, area.row))

    def _spots(self, kind: HazardType) -> list[Area]:
        """Every free place for the hazard, shuffled."""
        lanes, spots = self.road.columns, []
        damaging = {lane for lane, terrain in self.type.terrain.items() if terrain.damage or terrain.blocking}
        for width, length in shapes(kind, self.road):
            for col in range(1, len(lanes) - width + 2):
                under = {lanes[each] for each in range(col, col + width)}
                # Traffic keeps to its own side, and nothing stands on a guard rail.
                astride = (kind.terrain and len(under) > 1) or under & damaging
                if suits(kind, col, width, self.road, self.type) and not (astride and width < len(lanes)):
                    rows = [1] if length == LENGTH else range(FRONT_ROW + 1, LENGTH - length + 2)
                    free = [r for r in rows if self.taken.isdisjoint(covered((col, r + length - 1), (width, length)))]
                    spots += [Area.model_construct(col=col, row=row, width=width, length=length) for row in free]
        return self.dice.shuffled(spots)

    def _way(self, road: Road) -> set[Square] | None:
        """The squares that the vehicles need to get through, starting clear of anything that runs the road's length."""
        busy = {col for hazard in road.hazards for col, row in hazard.squares if row <= FRONT_ROW}
        swept: set[Square] = set()
        for footprint in self.footprints:
            starts = [col for col in road.columns if busy.isdisjoint(range(col, col + footprint[0]))]
            way = way_through(road, self.rules, footprint, starts)
            if way is None:
                return None
            swept.update(square for spot in way for square in covered(spot, footprint))
        return swept
