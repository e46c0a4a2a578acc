"""Keeping a fitted chase on foot fitted through an edit, while changing as few of its cards as will do."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, Protocol, TypeVar

from chasegen.engine.odds import cost_of_miss
from chasegen.zonemap.targets import TARGETS, CastOdds
from chasegen.zonemap.views.claims import dcs_missed


class _Fittable(Protocol):
    scene: Any

    def __init__(self, scene: Any) -> None: ...
    @property
    def odds(self) -> CastOdds: ...
    def repaced(self: _C, changed: Collection[int] | None = None) -> _C: ...


_C = TypeVar("_C", bound=_Fittable)
# In points of the chance of a catch: a miss that is not worth a changed card, and what the odds' own dice can add.
_NEAR_ENOUGH, _NOISE = 6, 3


def still_fitted(before: _C, after: _C, changed: Collection[int]) -> _C:
    """Fit the edited chase again, unless it is about as near to its target as the GM had left it."""
    if not after.scene.fitting or _miss(after) <= _NEAR_ENOUGH:
        return after
    was_off_target = _miss(before) > TARGETS["tolerance"]["catch"]
    if was_off_target and _miss(after) <= _miss(before) + _NOISE:
        return after
    return nearest_fit(after, lambda: after.repaced(changed), after.repaced)


def nearest_fit(chase: _C, *fits: Callable[[], _C]) -> _C:
    """The first of these fits that is near enough, or else the nearest. One that misses records how near it came."""
    for fit in fits:
        if _miss(chase) > _NEAR_ENOUGH:
            chase = min(chase, fit(), key=_miss)
    fitting = chase.scene.fitting
    assert fitting
    reached = round(100 * chase.odds.catch_chance) if _miss(chase) > TARGETS["tolerance"]["catch"] else None
    return chase if reached == fitting.reached else type(chase)(chase.scene.but(fitting=fitting.but(reached=reached)))


def is_near_enough(chase: _Fittable) -> bool:
    return _miss(chase) <= _NEAR_ENOUGH


def has_unfit_dcs(chase: _Fittable) -> bool:
    """Whether someone is under the floor, or the party's average chance is not that of its difficulty."""
    return any(dcs_missed(chase.scene, chase.odds))


def _miss(chase: _Fittable) -> float:
    assert chase.scene.fitting
    return cost_of_miss(100 * chase.odds.catch_chance, chase.scene.fitting.catch)
