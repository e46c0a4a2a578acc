"""Carrying the GM's changes to a chase's cards over to a new reading of its notes.

A change is whatever differs between a card and what the old notes first gave for it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from chasegen.core.errors import Problem, UserError
from chasegen.core.record import plain
from chasegen.core.words import listed, squash
from chasegen.engine.options import NewZone
from chasegen.notes.written import WrittenObstacle
from chasegen.packs.rides import has_crew
from chasegen.packs.tables import Tables
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.graph import stages
from chasegen.zonemap.scene import Check, Zone

_AnyChase = MappedChase[Any]
_LIKE_ENOUGH = 0.6
# The parts of a card that are carried, by the words for them.
_PARTS = {"name": "name", "text": "text", "emblem": "picture", "points": "points", "checks": "checks"}
_PARTS |= {"complication": "hazard"}


@dataclass(frozen=True)
class Reading:
    """What some notes say, and the chase that they gave. Its zones are numbered as the obstacles are, from 1."""

    obstacles: Sequence[WrittenObstacle]
    chase: _AnyChase


class Carrying:
    """Makes `chase`: the `new` reading, with what the GM did to the `old` one to make `edited`, but for `lost`."""

    def __init__(self, old: Reading, edited: _AnyChase, new: Reading, tables: Tables) -> None:
        self._old, self._edited, self._new, self.chase = old, edited, new, new.chase
        self.lost: list[Problem] = []
        # From each card's old number to its new one.
        self._numbers = _paired(old.obstacles, new.obstacles)
        self.is_same_chase = bool(self._numbers)
        steps = stages(edited.scene.zones)
        zones = sorted(edited.scene.zones, key=lambda zone: steps[zone.id])
        self._add(zones, tables)
        self._remove()
        for zone in zones:
            self._carry(zone)

    def _lose(self, what: str, why: str) -> None:
        self.lost.append(Problem(f"{what} could not be carried over: {why}", warning=True))

    def _add(self, zones: Sequence[Zone], tables: Tables) -> None:
        before = 1
        for zone in zones if self.is_same_chase else ():
            if zone.id not in self._old.chase.scene.by_id:
                known = self.chase.scene.by_id
                self.chase = self.chase.with_zone(NewZone(base=before), tables)
                [self._numbers[zone.id]] = self.chase.scene.by_id.keys() - known.keys()
            before = self._numbers.get(zone.id, before)
            if len(zone.exits) > 1:
                self._lose(f"The fork at “{zone.name}”", "notes give a straight route.")

    def _remove(self) -> None:
        for zone in self._old.chase.scene.zones:
            if zone.id in self._numbers and zone.id not in self._edited.scene.by_id:
                try:
                    self.chase = self.chase.without_zone(self._numbers[zone.id])
                except UserError as error:
                    self._lose(f"The removal of “{zone.name}”", _reason(error))

    def _carry(self, zone: Zone) -> None:
        parts, number = list(self._changed(zone)), self._numbers.get(zone.id)
        if not number:
            if parts:
                self._lose(f"Your changes to “{zone.name}”", "the notes no longer have that obstacle.")
            return
        mended = [part for part in parts if part != "checks" and self._is_mended(zone.id, part)]
        clashes = {name for name, _ in self._mended_checks(zone.id) & self._edited_checks(zone)}
        if what := listed([*(_PARTS[part] for part in mended), *(f"{name} check" for name in sorted(clashes))]):
            self._lose(f"Your change to the {what} of “{zone.name}”", "you changed the same in the notes, which win.")
        for part in (part for part in parts if part not in mended):
            value = self._checks(zone, self.chase.scene.by_id[number]) if part == "checks" else getattr(zone, part)
            try:
                self._set(number, part, plain(value))
            except UserError as error:
                is_rating = part == "checks" and bool(self._edited.game.ratings) != bool(self.chase.game.ratings)
                why = "one game has DCs, and the other ratings." if is_rating else _reason(error)
                self._lose(f"Your change to the {_PARTS[part]} of “{zone.name}”", why)
        if zone.locked:
            self.chase = self.chase.with_locks([number], True)

    def _has_own_numbers(self, zone: Zone) -> bool:
        return zone.locked or not self._edited.scene.fitting

    def _changed(self, zone: Zone) -> Iterator[str]:
        """The parts of the card that are the GM's doing. Numbers that fitting gave are not."""
        first, has_numbers = self._old.chase.scene.by_id.get(zone.id), self._has_own_numbers(zone)

        def value(card: Zone, part: str) -> object:
            if part == "checks":
                return self._as_edited(card, zone)
            return getattr(card, part, None) if has_numbers or part != "points" else None

        for part in (part for part in _PARTS if hasattr(zone, part)):
            if not first or value(zone, part) != value(first, part):
                yield part

    def _is_mended(self, number: int, part: str) -> bool:
        if number > len(self._old.obstacles):
            return False
        was, now = self._old.obstacles[number - 1], self._new.obstacles[self._numbers[number] - 1]
        return _said(was, part) != _said(now, part)

    def _edited_checks(self, zone: Zone) -> set[tuple[str, str]]:
        """Each check's name, with 'text' or 'dc', where the card no longer has what the notes first gave."""
        first = self._old.chase.scene.by_id.get(zone.id)
        return _differences(self._as_edited(first, zone), self._as_edited(zone, zone)) if first else set()

    def _as_edited(self, card: Zone, edited: Zone) -> set[tuple[str, str, object]]:
        has_numbers = self._has_own_numbers(edited)
        return {
            (c.check, c.text, has_numbers and (c.stored_dc, c.manner or "steady", _station(c))) for c in card.checks
        }

    def _mended_checks(self, number: int) -> set[tuple[str, str]]:
        """The same for the checks of an old obstacle that the new notes add, drop or change."""
        if number > len(self._old.obstacles):
            return set()
        was, now = self._old.obstacles[number - 1], self._new.obstacles[self._numbers[number] - 1]
        cards = self._old.chase.scene.by_id[number], self._new.chase.scene.by_id[self._numbers[number]]
        if was.dc != now.dc or bool(was.checks) != bool(now.checks):
            return {(check.check, part) for card in cards for check in card.checks for part in ("text", "dc")}
        before, after = (
            {(check.check, said.text, said.dc) for check, said in zip(card.checks, obstacle.checks, strict=False)}
            for card, obstacle in zip(cards, (was, now), strict=True)
        )
        return _differences(before, after)

    def with_mended_numbers(self, fitted: _AnyChase) -> _AnyChase:
        """The fitted chase with any DC or points that were just typed in the notes. It is then the GM's own again."""
        zones = dict(fitted.scene.by_id)
        for old, number in (pair for pair in self._numbers.items() if pair[0] <= len(self._old.obstacles)):
            card, said = self._new.chase.scene.by_id[number], self._new.obstacles[number - 1]
            dcs = {
                c.check: c.stored_dc
                for c in card.checks
                if (c.check, "dc") in self._mended_checks(old) and said.has_dcs
            }
            if zone := zones.get(number):
                checks = [check.with_dc(dcs.get(check.check, check.stored_dc)) for check in zone.checks]
                points = {"points": said.points} if said.points and self._is_mended(old, "points") else {}
                zones[number] = zone.but(checks=checks, **points if hasattr(zone, "points") else {})
        is_same = zones == fitted.scene.by_id
        return fitted if is_same else type(fitted)(fitted.scene.edited(zones=tuple(zones.values()), fitting=None))

    def _checks(self, zone: Zone, onto: Zone) -> list[dict[str, Any]]:
        fresh, usual = {check.check: check for check in onto.checks}, onto.checks[0]

        def carried(check: Check) -> dict[str, Any]:
            is_own = self._has_own_numbers(zone) or check.check not in fresh
            like, game = (check, self._edited.game) if is_own else (fresh[check.check], self.chase.game)
            dc = game.dc_shown(like.stored_dc) if game.ratings and like.stored_dc is not None else like.stored_dc
            manner = like.manner if self.chase.scene.showdown else None
            row = {"check": check.check, "text": check.text, "to": usual.to, usual.dc_key: dc, "manner": manner}
            return row | ({"station": _station(check)} if has_crew(self.chase.scene.ride) else {})

        mended = self._mended_checks(zone.id)
        rows = {check.check: carried(check) for check in zone.checks}
        for name, part in sorted(mended):
            if name not in fresh:
                rows.pop(name, None)
            else:
                keys = ("text",) if part == "text" else (usual.dc_key, "manner")
                rows[name] = rows.get(name, plain(fresh[name])) | {key: getattr(fresh[name], key) for key in keys}
        return list(rows.values())

    def _set(self, number: int, part: str, value: object) -> None:
        scene = self.chase.scene
        data, index = plain(scene), scene.zones.index(scene.by_id[number])
        data["zones"][index] = self.chase.with_room_for_checks(data["zones"][index] | {part: value, "kept": True})
        self.chase = self.chase.checked(data | {"origin": None}, ("zones", index)).with_stations(number)


