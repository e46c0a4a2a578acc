"""What the other side does, what comes of drawing level with it, and how a chase ends.

Whoever plays a chase calls `settle` after each turn, and `close_round` once nobody is waiting.
Both yield what happens.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from chasegen.engine.batches import Flags, Ints, damage_rolled
from chasegen.engine.luck import TurnDice
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rules.degrees import SUCCESS, degree
from chasegen.kinds.team.rules.party import Deed, Party
from chasegen.kinds.team.rules.race import finishing_early, rivals_move
from chasegen.kinds.team.scene import TeamScene
from chasegen.packs.map_rules import OVERTAKINGS_TO_LOSE


def settle(party: Party, games: Ints) -> Iterator[Deed]:
    """Sees whether the party has got out, or has reached a quarry. The other side always comes to a showdown."""
    course, is_chasing = party.course, party.course.schedule.is_chasing
    place = party.place[games]
    _end(party, games[place == course.out], is_caught=course.schedule.catch_is_a_win)
    if course.scene.rivals:
        yield from _rivals_move(party, finishing_early(party, games))
    elif not course.scene.clock:
        party.their_step[games[course.is_showdown[place]]] = course.schedule.furthest
    if is_chasing:
        is_level = (course.step[place] >= party.their_step[games]) & ~course.is_showdown[place]
        yield from _draw_level(party, games[is_level & (place != course.out)])


def close_round(party: Party) -> Iterator[Deed]:
    """Ends the round in every game, moves the other side, and begins the next."""
    schedule = party.course.schedule
    yield (way_round := party.find_way_round())
    yield from settle(party, way_round.games)
    if party.round == schedule.last_round:
        _end(party, party.running(), is_caught=not schedule.is_chasing)
    yield from _boarders_at_work(party, party.running())
    if party.course.scene.rivals:
        yield from _rivals_move(party, party.running())
        party.begin_round()
    elif schedule.is_chasing:
        party.begin_round()
        yield from _quarry_moves(party, party.running())
    else:
        yield from _pursuers_move(party, party.running()) if not party.course.scene.clock else ()
        party.begin_round()


def _boarders_at_work(party: Party, games: Ints) -> Iterator[Deed]:
    if party.course.showdown and len(games := games[party.is_boarded[games]]):
        party.damage_ride(games, sum(each.amount for each in party.course.showdown.tricks if each.effect == "boarders"))
        yield Deed("boarded", games, party.place[games])


def _rivals_move(party: Party, games: Ints) -> Iterator[Deed]:
    yield rivals_move(party, games)
    _end(party, games[party.their_row[games] == len(party.course.track)], is_caught=False)


def _quarry_moves(party: Party, games: Ints) -> Iterator[Deed]:
    """It goes first in a round. After a close call it may be there already."""
    was, schedule = party.their_step[games], party.course.schedule
    party.their_step[games] = np.maximum(was, schedule.step_during(party.round))
    yield Deed("advance", games, party.place[games], was=was)
    _end(party, games[party.their_step[games] >= schedule.length], is_caught=False)


def _pursuers_move(party: Party, games: Ints) -> Iterator[Deed]:
    was, schedule, ours = party.their_step[games], party.course.schedule, party.course.step[party.place[games]]
    theirs = np.maximum(was, schedule.step_during(party.round + 1))
    if party.course.showdown:
        theirs = np.minimum(theirs, ours - party.is_blocked[games])
    party.their_step[games] = theirs
    yield Deed("advance", games, party.place[games], was=was)
    if schedule.escape_lead:
        party.by_lead[far_ahead := games[ours - theirs >= schedule.escape_lead]] = True
        _end(party, far_ahead, is_caught=False)
    yield from _draw_level(party, games[theirs >= ours])


def _draw_level(party: Party, games: Ints) -> Iterator[Deed]:
    """A catch, unless the side that is caught has a close call left. Then it gets ahead, and pays."""
    course, showdown, place = party.course, party.course.showdown, party.place[games]
    if course.scene.threat:
        yield Deed("overtaken", games, place)
    escapes = len(showdown.close_calls) if showdown else OVERTAKINGS_TO_LOSE - 1 if course.scene.threat else 0
    is_free = party.close_calls[games] < escapes
    _end(party, games[~is_free], is_caught=True)
    games, place = games[is_free], place[is_free]
    party.close_calls[games] += 1
    if not showdown:
        return
    if course.schedule.is_chasing:
        party.their_step[games] = np.minimum(course.step[place] + showdown.quarry_jumps, course.schedule.furthest)
        party.eased[games] += showdown.close_call_points
    else:
        party.eased[games] -= showdown.close_call_points
        party.go(games, course.leads_to[place, 0])
    yield Deed("close-call", games, place)


def _end(party: Party, games: Ints, is_caught: bool) -> None:
    party.ended_in[games], party.caught[games] = party.round, is_caught


def may_trick(party: Party, games: Ints, number: int) -> Flags:
    """Whether this trick may be played: once in a chase, and one in a round, between any two turns.

    Rivals have each only on the row of their track where they gave up a move for it.
    """
    assert party.course.showdown
    is_setback = party.course.showdown.tricks[number].effect == "setback"
    has_use = party.points[games] > 0 if is_setback else party.waiting(games).any(axis=1)
    if track := party.course.track:
        has_use &= np.isin(party.their_row[games], [n for n, row in enumerate(track) if row.trick == number])
    return np.asarray(
        has_use & ~party.has_played[number, games] & ~party.had_trick[games] & (party.ended_in[games] == 0)
    )


def play_trick(party: Party, games: Ints, number: int, target: Ints, dice: TurnDice, extra: int = 0) -> Deed:
    """Plays a trick. Only a strike has a `target`, who must be waiting, and loses the turn unless they dodge."""
    course = party.course
    assert course.showdown
    trick = course.showdown.tricks[number]
    party.has_played[number, games] = party.had_trick[games] = True
    if trick.effect == "obstruct":
        party.obstructed[games] = trick.amount
    elif trick.effect == "setback":
        party.earn(games, -trick.amount, party.place[games])
    elif trick.effect == "boarders":
        party.is_boarded[games] = True
        party.damage_ride(games, trick.amount)
    else:
        dodge = course.saves(party.rules.dodge)[target] + extra
        party.has_acted[target, games] = degree(course.game, dice.d20, dodge, trick.amount) < SUCCESS
    who = target if trick.effect == "strike" else None
    return Deed(trick.effect, games, party.place[games], who, dice=dice, trick=number)


def hurt_by_threat(party: Party, games: Ints, luck: NDArray[np.float64]) -> Ints:
    """Deals a threat's damage to everyone whom it has overtaken, and returns how much."""
    damage = damage_rolled(threat_damage(party.course.scene, party.course.game), luck)
    party.damage[:, games] += damage
    return damage


def threat_damage(scene: TeamScene, game: TeamGame) -> str:
    return (scene.threat and not game.ratings and scene.threat.damage) or game.hazard_damage(scene.level)
