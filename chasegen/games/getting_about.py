"""Spells, flight, teleports and mounts, as a GM types them into the cells of a spreadsheet or of the app."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from chasegen.core.errors import Problem
from chasegen.core.words import DASHES, capitalised, listed, match, shown, squash
from chasegen.files.built_in import built_in_data
from chasegen.games.cast import Mount, Participant, Speeds, Spell
from chasegen.games.cell_words import MOST_USES, entry_in, pieces_of
from chasegen.games.game import Game

SPELLS, FLIGHT, TELEPORT, MOUNT = KINDS = ("spells", "flight", "teleport", "mount")
EXAMPLES = {SPELLS: "fly, misty step x2", FLIGHT: "60 ft.", TELEPORT: "30 ft. x2", MOUNT: "pony (40 ft.)"}
_MOST_SPELLS, _USUAL_TELEPORT, _USUAL_MOUNT, _LONGEST_CELL = 7, 30, "horse", 2000

_NO = re.compile(r"(?:no(?:ne|pe|t)?\b.*|n|n/?a|nil|false|0(?: ?(?:ft|feet|'))?|on foot|[-✗✘☐]*)\.?", re.I)
_YES = re.compile(r"(?:yes|y|true|x|1|[✓✔☑])?", re.I)
_FLIES = re.compile(r"\bfl(?:y|ies|ight)|wing|broom|carpet|jet ?pack", re.I)


@dataclass(frozen=True)
class Cell:
    kind: str
    text: str
    line: int | None = None


def is_no(text: str) -> bool:
    return bool(_NO.fullmatch(text))


def kinds_in(game: Game) -> tuple[str, ...]:
    """The kinds of cell that play a part in this game."""
    return KINDS if game.counts_speed else (SPELLS, TELEPORT) if game.ratings else (SPELLS, TELEPORT, MOUNT)


def _known(table: str, game: Game) -> dict[str, Any]:
    games = built_in_data(f"games/{table}.yaml")
    return {name: row for rows in (*reversed(games.values()), games.get(game.key, {})) for name, row in rows.items()}


def usual_horse(game: Game) -> Mount:
    row = _known("mounts", game)[_USUAL_MOUNT]
    return Mount(name=_USUAL_MOUNT.title(), speed=Speeds(land=row["land"]), strength=row["strength"])


def on_horseback(who: Participant, game: Game, feet: int | None = None) -> Participant:
    """The participant on their own mount or vehicle, or else on a horse, which may have a speed of its own."""
    if who.mount or who.vehicle:
        return who
    return who.but(mount=usual_horse(game).but(speed=feet) if feet else usual_horse(game))


class _Reading:
    """One character's cells. A problem's path is its cell's kind, and it is an error if something typed is lost."""

    def __init__(self, who: Participant, game: Game) -> None:
        self.who, self.game, self.known = who, game, _known("spells", game)
        self.own_speed = who.speed.land or max(feet or 0 for _, feet in who.speed)
        self.spells = list(who.all_spells)
        self.problems: list[Problem] = []
        self.passed_over: list[tuple[str, Cell]] = []

    def read(self, cell: Cell) -> None:
        text = " ".join(
            cell.text[:_LONGEST_CELL]
            .strip()
            .replace("\n", "; ")
            .translate(DASHES)
            .replace("’", "'")
            .replace("′", "'")
            .split()
        )
        text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.replace("[", "(").replace("]", ")"))
        read = {MOUNT: self._mount, FLIGHT: self._flight}.get(cell.kind, self._spell)
        for piece in pieces_of(text) if read == self._spell else [text]:
            try:
                if not is_no(piece):
                    read(re.sub(r"(?i)^yes\b\W*?(?=\w|$)", "", piece), cell)
            except ValidationError:
                self._unread(piece, cell, "Check its numbers.")

    def _say(self, message: str, remedy: str, cell: Cell, is_lost: bool) -> None:
        problem = Problem(f"{shown(self.who.name)}: {message}", remedy, (cell.kind,), not is_lost, line=cell.line)
        self.problems.append(problem)

    def _unread(self, text: str, cell: Cell, remedy: str = "") -> None:
        remedy = remedy or f"Write it like '{EXAMPLES[cell.kind]}'."
        self._say(f"cannot read '{shown(text or cell.text)}' under {cell.kind.title()}.", remedy, cell, True)

    def _assume(self, what: str, cell: Cell) -> None:
        message = f"{cell.kind.title()} '{shown(cell.text)}' is taken as {what}"
        self._say(f"{message.rstrip('.')}.", f"For another, write it like '{EXAMPLES[cell.kind]}'.", cell, False)

    def _feet(self, row: Mapping[str, Any]) -> int:
        feet = row.get("feet", 0) + row.get("own", 0) * self.own_speed + row.get("a_level", 0) * (self.who.level or 1)
        most = row["most_own"] * self.own_speed if "most_own" in row else feet
        return int(max(row.get("least", 0), min(feet, most)))

    def _spell(self, text: str, cell: Cell) -> None:
        entry = entry_in("" if _YES.fullmatch(text) else text, self.known, self.own_speed)
        name = match(entry.name, self.known) or match(re.sub("(?i) spell$", "", entry.name), self.known)
        usual = self.known[name]["gives"] if name else {TELEPORT: TELEPORT, FLIGHT: "fly"}.get(cell.kind, "")
        rates = {mode or usual: feet for mode, feet in entry.rates.items()}
        if not rates and cell.kind == TELEPORT and name in (None, "Teleport") and entry.is_clear:
            if entry.name and not name:
                return self._unread(text, cell, "Give its feet, like 'blink step 30 ft. x2'.")
            rates = {TELEPORT: _USUAL_TELEPORT}
            self._assume(f"{_USUAL_TELEPORT} ft.", cell)
        elif not rates and name:
            rates = {usual: self._feet(self.known[name])}
        if not rates or "" in rates:
            return self._pass_over(entry.name, text, cell)
        if not entry.is_clear:
            return self._unread(text, cell)
        name = name or capitalised(entry.name) or ("Flight" if "fly" in rates else next(iter(rates)).title())
        data: dict[str, Any] = {"teleport": rates.pop(TELEPORT, None), "speed": rates or None, "uses": entry.uses}
        data["ability"] = entry.ability or (self._casting_ability() if rates else None)
        return self._add(Spell(name=name, run=entry.numbers.get("run"), score=entry.numbers.get("score"), **data), cell)

    def _pass_over(self, name: str, text: str, cell: Cell) -> None:
        if near := get_close_matches(name.title(), self.known, 1, 0.85):
            self._unread(text, cell, f"Did you mean '{near[0]}'?")
        elif re.match(r"[^\W\d]", name):
            self.passed_over.append((name, cell))
        else:
            self._unread(text, cell)

    def _casting_ability(self) -> str:
        return max(("int", "wis", "cha"), key=lambda each: self.who.abilities.get(each, 10) or 0)

    def _add(self, spell: Spell, cell: Cell) -> None:
        for index, old in enumerate(self.spells):
            if old.but(uses=None) == spell.but(uses=None):
                # Twice in a list, it was prepared twice. In two columns, it is the same spell again.
                both = [old.uses or 1, spell.uses or 1]
                self.spells[index] = old.but(uses=min(MOST_USES, sum(both) if cell.kind == SPELLS else max(both)))
                return
        if len(self.spells) < _MOST_SPELLS:
            self.spells.append(spell)
        else:
            self._say(f"{shown(spell.name)} is left out.", f"Give {_MOST_SPELLS} spells at most.", cell, True)

    def _flight(self, text: str, cell: Cell) -> None:
        entry = entry_in("" if _YES.fullmatch(text) else text, self.known, self.own_speed)
        name = match(entry.name, self.known)
        if entry.uses not in (None, MOST_USES) or re.search(r"(?i)\b(?:spell|potion|scroll)\b", text):
            return self._spell(text if name or entry.rates else f"Fly x{entry.uses or 1}", cell)
        if name and name != "Fly":
            return self._spell(text, cell)
        feet = entry.rates.get("fly", entry.rates.get(""))
        if (
            not entry.is_clear
            or len(entry.rates) > bool(feet)
            or not (feet or _YES.fullmatch(text) or _FLIES.search(text))
        ):
            return self._unread(text, cell)
        if not feet and not self.who.speed.fly:
            self._assume(f"their own speed, {self.own_speed} ft.", cell)
        self.who = self.who.but(speed=self.who.speed.but(fly=feet or self.who.speed.fly or self.own_speed))
        return None

    def _mount(self, text: str, cell: Cell) -> None:
        known = _known("mounts", self.game)
        if _YES.fullmatch(text):
            text = _USUAL_MOUNT
            self._assume(f"a {text}", cell)
        entry, words = (
            entry_in(text, (), self.own_speed),
            re.sub(r"gr[iy](?:ff|ph)[io]n", "griffon", text.lower().replace("war ", "war")),
        )
        kinds = [name for name in known if all(re.search(rf"\b(?:war)?{w}s?\b", words) for w in name.split())]
        rates = dict(known[max(kinds, key=len)]) if kinds else {"strength": known[_USUAL_MOUNT]["strength"]}
        strength = entry.numbers.get("str", rates.pop("strength"))
        if feet := entry.rates.pop("", None):
            # In 'griffon 80' the number is the speed that it is nearest to.
            modes = [mode for mode in rates if mode not in entry.rates]
            rates[min(modes, key=lambda mode: abs(rates[mode] - feet), default="land")] = feet
        if not entry.is_clear or entry.uses:
            return self._unread(text, cell)
        if not rates | entry.rates:
            return self._unread(text, cell, "Give its speed, like 'giant goat (40 ft.)'.")
        if self.who.vehicle:
            return self._unread(text, cell, "Take out their vehicle first.")
        data: dict[str, Any] = {"speed": rates | entry.rates, "strength": strength, "run": entry.numbers.get("run")}
        self.who = self.who.but(mount=Mount(name=capitalised(entry.name) or "Mount", **data))
        return None

    def participant(self) -> Participant:
        if self.spells == list(self.who.all_spells):
            return self.who
        has_first = len(self.spells) in (1, _MOST_SPELLS)
        return self.who.but(spell=self.spells[0] if has_first else None, spells=tuple(self.spells[has_first:]))


