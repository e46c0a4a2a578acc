"""The kinds of chase. Each has a folder with the same rooms, and the app reaches it only through here."""

from __future__ import annotations

from pkgutil import resolve_name
from typing import Any

from chasegen.engine.chase import Chase
from chasegen.games.game import Game
from chasegen.packs.rides import has_crew

SCENE_KINDS = ["zones", "roads"]
# By the command that rolls one, and the kind of chase that its game plays.
_CHASES = {
    ("zones", "runners"): "runners.chase:RunnersChase",
    ("zones", "team"): "team.chase:TeamChase",
    ("deck", "runners"): "deck.runners:RunnerDeckChase",
    ("deck", "team"): "deck.team:TeamDeckChase",
    ("roads", ""): "roads.chase:RoadChase",
}


def chase_class(kind: str, played_as: str = "") -> type[Chase[Any]]:
    """The subclass of `Chase` for this kind. Loading only the one in use saves 0.1 s."""
    found: type[Chase[Any]] = resolve_name(f"{__name__}.{_CHASES.get((kind, '')) or _CHASES[kind, played_as]}")
    return found


def kind_played(game: Game, ride: str | None) -> str:
    """The kind of chase on zones that a game plays. Aboard a wagon or a ship, any party moves as one."""
    return "team" if has_crew(ride) else game.kind


def scene_classes() -> list[type[Chase[Any]]]:
    """Those whose chases have scene files."""
    return [chase_class(*key) for key in _CHASES if key[0] in SCENE_KINDS]
