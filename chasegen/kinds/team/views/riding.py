"""What is printed about the party's ride."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from chasegen.core.data import View, view_of
from chasegen.engine.pages import Card
from chasegen.files.built_in import outlines
from chasegen.games.cast import Participant
from chasegen.games.getting_about import on_horseback
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.scene import TeamScene
from chasegen.kinds.team.views.obstacles import steps_of
from chasegen.packs.rides import BLANK_RIDERS, HORSES, RIDERS_ON_A_CARD, RIDES


def ride_view(scene: TeamScene, game: TeamGame) -> View | None:
    """The ride's names, and its `numbers` if the chase has the house rules."""
    if not scene.ride:
        return None
    row, numbers = RIDES[scene.ride], scene.riding
    return view_of(
        kind=scene.ride,
        name=row["name"],
        called=row["called"],
        stations=row.get("stations", {}),
        numbers=numbers,
        steps=steps_of(numbers.penalty, game) if numbers else "",
    )


def ride_cards(scene: TeamScene, game: TeamGame, party: Sequence[Participant] = ()) -> Iterator[Card]:
    """The players' card for the ride. With no party, its riders are lines to write on."""
    if not (ride := ride_view(scene, game)):
        return
    content = view_of(ride=ride, outline=outlines()[RIDES[ride["kind"]]["emblem"]], first=True)
    if scene.ride != HORSES:
        yield Card("ride", ride["name"], "For the players", "team/crew.html", content, look="party", fit=1)
        return
    riders = [_rider(who, game) for who in party] or [view_of(name="", mount="", bonus=0)] * BLANK_RIDERS
    has_speeds = any(rider["bonus"] for rider in riders)
    for first in range(0, len(riders) if scene.riding or has_speeds else 0, RIDERS_ON_A_CARD):
        page = content | view_of(
            riders=riders[first : first + RIDERS_ON_A_CARD], has_speeds=has_speeds, first=not first
        )
        yield Card("ride", ride["name"], "For the players", "team/horses.html", page, look="party", fit=1)


def _rider(who: Participant, game: TeamGame) -> View:
    rider = on_horseback(who, game)
    return view_of(name=who.name, mount=(rider.mount or rider.vehicle or rider).name, bonus=game.speed_bonus(who))
