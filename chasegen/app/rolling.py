"""Rolling new chases."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from chasegen.app.inputs import read_inputs
from chasegen.core.errors import Problem
from chasegen.engine.chase import Chase, Inputs, Roller
from chasegen.engine.seeds import settle_seed
from chasegen.games.built_in import DEFAULT_GAME
from chasegen.games.game import Game
from chasegen.games.recognising import game_of
from chasegen.kinds import chase_class, kind_played

_ROLLED_AHEAD = 6


def roller_for(kind: str, given: Mapping[str, Any], usual_game: str = DEFAULT_GAME) -> Roller:
    """Reads the files that the options name, and checks the options, once for any number of seeds."""
    options, inputs = read_inputs(given)
    return roller_with(kind, options, replace(inputs, usual_game=usual_game))


def roller_with(kind: str, options: Mapping[str, Any], inputs: Inputs) -> Roller:
    """Checks the options, with files that are read already. On foot, the game says which kind of chase it is."""
    guessed: list[Problem] = []
    if kind != "roads":
        asked = inputs.tables.game(options["game"]) if options.get("game") else None
        usual = inputs.tables.game(inputs.usual_game)
        if inputs.notes and kind == "zones":
            inputs, usual, guessed = _with_notes_read(inputs, asked, usual)
        inputs = replace(inputs, game=game_of([*inputs.party, *inputs.foes], asked, usual))
    roller = chase_class(kind, _kind_played(kind, options, inputs)).roller(options, inputs)
    return replace(roller, warnings=[*inputs.tables.warnings, *guessed, *roller.warnings])


def _kind_played(kind: str, options: Mapping[str, Any], inputs: Inputs) -> str:
    if kind == "roads" or inputs.game.kind == "team":
        return inputs.game.kind
    # Road chases need none of this, which takes 0.03 s to load.
    from chasegen.zonemap.setting import ride_asked_for

    return kind_played(inputs.game, ride_asked_for(options, inputs.tables, inputs.game))


def _with_notes_read(inputs: Inputs, asked: Game | None, usual: Game) -> tuple[Inputs, Game, list[Problem]]:
    """Also gives the game that they seem to be for, and a warning where nothing else will say which it is."""
    # The reader takes 0.02 s to load.
    from chasegen.notes.reading import game_for, read_notes

    own = asked or usual
    inputs = replace(
        inputs, written=(written := read_notes(inputs.notes, list(own.checks) if own.is_own or own.ratings else ()))
    )
    game, warnings = (asked, []) if asked else game_for(*written, inputs.tables.games, usual)
    return inputs, game, [] if inputs.party or inputs.foes else warnings


def seeds_from(seed: str | None, count: int | None = None) -> list[str]:
    seed = settle_seed(seed)
    return [f"{seed}-{number}" for number in range(1, count + 1)] if count and count > 1 else [seed]


def rolled_ahead(roller: Roller, seeds: Sequence[str]) -> Iterator[Chase[Any]]:
    """Yields each seed's chase, and rolls the next few while the caller prints it."""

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
