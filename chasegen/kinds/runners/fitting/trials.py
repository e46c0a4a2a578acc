"""Playing a chase with many settings at once, to see what each comes to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

import numpy as np

from chasegen.kinds.runners.players.race import Race, Step
from chasegen.kinds.runners.rules.entrants import zone_after_lead

_EARLY_ROUND = 2


@dataclass(frozen=True)
class Trial:
    """How a setting played. For foes it is a lead and an edge; for a threat, the round it enters and its pace.

    All but `rounds` of what follows the showdown's rise are percentages of games.
    """

    opening: int
    strength: float
    rise: float
    caught: float
    rounds: float
    early: float
    last_card: float
    close_calls: float


def played(
    race: Race, settings: Sequence[tuple[int, float]], most_games: int, attempt: int, rises: Sequence[int] = ()
) -> list[Trial]:
    """Plays every setting on the same dice, all in one batch. Each has its own rise, or else the scene's."""
    scene, course = race.course.scene, race.course
    games = race.games_to_play(most_games)
    openings, strengths = (np.repeat(values, games) for values in zip(*settings, strict=True))
    state = race.opening(len(strengths))
    if rises:
        state = replace(state, raise_dc=np.repeat(rises, games))
    if scene.threat:
        state = replace(state, threat_enters=openings, threat_pace=strengths)
    elif scene.lead_is_behind:
        state = replace(state, lag=openings, edge=strengths.astype(np.intp))
    else:
        starts = [
            [course.place_of[zone_after_lead(scene, each.start, lead if each.flees else 0)] for lead, _ in settings]
            for each in course.entrants
        ]
        state = replace(state, place=np.repeat(starts, games, axis=1), edge=strengths.astype(np.intp))
    plays_the_last = np.zeros(state.games, bool)

    def note(step: Step) -> None:
        if step.runner and step.events and step.runner.in_party:
            is_there = course.is_finish[step.before.place[step.runner.index]]
            plays_the_last[step.games[is_there & (step.events.d20 > 0)]] = True

    results = race.play(state, f"fit {attempt}", np.arange(len(strengths)) % games, note)
    shares = (results.caught, results.rounds <= _EARLY_ROUND, plays_the_last, results.close_calls > 0)
    caught, *others = (100 * each.reshape(-1, games).mean(axis=1) for each in shares)
    figures = zip(state.raise_dc[::games], caught, results.rounds.reshape(-1, games).mean(axis=1), *others, strict=True)
    return [Trial(*setting, *map(float, row)) for setting, row in zip(settings, figures, strict=True)]


def mixed(low: Trial, high: Trial, share: float) -> Trial:
    """What to expect of the setting that lies this share of the way from one to the other."""
    return Trial(low.opening, *(a + share * (b - a) for a, b in zip(astuple(low)[1:], astuple(high)[1:], strict=True)))
