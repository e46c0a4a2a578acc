"""What chases through zones share, in every game."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from chasegen.core.data import View, view_of
from chasegen.core.errors import Problem, bad_option, mistake, within
from chasegen.core.record import plain
from chasegen.core.words import capitalised, counted, shown, title
from chasegen.engine.chase import Chase, Exported, Inputs, Report
from chasegen.engine.options import NewZone, Refitting, Rescaling
from chasegen.engine.pages import Page, stamp
from chasegen.engine.stories import Story
from chasegen.games.cast import MAX_CAST, Cast, Participant
from chasegen.games.cast_files import read_sides
from chasegen.games.cast_reports import idle_speeds
from chasegen.games.game import Game
from chasegen.games.recognising import game_of
from chasegen.packs.kinds_of_place import place_called
from chasegen.packs.rides import HORSES, ON_FOOT
from chasegen.packs.searching import Found, place_named, places_like
from chasegen.packs.tables import BUILT_IN_TABLES, Tables
from chasegen.zonemap.edits import is_hidden, with_zones, zone_numbered
from chasegen.zonemap.removal import remove_zone
from chasegen.zonemap.room import refuse_long_lead, with_lead_that_fits
from chasegen.zonemap.scene import AnyMap, Fitting, Zone
from chasegen.zonemap.shorthand import in_full
from chasegen.zonemap.staging import restaged
from chasegen.zonemap.staying_fitted import has_unfit_dcs, is_near_enough, nearest_fit, still_fitted
from chasegen.zonemap.stories import stock_story
from chasegen.zonemap.targets import TARGETS, CastOdds
from chasegen.zonemap.views.claims import Claim, fit_claim
from chasegen.zonemap.views.route import emblem_view, players_board, players_route
from chasegen.zonemap.views.verdict import Verdict, assumptions, verdict_on

_MAP_DPI, _BOARD_DPI, _ZONES_ON_A_FINE_BOARD, _EMBLEMS_IN_A_ROW = 200, 144, 16, 4
_LONGEST_NAME = 80


class MappedChase(Chase[AnyMap]):
    called = "a zone chase"
    # Beside a card's words, the keys of a zone that the app lets the GM type.
    card_numbers: ClassVar[tuple[str, ...]]
    # What fitting sets beside the lead, in a word.
    pacing_by: ClassVar[str]
    # The key that holds a check's DC.
    dc_key: ClassVar[str]

    game: Game
    # How a check is written in a Foundry journal, with $slug and $dc.
    roll_button = ""
    unfitted = "DCs by the book"

    @classmethod
    @abstractmethod
    def in_game(cls, keys: dict[str, Any], level: int, game: Game) -> MappedChase[Any]:
        """A chase with these keys of another game's, begun as this game begins one. Its zones have no DCs yet."""

    @classmethod
    def in_full(cls, data: Any) -> Any:
        return in_full(data, cls.dc_key)

    @cached_property
    @abstractmethod
    def odds(self) -> CastOdds: ...

    @abstractmethod
    def route(self) -> list[View]: ...

    @abstractmethod
    def notes(self) -> Page: ...

    @abstractmethod
    def grown(self, where: NewZone, tables: Tables, wanted: Found | None) -> MappedChase[AnyMap]: ...

    @abstractmethod
    def redrawn(self, number: int, tables: Tables, wanted: Found | None) -> MappedChase[AnyMap]: ...

    @abstractmethod
    def shifted(self, to: Rescaling) -> MappedChase[AnyMap]:
        """The chase at another level or speed, with nothing fitted again."""

    @abstractmethod
    def repaced(self, changed: Collection[int] | None = None) -> MappedChase[AnyMap]:
        """The chase with its chance of a catch fitted again. Where `changed` names zones, no other card is touched."""

    @abstractmethod
    def fitted_to(self, fitting: Fitting) -> MappedChase[AnyMap]:
        """The chase with its DCs and its chance of a catch fitted to its own cast."""

    @abstractmethod
    def recast(self, cast: Cast, level: int | None, is_new_party: bool) -> MappedChase[AnyMap]:
        """The chase shifted to this level, or else to a new party's, and run by this cast."""

    @abstractmethod
    def staged(self, tables: Tables) -> MappedChase[AnyMap]:
        """The chase with a foe, a showdown and temptations, whose numbers have yet to be fitted."""

    def restaged(self, edited: MappedChase[AnyMap], tables: Tables) -> MappedChase[AnyMap]:
        """An edit of this chase, with a showdown that suits its new last card or foe."""
        scene = restaged(self.scene, edited.scene, tables)
        return edited if scene == edited.scene else type(self)(scene)

    def held_back(self) -> Iterator[str]:
        """What the GM has set, which fitting may not change, in words."""
        if "lead" in self.scene.given:
            yield f"the lead of {self.scene.lead or 0} that you set"
        if locked := sum(zone.locked for zone in self.scene.zones):
            yield counted(locked, "locked card")

    def has_fixed_check(self, zone: Zone) -> bool:
        """Whether the rules set the zone's check and DC, and the GM only its `range`."""
        return False

    def has_manners(self, zone: Zone) -> bool:
        """Whether the zone's checks are each steady, helping or bold."""
        return bool(self.scene.showdown)

    def with_stations(self, number: int) -> MappedChase[AnyMap]:
        """The chase with a station for each of this zone's checks, where it is aboard a wagon or a ship."""
        return self

    def with_room_for_checks(self, zone: dict[str, Any]) -> dict[str, Any]:
        """The zone's data, as the kind of zone that may have as many checks as it has."""
        return zone

    @abstractmethod
    def check_names(self) -> list[str]: ...

    @cached_property
    def claim(self) -> Claim:
        claim = fit_claim(
            self.scene, self.odds, self.unfitted, list(self.held_back()), self.pacing_by, self.game.dcs_called
        )
        return replace(claim, notes=(*claim.notes, *self.verdict.remarks))

    @cached_property
    def verdict(self) -> Verdict:
        """A judgement of a chase that the GM wrote and nothing has fitted; and of any, what the odds assumed."""
        scene = self.scene
        has_own_cards = any(zone.is_for_all and not zone.rolls for zone in scene.zones)
        is_own = has_own_cards and not scene.fitting
        verdict = Verdict()
        if is_own:
            verdict = verdict_on(scene, self.odds, self.runners_odds(), self.catch_chance_without_spells)
        return replace(verdict, remarks=(*verdict.remarks, *assumptions(scene, self.game)))

    @property
    def is_unfair(self) -> bool:
        return self.verdict.is_unfair

    def runners_odds(self) -> Sequence[Any]:
        """The odds of each of the party."""
        return self.odds.participants

    def catch_chance_without_spells(self) -> float | None:
        """None unless the odds count spells that earn points with no roll."""
        return None

    def with_remarks(self, data: dict[str, Any], text: Callable[[], str]) -> Report:
        remarks = self.verdict.remarks
        return Report(data | {"remarks": list(remarks)}, lambda: "\n".join([text(), *remarks]))

    @property
    def title(self) -> str:
        return self.scene.title or journey_title(self.scene.environment, "Race" if self.scene.is_race else "Chase")

    def outlook(self) -> View:
        loss = "someone is lost" if self.scene.threat else "time runs out" if self.scene.clock else ""
        outcome = "the party wins the race" if self.scene.is_race else loss
        outlook = self.odds.outlook(self.scene.fleeing == "party", self.claim.notes, outcome)
        return outlook | {"is_unfair": self.is_unfair}

    def export_pages(self) -> Sequence[Page]:
        scene = self.scene
        players_map = view_of(route=players_route(scene), stamp=stamp(scene), look=scene.environment_of(scene.zones[0]))
        dpi = _BOARD_DPI // 2 if len(scene.zones) > _ZONES_ON_A_FINE_BOARD else _BOARD_DPI
        board = Page("board", "zonemap/board.html", view_of(zones=players_board(scene), stamp=stamp(scene)), dpi)
        return self.notes(), Page("pictures", "zonemap/map.html", players_map), board

    def export_files(self, made: Exported) -> dict[str, bytes]:
        # Markdown takes 0.02 s to load.
        from chasegen.zonemap.views.journal import journal

        return {
            "journal.json": journal(self.title, made.notes, self.roll_button),
            "board.png": made.pngs["board.pdf"][0],
            "players-map.png": made.render(_MAP_DPI)[0],
        }

    def settings(self, rolled_with: Mapping[str, str]) -> dict[str, object]:
        scene, threats = self.scene, {each.name: key for key, each in BUILT_IN_TABLES.threats.items()}
        fitting = scene.fitting
        return {
            **{name: rolled_with.get(name) for name in ("via", "forks", "avoid")},
            **{"game": self.game.key, "level": scene.level, "env": scene.environment, "length": len(scene.zones)},
            "difficulty": (fitting.difficulty != "normal" and fitting.difficulty) if fitting else "book",
            "fleeing": scene.fleeing == "party" and not scene.clock and "party",
            "threat": scene.threat and threats.get(scene.threat.name, scene.threat.name),
            "clock": scene.clock,
            "players": None if scene.sides.party else scene.players,
            "catch": fitting.catch if fitting and fitting.catch != TARGETS["usual_catch"] else None,
            "lead": scene.lead or 0 if "lead" in scene.given else None,
            "rivals": scene.is_race and "true",
            "ride": scene.ride or ON_FOOT,
            "tone": scene.tone,
            "hidden": is_hidden(scene) and "true",
            **{name: not zone.is_free and zone.name for name, zone in self.ends.items()},
        }

    @property
    def ends(self) -> dict[str, Zone]:
        zones = self.scene.zones
        return {
            "first": next(zone for zone in zones if zone.start),
            "last": next(zone for zone in zones if zone.finish),
        }

    def side(self, side: str) -> Sequence[Participant]:
        return tuple(getattr(self.scene.cast, side, ()))

    def keywords(self) -> list[str]:
        names = [zone.name for zone in self.scene.zones] + [who.name for who in self.scene.sides.everyone]
        return [capitalised(self.game.name_at(self.scene.level)), self.game.key, self.scene.environment, *names]

    def maps(self) -> list[Page]:
        look = self.scene.environment_of(self.scene.zones[0])
        return [Page("Route", "web/route.svg", view_of(route=self.route(), look=look))]

    def thumbnail(self) -> list[Page]:
        """The emblems of a few of its places, from first to last."""
        zones = self.scene.zones
        spread = dict.fromkeys(n * (len(zones) - 1) // (_EMBLEMS_IN_A_ROW - 1) for n in range(_EMBLEMS_IN_A_ROW))
        return [Page(zones[n].name, "web/emblem.svg", emblem_view(zones[n], self.scene)) for n in spread]

    def stock_story(self) -> Story:
        return stock_story(self.scene, BUILT_IN_TABLES)

    def with_lead(self, lead: int | None) -> MappedChase[AnyMap]:
        """The chase with this lead as the GM's own, or with None, left to fitting."""
        scene, given = self.scene, [name for name in self.scene.given if name != "lead"]
        if lead is None:
            return type(self)(scene.edited(given=given, lead=scene.lead if scene.fitting else None))
        refuse_long_lead(scene, lead)
        return type(self)(scene.edited(given=["lead", *given], lead=lead or None))

    def with_zone(self, where: NewZone, tables: Tables) -> MappedChase[AnyMap]:
        if where.base is None and (where.to or where.start or where.skip):
            raise bad_option(
                "$to, $skip and $start need a base zone.", "Add $base with its number.", *NewZone.model_fields
            )
        if (where.skip and where.to is None) or (where.start and where.to):
            raise bad_option("$skip needs $to, and $start cannot have it.", "Add or remove $to.", *NewZone.model_fields)
        chase = self.grown(where, tables, self._found(where.place, tables) if where.place else None)
        return still_fitted(self, self.restaged(chase, tables), chase.scene.by_id.keys() - self.scene.by_id.keys())

    def without_zone(self, number: int) -> MappedChase[AnyMap]:
        self._refuse_locked(number)
        scene = remove_zone(self.scene, number)
        scene = scene if "lead" in scene.given else with_lead_that_fits(scene)
        refuse_long_lead(scene, scene.lead)
        # A route that no longer holds together is refused before its odds are worked out.
        return still_fitted(self, self.restaged(self.checked(plain(scene)), BUILT_IN_TABLES), ())

    def rerolled(self, number: int, tables: Tables) -> MappedChase[AnyMap]:
        self._refuse_locked(number)
        return still_fitted(self, self.restaged(self.redrawn(number, tables, None), tables), [number])

    def with_place(self, number: int, place: str, tables: Tables) -> MappedChase[AnyMap]:
        zone = zone_numbered(self.scene, number)
        found = self._found(place, tables, "start" if zone.start else "finish" * zone.finish)
        return still_fitted(self, self.restaged(self.redrawn(number, tables, found), tables), [number])

    def with_locks(self, numbers: Sequence[int], is_locked: bool) -> MappedChase[AnyMap]:
        """Locks or unlocks these zones. Unlocking frees a zone that is only kept, too."""
        zones = [zone_numbered(self.scene, number) for number in numbers]
        changed = [zone.but(locked=is_locked, kept=zone.kept and (is_locked or zone.locked)) for zone in zones]
        return type(self)(with_zones(self.scene, changed) if changed != zones else self.scene)

    def all_rerolled(self, tables: Tables) -> MappedChase[AnyMap]:
        chase, free = self, [zone.id for zone in self.scene.zones if zone.is_free]
        if not free:
            message, remedy = "Every zone is locked or kept.", "`chasegen lock KIT ID --undo` frees one."
            raise mistake(message, remedy, in_app="Open a card to free it.")
        for number in free:
            chase = chase.redrawn(number, tables, None)
        chase = self.restaged(chase, tables)
        return nearest_fit(chase.repaced(free), chase.repaced) if self.scene.fitting else chase

    def rescaled(self, to: Rescaling) -> MappedChase[AnyMap]:
        chase = self.shifted(to)
        if not chase.scene.fitting or chase.scene == self.scene:
            return chase
        if has_unfit_dcs(chase):
            return nearest_fit(chase.fitted_to(chase.scene.fitting))
        return nearest_fit(chase, chase.repaced)

    def refitted(self, options: Refitting, inputs: Inputs) -> tuple[MappedChase[AnyMap], list[Problem]]:
        """Fits every number again. A side for which no file is given stays as the scene has it."""
        cast, warnings = self.cast_with(inputs)
        was = self.scene.fitting or Fitting(difficulty="normal", catch=TARGETS["usual_catch"])
        fitting = was.but(notes=(), **options.model_dump(include={"difficulty", "catch"}, exclude_none=True))
        chase = self.restaged(self.recast(cast, options.level, bool(inputs.party)), inputs.tables)
        # A scene that was fitted with no showdown keeps the rules that it was made with.
        if not (self.scene.fitting or self.scene.showdown):
            chase = chase.staged(inputs.tables)
        is_first_fit = not (self.scene.fitting or options.difficulty) and any(
            each.is_written for each in chase.scene.zones
        )
        mended = chase._lightly_fitted(fitting) if is_first_fit else None
        return mended or nearest_fit(chase.fitted_to(fitting)), warnings

    def _lightly_fitted(self, fitting: Fitting) -> MappedChase[AnyMap] | None:
        """The chase with new DCs only where someone is under the floor, and new points only if it must have them.

        It is None if that does not meet the targets.
        """
        zones, floor = self.scene.zones, TARGETS["difficulties"][fitting.difficulty]["lowest"]
        lowest = (min(who.zones[n].chance for who in self.runners_odds()) for n in range(len(zones)))
        fair = [zone.id for zone, chance in zip(zones, lowest, strict=True) if round(100 * chance) >= floor]
        fitted = self.with_locks(fair, True).fitted_to(fitting).scene
        mended = [old.but(checks=new.checks, type=new.type) for old, new in zip(zones, fitted.zones, strict=True)]
        chase = type(self)(fitted.but(zones=tuple(mended)))
        for changed in ((), None):
            paced = chase.repaced(changed)
            if has_unfit_dcs(paced):
                return None
            if is_near_enough(paced):
                return paced
        return None

    def cast_with(self, inputs: Inputs) -> tuple[Cast, list[Problem]]:
        """The scene's cast, with each side that these files give in place of its own."""
        scene, game = self.scene, self.game
        if (theirs := game_of([*inputs.party, *inputs.foes], None, game)) is not game:
            message = f"This chase is for {game.name}, and those characters are for {theirs.name}."
            raise mistake(message, "Roll a new one.", in_app="Choose others, or change the game.")
        if inputs.foes and (scene.threat or scene.clock):
            raise bad_option("This chase has no foes.", "Leave $foes out.", "foes")
        new, warnings = read_sides(inputs.party, inputs.foes, game)
        cast = Cast(party=new.party or scene.sides.party, foes=new.foes or scene.sides.foes)
        within("The number of participants", len(cast.everyone), 0, MAX_CAST)
        return cast, [*warnings, *idle_speeds(new.party, game, scene.ride == HORSES)]

    def _refuse_locked(self, number: int) -> None:
        if zone_numbered(self.scene, number).locked:
            remedy = f"`chasegen lock KIT {number} --undo` frees it."
            raise mistake(f"Zone {number} is locked.", remedy, in_app="Unlock it first.")

    def _found(self, place: str, tables: Tables, end: str = "") -> Found:
        nearby = dict.fromkeys(map(self.scene.environment_of, self.scene.zones))
        may_be_own = any(zone.is_written for zone in self.scene.zones) and re.search(r"\w", place)
        if may_be_own and not any(found.distance == 0 for found in places_like(place, tables)):
            return Found(next(iter(nearby)), place_called(shown(place.strip(), _LONGEST_NAME), ride=self.scene.ride))
        return place_named(
            place, tables.on(self.scene.ride), [name for name in nearby if name in tables.environment_names], end
        )


def journey_title(environments: str, noun: str) -> str:
    places = [title(name.strip()) for name in environments.split(",")]
    return f"{places[0]} {noun}" if len(places) == 1 else f"{places[0]} to {places[-1]} {noun}"
