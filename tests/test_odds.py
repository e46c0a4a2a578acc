import json
import random
from functools import cache

import pytest
from helpers import EXAMPLES, TERMINAL, by_the_book, cast_from, odds_of, plain_zone, runner, scene, sprint, zone

import chasegen
from chasegen.games.cast import Cast
from chasegen.games.pf1.totals import total

HALF, SURE, NEVER = 9, 30, -9  # Perception bonuses against base DC 20


def race(*zones, quarry, pursuer=SURE, head_start=2, speed=30):
    cast = {"foes": [runner("Hare", speed, Perception=quarry)], "party": [runner("Hound", Perception=pursuer)]}
    return odds_of(scene(*zones, cast=cast, head_start=head_start, speed=30))


def line(count=3):
    return [plain_zone(n, n + 1 if n < count else None, dc=20) for n in range(1, count + 1)]


def test_by_hand_with_even_chances():
    # Each zone: two tries, and then whichever is quicker of trying on (2 rounds) and the Long Way Round (2.55).
    odds = race(*line(), quarry=HALF)
    hare = odds.participants[0]
    assert [each.chance for each in hare.zones] == [0.5] * 3
    assert hare.expected_rounds == 6
    # The hound is in zone 2 after round 3 and waits in 3 from round 4. The hare needs 3 successes in its first 4 turns,
    # and at least 2 in the first 3, which follows.
    assert odds.catch_chance == pytest.approx(1 - 5 / 16, abs=0.02)


def test_by_hand_with_no_chance_at_all():
    # Two turns waiting, one to enter, and a sprint of DC 36 at +24: 45% at once, and sure the next turn.
    hare = race(*line(), quarry=NEVER).participants[0]
    assert hare.expected_rounds == pytest.approx(3 * 4.55)
    assert hare.long_way_round == [1, 2, 3]


@pytest.mark.parametrize("head_start, caught", [(0, 1), (1, 0)])
def test_by_hand_when_nobody_fails(head_start, caught):
    assert race(*line(), quarry=SURE, head_start=head_start).catch_chance == caught


def test_by_hand_in_a_dead_sprint():
    # DC 66. The hare runs 240 ft. a turn: 15% at once, then sure. The hound shares the zone, but has not run as far.
    odds = race(sprint(1, 2, 300), *line()[1:], quarry=SURE, head_start=0, speed=60)
    assert (odds.participants[0].zones[0].chance, odds.participants[0].zones[0].sprint_turns) == (0.15, 1.85)
    # Only if the hare needs two turns, and the hound makes its 15% on the second, do they meet in zone 2.
    assert odds.catch_chance == pytest.approx(0.85 * 0.15, abs=0.015)


def tricky(**keys):
    then = keys.pop("then", [])
    checks = ("Perception", 20, 3, {"then": then}), ("Spellcraft", 15, 3)
    return [plain_zone(1, 2, dc=1), zone(2, *checks, type="complex", **keys), plain_zone(3, None, dc=1)]


@pytest.mark.parametrize(
    "keys, bonus, rounds",
    [
        # 75%: a failure costs two turns, so E = 1 + (1 + E) / 4.
        ({"complication": {"kind": "delay"}}, 14, 2 + 5 / 3),
        # A failure costs the turn in zone 1 again, which comes to the same.
        ({"setback": {"to": 1}}, 14, 2 + 5 / 3),
        # Reached in round 2, when it is closed.
        ({"then": ["closed"]}, SURE, 4),
        # Dropped into zone 3 as round 1 ends.
        ({"timed": {"after_rounds": 1, "to": 3}}, NEVER + 9, 2),
        # Sure until round 1 ends, and 75% after.
        ({"timed": {"after_rounds": 1, "raise_dc": 5}}, 19, 2 + 4 / 3),
    ],
)
def test_by_hand_with_consequences(keys, bonus, rounds):
    assert race(*tricky(**keys), quarry=bonus).participants[0].expected_rounds == pytest.approx(rounds, abs=0.01)


