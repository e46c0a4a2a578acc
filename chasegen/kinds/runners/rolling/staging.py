"""Giving a chase its foe, its showdown and its temptations, and each check a manner."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from statistics import mean

from chasegen.games.cast import Participant
from chasegen.games.pf1.totals import total, winning_faces
from chasegen.kinds.runners.rules.entrants import entrants
from chasegen.kinds.runners.scene import SHOWDOWN_RULES, RunnerScene, RunnerZone
from chasegen.packs.tables import Tables
from chasegen.zonemap.layout import Place
from chasegen.zonemap.scene import MANNERS
from chasegen.zonemap.staging import foe_words, misfit_of, showdown_words, with_temptations

# What each flaw of a card's manners costs, against 1 for a word that suits its manner only fairly.
_PER_REPEAT_ON_A_CARD, _PER_USE_SO_FAR, _PER_FACE_EASIER_THAN_STEADY = 4, 0.8, 0.3


def with_few_sprints(places: list[Place]) -> list[Place]:
    """A Dead Sprint offers no choice, so they are short and few, and none is last. A place that the GM chose stays."""
    limits, tamed, after_a_sprint = SHOWDOWN_RULES["sprints"], [], set[int]()
    room = max(1, len(places) // limits["cards_for_each"])
    for place in places:
        if place.type == "dead-sprint" and not place.chosen:
            is_kept = room > 0 and not place.finish and place.id not in after_a_sprint
            place = replace(place, ranges=min(place.ranges, limits["longest"])) if is_kept else place.as_standard()
        if place.type == "dead-sprint":
            room, after_a_sprint = room - 1, after_a_sprint | {*place.exits}
        tamed.append(place)
    return tamed


def usual_numbers(fleeing: str, ride: str | None = None) -> dict[str, int]:
    riding = SHOWDOWN_RULES["on_horseback"][fleeing] if ride else {}
    return dict(SHOWDOWN_RULES["numbers"] | SHOWDOWN_RULES["when_fleeing"][fleeing] | riding)


def staged(scene: RunnerScene, tables: Tables) -> RunnerScene:
    showdown = usual_numbers(scene.fleeing, scene.ride) | showdown_words(scene, tables)
    scene = scene.but(showdown=showdown, foe=foe_words(scene) or None, tactics=True)
    return with_manners(with_temptations(scene, tables), [zone.id for zone in scene.zones if not zone.locked])


def with_manners(scene: RunnerScene, numbers: Iterable[int]) -> RunnerScene:
    """Gives manners to the checks of these zones, if the chase has a showdown."""
    if not scene.showdown:
        return scene
    party, wanted = [each.who for each in entrants(scene) if each.side == "party"], set(numbers)
    used = Counter[str | None](check.manner for zone in scene.zones if zone.id not in wanted for check in zone.checks)
    return scene.but(
        zones=[mannered(_uncrowded(z), party, scene.speed, used) if z.id in wanted else z for z in scene.zones]
    )


def _uncrowded(zone: RunnerZone) -> RunnerZone:
    """The whole party begins on the first card, so an event there that waits for a crowd comes after round 1."""
    if not (zone.start and zone.timed and zone.timed.after_participants):
        return zone
    return zone.but(timed=zone.timed.but(after_participants=None, after_rounds=1))


def mannered(zone: RunnerZone, party: Sequence[Participant], speed: int, used: Counter[str | None]) -> RunnerZone:
    """The zone with manners that differ and suit their words, where a steady check is the easier. Adds to `used`."""
    # One from another game has no DCs yet, and is about to be rolled again.
    if any(check.base_dc is None for check in zone.checks):
        return zone
    checks = zone.checks
    faces = [mean(winning_faces(c.check, total(who, c), zone.printed_dc(c, speed)) for who in party) for c in checks]
    least_used = min(used[manner] for manner in MANNERS)

    def flaws(manners: tuple[str, ...]) -> float:
        steady = min(
            (each for each, manner in zip(faces, manners, strict=True) if manner == "steady"), default=max(faces)
        )
        # A friend who is helped goes by the first arrow, so only a check that leads there may help.
        strays = sum(
            manner == "helping" and c.exits != checks[0].exits for c, manner in zip(checks, manners, strict=True)
        )
        return (
            _PER_REPEAT_ON_A_CARD * (len(manners) - len(set(manners)) + len(manners) * strays)
            + sum(misfit_of(manner, check.check) for check, manner in zip(checks, manners, strict=True))
            + _PER_USE_SO_FAR * sum(used[manner] - least_used for manner in manners)
            + _PER_FACE_EASIER_THAN_STEADY * (max(faces) - steady)
        )

    manners = min(product(MANNERS, repeat=len(checks)), key=lambda each: round(flaws(each), 6))
    used.update(manners)
    return zone.but(checks=[check.but(manner=manner) for check, manner in zip(checks, manners, strict=True)])
