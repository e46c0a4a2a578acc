"""Fold-up pawns, several to a card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from chasegen.core.data import view_of
from chasegen.engine.pages import Card
from chasegen.files.built_in import outlines
from chasegen.games.cast import Participant
from chasegen.packs.emblems import emblem_table, every_figure, figures_for, suiting
from chasegen.packs.rides import RIDES
from chasegen.zonemap.scene import MapScene
from chasegen.zonemap.views.climax import foe_name

_ON_A_CARD = 6


class Pawn(NamedTuple):
    """`emblem` is one that is settled, and `suits` are those that would do, the best first."""

    name: str
    side: str
    emblem: str | None = None
    suits: Sequence[str] = ()


def whole_party(scene: MapScene) -> Pawn:
    return Pawn("The party", "party", (RIDES[scene.ride] if scene.ride else emblem_table()["whole_party"])["emblem"])


def pawn_of(who: Participant, side: str, scene: MapScene) -> Pawn:
    suits = [each for words in (who.name, who.character_class or "") for each in figures_for(words, _world(scene))]
    return Pawn(who.name, side, who.emblem, suits)


def typical_pawn(who: Participant, number: int, scene: MapScene) -> Pawn:
    """For a player whose character is not known. In another world, the typical wizard is no wizard."""
    suits = () if _world(scene) in emblem_table()["elsewhere"] else figures_for(who.name, _world(scene))
    return Pawn(f"Player {number}", "party", suits=suits)


def other_side(scene: MapScene, name: str | None = None) -> list[Pawn]:
    """The threat's pawn or the foes'. `name` is for a foe whom the scene does not name."""
    if threat := scene.threat:
        by_name = next(suiting(threat.name, _world(scene)), emblem_table()["any_threat"]["emblem"])
        return [Pawn(threat.name, "foes", threat.emblem or by_name)]
    name = name if name and not scene.foe else foe_name(scene)
    foes = [pawn_of(who, "foes", scene) for who in scene.sides.foes]
    first, *rest = foes or [Pawn(name, "foes", suits=figures_for(name, _world(scene)))]
    return [first._replace(emblem=first.emblem or (scene.foe.emblem if scene.foe else None)), *rest]


def _world(scene: MapScene) -> str:
    return RIDES[scene.ride]["home"] if scene.ride else scene.environment_of(scene.zones[0])


def _stand_ins(side: str, scene: MapScene) -> list[str]:
    table = emblem_table()["stand_ins"]
    return list(table.get(_world(scene), {}).get(side) or table["usual"][side])


def emblems_of(pawns: Sequence[Pawn], scene: MapScene) -> list[str]:
    """Each pawn's emblem. Foes may look alike, but one of the party looks like nobody else, unless the GM says so."""
    strangers = cycle(_stand_ins("foes", scene))
    emblems = [
        pawn.emblem or ("" if pawn.side == "party" else pawn.suits[0] if pawn.suits else next(strangers))
        for pawn in pawns
    ]
    spare = [*_stand_ins("party", scene), *emblem_table()["words"]["beasts"], *every_figure()]
    # Everyone is offered what suits them before anyone takes a stand-in.
    for more in ([], spare):
        for n, pawn in enumerate(pawns):
            emblems[n] = emblems[n] or next((each for each in (*pawn.suits, *more) if each not in emblems), "")
    return emblems


def pawn_cards(pawns: Sequence[Pawn], scene: MapScene) -> Iterator[Card]:
    views = [
        view_of(name=pawn.name, side=pawn.side, outline=outlines()[emblem])
        for pawn, emblem in zip(pawns, emblems_of(pawns, scene), strict=True)
    ]
    for first in range(0, len(views), _ON_A_CARD):
        content = view_of(pawns=views[first : first + _ON_A_CARD])
        yield Card("pawns", "Pawns", "Cut on the solid lines, and fold on the dashed", "zonemap/pawns.html", content)


def rank_of(who: Participant) -> str:
    if who.level is not None:
        return f"Level {who.level}"
    return f"CR {who.cr}" if who.cr else ""
