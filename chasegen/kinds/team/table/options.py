"""What may be chosen at a team chase's table: a control for whatever the cards allow."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from chasegen.core.words import counted, signed
from chasegen.engine.table import THE_GAME, Option
from chasegen.kinds.team.rules.course import OWN_SKILL
from chasegen.kinds.team.rules.degrees import prospect
from chasegen.kinds.team.rules.party import Party
from chasegen.kinds.team.rules.pursuit import may_trick
from chasegen.kinds.team.rules.race import may_hinder
from chasegen.kinds.team.scene import TeamCheck, TeamShowdown
from chasegen.kinds.team.views.obstacles import all_raised_by, hazard_rule, rating_of, station_name
from chasegen.zonemap.staging import foe_of
from chasegen.zonemap.views.climax import named

# By key, each way that a weapon or a spell on rivals may go: its words, whether it is a spell, and whether it works.
ASSAULTS = {
    "rivals-hit": ("Attack them: a hit", False, True),
    "rivals-miss": ("Attack them: a miss", False, False),
    "rivals-spell-works": ("Spend $slot on them: it works", True, True),
    "rivals-spell-fails": ("Spend $slot on them: it fails", True, False),
}


def attacks(showdown: TeamShowdown | None) -> dict[str, tuple[str, bool, int]]:
    """By key, each way that an attack on the foe may go: its words, whether it is a spell, and its points."""
    return (
        {
            "hit": ("Attack $who: a hit", False, showdown.attack),
            "critical-hit": ("Attack $who: a critical hit", False, showdown.spell),
            "miss": ("Attack $who: a miss", False, 0),
            "spell-works": ("Spend $slot on $who: it works", True, showdown.spell),
            "spell-fails": ("Spend $slot on $who: it fails", True, 0),
        }
        if showdown
        else {}
    )


def character_options(party: Party, who: int) -> Iterator[Option]:
    """The key of a roll is its approach's number, then any side route's after a dot.

    One for no points begins 'block.' or 'hinder.', and one with a spur 'spur.'.
    """
    if party.may_dash(THE_GAME)[0, who]:
        yield from _approaches(party, who, "Dash: ")
    if not party.waiting(THE_GAME)[0, who]:
        return
    yield from (rolls := list(_approaches(party, who)))
    if (riding := party.course.riding) and party.may_spur(THE_GAME)[0, who]:
        left = riding.spurs - party.spurred[who, 0]
        detail = f"A success earns {riding.spur_points} more. "
        detail += f"{left} left" if left > 1 else "It is the last, and blows the horse"
        for roll in rolls:
            yield replace(roll, key=f"spur.{roll.key}", label=f"Spur: {roll.label}", detail=detail, spur_of=roll.key)
    if (temptation := party.course.zones[party.place[0]].temptation) and party.may_stop(THE_GAME)[0, who]:
        yield Option("stop", "Stop for a turn", temptation.text)
    if party.may_cast(THE_GAME)[0, who]:
        spell = party.rules.spell
        what = party.course.game.wording.spell if party.rules.ratings else "a spell"
        names = ", ".join(each.name for each in party.course.party[who].all_spells)
        yield Option("spell", f"Spend {what}: +{spell.points}", names and f"They have {names}", is_special=True)
        if spell.perfect:
            yield Option("perfect-spell", f"Spend the perfect spell: +{spell.perfect}", is_special=True)
    yield from _against_the_foe(party, who)
    yield from _against_rivals(party, who)
    yield Option("sit-out", f"Pass the turn: {party.rules.passing:+d}", is_special=True)


def _roll(
    party: Party, who: int, approach: int, key: str, label: str, detail: str, harder_by: int = 0, **more: Any
) -> Option:
    terms = party.terms(THE_GAME, np.array([who]), np.array([approach]), False, harder_by)
    bonus, dc, favour = (int(each[0]) for each in terms)
    detail += {1: " (advantage)", -1: " (disadvantage)"}.get(favour, "")
    chance = prospect(party.course.game, dc - bonus, favour).chance
    has_hazard, is_dash = party.course.has_hazard[party.place[0]], party.has_acted[who, 0]
    save = "For the Dash" if is_dash else "If they fail" if has_hazard else ""
    if party.rules.ratings and (hazard := party.course.zones[party.place[0]].complication):
        save += f": {hazard_rule(hazard, party.course.game)}"
    option = Option(key, label, detail, bonus, dc, chance, takes_two_dice=favour != 0, save=save)
    return replace(option, rating=rating_of(dc - bonus, party.course.game), **more)


def _open_checks(party: Party) -> list[tuple[int, TeamCheck]]:
    checks = enumerate(party.course.zones[party.place[0]].checks)
    return [(n, check) for n, check in checks if party.may_take(THE_GAME)[0, n]]


def _approaches(party: Party, who: int, heading: str = "") -> Iterator[Option]:
    course, place = party.course, int(party.place[0])
    for n, check in _open_checks(party):
        is_shut = course.risks_way[place, n] and party.is_way_shut[0]
        for way, to in enumerate(course.ways(place, 0 if is_shut else n)):
            station = f"{station_name(check, course.scene.ride)}: " if check.station else ""
            label = f"{heading}{station}{check.check} → {course.ids[to] or 'out'}"
            if to != course.out and course.step[to] > course.step[place] + 1:
                label += ", a shortcut"
            manner = check.manner if course.showdown else None
            yield _roll(
                party, who, n, f"{n}.{way}" if way else str(n), label, check.text, manner=manner, also=_also(party, n)
            )
    terms = "at its hardest rating" if party.rules.ratings else "against its highest DC"
    label, detail = f"{heading}Another skill", f"One that the card does not list, {terms}"
    yield _roll(
        party, who, OWN_SKILL, str(OWN_SKILL), label, detail, is_special=True, is_own_skill=not party.rules.ratings
    )


def _also(party: Party, approach: int) -> str:
    course, place = party.course, party.place[0]
    if party.is_boarded[0] and course.repels[place, approach]:
        return "Throws off the boarders"
    mended = min(course.riding.mends, party.wear[0]) if course.riding and course.mends[place, approach] else 0
    return f"Mends {mended} damage" if mended else ""


def _against_the_foe(party: Party, who: int) -> Iterator[Option]:
    course, showdown = party.course, party.course.showdown
    if party.may_block(THE_GAME)[0, who]:
        for n, check in _open_checks(party):
            label, detail = f"Block the way with {check.check}", "No points, but their next move stops short"
            yield _roll(party, who, n, f"block.{n}", label, detail, is_special=True)
    for key, (label, is_spell, points) in attacks(showdown).items() if party.may_attack(THE_GAME)[0, who] else ():
        against = _defence(party, is_spell, "Its")
        detail = f"{against}{counted(points, 'point')} off the showdown" if points else ""
        # A rated roll has no critical.
        if not (party.rules.ratings and key == "critical-hit"):
            yield Option(key, named(_with_slot(label, party), course.scene), detail, is_special=True)


def _with_slot(label: str, party: Party) -> str:
    return label.replace("$slot", "a spell or gadget" if party.rules.ratings else "a slot")


def _defence(party: Party, is_spell: bool, whose: str) -> str:
    foe = foe_of(party.course.scene)
    if (number := (foe.save if is_spell else foe.ac) if foe else None) is None:
        return ""
    return f"{whose} saves are {signed(number)}. " if is_spell else f"{whose} AC is {number}. "


def _against_rivals(party: Party, who: int) -> Iterator[Option]:
    rivals = party.course.scene.rivals
    if not (rivals and may_hinder(party, THE_GAME)[0, who]):
        return
    held = f"They miss {counted(rivals.holds, 'move')}"
    for n, check in _open_checks(party):
        label, detail = f"Hinder them with {check.check}", f"No points. {held}, or gain one if this fails"
        yield _roll(party, who, n, f"hinder.{n}", label, detail, rivals.harder_by, is_special=True)
    for key, (label, is_spell, works) in ASSAULTS.items():
        result = held if works else "They gain nothing" if is_spell else "They gain a move"
        yield Option(key, _with_slot(label, party), _defence(party, is_spell, "Their") + result, is_special=True)


def trick_options(party: Party) -> Iterator[Option]:
    """The key of a trick is its number, a dot, and the number of a strike's target."""
    course = party.course
    for n, trick in enumerate(course.showdown.tricks if course.showdown else ()):
        if not may_trick(party, THE_GAME, n)[0]:
            continue
        if trick.effect == "obstruct":
            yield Option(f"{n}.0", trick.name, f"{all_raised_by(trick.amount, course.game)} until the round ends")
        elif trick.effect == "boarders":
            yield Option(f"{n}.0", trick.name, f"{trick.amount} damage now and each round, until Defence succeeds")
        elif trick.effect == "setback":
            yield Option(f"{n}.0", trick.name, f"The party loses {counted(trick.amount, 'point')} on its card")
        for who in np.flatnonzero(party.waiting(THE_GAME)[0]) if trick.effect == "strike" else ():
            save = int(course.saves(party.rules.dodge)[who])
            chance = prospect(course.game, trick.amount - save).chance
            detail = f"Their {party.rules.dodge}, or they lose this turn"
            label, rating = f"{trick.name}, at {course.party[who].name}", rating_of(trick.amount - save, course.game)
            yield Option(f"{n}.{who}", label, detail, save, trick.amount, chance, rating=rating)
