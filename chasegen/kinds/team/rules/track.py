"""The rivals' track: a row for each round that they need, with where they stand and what they are up to."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from chasegen.kinds.team.scene import TeamScene


class Row(NamedTuple):
    """`step` counts from 0, and so does `trick`, the number of one that they gave up their move for."""

    step: int
    line: str = ""
    trick: int | None = None


def track_of(scene: TeamScene) -> list[Row]:
    """Each burst has a line. Where they stay put, it is by turns for a trick and by a stumble, while those last."""
    if not (rivals := scene.rivals):
        return []
    length = scene.length
    steps = [min(step, length) - 1 for step in rivals.track] or list(range(length))
    bursts, stumbles = iter(rivals.bursts), iter(rivals.stumbles)
    tricks = iter(range(len(scene.showdown.tricks) if scene.showdown else 0))
    rows, stalls = [Row(steps[0])], 0
    for was, step in pairwise(steps[:-1]):
        if step > was:
            rows.append(Row(step, next(bursts, "") if step > was + 1 else ""))
            continue
        trick, stalls = None if stalls % 2 else next(tricks, None), stalls + 1
        rows.append(Row(step, next(stumbles, "") if trick is None else "", trick))
    # They leave by the last card, unless the whole race takes one round.
    return [*rows, Row(length - 1, rivals.finish)] if len(steps) > 1 else [Row(steps[0], rivals.finish)]
