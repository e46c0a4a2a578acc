"""What would make a team chase unplayable."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from chasegen.core.errors import Problem
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.scene import TeamScene, TeamZone
from chasegen.packs.rides import has_crew
from chasegen.zonemap.review import review_map, unknown_environments


def review_team_chase(game: TeamGame, scene: TeamScene) -> Iterator[Problem]:
    yield from (broken := list(review_map(scene, partial(_obstacle, bool(game.ratings)))))
    starts = [index for index, zone in enumerate(scene.zones) if zone.start]
    for index in starts[1:]:
        yield Problem("The party moves as one, so it has one start.", "Remove this.", ("zones", index, "start"))
    if not broken and scene.fleeing == "foes" and not (scene.clock or scene.rivals):
        most = scene.room_for_a_lead()[0]
        if (scene.lead or 1) > most:
            remedy = f"Give {most} or less." if most > 0 else "Make the route longer."
            yield Problem("With this lead the quarry is away before anyone acts.", remedy, ("lead",))
    yield from _other_side(scene)
    yield from _race(scene)
    yield from _ride(scene)
    yield from unknown_environments(scene)


def _other_side(scene: TeamScene) -> Iterator[Problem]:
    if scene.clock and (scene.threat or scene.sides.foes):
        yield Problem(
            "A race against the clock has no other side.",
            "Remove 'clock', or the foes or threat.",
            ("clock",),
            in_app="Leave out the clock, or the foes or threat.",
        )
    has_manners = any(check.manner in ("bold", "helping") for zone in scene.zones for check in zone.checks)
    if has_manners and not scene.showdown:
        message = "A check's 'manner' does nothing in a chase with no 'showdown'."
        yield Problem(message, "Add 'showdown: {rounds: 3}', or remove it.", ("zones",), warning=True)
    if scene.escape_lead and (scene.fleeing != "party" or scene.threat or scene.clock):
        message = "'escape_lead' does nothing unless the party flees from pursuers."
        yield Problem(message, "Remove it.", ("escape_lead",), warning=True, in_app="It is passed over.")


def _race(scene: TeamScene) -> Iterator[Problem]:
    if not scene.rivals:
        return
    others = {"threat": scene.threat, "clock": scene.clock, "lead": scene.lead, "fleeing": scene.fleeing == "party"}
    for key in (key for key, value in others.items() if value):
        message = f"In a race both teams start together and nobody flees, so it has no '{key}'."
        yield Problem(message, "Remove it, or 'rivals'.", (key,), in_app="Leave out one or the other.")
    if list(scene.rivals.track) != sorted(scene.rivals.track):
        yield Problem(
            "The rivals never go back.", "Give their steps in order, such as 1, 3, 3, 4.", ("rivals", "track")
        )
    if scene.showdown and scene.showdown.close_calls:
        yield Problem("A race has no close calls.", "Remove them.", ("showdown", "close_calls"))


def _ride(scene: TeamScene) -> Iterator[Problem]:
    if has_crew(scene.ride):
        return
    remedy = "Write 'ride: wagon' or 'ride: ship', or remove it."
    for index, zone in enumerate(scene.zones):
        for number in (number for number, check in enumerate(zone.checks) if check.station):
            path = ("zones", index, "checks", number, "station")
            yield Problem("Only a wagon or a ship has stations.", remedy, path, in_app="Roll the zone again.")
    if scene.riding and (scene.riding.boxes or not scene.ride):
        yield Problem("'riding' does not suit this chase's 'ride'.", remedy, ("riding",))
    if scene.showdown and any(trick.effect == "boarders" for trick in scene.showdown.tricks):
        yield Problem("Only a wagon or a ship can be boarded.", remedy, ("showdown", "tricks"))


def _obstacle(is_rated: bool, zone: TeamZone) -> Iterator[Problem]:
    for index, check in enumerate(zone.checks):
        if check.dc is None:
            lacks = "rating" if is_rated else "DC"
            yield Problem(f"{check.check} has no {lacks}.", "Add 'dc'.", ("checks", index, "dc"), in_app="Type one.")
    if zone.timed and not (zone.timed.after_rounds and zone.timed.raise_dc):
        yield Problem("'timed' takes after_rounds and raise_dc.", "Give it both.", ("timed",))
    hazard = zone.complication
    if hazard and (
        hazard.save_dc is None or (hazard.kind == "trap" and not (hazard.name and (hazard.damage or is_rated)))
    ):
        remedy = "Give it 'save_dc', and a trap also 'name' and 'damage'."
        yield Problem(
            "the hazard lacks its numbers.",
            remedy,
            ("complication",),
            in_app="Say what happens on a failure, or roll the zone again.",
        )
