"""Rolling new chases."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any

from chasegen.app.chase import Chase, Roller
from chasegen.app.inputs import read_inputs
from chasegen.games import DEFAULT_GAME
from chasegen.generate.seeds import settle_seed

KINDS = {"zones": "zone_chase:ZoneChase", "roads": "road_chase:RoadChase", "deck": "deck_chase:DeckChase"}
SCENE_KINDS = ["zones", "roads"]
_ROLLED_AHEAD = 6


def kind_named(kind: str) -> type[Chase[Any]]:
    """Loading only the kind in use saves 0.05 s."""
    found: type[Chase[Any]] = resolve_name(f"chasegen.app.{KINDS[kind]}")
    return found


def roller_for(kind: str, given: Mapping[str, Any], usual_game: str = DEFAULT_GAME) -> Roller:
    """Read the files that the options name, and check the options, once for any number of seeds."""
    options, inputs = read_inputs(given)
    return kind_named(kind).roller(options, replace(inputs, usual_game=usual_game))


def seeds_from(seed: str | None, count: int | None = None) -> list[str]:
    seed = settle_seed(seed)
    return [f"{seed}-{number}" for number in range(1, count + 1)] if count and count > 1 else [seed]


def rolled_ahead(roller: Roller, seeds: Sequence[str]) -> Iterator[Chase[Any]]:
    """The next few are rolled while the caller prints this one."""

    def ready(seed: str) -> Chase[Any]:
        chase = roller.roll(seed)
        chase.outlook()
        return chase

    with ThreadPoolExecutor(1) as ahead:
        coming: deque[Future[Chase[Any]]] = deque()
        try:
            for seed in seeds:
                coming.append(ahead.submit(ready, seed))
                if len(coming) > _ROLLED_AHEAD:
                    yield coming.popleft().result()
            yield from (each.result() for each in coming)
        finally:
            ahead.shutdown(cancel_futures=True)