def _differences(one: Set[tuple[str, str, object]], other: Set[tuple[str, str, object]]) -> set[tuple[str, str]]:
    """Given two sets of checks as names, words and DCs, each name with the parts in which they differ."""
    return {
        (name, part)
        for n, part in enumerate(("text", "dc"), 1)
        for name, _ in {(check[0], check[n]) for check in one} ^ {(check[0], check[n]) for check in other}
    }


def _station(check: Check) -> str | None:
    return getattr(check, "station", None)


def _reason(error: UserError) -> str:
    message = error.problems[0].message
    return message[:1].lower() + message[1:]


def _said(obstacle: WrittenObstacle, part: str) -> object:
    if part == "checks":
        return obstacle.dc, [(check.name, check.dc, check.text) for check in obstacle.checks]
    return getattr(obstacle, part, None)


def _paired(old: Sequence[WrittenObstacle], new: Sequence[WrittenObstacle]) -> dict[int, int]:
    """The number in the new notes of each old obstacle that is still there: by its name, its checks or a like name."""

    def likeness(was: WrittenObstacle, now: WrittenObstacle) -> float:
        has_same_checks = bool(was.checks) and _said(was, "checks") == _said(now, "checks")
        names = SequenceMatcher(None, squash(was.name), squash(now.name)).ratio()
        return (2 if names == 1 else names) + _LIKE_ENOUGH * has_same_checks

    ranked = [(-likeness(was, now), abs(m - n), m, n) for m, was in enumerate(old, 1) for n, now in enumerate(new, 1)]
    pairs: dict[int, int] = {}
    for unlikeness, _, m, n in sorted(ranked):
        if -unlikeness >= _LIKE_ENOUGH and m not in pairs and n not in pairs.values():
            pairs[m] = n
    return pairs
