"""A chase through zones in Pathfinder 2e or fifth edition, where the party moves as one."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import cached_property, partial
from statistics import median_low

from chasegen.app.chase import Report
from chasegen.app.mapped_chase import MappedChase, unknown_environments
from chasegen.core.data import View
from chasegen.core.errors import Problem, bad_option, mistake
from chasegen.files.document import Document
from chasegen.files.validation import validated
from chasegen.games import game_named
from chasegen.games.team.game import TeamGame, team_game
from chasegen.games.team.review import review_team_chase
from chasegen.generate.options import NewZone, Rescaling, Simulation
from chasegen.generate.origin import edited
from chasegen.generate.team_zones import Dresser, at_level
from chasegen.generate.zone_edits import ZoneMaker, add_zone, reroll_zone
from chasegen.model.cast import Cast
from chasegen.model.zone_review import ZONE_STAND_INS
from chasegen.model.zones import ZoneScene
from chasegen.odds.team.approaches import ApproachFitter
from chasegen.odds.team.fitting import fitted_pace, wanting_approaches
from chasegen.odds.team.forecast import TeamForecast, team_forecast
from chasegen.odds.team.records import simulated_team_games
from chasegen.packs.searching import Found
from chasegen.packs.tables import Tables
from chasegen.play.team.course import party_of, points_needed
from chasegen.views.pages import Card, Page
from chasegen.views.route import team_route
from chasegen.views.team import obstacle_views
from chasegen.views.team_cards import team_scene_cards
from chasegen.views.team_reports import team_game_told, team_odds_report, team_sheet, team_summary


class TeamChase(MappedChase):
    def __init__(self, scene: ZoneScene) -> None:
        super().__init__(scene)
        assert scene.game
        self.game = team_game(scene.game)

    @classmethod
    def read_as(cls, document: Document, key: str) -> tuple[TeamChase, list[Problem]]:
        game = team_game(key)
        stand_ins = ZONE_STAND_INS | {"check": "Religion"}
        scene, warnings = validated(ZoneScene, document, partial(_review, game=game), stand_ins, game=game)
        return cls(scene), warnings

    @cached_property
    def odds(self) -> TeamForecast:
        return team_forecast(self.scene, self.game)

    def cards(self) -> list[Card]:
        return team_scene_cards(self.scene, self.game)

    def summary(self) -> Iterable[str]:
        return team_summary(self.scene, self.odds, self.game)

    def pages(self) -> Iterator[Page]:
        yield Page(
            "gm-sheet", "team/sheet.html", team_sheet(self.scene, self.odds, self.game) | {"route": self.route()}
        )

    def route(self) -> list[View]:
        return team_route(self.scene, obstacle_views(self.scene, self.game))

    def notes(self) -> Page:
        return Page("notes", "export/team.md", team_sheet(self.scene, self.odds, self.game))

    def odds_report(self) -> Report:
        return Report(asdict(self.odds), lambda: team_odds_report(self.scene, self.odds))

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        for played in simulated_team_games(self.scene, self.game, simulation.games, simulation.plain):
            yield Report(played, partial(team_game_told, played, self.scene, self.game))

    def award(self, covered: int | None, traps: Sequence[int], combat: Sequence[str], characters: int | None) -> Report:
        raise mistake(f"A chase has no XP of its own in {self.game.name}.", "The GM sheet suggests an award.")

    def redrawn(self, number: int, tables: Tables, wanted: Found | None) -> TeamChase:
        scene = reroll_zone(self.scene, number, ZoneMaker(tables, game_named(), wanted=wanted))
        return self._dressed(scene, number, self.scene.by_id[number].points, tables)

    def repaced(self, changed: Collection[int] | None = None) -> TeamChase:
        scene = self.scene
        assert scene.fitting
        keeps_lead = bool(scene.clock) or "lead" in scene.given
        return TeamChase(fitted_pace(scene, self.game, scene.fitting.catch, keeps_lead, changed))

    def with_fitted_numbers(self) -> TeamChase:
        scene = self.scene
        assert scene.fitting
        fitter = ApproachFitter(self.game, party_of(scene, self.game), scene.apl, scene.fitting.difficulty)
        zones = tuple(zone if zone.locked else fitter.refitted(zone) for zone in scene.zones)
        return TeamChase(scene.but(zones=zones, escape_lead=None)).repaced()

    def unfair_zones(self) -> list[Problem]:
        return list(wanting_approaches(self.scene, self.odds, self.game)) if self.scene.fitting else []

    def recast(self, cast: Cast, level: int | None, is_new_party: bool) -> TeamChase:
        """Points that were the book's for the old party become the book's for the new."""
        level = level or (self.game.party_level(cast.party) if is_new_party else self.scene.apl)
        scene = edited(at_level(self.scene, level, self.game), cast=cast if cast.everyone else None)
        was, now = (len(party_of(each, self.game)) for each in (self.scene, scene))
        zones = (
            zone.but(points=self.game.book_points(now, n))
            if zone.points == self.game.book_points(was, n) and not zone.locked
            else zone
            for n, zone in enumerate(scene.zones)
        )
        return TeamChase(scene.but(zones=tuple(zones)))

    def shifted(self, to: Rescaling) -> TeamChase:
        if to.speed:
            raise bad_option(f"$speed is not for {self.game.name}, where zones have no size.", "Leave it out.", "speed")
        return TeamChase(at_level(self.scene, to.apl or self.scene.apl, self.game))

    def grown(self, where: NewZone, tables: Tables, wanted: Found | None) -> TeamChase:
        if where.skip or where.start:
            message = f"$skip and $start are not for {self.game.name}, where the party moves as one."
            raise bad_option(message, "Use $to for a side route.", "skip", "start", "to")
        scene = add_zone(self.scene, ZoneMaker(tables, game_named(), wanted=wanted), where.base, where.to)
        [number] = scene.by_id.keys() - self.scene.by_id.keys()
        return self._dressed(scene, number, median_low(points_needed(self.scene, self.game).values()), tables)

    def _dressed(self, scene: ZoneScene, number: int, points: int | None, tables: Tables) -> TeamChase:
        fitting, party = scene.fitting, party_of(scene, self.game)
        fitter = ApproachFitter(self.game, party, scene.apl, fitting.difficulty) if fitting else None
        scene = Dresser(self.game, tables, scene.apl, fitter).scene(scene, [number])
        return TeamChase(scene.but(zones=tuple(z.but(points=points) if z.id == number else z for z in scene.zones)))


def _review(scene: ZoneScene, game: TeamGame) -> Iterator[Problem]:
    yield from review_team_chase(scene, game)
    yield from unknown_environments(scene)
