"""A seed rolls the same dice under every version of Python and NumPy."""

import re

from helpers import ROOT
from test_team_rules import PF2, chase

from chasegen.engine.luck import SeededDice
from chasegen.kinds.team.players.choices import Players
from chasegen.kinds.team.players.forecast import team_forecast
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.rules.party import Party


def test_a_stream_is_pinned():
    assert SeededDice("pinned", "odds").raw(2).tolist() == [4213389137846713940, 10923912097825896976]
    assert SeededDice("pinned", "odds").d20(8).tolist() == [5, 12, 12, 7, 6, 11, 19, 19]
    assert SeededDice("pinned", "odds").roll("3d10", 4).tolist() == [13, 18, 18, 14]


def test_a_teams_games_and_odds_are_pinned():
    scene = chase(top="seed: pinned\nclock: 4")
    steps = []

    def note(party, deed):
        if deed.action == "way-round":
            steps.append(party.place.tolist())

    Players(course := Course(scene, PF2)).play(Party(course, 3), "odds", note)
    assert steps == [[0, 1, 0], [0, 2, 2], [1, 2, 2], [1, 3, 2]]
    assert team_forecast(scene, PF2).catch_chance == 0.993


def test_nothing_else_draws_from_a_librarys_dice():
    uses = re.compile(r"\b(?:np|numpy)\.random\b.{0,6}|(?:from|import) random\b|from numpy import .*random")
    package = ROOT / "chasegen"
    found = {
        (path.relative_to(package).as_posix(), use)
        for path in package.rglob("*.py")
        for use in uses.findall(path.read_text("utf-8"))
    }
    assert found == {("core/dice.py", "from random"), ("engine/luck.py", "np.random.PCG64")}
