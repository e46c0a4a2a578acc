"""A chase along roads."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from chasegen.app.chase import Chase, Report, Roller
from chasegen.app.inputs import Inputs, tables_with
from chasegen.app.road_party import read_whole_party
from chasegen.core.data import View, view_of
from chasegen.core.errors import Problem
from chasegen.core.words import file_word
from chasegen.files.document import Document
from chasegen.files.validation import validated, validated_options
from chasegen.games.modern.checks import road_checks
from chasegen.games.modern.completing import completed
from chasegen.games.modern.review import review_road_scene
from chasegen.generate.options import Simulation
from chasegen.generate.road_chase import reroll_road, roll_roads, with_origin
from chasegen.generate.road_line_ups import ROAD_FITTING
from chasegen.generate.road_options import RoadOptions
from chasegen.generate.stories import road_story
from chasegen.model.roads import RoadScene
from chasegen.odds.roads.fitting import fitted_roads
from chasegen.odds.roads.forecast import RoadForecast, road_forecast
from chasegen.odds.roads.records import simulated_road_games
from chasegen.packs.tables import BUILT_IN_TABLES, Tables
from chasegen.views.claims import outlook
from chasegen.views.counters import tokens
from chasegen.views.pages import Card, Page
from chasegen.views.road_cards import road_cards
from chasegen.views.road_rehearsal import told_on_roads
from chasegen.views.road_reports import road_odds_report, road_summary, shortfalls
from chasegen.views.road_sheets import battle_maps, road_sheet
from chasegen.views.roads import road_views
from chasegen.views.universal_vtt import universal_vtt

ROLL20_PIXELS = 70
# Foundry's importer leaves its grid at this, whatever the file says.
FOUNDRY_PIXELS = 100
_REROLLS_TRIED = 8
_STAND_INS = {"col": 1, "row": 1}


class RoadChase(Chase[RoadScene]):
    called = "a road chase"
    other_ways = "To change one, use `reroll`, edit its scene file, or run `roads` again with the same seed."

    @staticmethod
    def roller(given: Mapping[str, Any], inputs: Inputs) -> Roller:
        options, tables = validated_options(RoadOptions, given), tables_with(inputs.tables)
        party, warnings = read_whole_party(inputs.party)

        def roll(seed: str) -> RoadChase:
            scene = roll_roads(seed, options, tables, party)
            if options.difficulty != "book":
                scene = fitted_roads(scene, options, tables.roads)
            return RoadChase(with_origin(scene.but(story=road_story(seed, options.fleeing or "party")), options))

        return Roller(roll, tables.warnings + warnings)

    @classmethod
    def read(cls, document: Document) -> tuple[RoadChase, list[Problem]]:
        roster = BUILT_IN_TABLES.roads
        review = partial(review_road_scene, tables=roster)
        scene, warnings = validated(RoadScene, document, review, _STAND_INS, roster=roster)
        return cls(completed(scene, roster)), warnings

    @property
    def title(self) -> str:
        return self.scene.title or "Road Chase"

    @cached_property
    def road_views(self) -> list[View]:
        return road_views(self.scene)

    @cached_property
    def odds(self) -> RoadForecast:
        return road_forecast(self.scene)

    def cards(self) -> list[Card]:
        return road_cards(self.scene, self.road_views)

    def summary(self) -> Iterable[str]:
        return road_summary(self.scene, self.odds)

    def outlook(self) -> View:
        return outlook(self.odds, self.scene.party_side == "chased", shortfalls(self.scene, self.odds))

    def pages(self) -> Iterator[Page]:
        yield Page("roads", "roads.html", battle_maps(self.scene, self.road_views))
        yield Page("gm-sheet", "road-sheet.html", road_sheet(self.scene, self.road_views, self.odds))

    def export_pages(self) -> tuple[Page, Page]:
        notes = Page("notes", "export/roads.md", road_sheet(self.scene, self.road_views, self.odds))
        return notes, Page("pictures", "export/roads.html", view_of(views=self.road_views, tokens=tokens(self.scene)))

    def export_images(self, render: Callable[..., list[bytes]], pixels: int | None) -> dict[str, bytes]:
        """Unless the GM names a size, the PNGs suit Roll20 and the Universal VTT files suit Foundry."""
        roads, files = self.scene.roads, {}
        images = iter(render(pixels or ROLL20_PIXELS, transparent=True))
        vtt_pixels = pixels or FOUNDRY_PIXELS
        vtt_images = render(vtt_pixels, transparent=True, pages=len(roads))
        for number, (road, vtt_image) in enumerate(zip(roads, vtt_images, strict=True), 1):
            stem = f"roads/{number}-{file_word(road.type)}"
            files[f"{stem}.png"] = next(images)
            files[f"{stem}.uvtt"] = json.dumps(universal_vtt(self.scene, road, vtt_image, vtt_pixels)).encode()
        for number, piece in enumerate(tokens(self.scene), 1):
            files[f"tokens/{number:02}-{file_word(piece.label)}-{piece.width}x{piece.length}.png"] = next(images)
        return files

    def odds_report(self) -> Report:
        checks = [road_checks(self.scene, number) for number in range(1, len(self.scene.roads) + 1)]
        roads = [{"type": road.type, "checks": each} for road, each in zip(self.scene.roads, checks, strict=True)]
        return Report(view_of(self.odds, roads=roads), lambda: road_odds_report(self.scene, self.odds, checks))

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        for played in simulated_road_games(self.scene, simulation.games, simulation.plain):
            yield Report(played, partial(told_on_roads, played, self.scene))

    def rerolled(self, number: int, tables: Tables) -> RoadChase:
        """In a fitted chase, hazards that would take it off its target are rolled again, a few times at most."""
        fitting, tried = self.scene.fitting, dict[RoadChase, float]()
        for attempt in range(_REROLLS_TRIED):
            chase = RoadChase(reroll_road(self.scene, number, attempt))
            tried[chase] = abs(100 * chase.odds.catch_chance - fitting.catch) if fitting else 0
            if tried[chase] < ROAD_FITTING["tolerance"]:
                break
        return min(tried, key=tried.__getitem__)
