"""A race: the rivals go down their track, the party may hinder them, and the first out wins."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from chasegen.engine.batches import Flags, Ints
from chasegen.engine.luck import TurnDice
from chasegen.kinds.team.rules.degrees import SUCCESS
from chasegen.kinds.team.rules.party import NOBODY, Deed, Party


def are_in_reach(party: Party, games: Ints) -> Flags:
    """Whether the party has a try at hindering left, and the rivals are short of the last card and their last row."""
    course, rivals = party.course, party.course.scene.rivals
    is_short = (party.their_step[games] < course.length - 1) & (party.their_row[games] < len(course.track) - 1)
    return np.asarray(is_short & (party.hindrances[games] < (rivals.hinders if rivals else 0)))


def may_hinder(party: Party, games: Ints) -> Flags:
    return np.asarray(party.waiting(games) & are_in_reach(party, games)[:, None])


def hinder(party: Party, games: Ints, who: Ints, approach: Ints, dice: TurnDice, extra: int = 0) -> Deed:
    """Rolls an approach at a higher DC, for no points. A success holds the rivals, and a failure gives them a move."""
    rivals = party.course.scene.rivals
    assert rivals
    result = party.attempt(games, who, approach, np.zeros(len(games), bool), dice, extra, rivals.harder_by)
    party.boost[games] = 0
    _hindered(party, games, who, result.degree >= SUCCESS, result.degree < SUCCESS)
    result = replace(result, points=np.zeros_like(games))
    return Deed("hinder", games, party.place[games], who, approach, np.full(len(games), NOBODY), result, dice)


def assail(party: Party, games: Ints, who: Ints, is_spell: bool, works: bool) -> Deed:
    """Hinders with a weapon or a spell, by the game's own rules. A spell that fails gives the rivals nothing."""
    _hindered(party, games, who, np.full(len(games), works), np.full(len(games), not (works or is_spell)))
    return Deed("spell-on-rivals" if is_spell else "attack-rivals", games, party.place[games], who, works=works)


def _hindered(party: Party, games: Ints, who: Ints, works: Flags, backfires: Flags) -> None:
    assert party.course.scene.rivals
    party.has_acted[who, games] = True
    party.hindrances[games] += 1
    party.held[games[works]] += party.course.scene.rivals.holds
    _next_row(party, games[backfires])


def rivals_move(party: Party, games: Ints) -> Deed:
    """They go down a row, unless they are held. Below the last, they are out."""
    was, is_held = party.their_step[games], party.held[games] > 0
    party.held[games[is_held]] -= 1
    _next_row(party, games[~is_held])
    return Deed("advance", games, party.place[games], was=was, is_held=is_held)


def finishing_early(party: Party, games: Ints) -> Ints:
    """The games in which the rivals' last move is due now, before the whole party has had its turn."""
    course, turns = party.course, party.course.last_turns
    is_last = (party.their_row[games] == len(course.track) - 1) & (party.held[games] == 0)
    has_had_them = party.has_acted[:, games].sum(axis=0) >= turns
    return np.asarray(games[is_last & has_had_them & (party.ended_in[games] == 0) & (turns < len(course.party))])


def _next_row(party: Party, games: Ints) -> None:
    course = party.course
    party.their_row[games] += 1
    party.their_step[games] = np.take([*(row.step for row in course.track), course.length], party.their_row[games])
