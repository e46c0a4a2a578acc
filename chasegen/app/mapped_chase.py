"""What chases through zones share, in every game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from chasegen.app.casts import read_sides
from chasegen.app.chase import Chase, journey_title
from chasegen.app.inputs import Inputs
from chasegen.core.data import View, view_of
from chasegen.core.errors import Problem, bad_option, mistake, within
from chasegen.core.words import shown, suggestion
from chasegen.games import DEFAULT_GAME, cast_game
from chasegen.games.recognising import called, game_of
from chasegen.generate.options import NewZone, Refitting
from chasegen.generate.zone_edits import with_locks, zone_numbered
from chasegen.model.cast import MAX_CAST, Cast
from chasegen.model.zones import Fitting, ZoneScene
from chasegen.odds.forecast import Forecast
from chasegen.odds.zone_fitting import TARGETS
from chasegen.packs.searching import Found, place_named
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, Tables
from chasegen.views.claims import fit_claim, outlook
from chasegen.views.pages import Page, stamp
from chasegen.views.route import players_board, players_route

if TYPE_CHECKING:
    from chasegen.odds.team.forecast import TeamForecast

_MAP_DPI = 200


class MappedChase(Chase[ZoneScene]):
    called = "a zone chase"

    @cached_property
    @abstractmethod
    def odds(self) -> Forecast | TeamForecast: ...

    @abstractmethod
    def route(self) -> list[View]: ...

    @abstractmethod
    def notes(self) -> Page: ...

    @abstractmethod
    def grown(self, where: NewZone, tables: Tables, wanted: Found | None) -> MappedChase: ...

    @abstractmethod
    def redrawn(self, number: int, tables: Tables, wanted: Found | None) -> MappedChase: ...

    @abstractmethod
    def repaced(self) -> MappedChase:
        """Of a fitted chase: with its chance of a catch fitted again."""

    @abstractmethod
    def fitted_to(self, cast: Cast, options: Refitting, fitting: Fitting) -> tuple[MappedChase, list[Problem]]: ...

    @property
    def title(self) -> str:
        return self.scene.title or journey_title(self.scene.environment, "Chase")

    def outlook(self) -> View:
        loss = "someone is lost" if self.scene.threat else "time runs out" if self.scene.clock else ""
        return outlook(self.odds, self.scene.fleeing == "party", fit_claim(self.scene, self.odds).notes, loss)

    def export_pages(self) -> Sequence[Page]:
        scene = self.scene
        players_map = view_of(route=players_route(scene), stamp=stamp(scene), look=scene.environment_of(scene.zones[0]))
        board = Page("board", "export/board.html", view_of(zones=players_board(scene), stamp=stamp(scene)))
        return self.notes(), Page("pictures", "export/map.html", players_map), board

    def export_images(self, render: Callable[..., list[bytes]], pixels: int | None) -> dict[str, bytes]:
        return {"players-map.png": render(_MAP_DPI)[0]}

    def with_zone(self, where: NewZone, tables: Tables) -> Chase[Any]:
        if where.base is None and (where.to or where.start or where.skip):
            raise bad_option(
                "$to, $skip and $start need a base zone.", "Add $base with its number.", *NewZone.model_fields
            )
        if (where.skip and where.to is None) or (where.start and where.to):
            raise bad_option("$skip needs $to, and $start cannot have it.", "Add or remove $to.", *NewZone.model_fields)
        return self.grown(where, tables, self._found(where.place, tables) if where.place else None)

    def rerolled(self, number: int, tables: Tables) -> Chase[Any]:
        if zone_numbered(self.scene, number).locked:
            raise mistake(f"Zone {number} is locked.", f"`chasegen lock KIT {number} --undo` frees it.")
        return self.redrawn(number, tables, None)

    def with_place(self, number: int, place: str, tables: Tables) -> Chase[Any]:
        zone = zone_numbered(self.scene, number)
        return self.redrawn(
            number, tables, self._found(place, tables, "start" if zone.start else "finish" * zone.finish)
        )

    def with_locks(self, numbers: Sequence[int], is_locked: bool) -> Chase[Any]:
        return type(self)(with_locks(self.scene, numbers, is_locked))

    def all_rerolled(self, tables: Tables) -> Chase[Any]:
        chase, free = self, [zone.id for zone in self.scene.zones if not (zone.locked or zone.fly_or_burrow)]
        if not free:
            raise mistake("Every zone is locked.", "`chasegen lock KIT ID --undo` frees one.")
        for number in free:
            chase = chase.redrawn(number, tables, None)
        return chase.repaced() if self.scene.fitting else chase

    def refitted(self, options: Refitting, inputs: Inputs) -> tuple[Chase[Any], list[Problem]]:
        """A side for which no file is given stays as the scene has it."""
        scene, key = self.scene, self.scene.game or DEFAULT_GAME
        if (theirs := game_of([*inputs.party, *inputs.foes], None, key)) != key:
            raise mistake(
                f"This scene is for {called(key)}, and those files are for {called(theirs)}.", "Roll a new one."
            )
        if inputs.foes and (scene.threat or scene.clock):
            raise bad_option("This chase has no foes.", "Leave $foes out.", "foes")
        new, warnings = read_sides(inputs.party, inputs.foes, cast_game(key))
        old, was = scene.cast or Cast(), scene.fitting or Fitting(difficulty="normal", catch=TARGETS["usual_catch"])
        cast = Cast(party=new.party or old.party, foes=new.foes or old.foes)
        within("The number of participants", len(cast.everyone), 0, MAX_CAST)
        fitting = was.but(notes=(), **options.model_dump(include={"difficulty", "catch"}, exclude_none=True))
        chase, problems = self.fitted_to(cast, options, fitting)
        return chase, warnings + problems

    def _found(self, place: str, tables: Tables, end: str = "") -> Found:
        nearby = dict.fromkeys(map(self.scene.environment_of, self.scene.zones))
        return place_named(place, tables, [name for name in nearby if name in tables.environment_names], end)


def unknown_environments(scene: ZoneScene) -> Iterator[Problem]:
    for name in () if scene.tables else dict.fromkeys(map(scene.environment_of, scene.zones)):
        if name not in BUILT_IN_ENVIRONMENTS:
            message = f"No built-in environment is called '{shown(name)}', so its cards have the plain look."
            yield Problem(message, suggestion(name, BUILT_IN_ENVIRONMENTS), ("environment",), True)
