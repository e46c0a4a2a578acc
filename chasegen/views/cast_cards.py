"""A card for each participant: their rates, and their total for every check in this chase."""

from __future__ import annotations

from dataclasses import replace

from chasegen.core.data import view_of
from chasegen.model.cast import Participant
from chasegen.model.game import Game
from chasegen.model.zones import ZoneScene
from chasegen.views.pages import Card
from chasegen.views.zones import short_name

# Lines of two totals each that a first card and a further card hold.
_FIRST_LINES, _FURTHER_LINES = 10, 18
_LINE_LENGTH = 44


def cast_cards(scene: ZoneScene, game: Game) -> list[Card]:
    cards = []
    for side in ("party", "foes"):
        for index, who in enumerate(getattr(scene.cast, side, ())):
            cards += [replace(card, path=("cast", side, index)) for card in _cards(who, side, scene, game)]
    return cards


def _totals(who: Participant, scene: ZoneScene, game: Game) -> list[tuple[str, int | None]]:
    """By name. Where they can try a check in only some zones, it is the total that they have there."""
    totals: dict[str, int | None] = {}
    for check in (check for zone in scene.zones if not zone.is_sprint for check in zone.checks):
        if totals.get(check.check) is None:
            totals[check.check] = game.total(who, check)
    return [(short_name(name), total) for name, total in sorted(totals.items())]


def _cards(who: Participant, side: str, scene: ZoneScene, game: Game) -> list[Card]:
    totals, movement, carrier = _totals(who, scene, game), game.movement(who), who.mount or who.vehicle
    wordy = [sprint.means for sprint in movement.sprints] + ([carrier.name] if carrier else [])
    on_first = 2 * max(0, _FIRST_LINES - sum(2 + len(words) // _LINE_LENGTH for words in wordy))
    on_further = 2 * _FURTHER_LINES
    pages = [totals[:on_first], *(totals[n : n + on_further] for n in range(on_first, len(totals), on_further))]
    role = "Quarry" if side == scene.fleeing else "Pursuer"
    about_them = view_of(movement, initiative=who.initiative, carrier=carrier.name if carrier else None)
    return [
        Card(
            key=who.name,
            name=who.name,
            kicker=" · ".join(filter(None, [role, "continued" if number else rank_of(who)])),
            template="cards/participant.html",
            content=about_them | view_of(totals=page, first=not number),
            badge=who.name[0].upper(),
            style="cast",
            look=side,
            fit=1,
        )
        for number, page in enumerate(pages)
    ]


def rank_of(who: Participant) -> str:
    if who.level:
        return f"Level {who.level}"
    return f"CR {who.cr}" if who.cr else ""
