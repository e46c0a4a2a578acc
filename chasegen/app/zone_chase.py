"""A chase through zones in Pathfinder 1e. Rolling and reading hand the other games' on."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from typing import Any

from chasegen.app.casts import read_sides
from chasegen.app.chase import Chase, Report, Roller
from chasegen.app.inputs import Inputs, tables_with
from chasegen.app.mapped_chase import MappedChase, unknown_environments
from chasegen.core.data import View
from chasegen.core.errors import Problem, UserError, bad_option, warnings_only
from chasegen.core.words import match, squash
from chasegen.files.document import Document
from chasegen.files.validation import validated, validated_options
from chasegen.games import cast_game, game_named
from chasegen.games.recognising import game_of
from chasegen.generate.options import NewZone, Rescaling, Simulation, ZoneOptions
from chasegen.generate.origin import edited, stamped
from chasegen.generate.rescaling import rescale
from chasegen.generate.zone_chase import ZoneRoller
from chasegen.generate.zone_edits import ZoneMaker, add_skip, add_zone, reroll_zone
from chasegen.model.cast import TEAM_GAMES, Cast
from chasegen.model.game import Game
from chasegen.model.map_rules import average_speed
from chasegen.model.provenance import FORMAT
from chasegen.model.zone_review import ZONE_STAND_INS, review_cast, review_structure
from chasegen.model.zones import ZoneScene
from chasegen.odds.fitting import fitted_chase, refitter
from chasegen.odds.forecast import Forecast, forecast
from chasegen.odds.records import simulated_games
from chasegen.odds.refitting import refitted, repaced, unfair_zones
from chasegen.packs.searching import Found
from chasegen.packs.tables import Tables
from chasegen.views.pages import Card, Page
from chasegen.views.rehearsal import told
from chasegen.views.reports import xp_report, zone_odds_report
from chasegen.views.route import gm_route
from chasegen.views.summaries import zone_summary
from chasegen.views.zone_cards import scene_cards
from chasegen.views.zone_sheet import zone_notes, zone_sheet


class ZoneChase(MappedChase):
    def __init__(self, scene: ZoneScene, odds: Forecast | None = None) -> None:
        super().__init__(scene)
        self.game, self._known_odds = game_named(), odds

    @staticmethod
    def roller(given: Mapping[str, Any], inputs: Inputs) -> Roller:
        options, tables = validated_options(ZoneOptions, given).with_one_level(), tables_with(inputs.tables)
        key, game = game_of([*inputs.party, *inputs.foes], options.game, inputs.usual_game), game_named()
        cast, warnings = read_sides(inputs.party, inputs.foes, cast_game(key))
        if key in TEAM_GAMES:
            # The team games take 0.02 s to load.
            from chasegen.app.team_rolling import team_roller

            return Roller(team_roller(options, cast, tables, key), tables.warnings + warnings)
        if options.clock is not None:
            raise bad_option(
                "$clock is not for Pathfinder 1e.", "Use $threat, or another $game.", "clock", "threat", "game"
            )
        if key != inputs.usual_game:
            options = options.model_validate(options.model_dump(exclude_unset=True) | {"game": key})
        procedure = ZoneRoller(options, cast, tables, game)

        def roll(seed: str) -> ZoneChase:
            places = procedure.roll_map(seed)
            if procedure.difficulty == "book":
                return ZoneChase(stamped(procedure.by_the_book(seed, places), procedure.settled_options))
            scene, odds = fitted_chase(procedure, seed, places)
            return ZoneChase(stamped(scene, procedure.settled_options), odds)

        return Roller(roll, tables.warnings + warnings)

    @classmethod
    def read(cls, document: Document) -> tuple[Chase[Any], list[Problem]]:
        if key := match(document.value("game"), TEAM_GAMES):
            from chasegen.app.team_chase import TeamChase

            return TeamChase.read_as(document, key)
        game = game_named()
        document = _with_cast_speed(document, game)
        scene, warnings = validated(ZoneScene, document, partial(review_zones, game=game), ZONE_STAND_INS, game=game)
        return cls(scene), warnings

    @cached_property
    def odds(self) -> Forecast:
        return self._known_odds or forecast(self.scene, self.game)

    def cards(self) -> list[Card]:
        return scene_cards(self.scene, self.game)

    def summary(self) -> Iterable[str]:
        return zone_summary(self.scene, self.odds, self.game)

    def pages(self) -> Iterator[Page]:
        yield Page("gm-sheet", "zone-sheet.html", zone_sheet(self.scene, self.odds, self.game))

    def route(self) -> list[View]:
        return gm_route(self.scene, self.game)

    def notes(self) -> Page:
        return Page("notes", "export/zones.md", zone_notes(self.scene, self.odds, self.game))

    def odds_report(self) -> Report:
        return Report(asdict(self.odds), lambda: zone_odds_report(self.scene, self.odds))

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        for played in simulated_games(self.scene, self.game, simulation.games, simulation.plain):
            yield Report(played, partial(told, played, self.scene))

    def award(self, covered: int | None, traps: Sequence[int], combat: Sequence[str], characters: int | None) -> Report:
        earned = self.game.award(self.scene, covered, traps, combat, characters)
        return Report(asdict(earned), lambda: xp_report(earned))

    def redrawn(self, number: int, tables: Tables, wanted: Found | None) -> ZoneChase:
        return ZoneChase(reroll_zone(self.scene, number, self._maker(tables, wanted)))

    def repaced(self, changed: Collection[int] | None = None) -> ZoneChase:
        """The lead and the edge are on no zone's card, so there is only one way to do it."""
        return self._repaced

    @cached_property
    def _repaced(self) -> ZoneChase:
        return ZoneChase(repaced(self.scene, self.game))

    def with_fitted_numbers(self) -> ZoneChase:
        return ZoneChase(refitted(self.scene.but(tactics=True, format=FORMAT), self.game))

    def unfair_zones(self) -> list[Problem]:
        return list(unfair_zones(self.scene, self.game)) if self.scene.fitting else []

    def recast(self, cast: Cast, level: int | None, is_new_party: bool) -> ZoneChase:
        has_levels = is_new_party and any(who.level or who.cr for who in cast.party)
        apl = level or (self.game.party_level(cast.party) if has_levels else None)
        # Another pace would change the DCs on a locked card.
        has_new_pace = cast != (self.scene.cast or Cast()) and not any(zone.locked for zone in self.scene.zones)
        speed = average_speed(map(self.game.usual_speed, cast.everyone)) if has_new_pace else None
        scene = edited(self.shifted(Rescaling(apl=apl, speed=speed)).scene, cast=cast if cast.everyone else None)
        warnings_only(list(review_cast(scene, self.game)))
        return ZoneChase(scene)

    def shifted(self, to: Rescaling) -> ZoneChase:
        return ZoneChase(rescale(self.scene, to, self.game))

    def grown(self, where: NewZone, tables: Tables, wanted: Found | None) -> ZoneChase:
        if where.skip and where.base and where.to:
            return ZoneChase(add_skip(self.scene, where.base, where.to, self.game))
        return ZoneChase(add_zone(self.scene, self._maker(tables, wanted), where.base, where.to, where.start))

    def _maker(self, tables: Tables, wanted: Found | None) -> ZoneMaker:
        return ZoneMaker(tables, self.game, refitter(self.scene, self.game), wanted)


def review_zones(scene: ZoneScene, game: Game) -> Iterator[Problem]:
    yield from review_structure(scene, game)
    yield from game.review_advice(scene)
    yield from unknown_environments(scene)


def _with_cast_speed(document: Document, game: Game) -> Document:
    """A scene that gives no speed runs at its cast's."""
    if document.value("speed") or not document.value("cast"):
        return document
    try:
        cast, _ = validated(Cast, replace(document, data=document.value("cast")), game=game)
    except UserError:
        # Reading the whole scene reports these, with their lines.
        return document
    rest = {key: value for key, value in document.data.items() if squash(key) != "speed"}
    return replace(document, data=rest | {"speed": average_speed(map(game.usual_speed, cast.everyone))})
