"""Rolling a whole zone chase."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from chasegen.cast.model import MAX_CAST, Cast, Participant, Side
from chasegen.cast.movement import usual_speed
from chasegen.cast.party_level import average_party_level
from chasegen.dice import Dice
from chasegen.errors import Problem, UserError, mistake, within
from chasegen.packs.tables import Tables, load_tables
from chasegen.seeds import settle_seed
from chasegen.words import named
from chasegen.zones import rules
from chasegen.zones.furnishing import furnish, with_twists
from chasegen.zones.layout import MAX_ENDS, Place, roll_layout, zones_needed
from chasegen.zones.model import ZoneScene
from chasegen.zones.obstacles import Choice, Stock, picking_order
from chasegen.zones.review import review_cast

DIFFICULTIES = ("book", "easy", "normal", "hard")


@dataclass(frozen=True)
class ZoneOptions:
    """The options of `chasegen zones`. None leaves the choice to the cast, or to the default."""

    apl: int | None = None
    speed: int | None = None
    zones: int | None = None
    length: str | None = None
    env: str = "city"
    party: Path | None = None
    foes: Path | None = None
    fleeing: Side = "foes"
    head_start: int | None = None
    difficulty: str | None = None
    catch: int | None = None
    starts: int = 1
    finishes: int = 1
    hidden: bool = False
    tables: Path | None = None


@dataclass
class ZoneRoller:
    """Options, checked and settled once, from which any number of scenes can be rolled."""

    options: ZoneOptions
    warnings: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        options = self.options
        self.tables: Tables = load_tables(options.tables)
        party, foes = self._read(options.party), self._read(options.foes)
        within("The number of participants", len(party + foes), 0, MAX_CAST)
        self.cast = Cast(party=party, foes=foes)
        apl = options.apl
        if apl is None:
            apl = average_party_level(self.cast.party) if self.cast.party else rules.RULES["default_apl"]
        self.apl = rules.chosen_apl(apl)
        speed = rules.average_speed(map(usual_speed, self.cast.everyone)) if options.speed is None else options.speed
        self.speed = rules.chosen_speed(speed)
        self.environments = self.tables.environments_named(options.env)
        if options.zones is not None and options.length:
            raise mistake("--zones and --length both set the length.", "Use one of them.")
        length = self.tables.lengths[named(options.length or "medium", self.tables.lengths, "length")]
        ends = within("--starts", options.starts, 1, MAX_ENDS), within("--finishes", options.finishes, 1, MAX_ENDS)
        length = length if options.length else max(length, zones_needed(*ends))
        self.zones = within(
            "--zones", length if options.zones is None else options.zones, rules.MIN_ZONES, rules.MAX_ZONES
        )
        within("The number of environments", len(self.environments), 1, self.zones - options.starts + 1)
        within("--head-start", options.head_start or 0, 0, rules.MAX_HEAD_START)
        within("--catch", options.catch or 0, 0, 100)
        usual = "normal" if self.cast.party or options.catch is not None else "book"
        self.difficulty = named(options.difficulty or usual, DIFFICULTIES, "difficulty")
        if self.difficulty == "book" and options.catch is not None:
            raise mistake("--catch moves DCs, and --difficulty book keeps them.", "Leave one of them out.")

    def _read(self, path: Path | None) -> tuple[Participant, ...]:
        if path is None:
            return ()
        from chasegen.cast.reading import load_cast

        cast, warnings = load_cast(Path(path))
        self.warnings += warnings
        return cast

    def roll(self, seed: str | None = None) -> ZoneScene:
        seed, options = settle_seed(seed), self.options
        places = roll_layout(seed, self.zones, self.environments, options.starts, options.finishes, self.tables)
        stock = Stock(self.tables, self.zones)
        book = {p.id: stock.draw(p, self.apl, Dice(seed, "obstacle", p.id)) for p in picking_order(places)}
        scene = self._scene(seed, places, book)
        if self.cast.everyone and (problems := list(review_cast(scene))):
            raise UserError(*problems)
        if self.difficulty != "book":
            # The odds need numpy, which a chase by the book does not.
            from chasegen.odds.fitting import Fitter

            fitter = Fitter(scene, self.difficulty, self.tables)
            scene = fitter.fit(
                places, lambda choices: self._scene(seed, places, choices), options.catch, options.head_start
            )
        return scene.stamped(self._as_given)

    def _scene(self, seed: str, places: list[Place], choices: Mapping[int, Choice]) -> ZoneScene:
        options = self.options
        zones = [
            furnish(place, choices[place.id], self.apl, self.speed, Dice(seed, "cause", place.id), self.tables).but(
                environment=place.environment if len(self.environments) > 1 else None,
                hidden=options.hidden and not place.start,
            )
            for place in places
        ]
        return ZoneScene(
            seed=seed,
            tables=self.tables.label,
            environment=",".join(self.environments),
            apl=self.apl,
            speed=self.speed,
            head_start=rules.DEFAULT_HEAD_START if options.head_start is None else options.head_start,
            fleeing=options.fleeing,
            zones=with_twists(zones, choices, seed),
            cast=self.cast if self.cast.everyone else None,
        )

    @cached_property
    def _as_given(self) -> list[tuple[str, object]]:
        settled = {"apl": self.apl, "speed": self.speed, "zones": self.zones, "env": ",".join(self.environments)}
        usual = vars(ZoneOptions())
        given = {name: value for name, value in vars(self.options).items() if value != usual[name]}
        return [
            (name.replace("_", "-"), value) for name, value in (settled | given | settled).items() if name != "length"
        ]
