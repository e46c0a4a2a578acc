"""What chases through zones share, in every game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from chasegen.app.casts import read_sides
from chasegen.app.chase import Chase, journey_title
from chasegen.app.inputs import Inputs
from chasegen.app.rolling import kind_named
from chasegen.app.staying_fitted import has_unfit_dcs, nearest_fit, still_fitted
from chasegen.core.data import View, view_of
from chasegen.core.errors import Problem, bad_option, mistake, within
from chasegen.core.record import plain
from chasegen.core.words import shown, suggestion
from chasegen.files.document import Document
from chasegen.games import DEFAULT_GAME, cast_game
from chasegen.games.recognising import called, game_of
from chasegen.generate.options import NewZone, Refitting, Rescaling
from chasegen.generate.origin import edited
from chasegen.generate.room import refuse_long_lead, with_lead_that_fits
from chasegen.generate.zone_edits import with_locks, zone_numbered
from chasegen.generate.zone_removal import remove_zone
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
    def shifted(self, to: Rescaling) -> MappedChase:
        """At another level or speed, with nothing fitted again."""

    @abstractmethod
    def repaced(self, changed: Collection[int] | None = None) -> MappedChase:
        """With its chance of a catch fitted again. Where `changed` names zones, no other card is touched."""

    @abstractmethod
    def with_fitted_numbers(self) -> MappedChase:
        """With its DCs and its chance of a catch fitted to its own cast and `fitting`."""

    @abstractmethod
    def recast(self, cast: Cast, level: int | None, is_new_party: bool) -> MappedChase:
        """Shifted to this level, or else to a new party's, and run by this cast."""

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
        chase = self.grown(where, tables, self._found(where.place, tables) if where.place else None)
        return still_fitted(self, chase, chase.scene.by_id.keys() - self.scene.by_id.keys())

    def without_zone(self, number: int) -> Chase[Any]:
        self._refuse_locked(number)
        scene = remove_zone(self.scene, number)
        scene = scene if "lead" in scene.given else with_lead_that_fits(scene)
        refuse_long_lead(scene, scene.lead)
        # A route that no longer holds together is refused before its odds are worked out.
        return still_fitted(self, self._checked(scene), ())

    def rerolled(self, number: int, tables: Tables) -> Chase[Any]:
        self._refuse_locked(number)
        return still_fitted(self, self.redrawn(number, tables, None), [number])

    def with_place(self, number: int, place: str, tables: Tables) -> MappedChase:
        zone = zone_numbered(self.scene, number)
        found = self._found(place, tables, "start" if zone.start else "finish" * zone.finish)
        return still_fitted(self, self.redrawn(number, tables, found), [number])

    def with_locks(self, numbers: Sequence[int], is_locked: bool) -> MappedChase:
        return type(self)(with_locks(self.scene, numbers, is_locked))

    def all_rerolled(self, tables: Tables) -> MappedChase:
        chase, free = self, [zone.id for zone in self.scene.zones if zone.is_free]
        if not free:
            message, remedy = "Every zone is locked or kept.", "`chasegen lock KIT ID --undo` frees one."
            raise mistake(message, remedy, in_app="Open a card to free it.")
        for number in free:
            chase = chase.redrawn(number, tables, None)
        return nearest_fit(chase.repaced(free), chase.repaced) if self.scene.fitting else chase

    def rescaled(self, to: Rescaling) -> MappedChase:
        chase = self.shifted(to)
        if not chase.scene.fitting or chase.scene == self.scene:
            return chase
        return nearest_fit(chase.with_fitted_numbers()) if has_unfit_dcs(chase) else nearest_fit(chase, chase.repaced)

    def refitted(self, options: Refitting, inputs: Inputs) -> tuple[MappedChase, list[Problem]]:
        """A side for which no file is given stays as the scene has it."""
        cast, warnings = self.cast_with(inputs)
        was = self.scene.fitting or Fitting(difficulty="normal", catch=TARGETS["usual_catch"])
        fitting = was.but(notes=(), **options.model_dump(include={"difficulty", "catch"}, exclude_none=True))
        scene = edited(self.recast(cast, options.apl, bool(inputs.party)).scene, fitting=fitting)
        return nearest_fit(type(self)(scene).with_fitted_numbers()), warnings

    def cast_with(self, inputs: Inputs) -> tuple[Cast, list[Problem]]:
        """The scene's cast, with each side that these files give in place of its own."""
        scene, key = self.scene, self.scene.game or DEFAULT_GAME
        if (theirs := game_of([*inputs.party, *inputs.foes], None, key)) != key:
            message = f"This chase is for {called(key)}, and those characters are for {called(theirs)}."
            raise mistake(message, "Roll a new one.", in_app="Choose others, or change the game.")
        if inputs.foes and (scene.threat or scene.clock):
            raise bad_option("This chase has no foes.", "Leave $foes out.", "foes")
        new, warnings = read_sides(inputs.party, inputs.foes, cast_game(key))
        old = scene.cast or Cast()
        cast = Cast(party=new.party or old.party, foes=new.foes or old.foes)
        within("The number of participants", len(cast.everyone), 0, MAX_CAST)
        return cast, warnings

    def _checked(self, scene: ZoneScene) -> MappedChase:
        """Raises what a file of this scene would."""
        kind_named(scene.kind).read(Document("", "", plain(scene), {}))
        return type(self)(scene)

    def _refuse_locked(self, number: int) -> None:
        if zone_numbered(self.scene, number).locked:
            remedy = f"`chasegen lock KIT {number} --undo` frees it."
            raise mistake(f"Zone {number} is locked.", remedy, in_app="Unlock it first.")

    def _found(self, place: str, tables: Tables, end: str = "") -> Found:
        nearby = dict.fromkeys(map(self.scene.environment_of, self.scene.zones))
        return place_named(place, tables, [name for name in nearby if name in tables.environment_names], end)


def unknown_environments(scene: ZoneScene) -> Iterator[Problem]:
    for name in () if scene.tables else dict.fromkeys(map(scene.environment_of, scene.zones)):
        if name not in BUILT_IN_ENVIRONMENTS:
            message = f"No built-in environment is called '{shown(name)}', so its cards have the plain look."
            yield Problem(message, suggestion(name, BUILT_IN_ENVIRONMENTS), ("environment",), True)
