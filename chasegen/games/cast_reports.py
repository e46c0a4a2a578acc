"""What was read of a cast, as a table with a column for each character."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from chasegen.core.words import columns, shown
from chasegen.games.cast import ABILITIES, Participant, Speeds
from chasegen.games.game import Game
from chasegen.sheets.words import NUMBER, SAVE, SKILL

_AT_ONCE, WIDEST_NAME = 5, 22
ASSUMED_KEY = "(In brackets): not in the file, so assumed.   -: none, or cannot try."


def cast_report(everyone: Sequence[Participant], game: Game) -> str:
    groups = (everyone[first : first + _AT_ONCE] for first in range(0, len(everyone), _AT_ONCE))
    tables = [columns(_rows(group, game)) for group in groups]
    return "\n\n".join([*tables, *(line for who in everyone for line in _means(who)), ASSUMED_KEY] if everyone else [])


def _rows(group: Sequence[Participant], game: Game) -> Iterator[list[object]]:
    words = game.sheet_words()
    yield ["", *(shown(who.name, WIDEST_NAME) for who in group)]
    yield ["Level", *((f"CR {who.cr}" if who.cr else "-") if who.level is None else who.level for who in group)]
    for mode in Speeds.model_fields:
        rates = [getattr(who.speed, mode) for who in group]
        if any(rate is not None for rate in rates):
            yield [
                "Speed" if mode == "land" else f"  {mode}",
                *("-" if rate is None else f"{rate} ft." for rate in rates),
            ]
    if "run" in words.keys_in(NUMBER):
        yield ["Run", *(f"x{who.run}" if who.run else "(x4)" for who in group)]
    if "armor_check_penalty" in words.keys_in(NUMBER):
        yield ["Armor check penalty", *(who.armor_check_penalty or "(0)" for who in group)]
    if any(who.untrained_bonus for who in group):
        yield ["Untrained bonus", *(f"{who.untrained_bonus:+d}" if who.untrained_bonus else "-" for who in group)]
    for label, key in (("Bulwark", "bulwark"), ("Stealth disadvantage", "stealth_disadvantage")):
        if any(getattr(who, key) for who in group):
            yield [label, *("yes" if getattr(who, key) else "-" for who in group)]
    for ability in ABILITIES:
        yield [ability.title(), *(who.abilities.get(ability, "(10)") or "-" for who in group)]
    listed = {name for who in group for name in who.bonuses}
    first = [
        *words.keys_in(SAVE),
        *sorted(name for name in listed if name.split(" (")[0] not in (*words.keys_in(SKILL), *words.keys_in(SAVE))),
    ]
    for name in [*first, *sorted({*listed, *game.always_shown} - {*first})]:
        yield [name, *(_bonus(who, name, game) for who in group)]


def _bonus(who: Participant, name: str, game: Game) -> str:
    if name in who.bonuses:
        return f"{who.bonuses[name]:+d}"
    bonus = game.standing_total(who, name)
    return "-" if bonus is None else f"({bonus:+d})"


def _means(who: Participant) -> Iterator[str]:
    sources: list[Any] = [who.mount, who.vehicle, *who.all_spells, who.item]
    for source in filter(None, sources):
        rates = ", ".join(f"{mode} {feet} ft." for mode, feet in source.speed or () if feet is not None)
        yield f"{who.name} has {source.name}: {rates or f'teleport {source.teleport} ft.'}"