def with_cells(
    cast: Iterable[tuple[Participant, Iterable[Cell]]], game: Game
) -> tuple[list[Participant], list[Problem]]:
    """Everyone, with what their cells give them. One problem names all the spells that do nothing in a chase."""
    everyone, problems, passed_over = [], list[Problem](), list[tuple[str, Cell]]()
    for who, cells in cast:
        reading = _Reading(who, game)
        for cell in sorted(cells, key=lambda cell: KINDS.index(cell.kind)):
            reading.read(cell)
        everyone.append(reading.participant())
        problems += reading.problems
        passed_over += reading.passed_over
    if passed_over:
        names = list({squash(name): f"'{shown(name)}'" for name, _ in passed_over}.values())
        names[12:] = [f"{len(names) - 12} more"] if len(names) > 13 else names[12:]
        message, first = f"No way of getting about is known for {listed(names, 'or')}.", passed_over[0][1]
        remedy = "Such spells are left out. If one does move them, say how, like 'wind step (fly 40 ft.)'."
        in_app = "Take such spells out, or say how they move, like 'wind step (fly 40 ft.)'."
        problems.append(Problem(message, remedy, (first.kind,), line=first.line, in_app=in_app))
    return everyone, problems


def rates_text(speeds: Speeds | None) -> str:
    return ", ".join(f"{mode} {feet} ft.".removeprefix("land ") for mode, feet in speeds or () if feet is not None)
