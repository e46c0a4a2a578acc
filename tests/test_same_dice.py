"""The simulated games, played again through the live table on the same dice, end in the same way."""

import numpy as np
import pytest
from helpers import EXAMPLES, FAULTS, TERMINAL

import chasegen
from chasegen.app.scenes import chase_of
from chasegen.engine.luck import SeededDice
from chasegen.engine.table import TableAction
from chasegen.kinds.runners.players.race import Race
from chasegen.kinds.runners.rules.moves import CHECK, WAIT
from chasegen.kinds.runners.rules.rounds import may_act
from chasegen.kinds.runners.rules.state import Phase
from chasegen.kinds.runners.rules.turns import NO_MOVE
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.party import NOBODY, Party

GAMES = 12


class Scripted:
    """Dice that fall as they are told."""

    def __init__(self, faces=(), fractions=()):
        self.faces, self.fractions = list(faces), list(fractions)

    def add(self, dice, game):
        *faces, damage = (each[game] for each in dice)
        self.faces += map(int, faces)
        self.fractions.append(float(damage))
        return self

    def roll(self, sides):
        return self.faces.pop(0)

    def fraction(self):
        return self.fractions.pop(0)


RUNNERS = {
    "fitted": {"forks": 2},
    "fleeing": {"fleeing": "party", "foes": EXAMPLES / "foes.txt"},
    "by the book": {"difficulty": "book", "zones": 6, "head_start": 3},
    "a threat": {"threat": "fire", "forks": 1},
    "a flier": {"party": FAULTS / "party-with-flier.yaml"},
    "several ends": {"starts": 2, "finishes": 2, "zones": 12, "foes": EXAMPLES / "foes.txt"},
    "with tactics": {"forks": 1},
    "every twist": None,
}


@pytest.mark.parametrize("name", RUNNERS)
def test_runners(name):
    scene = chasegen.roll("zones", "dice", **RUNNERS[name]) if RUNNERS[name] else chasegen.load(TERMINAL)
    scene = scene.but(showdown=None, foe=None) if name == "with tactics" else scene
    race, actions = Race(scene), [[] for _ in range(GAMES)]
    spotting = [
        SeededDice(scene.seed, "test", 0, n, "opening").one_turn(np.arange(GAMES)) for n in range(len(race.runners))
    ]
    dice = [Scripted([int(each.extra_d20[game]) for each in spotting]) for game in range(GAMES)]

    def note(step):
        for n, game in enumerate(step.games):
            if not step.runner:
                dice[game].fractions += [step.dice.damage[n]] * (step.after.phase is Phase.CLOSE)
            elif may_act(race.runners, step.runner, step.before)[n]:
                move = (WAIT, 0) if step.action.move[n] in (NO_MOVE, WAIT) else (each[n] for each in step.action[:2])
                move = (*move, step.action.friend[n]) if _is_helping(step, n) else move
                actions[game].append(TableAction(kind="option", who=step.runner.index, option=".".join(map(str, move))))
                dice[game].add(step.dice, n)

    results = race.play(race.opening(GAMES), "test", watch=note)
    assert len({*results.rounds}) > 1
    for game in range(GAMES):
        table = chase_of(scene).table(dice[game])
        for action in actions[game]:
            table = table.after(_with_a_plain_target(action, table), dice[game])
        assert (table.ending.is_caught, table.round) == (results.caught[game], results.rounds[game])
        assert table.state.damage[:, 0].tolist() == results.damage[:, game].tolist()
        assert table.state.close_calls[0] == results.close_calls[game]
        assert not dice[game].faces and not dice[game].fractions


def _is_helping(step, n):
    runner, action = step.runner, step.action
    is_a_check = action.move[n] == CHECK and action.friend is not None and action.friend[n] >= 0
    return bool(is_a_check and runner.helps[step.before.place[runner.index, n], action.target[n]])


def _with_a_plain_target(action, table):
    """A simulated player leaves any number as the target of a move that has none."""
    number = int(action.option.split(".")[0])
    has_one = table.runners[action.who].targets(number, table.state.place[action.who, 0]) == 1
    return action.but(option=f"{number}.0") if has_one else action


def _simulated_turns(party):
    """Plays these games out. For each, gives every turn as its round, a table's action and the dice that fell."""
    turns = [[] for _ in range(GAMES)]

    def note(party, deed):
        if deed.action == "way-round":
            for each in turns:
                each.append((party.round, TableAction(kind="end-round"), Scripted()))
        for n, number in enumerate(deed.games if deed.who is not None or deed.trick is not None else ()):
            dice = Scripted().add(deed.dice, n) if deed.dice else Scripted()
            turns[number].append((party.round, _as_a_table_action(party, deed, n), dice))

    Players(party.course).play(party, "test", watch=note)
    return turns


def _as_a_table_action(party, deed, n):
    who = 0 if deed.who is None else int(deed.who[n])
    if deed.trick is not None:
        return TableAction(kind="option", who=len(party.course.party), option=f"{deed.trick}.{who}")
    if deed.approach is None:
        return TableAction(kind="option", who=who, option={"spell": "spell", "temptation": "stop"}[deed.action])
    helper = None if deed.helper[n] == NOBODY else int(deed.helper[n])
    heading = f"{deed.action}." if deed.action in ("block", "hinder", "spur") else ""
    return TableAction(kind="option", who=who, option=heading + str(deed.approach[n]), helper=helper)


@pytest.mark.parametrize("game", ["pf2", "5e"])
@pytest.mark.parametrize(
    "options",
    [
        {"forks": 2},
        {"fleeing": "party"},
        {"fleeing": "party", "difficulty": "book"},
        {"threat": "fire"},
        {"clock": 0},
        {"rivals": True},
        {"ride": "horses"},
        {"ride": "wagon", "fleeing": "party", "forks": 2},
        {"ride": "ship", "rivals": True},
    ],
    ids=str,
)
def test_a_team(game, options):
    chase = chase_of(chasegen.roll("zones", "dice", game=game, **options))
    party = Party(Course(chase.scene, chase.team), GAMES)
    turns = _simulated_turns(party)
    assert len({*party.ended_in}) > 1 or len({*party.caught}) > 1
    for number in range(GAMES):
        table = chase.table(Scripted())
        for in_round, action, dice in turns[number]:
            # The table ends a round by itself once nobody may act, and then rolls any threat's damage.
            if not table.ending and table.party.round == in_round:
                dice.fractions.append(0.5)
                table = table.after(action, dice)
        assert (table.ending.is_caught, table.round) == (party.caught[number], party.ended_in[number])
        for name in (
            "place",
            "points",
            "close_calls",
            "eased",
            "their_step",
            "their_row",
            "held",
            "hindrances",
            "wear",
        ):
            assert getattr(table.party, name)[0] == getattr(party, name)[number], name
