"""A Pathfinder 1e chase, as the workflows know it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from typing import Any

from chasegen.core.data import View
from chasegen.core.dice import Dice
from chasegen.core.errors import Problem, UserError, bad_option, warnings_only
from chasegen.core.words import counted, squash
from chasegen.engine.chase import Inputs, Report, Roller
from chasegen.engine.options import NewZone, Rescaling, Simulation
from chasegen.engine.origin import stamped
from chasegen.engine.pages import Card, Listing, Page
from chasegen.files.document import Document
from chasegen.files.validation import validated
from chasegen.games.cast import Cast
from chasegen.games.game import DEFAULT_LEVEL, Game
from chasegen.games.pf1.game import PF1
from chasegen.kinds.runners.fitting.new_chase import fitted_chase, refitter
from chasegen.kinds.runners.fitting.refitting import refitted, repaced, unfair_zones
from chasegen.kinds.runners.fitting.showdown import paced
from chasegen.kinds.runners.fitting.written import as_written
from chasegen.kinds.runners.players.forecast import Forecast, forecast
from chasegen.kinds.runners.players.records import simulated_games
from chasegen.kinds.runners.rolling.flights import add_skip
from chasegen.kinds.runners.rolling.furnishing import furnished
from chasegen.kinds.runners.rolling.new_chase import Rolling
from chasegen.kinds.runners.rolling.rescaling import rescale
from chasegen.kinds.runners.rolling.staging import staged, with_manners
from chasegen.kinds.runners.rules.entrants import speed_of
from chasegen.kinds.runners.rules.experience import award
from chasegen.kinds.runners.rules.review import review_cast, review_runners
from chasegen.kinds.runners.scene import RunnerCheck, RunnerScene, RunnerZone
from chasegen.kinds.runners.table import RunnersTable
from chasegen.kinds.runners.views.cards import scene_cards
from chasegen.kinds.runners.views.rehearsal import told
from chasegen.kinds.runners.views.reports import game_listings, known_checks, xp_report, zone_odds_report, zone_summary
from chasegen.kinds.runners.views.sheet import zone_notes, zone_sheet
from chasegen.kinds.runners.views.zones import gm_route
from chasegen.packs.map_rules import DEFAULT_HEAD_START
from chasegen.packs.searching import Found
from chasegen.packs.tables import Tables
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.edits import ZoneMaker, add_zone, reroll_zone
from chasegen.zonemap.procedure import Procedure
from chasegen.zonemap.review import ZONE_STAND_INS
from chasegen.zonemap.room import with_lead_that_fits
from chasegen.zonemap.scene import Fitting, Zone
from chasegen.zonemap.views.long_texts import with_long_texts

_MOST_REROLLS = 10


class RunnersChase(MappedChase[RunnerScene]):
    scene_type, dc_key = RunnerScene, RunnerCheck.dc_key
    game, card_numbers, pacing_by = PF1, (), "edge"

    def __init__(self, scene: RunnerScene, odds: Forecast | None = None) -> None:
        super().__init__(scene)
        self._known_odds = odds

    @classmethod
    def roller(cls, given: Mapping[str, Any], inputs: Inputs) -> Roller:
        procedure = Procedure(given, inputs, RunnerZone.most_checks)
        rolling, names_game = Rolling(procedure), procedure.options.game or inputs.usual_game != PF1.key
        command = procedure.command(game=PF1.key if names_game else None, apl=procedure.level, speed=rolling.speed)

        def roll(seed: str) -> RunnersChase:
            places = procedure.roll_map(seed)
            if procedure.difficulty == "book":
                return cls(stamped(rolling.by_the_book(seed, places), command))
            scene, odds = fitted_chase(rolling, seed, places)
            return cls(stamped(scene, command), odds)

        def write_up(seed: str) -> RunnersChase:
            scene = as_written(rolling, seed)
            if scene.showdown:
                scene = paced(scene, procedure.catch, procedure.options.lead)[0]
            return cls(procedure.signed_off(scene, command))

        return Roller(write_up if procedure.notes else roll, procedure.warnings)

    @classmethod
    def read(cls, document: Document) -> tuple[RunnersChase, list[Problem]]:
        stand_ins = ZONE_STAND_INS | {"apl": DEFAULT_LEVEL, "check": "Will"}
        scene, warnings = validated(RunnerScene, _with_cast_speed(document), review_runners, stand_ins, game=PF1)
        return cls(scene), warnings

    @classmethod
    def in_game(cls, keys: dict[str, Any], level: int, game: Game) -> RunnersChase:
        if keys.pop("clock", None):
            raise bad_option("Pathfinder 1e has no races against the clock.", "Clear $clock first.", "game", "clock")
        is_fitted, has_lead = bool(keys["fitting"]), "lead" in keys["given"]
        keys |= {
            "head_start": 0 if is_fitted or has_lead else DEFAULT_HEAD_START,
            "lead": keys["lead"] if has_lead else None,
            "speed": speed_of(Cast(), keys["ride"]),
        }
        return cls(with_lead_that_fits(RunnerScene(**keys, apl=level, tactics=is_fitted)))

    @staticmethod
    def listings(tables: Tables) -> dict[str, tuple[str, Listing]]:
        return game_listings()

    @cached_property
    def odds(self) -> Forecast:
        return self._known_odds or forecast(self.scene)

    def cards(self) -> list[Card]:
        return list(with_long_texts(scene_cards(self.scene), self.scene))

    def summary(self) -> Iterable[str]:
        return zone_summary(self.scene, self.odds, self.claim)

    def pages(self) -> Iterator[Page]:
        yield Page("gm-sheet", "runners/sheet.html", zone_sheet(self.scene, self.odds, self.claim))

    def route(self) -> list[View]:
        return gm_route(self.scene)

    def notes(self) -> Page:
        return Page("notes", "runners/notes.md", zone_notes(self.scene, self.odds))

    def table(self, dice: Dice) -> RunnersTable:
        return RunnersTable(self.scene, dice)

    def odds_report(self) -> Report:
        return self.with_remarks(asdict(self.odds), lambda: zone_odds_report(self.scene, self.odds))

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        for played in simulated_games(self.scene, simulation.games, simulation.plain, simulation.highest):
            yield Report(played, partial(told, played, self.scene))

    def award(self, covered: int | None, traps: Sequence[int], combat: Sequence[str], characters: int | None) -> Report:
        earned = award(self.scene, covered, traps, combat, characters)
        return Report(asdict(earned), lambda: xp_report(earned))

    def runners_odds(self) -> Sequence[Any]:
        return [each for each in self.odds.participants if each.side == "party"]

    def check_names(self) -> list[str]:
        return known_checks()

    def has_fixed_check(self, zone: Zone) -> bool:
        return zone.is_sprint

    def has_manners(self, zone: Any) -> bool:
        return super().has_manners(zone) and bool(zone.manner_of(zone.checks[0]))

    def with_room_for_checks(self, zone: dict[str, Any]) -> dict[str, Any]:
        if len(zone["checks"]) <= 2 or zone["type"] == "complex":
            return zone
        # The book's DCs were those of a Standard Zone.
        return zone | {"type": "complex", "checks": [check | {"book_dc": None} for check in zone["checks"]]}

    def held_back(self) -> Iterator[str]:
        yield from super().held_back()
        if self.scene.head_start:
            yield f"the head start of {counted(self.scene.head_start, 'turn')} that you set"

    def unfair_zones(self) -> list[Problem]:
        return list(unfair_zones(self.scene)) if self.scene.fitting else []

    def redrawn(self, number: int, tables: Tables, wanted: Found | None) -> RunnersChase:
        return self._with_new_zone(reroll_zone(self.scene, number, self._maker(tables, wanted)), number, tables, wanted)

    def grown(self, where: NewZone, tables: Tables, wanted: Found | None) -> RunnersChase:
        if where.skip and where.base and where.to:
            return RunnersChase(add_skip(self.scene, where.base, where.to))
        scene = add_zone(self.scene, self._maker(tables, wanted), where.base, where.to, where.start)
        return self._with_new_zone(scene, scene.zones[-1].id, tables, wanted)

    def _with_new_zone(self, scene: RunnerScene, number: int, tables: Tables, wanted: Found | None) -> RunnersChase:
        """A new zone needs manners. A showdown wants a choice of checks, so its card is not left a Dead Sprint."""
        for _ in range(_MOST_REROLLS if scene.showdown and not wanted else 0):
            if scene.by_id[number].finish and scene.by_id[number].is_sprint:
                scene = reroll_zone(scene, number, self._maker(tables, None))
        return RunnersChase(with_manners(scene, [number]))

    def staged(self, tables: Tables) -> RunnersChase:
        return RunnersChase(staged(self.scene, tables))

    def repaced(self, changed: Collection[int] | None = None) -> RunnersChase:
        # The lead and the edge are on no zone's card, so there is only one way to do it.
        return self._repaced

    @cached_property
    def _repaced(self) -> RunnersChase:
        return RunnersChase(repaced(self.scene))

    def fitted_to(self, fitting: Fitting) -> RunnersChase:
        scene = self.scene
        # The book's usual head start gives way to a fitted lead.
        head_start = scene.head_start if scene.fitting or "head_start" in scene.given else 0
        return RunnersChase(refitted(scene.edited(fitting=fitting, tactics=True, without=(), head_start=head_start)))

    def recast(self, cast: Cast, level: int | None, is_new_party: bool) -> RunnersChase:
        has_levels = is_new_party and any(who.level or who.cr for who in cast.party)
        apl = level or (PF1.party_level(cast.party) if has_levels else None)
        # Another pace would change the DCs on a locked card.
        has_new_pace = cast != (self.scene.cast or Cast()) and not any(zone.locked for zone in self.scene.zones)
        speed = speed_of(cast, self.scene.ride) if has_new_pace else None
        scene = rescale(self.scene, Rescaling(level=apl, speed=speed)).edited(cast=cast if cast.everyone else None)
        warnings_only(list(review_cast(scene)))
        return RunnersChase(scene)

    def shifted(self, to: Rescaling) -> RunnersChase:
        return RunnersChase(rescale(self.scene, to))

    def _maker(self, tables: Tables, wanted: Found | None) -> ZoneMaker:
        furnish = partial(furnished, apl=self.scene.apl, speed=self.scene.speed)
        return ZoneMaker(tables, furnish, refitter(self.scene), wanted)


def _with_cast_speed(document: Document) -> Document:
    """The document with its cast's average speed, if it gives no speed of its own."""
    if document.value("speed") or not (document.value("cast") or document.value("ride")):
        return document
    try:
        cast, _ = validated(Cast, replace(document, data=document.value("cast") or {}), game=PF1)
    except UserError:
        # Reading the whole scene reports these, with their lines.
        return document
    rest = {key: value for key, value in document.data.items() if squash(key) != "speed"}
    return replace(document, data=rest | {"speed": speed_of(cast, document.value("ride"))})
