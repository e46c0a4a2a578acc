"""The chase that an address names, and what its form of settings shows and does."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from chasegen.app.carrying import Carrying, Reading
from chasegen.app.earlier_chases import MAX_AVOIDED_KITS, PlayedList, chases_of, keep_list, kept_list
from chasegen.app.following import agreed, unchosen
from chasegen.app.kit_settings import SIDES, needs_new_roll, with_settings
from chasegen.app.notebook import Notebook
from chasegen.app.own_chases import is_own, notes_of, obstacles_in
from chasegen.app.own_tables import OwnTables
from chasegen.app.parties import Parties
from chasegen.app.rolls import SETTINGS, SETTLED_BY, Address, Roll, rolled
from chasegen.app.shelf import Opened, Shelf
from chasegen.app.story_edits import WORDS, own_words, words_of
from chasegen.core.errors import Problem, UserError, bad_option
from chasegen.core.record import plain
from chasegen.core.words import shown
from chasegen.engine.chase import Inputs
from chasegen.engine.options import Refitting
from chasegen.files.reading import Source
from chasegen.files.validation import validated_options
from chasegen.games.built_in import built_in_games
from chasegen.games.cast_files import read_sides
from chasegen.games.recognising import built_in_game, game_of
from chasegen.packs.searching import places_like
from chasegen.packs.taste import NOTHING_PLAYED
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.scene import MapScene
from chasegen.zonemap.staging import CLIMAX

# Before a kit's name, it stands for the characters in that kit's scene.
OF_KIT = "kit:"
# The form offers a race as one more answer to who runs.
A_RACE = "rivals"
# The form asks with this to avoid the chases that are saved at that moment.
AS_NOW_SAVED = "saved"
_SAID_BY_NOTES = ("fleeing", "players")
_NO_NAMES = tuple(CLIMAX["names"].values())


class Clash(UserError):
    """Two different changes to one field. Each problem's path is the field."""


@dataclass(frozen=True)
class Typed:
    """The fields that the GM changed in a form. `was` has what each held when they began to change it."""

    values: Mapping[str, str]
    was: Mapping[str, str]

    def changes_to(self, now: Mapping[str, str], guarded: Collection[str] = ()) -> dict[str, str]:
        """The fields that differ from `now`. A guarded one is refused if someone else has changed it too."""
        values = {name: _tidy(self.values[name]) for name in now if name in self.values}
        changed = {name: value for name, value in values.items() if value != _tidy(now[name])}
        clashes = [name for name in changed if name in guarded and _tidy(self.was.get(name, now[name])) != now[name]]
        if clashes:
            raise Clash(*(_clash(name, now[name]) for name in clashes))
        return changed


def _over_notes(settings: Mapping[str, str], changed: Mapping[str, str]) -> dict[str, str]:
    """The changes, with "the foes run" said outright, since a blank would leave that to the notes."""
    now = {**settings, **changed}
    has_no_other = not any(now.get(name) for name in ("rivals", "threat", "clock"))
    is_chosen = settings.get("notes") and changed.get("fleeing") == "" and has_no_other
    return {**changed, "fleeing": "foes"} if is_chosen else dict(changed)


def _as_asked(scene: MapScene, rolled_with: Mapping[str, str], now: Mapping[str, str]) -> dict[str, str]:
    """The settings of a chase from notes that its scene does not show, as they were when it was first read."""
    asked = {"difficulty": rolled_with.get("difficulty", "")} if scene.showdown and not scene.fitting else {}
    return asked | (_over_notes(now, {"fleeing": ""}) if rolled_with.get("fleeing") == "foes" else {})


def _as_shown(settings: Mapping[str, str]) -> dict[str, str]:
    return {"fleeing": ""} if "notes" in settings and settings.get("fleeing") == "foes" else {}


def _clash(name: str, theirs: str) -> Problem:
    what = f"now reads “{shown(theirs, 600)}”" if theirs else "has been cleared"
    return Problem(f"This was changed in another tab or on disk, and {what}.", path=(name,))


def _saying(notices: list[Problem], opened: Opened) -> Opened:
    return replace(opened, warnings=[*notices, *opened.warnings])


def _tidy(text: str) -> str:
    return " ".join(text.split())


