"""A chase through zones."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from typing import Any

from chasegen.app.casts import read_sides
from chasegen.app.chase import Chase, Report, Roller, journey_title
from chasegen.app.inputs import Inputs, tables_with
from chasegen.core.data import view_of
from chasegen.core.errors import Problem, UserError, bad_option
from chasegen.core.words import shown, squash, suggestion
from chasegen.files.document import Document
from chasegen.files.validation import validated, validated_options
from chasegen.games import game_named
from chasegen.generate.options import NewZone, Rescaling, Simulation, ZoneOptions
from chasegen.generate.origin import stamped
from chasegen.generate.rescaling import rescale
from chasegen.generate.zone_chase import ZoneRoller
from chasegen.generate.zone_edits import ZoneMaker, add_skip, add_zone, reroll_zone
from chasegen.model.cast import Cast
from chasegen.model.game import Game
from chasegen.model.map_rules import average_speed
from chasegen.model.zone_review import ZONE_STAND_INS, review_structure
from chasegen.model.zones import ZoneScene
from chasegen.odds.fitting import fitted_chase, refitter
from chasegen.odds.forecast import Forecast, forecast
from chasegen.odds.records import simulated_games
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, Tables
from chasegen.views.pages import Card, Page, stamp
from chasegen.views.rehearsal import told
from chasegen.views.reports import xp_report, zone_odds_report
from chasegen.views.route import players_route
from chasegen.views.summaries import zone_summary
from chasegen.views.zone_cards import scene_cards
from chasegen.views.zone_sheet import zone_notes, zone_sheet

_MAP_DPI = 200


class ZoneChase(Chase[ZoneScene]):
    called = "a zone chase"

    def __init__(self, scene: ZoneScene, odds: Forecast | None = None) -> None:
        super().__init__(scene)
        self.game, self._known_odds = game_named(), odds

    @staticmethod
    def roller(given: Mapping[str, Any], inputs: Inputs) -> Roller:
        options, game, tables = validated_options(ZoneOptions, given), game_named(), tables_with(inputs.tables)
        cast, warnings = read_sides(inputs.party, inputs.foes, game)
        procedure = ZoneRoller(options, cast, tables, game)

        def roll(seed: str) -> ZoneChase:
            places = procedure.roll_map(seed)
            if procedure.difficulty == "book":
                return ZoneChase(stamped(procedure.by_the_book(seed, places), procedure.settled_options))
            scene, odds = fitted_chase(procedure, seed, places)
            return ZoneChase(stamped(scene, procedure.settled_options), odds)

        return Roller(roll, tables.warnings + warnings)

    @classmethod
    def read(cls, document: Document) -> tuple[ZoneChase, list[Problem]]:
        game = game_named()
        document = _with_cast_speed(document, game)
        scene, warnings = validated(ZoneScene, document, partial(review_zones, game=game), ZONE_STAND_INS, game=game)
        return cls(scene), warnings

    @property
    def title(self) -> str:
        return self.scene.title or journey_title(self.scene.environment, "Chase")

    @cached_property
    def odds(self) -> Forecast:
        return self._known_odds or forecast(self.scene, self.game)

    def cards(self) -> list[Card]:
        return scene_cards(self.scene, self.game)

    def summary(self) -> Iterable[str]:
        return zone_summary(self.scene, self.odds, self.game)

    def pages(self) -> Iterator[Page]:
        yield Page("gm-sheet", "zone-sheet.html", zone_sheet(self.scene, self.odds, self.game))

    def export_pages(self) -> tuple[Page, Page]:
        scene = self.scene
        players_map = view_of(route=players_route(scene), stamp=stamp(scene), look=scene.environment_of(scene.zones[0]))
        notes = Page("notes", "export/zones.md", zone_notes(scene, self.odds, self.game))
        return notes, Page("pictures", "export/map.html", players_map)

    def export_images(self, render: Callable[..., list[bytes]], pixels: int | None) -> dict[str, bytes]:
        return {"players-map.png": render(_MAP_DPI)[0]}

    def odds_report(self) -> Report:
        return Report(asdict(self.odds), lambda: zone_odds_report(self.scene, self.odds))

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        for played in simulated_games(self.scene, self.game, simulation.games, simulation.plain):
            yield Report(played, partial(told, played, self.scene))

    def award(self, covered: int | None, traps: Sequence[int], combat: Sequence[str], characters: int | None) -> Report:
        earned = self.game.award(self.scene, covered, traps, combat, characters)
        return Report(asdict(earned), lambda: xp_report(earned))

    def rerolled(self, number: int, tables: Tables) -> ZoneChase:
        return ZoneChase(reroll_zone(self.scene, number, self._maker(tables)))

    def rescaled(self, to: Rescaling) -> ZoneChase:
        return ZoneChase(rescale(self.scene, to, self.game))

    def with_zone(self, where: NewZone, tables: Tables) -> ZoneChase:
        if where.base is None and (where.to or where.start or where.skip):
            raise bad_option(
                "$to, $skip and $start need a base zone.", "Add $base with its number.", *NewZone.model_fields
            )
        if (where.skip and where.to is None) or (where.start and where.to):
            raise bad_option("$skip needs $to, and $start cannot have it.", "Add or remove $to.", *NewZone.model_fields)
        if where.skip and where.base and where.to:
            return ZoneChase(add_skip(self.scene, where.base, where.to, self.game))
        return ZoneChase(add_zone(self.scene, self._maker(tables), where.base, where.to, where.start))

    def _maker(self, tables: Tables) -> ZoneMaker:
        return ZoneMaker(tables, self.game, refitter(self.scene, self.game))


def review_zones(scene: ZoneScene, game: Game) -> Iterator[Problem]:
    yield from review_structure(scene, game)
    yield from game.review_advice(scene)
    if scene.tables:
        return
    for name in dict.fromkeys(map(scene.environment_of, scene.zones)):
        if name not in BUILT_IN_ENVIRONMENTS:
            message = f"No built-in environment is called '{shown(name)}', so its cards have the plain look."
            yield Problem(message, suggestion(name, BUILT_IN_ENVIRONMENTS), ("environment",), True)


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
