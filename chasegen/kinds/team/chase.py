"""A team chase, as the workflows know it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property, partial
from statistics import median_low
from typing import Any

from chasegen.core.data import View
from chasegen.core.dice import Dice
from chasegen.core.errors import Problem, bad_option, mistake, warnings_only
from chasegen.core.record import Record, Slug
from chasegen.core.words import counted, match, suggestion
from chasegen.engine.chase import Inputs, Report, Roller
from chasegen.engine.options import NewZone, Rescaling, Simulation
from chasegen.engine.origin import stamped
from chasegen.engine.pages import Card, Page
from chasegen.files.document import Document
from chasegen.files.validation import validated
from chasegen.games.built_in import built_in_games
from chasegen.games.cast import Cast
from chasegen.games.game import DEFAULT_LEVEL, Game
from chasegen.games.pf1.game import PF1
from chasegen.games.recognising import built_in_game
from chasegen.games.team.game import team_game
from chasegen.games.team.tables import GameTables
from chasegen.kinds.team.fitting.approaches import ApproachFitter
from chasegen.kinds.team.fitting.pacing import fitted_pace, wanting_approaches
from chasegen.kinds.team.fitting.written import as_written
from chasegen.kinds.team.players.forecast import TeamForecast, catch_chance_without_spells, team_forecast
from chasegen.kinds.team.players.records import simulated_team_games
from chasegen.kinds.team.rolling.climax import renumbered, staged
from chasegen.kinds.team.rolling.furnishing import Furnisher, at_level
from chasegen.kinds.team.rolling.new_chase import dice_for, keys_of, refuse_misfits, rolled, with_escape_lead
from chasegen.kinds.team.rolling.stations import with_stations
from chasegen.kinds.team.rules.course import party_of, points_needed, with_points
from chasegen.kinds.team.rules.review import review_team_chase
from chasegen.kinds.team.rules.riding import played_as
from chasegen.kinds.team.scene import TeamCheck, TeamScene, TeamZone
from chasegen.kinds.team.table.game import TeamTable
from chasegen.kinds.team.views.cards import team_scene_cards
from chasegen.kinds.team.views.obstacles import team_route
from chasegen.kinds.team.views.reports import team_odds_report, team_sheet, team_summary
from chasegen.kinds.team.views.telling import team_game_told
from chasegen.packs.searching import Found
from chasegen.packs.tables import Tables
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.edits import ZoneMaker, add_zone, reroll_zone, with_zones, zone_numbered
from chasegen.zonemap.graph import zones_to_go
from chasegen.zonemap.procedure import Procedure
from chasegen.zonemap.review import ZONE_STAND_INS
from chasegen.zonemap.room import with_lead_that_fits
from chasegen.zonemap.scene import Fitting
from chasegen.zonemap.sites import Site
from chasegen.zonemap.views.long_texts import with_long_texts


class _GameKeys(Record):
    game: Slug
    game_tables: GameTables | None = None


class TeamChase(MappedChase[TeamScene]):
    scene_type, dc_key = TeamScene, TeamCheck.dc_key
    card_numbers, pacing_by = ("points",), "points"

    def __init__(self, scene: TeamScene) -> None:
        super().__init__(scene)
        self.game = PF1 if scene.game == PF1.key else team_game(scene.game, scene.game_tables)
        # The game is whose characters these are, and this is how they play as a team, on foot or on their ride.
        self.team = played_as(self.game, scene.ride)
        self.unfitted, self.roll_button = self.team.wording.unfitted, self.team.wording.roll_button

    @classmethod
    def roller(cls, given: Mapping[str, Any], inputs: Inputs) -> Roller:
        procedure = Procedure(given, inputs, TeamZone.most_checks)
        game = played_as(inputs.game, procedure.ride)
        options, level, difficulty = procedure.options, procedure.level, procedure.difficulty
        refuse_misfits(options, inputs.game, bool(procedure.cast.foes))
        command = procedure.command(game=game.key, level=None if game.ratings else level)
        party = procedure.cast.party or game.typical_party(level, options.players)
        furnisher = partial(Furnisher, game, level, party, procedure.ride)

        def roll(seed: str) -> TeamChase:
            if difficulty == "book":
                scene = with_points(rolled(procedure, seed, furnisher()), game)
                return cls(stamped(with_escape_lead(scene, game), command))
            scene = rolled(procedure, seed, furnisher(ApproachFitter(game, party, level, difficulty)))
            scene = staged(scene, game, procedure.tables)
            scene = fitted_pace(scene, game, procedure.catch, keeps_lead=bool(options.lead or options.clock))
            return cls(stamped(scene.but(fitting={"difficulty": difficulty, "catch": procedure.catch}), command))

        def write_up(seed: str) -> TeamChase:
            fitter = None if difficulty == "book" else ApproachFitter(game, party, level, difficulty)
            return cls(procedure.signed_off(as_written(procedure, seed, game, fitter), command))

        return Roller(write_up if procedure.notes else roll, procedure.warnings)

    @classmethod
    def read(cls, document: Document) -> tuple[TeamChase, list[Problem]]:
        game = _game_in(document)
        team = played_as(game, None)
        stand_ins = ZONE_STAND_INS | {"level": DEFAULT_LEVEL, "check": team.rules.dodge}
        scene, warnings = validated(TeamScene, document, partial(review_team_chase, team), stand_ins, game=game)
        return cls(scene.but(game=game.key)), warnings

    @classmethod
    def in_game(cls, keys: dict[str, Any], level: int, game: Game) -> TeamChase:
        game = played_as(game, keys["ride"])
        has_a_flight = any(zone.pop("fly_or_burrow", False) for zone in keys["zones"])
        if has_a_flight or sum(zone["start"] for zone in keys["zones"]) > 1:
            message = "In that game the party moves as one, so it has one start and no zone for fliers alone."
            raise bad_option(message, "Remove those cards first.", "game")
        has_sides = not (keys["threat"] or keys["clock"] or keys.get("rivals"))
        keys |= {"lead": keys["lead"] or 1} if has_sides else {"lead": None, "given": ()}
        scene = with_lead_that_fits(TeamScene(**keys, **keys_of(game), level=level))
        return cls(scene if scene.fitting else with_escape_lead(scene, game))

    @cached_property
    def odds(self) -> TeamForecast:
        return team_forecast(self.scene, self.team)

    def catch_chance_without_spells(self) -> float | None:
        return catch_chance_without_spells(self.scene, self.team)

    def cards(self) -> list[Card]:
        return list(with_long_texts(team_scene_cards(self.scene, self.team), self.scene))

    def summary(self) -> Iterable[str]:
        return team_summary(self.scene, self.odds, self.claim, self.team)

    def pages(self) -> Iterator[Page]:
        yield Page("gm-sheet", "team/sheet.html", self.notes().content | {"route": self.route()})

    def route(self) -> list[View]:
        return team_route(self.scene, self.team)

    def notes(self) -> Page:
        return Page("notes", "team/notes.md", team_sheet(self.scene, self.odds, self.claim, self.team))

    def table(self, dice: Dice) -> TeamTable:
        return TeamTable(self.scene, self.team)

    def odds_report(self) -> Report:
        return self.with_remarks(asdict(self.odds), lambda: team_odds_report(self.scene, self.odds, self.team))

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        for game in simulated_team_games(self.scene, self.team, simulation):
            yield Report(game, partial(team_game_told, game, self.scene, self.team))

    def award(self, covered: int | None, traps: Sequence[int], combat: Sequence[str], characters: int | None) -> Report:
        raise mistake(
            f"A chase has no XP of its own in {self.team.name}.",
            "The GM sheet suggests an award." if self.team.wording.reward else "Reward it as your game does.",
        )

    def check_names(self) -> list[str]:
        return sorted(self.team.abilities)

    def with_stations(self, number: int) -> TeamChase:
        zone = self.scene.by_id[number]
        crewed = with_stations(zone, self.team, self.scene.ride)
        return self if crewed == zone else TeamChase(with_zones(self.scene, [crewed]))

    def held_back(self) -> Iterator[str]:
        yield from super().held_back()
        if self.scene.clock:
            yield f"{counted(self.scene.clock, 'round')} on the clock"

    def unfair_zones(self) -> list[Problem]:
        return list(wanting_approaches(self.scene, self.odds, self.team)) if self.scene.fitting else []

    def with_lead(self, lead: int | None) -> MappedChase[TeamScene]:
        if lead is not None and self.scene.rivals:
            raise bad_option("In a race both teams start together, so there is no $lead.", "Leave it blank.", "lead")
        if lead is not None and (self.scene.clock or self.scene.threat):
            message = "A clock or a threat keeps to its own schedule, so there is no $lead."
            raise bad_option(message, "Leave it blank.", "lead")
        if lead == 0:
            raise bad_option("With a $lead of 0, the chase is over before it begins.", "Give 1 or more.", "lead")
        return super().with_lead(lead)

    def redrawn(self, number: int, tables: Tables, wanted: Found | None) -> TeamChase:
        points = self.scene.by_id[zone_numbered(self.scene, number).id].points
        return TeamChase(reroll_zone(self.scene, number, self._maker(tables, wanted, points)))

    def grown(self, where: NewZone, tables: Tables, wanted: Found | None) -> TeamChase:
        if where.skip or where.start:
            message = f"$skip and $start are not for {self.team.name}, where the party moves as one."
            raise bad_option(message, "Use $to for a side route.", "skip", "start", "to")
        points = median_low(points_needed(self.scene, self.team).values())
        return TeamChase(add_zone(self.scene, self._maker(tables, wanted, points), where.base, where.to))

    def staged(self, tables: Tables) -> TeamChase:
        return TeamChase(staged(self.scene, self.team, tables))

    def restaged(self, edited: MappedChase[TeamScene], tables: Tables) -> MappedChase[TeamScene]:
        return super().restaged(TeamChase(renumbered(self.scene, edited.scene, self.team)), tables)

    def repaced(self, changed: Collection[int] | None = None) -> TeamChase:
        scene = self.scene
        assert scene.fitting
        keeps_lead = bool(scene.clock) or "lead" in scene.given
        return TeamChase(fitted_pace(scene, self.team, scene.fitting.catch, keeps_lead, changed))

    def fitted_to(self, fitting: Fitting) -> TeamChase:
        fitter = self._fitter(fitting)
        zones = tuple(zone if zone.locked else fitter.refitted(zone) for zone in self.scene.zones)
        return TeamChase(self.scene.edited(fitting=fitting, zones=zones, escape_lead=None)).repaced()

    def recast(self, cast: Cast, level: int | None, is_new_party: bool) -> TeamChase:
        level = level or (self.game.party_level(cast.party) if is_new_party else self.scene.level)
        scene = at_level(self.scene, level, self.team).edited(cast=cast if cast.everyone else None)
        was, now = (len(party_of(each, self.team)) for each in (self.scene, scene))
        # Points that were the book's for the old party become the book's for the new.
        zones = (
            zone.but(points=self.team.book_points(now, n))
            if zone.points == self.team.book_points(was, n) and not zone.locked
            else zone
            for n, zone in enumerate(scene.zones)
        )
        return TeamChase(renumbered(self.scene, scene.but(zones=tuple(zones)), self.team))

    def shifted(self, to: Rescaling) -> TeamChase:
        if to.speed:
            raise bad_option(f"$speed is not for {self.team.name}, where zones have no size.", "Leave it out.", "speed")
        return TeamChase(
            renumbered(self.scene, at_level(self.scene, to.level or self.scene.level, self.team), self.team)
        )

    def _fitter(self, fitting: Fitting) -> ApproachFitter:
        scene = self.scene
        return ApproachFitter(
            self.team, party_of(scene, self.team), scene.level, fitting.difficulty, bool(scene.showdown)
        )

    def _maker(self, tables: Tables, wanted: Found | None, points: int | None) -> ZoneMaker:
        scene, to_go = self.scene, zones_to_go(self.scene.zones)
        fitter = self._fitter(scene.fitting) if scene.fitting else None
        furnisher = Furnisher(self.team, scene.level, party_of(scene, self.team), scene.ride, fitter)

        def furnished(site: Site) -> TeamZone:
            return furnisher.zone(site, dice_for(site, scene.seed), to_go).but(points=points)

        return ZoneMaker(tables, furnished, wanted=wanted)


def _game_in(document: Document) -> Game:
    """The game that a scene names or holds, without which its checks cannot be read."""
    own = {key: document.value(key) for key in _GameKeys.model_fields}
    keys = validated(_GameKeys, replace(document, data=own))[0]
    if keys.game_tables:
        game = team_game(keys.game, keys.game_tables)
        warnings_only(
            document.locate(replace(each, path=("game_tables", *each.path)) for each in game.unknown_checks())
        )
        return game
    if not (key := match(keys.game, built_in_games())):
        message, remedy = f"There is no game called '{keys.game}'.", suggestion(keys.game, built_in_games())
        raise mistake(message, remedy, document.file, document.line_of(("game",)))
    return built_in_game(key)
