"""A game's ratings as rolls of the dice that a table has."""

from __future__ import annotations

from itertools import product

from chasegen.core.data import View, view_of
from chasegen.core.dice import D20
from chasegen.engine.pages import Card
from chasegen.games.team.game import TeamGame

_D6, _LARGEST_POOL = range(1, 7), 20
# The chance of each total or more on 2d6, and of at least one 6 in each size of pool.
_ON_2D6 = {total: sum(a + b >= total for a, b in product(_D6, _D6)) / 36 for total in range(3, 13)}
_IN_A_POOL = {dice: 1 - (5 / 6) ** dice for dice in range(1, _LARGEST_POOL + 1)}


def _nearest(chances: dict[int, float], chance: float) -> int:
    return min(chances, key=lambda key: abs(chances[key] - chance))


def _row(word: str, dc: int) -> View:
    """`off` is how far from the chance the 2d6 or the pool is, in points."""
    chance = (D20 + 1 - dc) / D20
    total, dice = _nearest(_ON_2D6, chance), _nearest(_IN_A_POOL, chance)
    off = 100 * max(abs(_ON_2D6[total] - chance), abs(_IN_A_POOL[dice] - chance))
    return view_of(rating=word, d20=dc, percent=round(100 * chance), on_2d6=total, pool=dice, off=off)


def rolls_cards(game: TeamGame) -> list[Card]:
    """The card that turns ratings into rolls, if the game has them."""
    if not game.ratings:
        return []
    rows = [_row(word, dc) for word, dc in game.ratings.ladder.items()]
    content = view_of(rows=rows, step=100 * game.ratings.step // D20)
    return [Card("rolls", "What to Roll", "For the players · With any dice", "team/rolls.html", content, fit=1)]
