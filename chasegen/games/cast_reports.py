"""What was read of a cast, as a table with a column for each character."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from chasegen.core.words import columns, shown
from chasegen.games.cast import ABILITIES, Participant
from chasegen.games.game import Game
from chasegen.sheets.words import NUMBER, SAVE, SKILL

_AT_ONCE, WIDEST_NAME = 5, 22
ASSUMED_KEY = "(In brackets): not in the file, so assumed.   -: none, or cannot try."


def cast_report(everyone: Sequence[Participant], game: Game) -> str:
    groups = (everyone[first : first + _AT_ONCE] for first in range(0, len(everyone), _AT_ONCE))
    tables = [columns(_rows(group, game)) for group in groups]
    return "\n\n".join([*tables, *(line for who in everyone for line in _means(who)), ASSUMED_KEY] if everyone else [])


def _rows(group: Sequence[Participant], game: Game) -> Iterator[list[object]]:
    numbers = [_numbers(who, game) for who in group]
    for label in numbers[0]:
        if any(each[label] is not None for each in numbers):
            yield [label, *("-" if each[label] is None else each[label] for each in numbers)]
    saves, skills = map(game.sheet_words.keys_in, (SAVE, SKILL))
    listed = {name for who in group for name in who.bonuses}
    first = [*saves, *sorted(name for name in listed if name.split(" (")[0] not in (*skills, *saves))]
    for name in [*first, *sorted({*listed, *game.always_shown} - {*first})]:
        yield [name, *(_bonus(who, name, game) for who in group)]


def _numbers(who: Participant, game: Game) -> dict[str, object]:
    """The cells above a character's checks, by their labels. A row that is None for everyone is not shown."""
    keys = game.sheet_words.keys_in(NUMBER)
    return {
        "": shown(who.name, WIDEST_NAME),
        "Level": (f"CR {who.cr}" if who.cr else "-") if who.level is None else who.level,
        **{
            "Speed" if mode == "land" else f"  {mode}": None if feet is None else f"{feet} ft."
            for mode, feet in who.speed
        },
        "Run": (f"x{who.run}" if who.run else "(x4)") if "run" in keys else None,
        "Armor check penalty": (who.armor_check_penalty or "(0)") if "armor_check_penalty" in keys else None,
        "Untrained bonus": f"{who.untrained_bonus:+d}" if who.untrained_bonus else None,
        "Bulwark": "yes" if who.bulwark else None,
        "Stealth disadvantage": "yes" if who.stealth_disadvantage else None,
        **{ability.title(): who.abilities.get(ability, "(10)") or "-" for ability in ABILITIES},
    }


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
