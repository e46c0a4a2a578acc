"""A card for each participant: their rates, and their total for every check in this chase."""

from __future__ import annotations

from chasegen.cast.model import Participant
from chasegen.cast.movement import accelerated_climb, check_modifier, rates, sprints
from chasegen.cast.totals import total
from chasegen.render.cards import Card
from chasegen.render.studio import Studio
from chasegen.zones.checks import rule_for
from chasegen.zones.model import ZoneScene
from chasegen.zones.rules import movement_modifier

# Lines of two totals each that a first card and a further card hold.
_FIRST_LINES, _FURTHER_LINES = 11, 20


def check_totals(who: Participant, scene: ZoneScene) -> dict[str, int | None]:
    """By name. Where they can try a check in only some zones, it is the total that they have there."""
    totals: dict[str, int | None] = {}
    for check in (check for zone in scene.zones if not zone.is_sprint for check in zone.checks):
        if totals.get(check.check) is None:
            totals[check.check] = total(who, check.check, check.base_dc, check.mount)
    return dict(sorted(totals.items()))


def short_name(check: str, limit: int = 20) -> str:
    """A check's name for a narrow column."""
    name, _, field = check.removesuffix(")").partition(" (")
    if len(check) <= limit or not rule_for(check).fields:
        return check
    name = name if len(name) <= 5 else f"{name[:4]}."
    room = limit - len(name) - 3
    return f"{name} ({field if len(field) <= room else field[:4] + '.'})"


def cast_cards(scene: ZoneScene, studio: Studio) -> list[Card]:
    sides = [(side, getattr(scene.cast, side, ())) for side in ("party", "foes")]
    return [card for side, cast in sides for n, who in enumerate(cast) for card in _cards(who, side, n, scene, studio)]


def _cards(who: Participant, side: str, index: int, scene: ZoneScene, studio: Studio) -> list[Card]:
    totals = [(short_name(name), bonus) for name, bonus in check_totals(who, scene).items()]
    ways, carrier = sprints(who), who.mount or who.vehicle
    first = 2 * max(0, _FIRST_LINES - 2 * len(ways) - bool(carrier))
    pages = [
        totals[:first],
        *(totals[n : n + 2 * _FURTHER_LINES] for n in range(first, len(totals), 2 * _FURTHER_LINES)),
    ]
    rank = f"Level {who.level}" if who.level else f"CR {who.cr}" if who.cr else ""
    role = "Quarry" if side == scene.fleeing else "Pursuer"
    context = {
        "who": who,
        "carrier": carrier,
        "rates": rates(who),
        "modifier": movement_modifier,
        "accelerated": accelerated_climb(who),
        "climbs_accelerated": check_modifier(who, "climb") > movement_modifier(rates(who)["climb"].regular),
        "sprints": ways,
    }
    return [
        Card(
            key=who.name,
            name=who.name,
            kicker=" · ".join(filter(None, [role, "continued" if number else rank])),
            body=studio.render("cards/participant.html", totals=page, first=not number, **context),
            badge=who.name[0].upper(),
            style="cast",
            look=side,
            fit=1,
            path=("cast", side, index),
        )
        for number, page in enumerate(pages)
    ]