class Player:
    """A plain second reading of the rules: it searches every option to a fixed depth, and rolls real dice."""

    DEPTH = 70

    def __init__(self, chase, who, flees):
        self.chase, self.who, self.flees, self.zones = chase, who, flees, chase.by_id
        self.run = who.speed.land * (who.run or 4)
        self.strength = ((who.abilities.get("str") or 10) - 10) // 2
        self.cost, self.choice, self.options = cache(self.cost), cache(self.choice), cache(self.options)

    def enter(self, number, delayed=False):
        """Zone, turns spent, feet run (None outside a sprint), and whether a turn is lost."""
        return None if number is None else (number, 0, 0 if self.zones[number].is_sprint else None, delayed)

    def options(self, state, clock, fired):
        """For each thing that can be done, the state after each face of the d20."""
        number, turns, feet, delayed = state
        here, pace = self.zones[number], self.chase.speed // 5
        stay = (number, min(2, turns + 1), feet, False)
        if delayed:
            return [[stay] * 20]
        if feet is not None:
            need = -(-(here.range if here.is_sprint else 5 * self.chase.speed) // 5) + pace
            bonus, on = self.strength + self.run // 5 + feet // 5, (number, 0, feet + self.run, False)
            return [[self.enter(here.checks[0].to) if d + bonus >= need else on for d in range(1, 21)]]
        raised = (here.timed.raise_dc or 0) if number in fired else 0
        slow = bool(here.complication) and here.complication.kind == "delay"
        found = []
        for check in here.checks:
            bonus = total(self.who, check.but(base_dc=check.base_dc + raised))
            to = [check.to, *check.then][(clock - 1) % (1 + len(check.then))]
            naturals = check.check in "Fortitude Reflex Will Bull Rush Overrun Dirty Trick Reposition Steal Trip"
            if bonus is None or to == 0:
                continue
            faces = []
            for d in range(1, 21):
                if (
                    (d == 20 or (d > 1 and d + bonus >= check.base_dc + raised + pace))
                    if naturals
                    else d + bonus >= check.base_dc + raised + pace
                ):
                    faces.append(self.enter(to))
                elif check.fall and d + bonus <= check.base_dc + raised - 5:
                    faces.append(self.enter(check.fall.to, slow))
                else:
                    faces.append(self.enter(here.setback.to, slow) if here.setback else (*stay[:3], slow))
            found += [faces] if faces[-1] == self.enter(to) else []
        return found + [[(number, 0, 0, False)] * 20] * (turns == 2) + [[stay] * 20]

    def due(self, clock):
        return frozenset(z.id for z in self.zones.values() if z.timed and (z.timed.after_rounds or 999) <= clock)

    def settle(self, state, fired):
        if state and state[0] in fired and state[2] is None and self.zones[state[0]].timed.to:
            return self.enter(self.zones[state[0]].timed.to, state[3])
        return state

    def price(self, faces, clock):
        return sum(faces.count(s) * self.cost(self.settle(s, self.due(clock)), clock + 1) for s in set(faces)) / 20

    def cost(self, state, clock):
        if state is None or clock > self.DEPTH:
            return 0
        return 1 + min(self.price(faces, clock) for faces in self.options(state, clock, self.due(clock - 1)))

    def choice(self, state, clock, fired):
        return min(self.options(state, clock, fired), key=lambda faces: round(self.price(faces, clock), 6))

    def turn(self, state, clock, fired, dice):
        if state is None:
            return None
        waits = not self.flees and self.zones[state[0]].finish
        if waits and (not self.zones[state[0]].is_sprint or state[2] == 10**6):
            return state
        after = dice.choice(self.choice(state, clock, fired))
        return (state[0], 0, 10**6, False) if waits and after is None else after


def brute_force(chase, plays=3000):
    starts, dice = [z.id for z in chase.zones if z.start], random.Random(1)
    sides = [chase.cast.foes, chase.cast.party][:: 1 if chase.fleeing == "foes" else -1]
    players = [Player(chase, who, flees) for side, flees in zip(sides, (True, False), strict=True) for who in side]
    quarry, others = len(sides[0]), starts[1:] or starts
    first = [starts[0]] * quarry + [others[n % len(others)] for n in range(len(sides[1]))]
    crowds = {z.id: z.timed.after_participants for z in chase.zones if z.timed and z.timed.after_participants}
    catches = 0
    for _ in range(plays):
        states, seen, fired = [p.enter(n) for p, n in zip(players, first, strict=True)], set(), frozenset()
        for clock in range(1, 200):
            running = range(len(players) if clock > chase.head_start else quarry)
            for n in running:
                before, states[n] = states[n], players[n].turn(states[n], clock, fired, dice)
                seen |= {(state[0], n) for state in (before, states[n]) if state}
            fired = players[0].due(clock) | {z for z, many in crowds.items() if sum(z == s for s, _ in seen) >= many}
            for n in running:
                states[n] = players[n].settle(states[n], fired)
            caught = any(
                q and q[0] == p[0] and (not chase.by_id[q[0]].is_sprint or p[2] >= q[2])
                for q in states[:quarry]
                for p in states[quarry : len(running)]
            )
            catches += caught
            if caught or not any(states[:quarry]):
                break
    rounds = [p.cost(p.enter(n), 1 if p.flees else chase.head_start + 1) for p, n in zip(players, first, strict=True)]
    return catches / plays, rounds


def on_foot(chase):
    chase = chase.but(without=["hunting", "book-flights", "foe-card"], tactics=False, edge=None, lead=None)
    party = tuple(who.but(spell=None) for who in cast_from(EXAMPLES / "party.yaml"))
    vesk = cast_from(EXAMPLES / "foes.txt")[0].but(hit_points=None)
    return chase.but(cast=Cast(party=party[:3], foes=(vesk, party[3])))


CHASES = {
    "the rail terminal": lambda: chasegen.load(TERMINAL).but(head_start=5),
    "by the book": lambda: by_the_book("book", zones=5, head_start=9),
    "the party fleeing": lambda: by_the_book("run", zones=6, apl=1, fleeing="party", head_start=7),
    **{
        f"fitted {seed}": lambda seed=seed: chasegen.roll(
            "zones", seed, env="dungeon", difficulty="normal", head_start=4
        )
        for seed in "abcdef"
    },
}


@pytest.mark.parametrize("name", CHASES)
def test_against_a_brute_force_player(name):
    chase = on_foot(CHASES[name]().but(showdown=None, foe=None))
    odds, (caught, rounds) = odds_of(chase), brute_force(chase)
    assert [each.expected_rounds for each in odds.participants] == pytest.approx(rounds, abs=0.02)
    assert 0.02 < caught < 0.98, "a foregone chase would prove little"
    assert odds.catch_chance == pytest.approx(caught, abs=0.03)


def test_the_command_gives_a_whole_distribution_with_no_cast(run):
    odds = json.loads(run("odds", TERMINAL, "--json"))
    assert sum(odds["caught_by_round"]) == pytest.approx(odds["catch_chance"])
    assert sum(odds["caught_by_round"] + odds["escaped_by_round"]) == pytest.approx(1)
    assert [(each["typical"], each["start"]) for each in odds["participants"]] == [(True, 1)] + [(True, 2)] * 4
    assert f"Catch chance {round(100 * odds['catch_chance'])}%" in run("odds", TERMINAL)


def test_road_odds_by_hand(run):
    run(
        "roads",
        "--route",
        "superhighway,highway",
        "--chased",
        "motorcycle:rookie",
        "--difficulty",
        "book",
        "--format",
        "html",
        "-o",
        "kit",
    )
    fast, highway = [
        {(c["name"], c["terrain"]): c for c in r["checks"]} for r in json.loads(run("odds", "kit", "--json"))["roads"]
    ]
    turn = fast["J-Turn", "Oncoming Traffic"]
    assert (turn["dc"], turn["impossible"]) == (32, True)
    assert turn["by_bonus"][-1] == {"bonus": 20, "chance": 0.45, "damage": pytest.approx(0.55 * 27.5, abs=0.1)}
    # Wisdom +2 and Speed 5 against DC 17, and 4d10 on a failure.
    assert highway["Section Missing", None]["by_vehicle"][0] == {"bonus": 7, "chance": 0.55, "damage": 9.9}
    assert [each and each["chance"] for each in highway["Shipping Truck", None]["by_vehicle"]] == [0.4, None, None]
    assert "Nobody here can make: J-Turn in Oncoming Traffic" in run("odds", "kit")