class Desk:
    def __init__(self, shelf: Shelf, parties: Parties, own_tables: OwnTables, usual_game: str) -> None:
        self.shelf, self.parties, self.own_tables, self.usual_game = shelf, parties, own_tables, usual_game
        self.notebook = Notebook(shelf.folder)

    def current(self, address: Address) -> Address:
        """Follows a roll that has become a kit to that kit."""
        return self.shelf.kit_of(address) or address if isinstance(address, Roll) else address

    def open(self, address: Address) -> Opened:
        address = self.current(address)
        if isinstance(address, str):
            return self.shelf.open(address)
        return Opened(*rolled(address, self._inputs(address.settings)), roll=address)

    def settings(self, opened: Opened) -> dict[str, str]:
        """What each field of the form shows."""
        scene = opened.chase.scene
        blank = dict.fromkeys(SETTINGS[scene.kind], "")
        if opened.roll:
            words = words_of(scene) if opened.chase.has_scene_file else {}
            read = opened.chase.settings({}) if "notes" in opened.roll.settings else {}
            said = {name: str(read[name]) for name in _SAID_BY_NOTES if read.get(name)}
            return blank | words | said | opened.roll.settings | _as_shown(opened.roll.settings)
        sides = {side: self._name_of(opened, side) for side in SIDES if side in blank}
        rolled_with = self.shelf.rolled_with(opened)
        own = {"seed": scene.seed, **words_of(scene), **opened.chase.settings(rolled_with)}
        own |= {"notes": rolled_with["notes"]} if "notes" in rolled_with else {}
        threats = {each.name: key for key, each in self.own_tables.tables().threats.items()}
        if own.get("threat") in threats:
            own["threat"] = threats[str(own["threat"])]
        texts = {name: "" if value is None or value is False else str(value) for name, value in own.items()}
        return blank | texts | sides

    def with_typed(self, address: Address, typed: Typed) -> Opened:
        """Applies what was typed. A roll is rolled again. A kit is changed, or for a new map, left for a new roll."""
        address = self.current(address)
        typed = Typed(self._as_settings(typed.values), typed.was)
        if isinstance(address, Roll):
            changed = {name: value for name, value in typed.values.items() if name in (*SETTINGS[address.kind], "seed")}
            changed, said = self._agreed(address.settings, changed)
            return _saying(said, self.open(self._avoiding(address.but(changed), address.settings)))
        opened = self.shelf.open(address)
        settings = self.settings(opened)
        changed, said = self._agreed(settings, typed.changes_to(settings, guarded=WORDS))
        if changed.get("avoid") == AS_NOW_SAVED:
            # The chase on show is saved, and so is one of those to avoid.
            changed = {"seed": ""} | changed
        if needs_new_roll(opened.chase, changed):
            first = self._as_first_read(opened)
            roll = self._avoiding(self._rolled_anew(opened, settings, changed, first), settings)
            anew = self._read_again(opened, first, roll) if first and "notes" in roll.settings else self.open(roll)
            return _saying(said, anew)
        inputs = self._inputs(changed)
        if "env" in changed and (avoided := self.avoided(settings)):
            inputs = replace(inputs, played=avoided.played)
        return self.shelf.change(opened, lambda chase: with_settings(chase, changed, inputs))

    def avoided(self, settings: Mapping[str, str]) -> PlayedList | None:
        with suppress(UserError):
            return kept_list(self.shelf.folder, settings.get("avoid", ""))
        return None

    def _agreed(self, settings: Mapping[str, str], changed: Mapping[str, str]) -> tuple[dict[str, str], list[Problem]]:
        return agreed(settings, self._of_one_game(settings, _over_notes(settings, changed)), self.own_tables.tables())

    def _avoiding(self, roll: Roll, before: Mapping[str, str]) -> Roll:
        """Settles what the roll avoids when the GM asks, and again for another seed, party or game.

        A kit with the roll's seed is a version of this chase, and no earlier one.
        """
        now = roll.settings
        is_another = any(now.get(name, "") != before.get(name, "") for name in ("seed", "party", "game"))
        if not (now.get("avoid") == AS_NOW_SAVED or (now.get("avoid") and is_another)):
            return roll
        inputs = self._inputs({name: now.get(name, "") for name in SIDES})
        asked, usual = inputs.tables.game(now["game"]) if now.get("game") else None, inputs.tables.game(self.usual_game)
        game = game_of([*inputs.party, *inputs.foes], asked, usual)
        saved = (each.chase for *_, each in self.shelf.saved() if isinstance(each, Opened))
        scenes = chases_of(read_sides(inputs.party, (), game)[0].party, game, saved)
        earlier = islice((scene for scene in scenes if scene.seed != roll.seed), MAX_AVOIDED_KITS)
        return roll.but({"avoid": keep_list(self.shelf.folder, earlier)})

    def _as_settings(self, fields: Mapping[str, str]) -> dict[str, str]:
        settings = dict(fields)
        if "notes" in fields:
            settings["notes"] = self.notebook.keep(fields["notes"])
        if fields.get("fleeing") == A_RACE:
            return settings | {"fleeing": "", "rivals": "true"}
        return {"rivals": ""} | settings if "fleeing" in fields else settings

    def _rolled_anew(
        self, opened: Opened, settings: Mapping[str, str], changed: Mapping[str, str], first: Reading | None
    ) -> Roll:
        """A roll with the kit's settings, and those changes. The GM's own words come along, unless the seed changes."""
        chase, carried = opened.chase, {name: value for name, value in settings.items() if name not in WORDS}
        words = own_words(chase)
        tables, chosen = self.own_tables.tables().on(getattr(chase.scene, "ride", None)), self.shelf.rolled_with(opened)
        for end in ("first", "last"):
            if not any(each.distance == 0 for each in places_like(carried.get(end, ""), tables)):
                carried[end] = ""
        if isinstance(chase, MappedChase):
            carried |= {name: "" for name in unchosen(chase, carried, tables) if name not in chosen}
        if changed.get("difficulty") == "book":
            carried["catch"] = ""
        if isinstance(chase, MappedChase) and (carried["notes"] or is_own(chase)):
            carried |= _as_asked(chase.scene, chosen, {**carried, **changed})
            if not (first or {*changed} & {"notes", *SETTLED_BY["notes"]}):
                carried["notes"] = self.notebook.keep(notes_of(chase))
            if changed.get("notes") == "":
                carried |= dict.fromkeys(SETTLED_BY["notes"], "")
            # What the notes gave, they will give again.
            given = words_of(first.chase.scene) if first else {}
            words = {name: text for name, text in words.items() if text not in (given.get(name), *_NO_NAMES)}
        return Roll.of(chase.scene.kind, carried | ({} if "seed" in changed else words) | dict(changed))

    def _as_first_read(self, opened: Opened) -> Reading | None:
        """What the kit's notes gave, before any change to it. Its party, setting or game may have gone since."""
        roll = Roll.of(opened.chase.scene.kind, self.shelf.rolled_with(opened)).wordless
        plainer = roll.but(dict.fromkeys((*SIDES, "env", "threat"), ""))
        for each in (roll, plainer, plainer.but({"game": ""})) if "notes" in roll.settings else ():
            with suppress(UserError):
                return self._reading(each)[0]
        return None

    def _reading(self, roll: Roll) -> tuple[Reading, list[Problem]]:
        inputs = self._inputs(roll.settings)
        chase, warnings = rolled(roll, inputs)
        assert isinstance(chase, MappedChase)
        return Reading(obstacles_in(inputs.notes[0], chase), chase), warnings

    def _read_again(self, opened: Opened, first: Reading, roll: Roll) -> Opened:
        """The roll, with what was done to the kit's cards done to it too. If anything was, it is a kit at once."""
        edited, tables = opened.chase, self.own_tables.tables()
        assert isinstance(edited, MappedChase)
        new, warnings = self._reading(roll)
        carried = Carrying(first, edited, new, tables)
        was_made_fair = carried.is_same_chase and edited.scene.fitting and not first.chase.scene.fitting
        needs_fitting = was_made_fair and not new.chase.scene.fitting and roll.settings.get("difficulty") != "book"
        if carried.chase is new.chase and not needs_fitting:
            plainly = self.open(roll)
            return replace(plainly, warnings=[*carried.lost, *plainly.warnings])
        kit = self.shelf.add(Opened(carried.chase, [], roll))
        if needs_fitting:
            targets = {name: value for name, value in roll.chosen if name in ("difficulty", "catch")}
            options = validated_options(Refitting, targets)
            fitted, said = carried.chase.refitted(options, Inputs(tables=tables))
            kit = self.shelf.change(kit, lambda _: (carried.with_mended_numbers(fitted), said))
        return replace(kit, warnings=[*carried.lost, *warnings, *kit.warnings])

    def _of_one_game(self, settings: Mapping[str, str], changed: Mapping[str, str]) -> dict[str, str]:
        """The changes, with the game following a new party. A new game must suit the party that stays."""
        now = {**settings, **changed}
        for side in (side for side in SIDES if now.get(side) and now.get("game")):
            if now["game"] not in built_in_games():
                break
            game = built_in_game(now["game"])
            theirs = game_of([self._source(now[side], side)], None, game)
            if theirs is not game and side in changed and "game" not in changed:
                return self._of_one_game(settings, {**changed, "game": theirs.key})
            if theirs is not game:
                message = f"The {side} that you have chosen {'is' if side == 'party' else 'are'} for {theirs.name}."
                raise bad_option(message, f"Change “{side.title()}” too, or go back to that game.", "game")
        # Moving a kit to another game empties its cast, so a side that stays is chosen again.
        return {**({side: now[side] for side in SIDES if now.get(side)} if "game" in changed else {}), **changed}

    def _inputs(self, settings: Mapping[str, str]) -> Inputs:
        party, foes = ((self._source(settings[side], side),) if settings.get(side) else () for side in SIDES)
        notes = (self.notebook.source(settings["notes"]),) if settings.get("notes") else ()
        played = kept_list(self.shelf.folder, settings["avoid"]).played if settings.get("avoid") else NOTHING_PLAYED
        return Inputs(party, foes, self.own_tables.tables(), self.usual_game, notes=notes, played=played)

    def _source(self, name: str, side: str) -> Source:
        if not name.startswith(OF_KIT):
            return self.parties.source(name)
        chase = self.shelf.open(name.removeprefix(OF_KIT)).chase
        game = {"game": chase.game.key} if isinstance(chase, MappedChase) else {}
        return Source(f"{side}.json", json.dumps([plain(who) | game for who in chase.side(side)], indent=1))

    def _name_of(self, opened: Opened, side: str) -> str:
        """The saved party that this side is, or else the kit's own."""
        chase = opened.chase
        if not chase.side(side):
            return ""
        if isinstance(chase, MappedChase):
            cast = tuple(who.but(game=None) for who in chase.side(side))
            for name in self.parties.names():
                with suppress(UserError):
                    if self.parties.cast(name, chase.game) == cast:
                        return name
        return OF_KIT + opened.kit
