"""What was read of a cast, as a table with a column for each character."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from textwrap import fill

from chasegen.core.errors import Problem
from chasegen.core.words import TERMINAL_WIDTH, columns, counted, listed, shown
from chasegen.games.cast import ABILITIES, Participant
from chasegen.games.game import Game
from chasegen.games.getting_about import rates_text
from chasegen.sheets.words import NUMBER, SAVE, SKILL

_AT_ONCE, WIDEST_NAME = 5, 22
ASSUMED_KEY = "(In brackets): not in the file, so assumed.   -: none, or cannot try."


def cast_report(everyone: Sequence[Participant], game: Game) -> str:
    if game.ratings:
        return "\n".join(f"{who.name}: {_skills(who)}" + f"; pawn {who.emblem}" * bool(who.emblem) for who in everyone)
    groups = (everyone[first : first + _AT_ONCE] for first in range(0, len(everyone), _AT_ONCE))
    tables = [columns(_rows(group, game)) for group in groups]
    means = [line for who in everyone for line in _means(who, game)]
    means += [fill(problem.message, TERMINAL_WIDTH) for problem in idle_speeds(everyone, game)]
    return "\n\n".join(filter(None, [*tables, "\n".join(means), ASSUMED_KEY]) if everyone else [])


def idle_speeds(party: Sequence[Participant], game: Game, is_mounted: bool = False) -> Iterator[Problem]:
    """Warns of the party's flight and mounts, in a game that has no use for them. On horses, it has for a mount."""
    carriers = ("mount", "vehicle") if is_mounted and not game.ratings else ()
    idle = [
        f"{shown(who.name)}'s {key}"
        for who in party
        for key, has in {"flight": who.speed.fly, "mount": who.mount, "vehicle": who.vehicle, "item": who.item}.items()
        if has and key not in carriers
    ]
    if idle and not game.counts_speed:
        how = "chase" if is_mounted or game.ratings else "chase on foot"
        message = f"A party's speeds play no part in a {how} for {game.name}, so the odds leave out {listed(idle)}."
        yield Problem(message, "Where one clearly helps, let it earn what a spell does.", warning=True)


def _skills(who: Participant) -> str:
    skilled, unskilled = ([name for name, bonus in who.bonuses.items() if bonus * sign > 0] for sign in (1, -1))
    both = {"skilled": skilled, "unskilled": unskilled}
    return (
        "; ".join(f"{word} at {', '.join(names)}" for word, names in both.items() if names) or "average at everything"
    )


def _rows(group: Sequence[Participant], game: Game) -> Iterator[list[object]]:
    numbers = [_numbers(who, game) for who in group]
    for label in numbers[0]:
        if any(each[label] is not None for each in numbers):
            yield [label, *("-" if each[label] is None else each[label] for each in numbers)]
    saves, skills = map(game.sheet_words.keys_in, (SAVE, SKILL))
    had = {name for who in group for name in who.bonuses}
    first = [*saves, *sorted(name for name in had if name.split(" (")[0] not in (*skills, *saves))]
    for name in [*first, *sorted({*had, *game.always_shown} - {*first})]:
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
        "Pawn": who.emblem,
        "Bulwark": "yes" if who.bulwark else None,
        "Stealth disadvantage": "yes" if who.stealth_disadvantage else None,
        **{ability.title(): who.abilities.get(ability, "(10)") or "-" for ability in ABILITIES},
    }


def _bonus(who: Participant, name: str, game: Game) -> str:
    if name in who.bonuses:
        return f"{who.bonuses[name]:+d}"
    bonus = game.standing_total(who, name)
    return "-" if bonus is None else f"({bonus:+d})"


def _means(who: Participant, game: Game) -> Iterator[str]:
    """A line for each thing that gets them about, with what it does in this game."""
    for carrier in filter(None, [who.mount, who.vehicle, who.item]):
        strength = f", Str {who.mount.strength}" if who.mount and carrier is who.mount else ""
        yield f"{who.name} has {carrier.name}: {rates_text(carrier.speed)}{strength}"
    for spell in who.all_spells:
        gives, uses = rates_text(spell.speed) or f"teleport {spell.teleport} ft.", counted(spell.uses or 1, "use")
        if game.kind == "team":
            note = f"{uses}, for points with no roll"
        else:
            note = uses if spell.teleport else f"all chase; a Dead Sprint rolls {str(spell.ability).title()}"
        yield f"{who.name} has {spell.name}: {gives} ({note})"
