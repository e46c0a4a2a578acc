"""A chase along roads."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from chasegen.core.data import View, view_of
from chasegen.core.errors import Problem
from chasegen.core.record import plain
from chasegen.core.words import file_word
from chasegen.engine.chase import Chase, Exported, Inputs, Report, Roller
from chasegen.engine.options import Simulation
from chasegen.engine.pages import Card, Listing, Page
from chasegen.engine.stories import Story
from chasegen.files.document import Document
from chasegen.files.reading import Source
from chasegen.files.validation import validated, validated_options
from chasegen.games.cast_files import read_all
from chasegen.kinds.roads.fitting import fitted_roads
from chasegen.kinds.roads.players.forecast import RoadForecast, road_forecast
from chasegen.kinds.roads.players.records import simulated_road_games
from chasegen.kinds.roads.rolling import hazard_edits
from chasegen.kinds.roads.rolling.foes import plot_for, stock_story, told, with_named_foes
from chasegen.kinds.roads.rolling.line_ups import ROAD_FITTING
from chasegen.kinds.roads.rolling.new_chase import roll_roads, with_origin
from chasegen.kinds.roads.rolling.options import RoadOptions
from chasegen.kinds.roads.rules.checks import road_checks
from chasegen.kinds.roads.rules.review import completed, review_road_scene
from chasegen.kinds.roads.rules.starting_grid import starting_grid
from chasegen.kinds.roads.scene.party_files import read_road_party, read_whole_party
from chasegen.kinds.roads.scene.riders import RIDER_RULES, Character
from chasegen.kinds.roads.scene.roads import RoadScene
from chasegen.kinds.roads.scene.tables import built_in_roster, read_roster, roster_in
from chasegen.kinds.roads.views import reports
from chasegen.kinds.roads.views.cards import road_cards
from chasegen.kinds.roads.views.roads import road_views
from chasegen.kinds.roads.views.sheets import battle_maps, road_sheet
from chasegen.kinds.roads.views.tabletop import tokens, universal_vtt
from chasegen.packs.tables import Tables

ROLL20_PIXELS = 70
# Foundry's importer leaves its grid at this, whatever the file says.
FOUNDRY_PIXELS = 100
_REROLLS_TRIED = 8
_STAND_INS = {"col": 1, "row": 1}


class RoadChase(Chase[RoadScene]):
    scene_type = RoadScene
    called = "a road chase"
    other_ways = "To change one, use `reroll`, edit its scene file, or run `roads` again with the same seed."

    @classmethod
    def roller(cls, given: Mapping[str, Any], inputs: Inputs) -> Roller:
        options, tables = validated_options(RoadOptions, given), inputs.tables
        party, warnings = read_whole_party(inputs.party)

        def roll(seed: str) -> RoadChase:
            scene = roll_roads(seed, options, tables, party)
            if options.difficulty != "book":
                scene = fitted_roads(scene, options, roster_in(tables))
            plot = plot_for(scene, options.tone, inputs.played)
            if scene.fitting:
                scene = with_named_foes(scene, plot)
            return RoadChase(with_origin(scene.but(story=told(plot, scene)), options))

        return Roller(roll, warnings)

    @classmethod
    def read(cls, document: Document) -> tuple[RoadChase, list[Problem]]:
        roster = built_in_roster()
        review = partial(review_road_scene, tables=roster)
        scene, warnings = validated(RoadScene, document, review, _STAND_INS, roster=roster)
        return cls(completed(scene, roster)), warnings

    @staticmethod
    def read_tables(documents: Sequence[Document], tables: Tables) -> None:
        read_roster(documents, tables)

    @staticmethod
    def listings(tables: Tables) -> dict[str, tuple[str, Listing]]:
        roster = roster_in(tables)
        return {name: (f"Road chases: {len(rows)} {name}", reports.road_listing(name, roster)) for name, rows in roster}

    @staticmethod
    def party_report(sources: Sequence[Source]) -> tuple[Report, list[Problem]]:
        party, problems = read_all(sources, read_road_party)
        return Report(plain(party), lambda: reports.road_party_report(party)), problems

    @staticmethod
    def vehicle_names(tables: Tables) -> dict[str, str]:
        return {key: vehicle.name for key, vehicle in roster_in(tables).vehicles.items()}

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
        return reports.road_summary(self.scene, self.odds)

    def outlook(self) -> View:
        return self.odds.outlook(self.scene.party_side == "chased", reports.shortfalls(self.scene, self.odds))

    def pages(self) -> Iterator[Page]:
        yield Page("roads", "roads/maps.html", battle_maps(self.scene, self.road_views))
        yield Page("gm-sheet", "roads/sheet.html", road_sheet(self.scene, self.road_views, self.odds))

    def export_pages(self) -> tuple[Page, Page]:
        notes = Page("notes", "roads/notes.md", road_sheet(self.scene, self.road_views, self.odds))
        return notes, Page("pictures", "roads/pictures.html", view_of(views=self.road_views, tokens=tokens(self.scene)))

    def export_files(self, made: Exported) -> dict[str, bytes]:
        """The maps and tokens. Unless the GM names a size, the PNGs suit Roll20 and the .uvtt files suit Foundry."""
        roads, render, pixels, files = self.scene.roads, made.render, made.pixels, {}
        if pixels not in (None, FOUNDRY_PIXELS):
            message = (
                f"Foundry’s importer lays a grid of {FOUNDRY_PIXELS} pixels over any map, and these have {pixels}."
            )
            made.warnings.append(Problem(message, "For Foundry, leave $pixels out.", warning=True, options=("pixels",)))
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

    def settings(self, rolled_with: Mapping[str, str]) -> dict[str, object]:
        scene = self.scene
        return {
            **{name: rolled_with.get(name) for name in ("chased", "chasing", "hazards", "catch")},
            **{"roads": scene.length, "level": scene.level, "fleeing": scene.fleeing == "foes" and "foes"},
            "difficulty": not scene.fitting and "book",
        }

    def side(self, side: str) -> Sequence[Character]:
        return () if all(who.name in RIDER_RULES["typical_party"] for who in self.scene.party) else self.scene.party

    def keywords(self) -> list[str]:
        scene = self.scene
        names = [road.type for road in scene.roads] + [each.name for each in scene.vehicles]
        names += [who.name for who in scene.party]
        return ["4E Modern" + (f", level {scene.level}" if scene.level else ""), *names]

    def maps(self) -> list[Page]:
        """A map of each road. The first shows where the vehicles start."""
        grid = [view_of(at, width=at.vehicle.width, length=at.vehicle.length) for at in starting_grid(self.scene)]
        return [
            Page(view["type"]["name"], "web/road.svg", {"view": view, "grid": [] if index else grid})
            for index, view in enumerate(self.road_views)
        ]

    def stock_story(self) -> Story:
        return stock_story(self.scene)

    def odds_report(self) -> Report:
        checks = [road_checks(self.scene, number) for number in range(1, len(self.scene.roads) + 1)]
        roads = [{"type": road.type, "checks": each} for road, each in zip(self.scene.roads, checks, strict=True)]
        return Report(view_of(self.odds, roads=roads), lambda: reports.road_odds_report(self.scene, self.odds, checks))

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        for played in simulated_road_games(self.scene, simulation.games, simulation.plain):
            yield Report(played, partial(reports.told_on_roads, played, self.scene))

    def rerolled(self, number: int, tables: Tables) -> RoadChase:
        """Rolls a road's hazards again, and in a fitted chase a few times more if they take it off its target."""
        fitting, tried = self.scene.fitting, dict[RoadChase, float]()
        for attempt in range(_REROLLS_TRIED):
            chase = RoadChase(hazard_edits.reroll_road(self.scene, number, attempt))
            tried[chase] = abs(100 * chase.odds.catch_chance - fitting.catch) if fitting else 0
            if tried[chase] < ROAD_FITTING["tolerance"]:
                break
        return min(tried, key=tried.__getitem__)

    def hazard_choices(self, number: int) -> View:
        return hazard_edits.road_choices(self.scene, number)

    def with_hazard_placed(self, number: int, choice: str, col: int, row: int) -> RoadChase:
        return self._with_hazards(number, hazard_edits.hazards_with(self.scene, number, choice, col, row))

    def without_hazard(self, number: int, key: str) -> RoadChase:
        return self._with_hazards(number, hazard_edits.hazards_without(self.scene, number, key))

    def _with_hazards(self, number: int, hazards: list[View]) -> RoadChase:
        data = plain(self.scene)
        data["roads"][number - 1] |= {"hazards": hazards, "hazards_asked": None}
        chase = self.checked(data, ("roads", number - 1))
        hazard_edits.refuse_hazards_under_vehicles(self.scene, chase.scene)
        return chase
