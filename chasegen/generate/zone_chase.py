"""Rolling a whole zone chase."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, partial

from chasegen.core.dice import Dice
from chasegen.core.errors import bad_option, warnings_only
from chasegen.core.words import listed, named
from chasegen.generate.furnishing import furnish, with_twists
from chasegen.generate.obstacles import Choice, ObstaclePile, picking_order
from chasegen.generate.options import USUAL_DIFFICULTY, ZoneOptions
from chasegen.generate.room import refuse_cramped, refuse_long_lead, shape_of
from chasegen.generate.steering import Steering, with_own_places
from chasegen.generate.stories import with_story
from chasegen.generate.zone_map import MapShape, Place, roll_layout, zones_needed
from chasegen.model.cast import Cast
from chasegen.model.game import Game
from chasegen.model.map_rules import DEFAULT_APL, DEFAULT_HEAD_START, MAX_ZONES, average_speed
from chasegen.model.provenance import EDITION, FORMAT
from chasegen.model.threats import Threat
from chasegen.model.zone_review import review_cast
from chasegen.model.zones import OPENINGS, ZoneScene
from chasegen.packs.searching import Found, place_named
from chasegen.packs.tables import Tables


class ZoneRoller:
    """Options, settled once against the cast and the tables, from which any number of scenes can be rolled."""

    def __init__(
        self, options: ZoneOptions, cast: Cast, tables: Tables, game: Game, lengths: Mapping[str, int] | None = None
    ) -> None:
        """`lengths` are for a game that has its own."""
        self.options, self.cast, self.tables, self.game = options, cast, tables, game
        self.apl = options.apl or (game.party_level(cast.party) if cast.party else DEFAULT_APL)
        self.speed = options.speed or average_speed(map(game.usual_speed, cast.everyone))
        self.environments = tables.environments_named(options.env)
        self.steering = self._steering()
        if self.steering.chosen and "env" not in options.model_fields_set:
            self.environments = list(dict.fromkeys(found.environment for found in self.steering.chosen))
        self.zones = self._length(lengths or tables.lengths)
        refuse_cramped(self.zones, options, len(self.environments))
        self.difficulty = options.difficulty or USUAL_DIFFICULTY
        self.threat = self._threat(options.threat) if options.threat else None
        if self.difficulty == "book" and options.catch is not None:
            message = "$catch moves DCs, and $difficulty book keeps them."
            raise bad_option(message, "Leave one of them out.", "catch", "difficulty")

    def _steering(self) -> Steering:
        def found(typed: str | None, end: str) -> Found | None:
            return place_named(typed, self.tables, self.environments, end) if typed else None

        via = [place_named(typed, self.tables, self.environments) for typed in self.options.via]
        return Steering(found(self.options.first, "start"), via, found(self.options.last, "finish"))

    def _threat(self, name: str) -> Threat:
        others = {"foes": self.cast.foes, "fleeing": self.options.fleeing == "foes"}
        if given := [name for name, value in (others | {"head_start": self.options.head_start}).items() if value]:
            message = "With $threat the party flees from it alone, and it has a schedule of its own."
            raise bad_option(message, f"Leave out {listed(f'${name}' for name in given)}.", "threat", *given)
        if self.difficulty == "book":
            raise bad_option(
                "$threat is a house rule, and $difficulty book has none.",
                "Leave one of them out.",
                "threat",
                "difficulty",
            )
        return self.tables.threats[named(name, self.tables.threats, "threat")]

    def _length(self, lengths: Mapping[str, int]) -> int:
        options = self.options
        if options.zones and options.length:
            raise bad_option("$zones and $length both set the length.", "Use one of them.", "zones", "length")
        if options.length:
            return lengths[named(options.length, lengths, "length")]
        return options.zones or min(MAX_ZONES, max(lengths["medium"], zones_needed(self._shape)))

    def roll_map(self, seed: str) -> list[Place]:
        steering = self.steering
        if self.difficulty != "book":
            steering = with_own_places(steering, self.environments, self.tables, seed, self.zones)
        steered = partial(steering.applied, game=self.game)
        return roll_layout(seed, self.zones, self.environments, self._shape, self.tables, steered)

    @property
    def _shape(self) -> MapShape:
        return shape_of(self.options)

    def by_the_book(self, seed: str, places: list[Place]) -> ZoneScene:
        scene = self.drawn(seed, places)
        warnings_only(list(review_cast(scene, self.game)))
        refuse_long_lead(scene, self.options.lead)
        return scene

    def drawn(self, seed: str, places: list[Place]) -> ZoneScene:
        pile = ObstaclePile(self.tables, self.game, self.zones)
        choices = {p.id: pile.draw(p, self.apl, Dice(seed, "obstacle", p.id)) for p in picking_order(places)}
        return self.furnished(seed, places, choices)

    def furnished(self, seed: str, places: list[Place], choices: Mapping[int, Choice]) -> ZoneScene:
        options, zones = self.options, []
        for place in places:
            dice = Dice(seed, "cause", place.id)
            zone = furnish(place, choices[place.id], self.apl, self.speed, dice, self.tables, self.game)
            if self.environments != [place.environment]:
                zone = zone.but(environment=place.environment)
            if any(place.chosen is found.obstacle for found in self.steering.chosen):
                zone = zone.but(kept=True)
            zones.append(zone.but(hidden=True) if options.hidden and not place.start else zone)
        usual_head_start = DEFAULT_HEAD_START if self.difficulty == "book" and not options.lead else 0
        scene = ZoneScene(
            seed=seed,
            format=FORMAT,
            edition=EDITION,
            tables=self.tables.label,
            environment=",".join(self.environments),
            apl=self.apl,
            speed=self.speed,
            head_start=usual_head_start if options.head_start is None else options.head_start,
            lead=options.lead or None,
            given=tuple(name for name in OPENINGS if getattr(options, name) is not None),
            fleeing="party" if self.threat else options.fleeing or "foes",
            threat=self.threat,
            zones=with_twists(zones, choices, seed),
            cast=self.cast if self.cast.everyone else None,
        )
        return with_story(scene, options.opening)

    @cached_property
    def settled_options(self) -> ZoneOptions:
        """Those that were given, and those that would otherwise hang on the cast or on a default."""
        settled: dict[str, object] = {
            "apl": self.apl,
            "speed": self.speed,
            "zones": self.zones,
            "env": ",".join(self.environments),
        }
        first, last = (found and found.full_name for found in (self.steering.first, self.steering.last))
        settled |= {"difficulty": self.difficulty, "first": first, "last": last}
        settled["via"] = [found.full_name for found in self.steering.via]
        return ZoneOptions.model_validate(self.options.model_dump(exclude_defaults=True, exclude={"length"}) | settled)
