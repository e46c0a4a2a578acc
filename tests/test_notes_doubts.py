from pathlib import Path

import pytest

from chasegen import api
from chasegen.app.scenes import chase_of
from chasegen.files.reading import Source
from chasegen.notes.reading import read_notes

WALLS = "Wall - Athletics 30, Arcana 28\nthe bakery\nKeep - Stealth 31\nnorth gate\n"


def read(text):
    return read_notes([Source("notes.txt", text, False)])[0]


def verdict(text, **options):
    Path("notes.txt").write_text(text)
    return chase_of(api.roll("zones", "a", from_="notes.txt", game="5e", **options)).verdict


@pytest.mark.parametrize("title", ["Run", "RUN!", "The Getaway", "After him!", "# Midnight"])
def test_a_first_line_that_is_clearly_the_title_is_that(title):
    notes = read(f"{title}\n{WALLS}")
    assert notes.title.lower() == title.lstrip("# ").lower() and notes.obstacles[0].name == "Wall"
    assert all(each.line != 1 for each in notes.problems)


@pytest.mark.parametrize("rest", [WALLS, "the bakery\nnorth gate\nthe mill\n", "Wall - Athletics 12\nKeep - Stealth 9"])
def test_a_first_line_that_may_be_the_title_is_named_once(rest):
    notes = read(f"Midnight\n{rest}")
    [doubt] = [each for each in notes.problems if each.line == 1]
    assert notes.obstacles[0].name == "Midnight" and "first obstacle" in doubt.message and "#" in doubt.remedy


@pytest.mark.parametrize("text", ["1. Run\n2. Wall\n3. Gate", "Chicken Run\nOld Wall\nNorth Gate"])
def test_a_first_line_like_the_rest_is_an_obstacle(text):
    notes = read(text)
    assert len(notes.obstacles) == 3 and not notes.problems


def test_a_chase_that_only_spells_can_win_is_not_called_easy(run):
    judged = verdict(f"Yard\n{WALLS}")
    assert judged.is_unfair and judged.remarks[0].startswith("All but unwinnable")
    assert "wins 0% of the time without spells. It wins 100% only if a spell" in judged.remarks[0]


def test_a_chase_that_is_won_in_spite_of_such_cards_says_so(run):
    assert "though everyone is stuck" in verdict(WALLS, fleeing="party").remarks[0]


def test_an_easy_chase_is_still_called_easy(run):
    easy = "".join(f"{name} - Athletics 2 (1 point)\n" for name in ("Wall", "Moat", "Keep", "Gate"))
    assert verdict(easy).remarks[0].startswith("Too easy")
