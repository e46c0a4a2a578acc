"""The cards of a zone chase or a deck."""

from __future__ import annotations

from dataclasses import dataclass

from chasegen.errors import KeyPath
from chasegen.render.cards import Card, reference_card
from chasegen.render.cast_cards import cast_cards
from chasegen.render.studio import Studio
from chasegen.words import title
from chasegen.zones import rules
from chasegen.zones.checks import TABLE, rule_for
from chasegen.zones.deck import Deck
from chasegen.zones.model import Check, Zone, ZoneScene, printed_dc
from chasegen.zones.traps import TRAPS

_BLANKS = ("standard", "standard", "complex", "dead-sprint")
_PILES = dict(zip(rules.COVERS, "ABCDE", strict=True))
_TRACK_BOXES = 30
# About how much text each fit holds. A good first guess saves setting the cards twice.
_CHARACTERS_AT_FIT = (405, 510)


@dataclass(frozen=True)
class CheckFace:
    """A check as printed. On a deck for any level, `over_apl` and `plus_pace` say what is still to be added."""

    name: str
    text: str
    dc: int
    base_dc: int | None
    book_dc: int | None
    rarity: str
    over_apl: bool
    plus_pace: bool
    trained: bool
    needs: str
    rate: str
    to: int | None
    schedule: list[int | None]
    falls_at: int | None
    fall: dict[str, object] | None


def check_face(zone: Zone, check: Check, speed: int | None, any_level: bool = False) -> CheckFace:
    rule, fall = rule_for(check.check), zone.fall_from(check)
    return CheckFace(
        name=check.check,
        text=check.text,
        dc=printed_dc(zone, check, speed) if speed else check.base_dc or 0,
        base_dc=check.base_dc,
        book_dc=rules.final_dc(check.book_dc, speed) if speed and check.book_dc is not None else None,
        rarity=rule.rarity,
        over_apl=any_level,
        plus_pace=not speed,
        trained=rule.trained_only(None if any_level else check.base_dc),
        needs="" if check.mount else rule.needs,
        rate=rule.rate,
        to=check.to,
        schedule=[check.to, *check.then] if check.then else [],
        falls_at=rules.falls_at(check.base_dc or 0) if check.check == "Climb" else None,
        fall={"feet": fall.feet, "damage": rules.fall_damage(fall.feet), "to": fall.to} if fall else None,
    )


def sprint_track(feet: int) -> list[tuple[int, int]]:
    """Boxes for marking feet run, each with its bonus."""
    step = next(step for step in (5, 10, 20, 30, 50, 100, 200, 500) if step * _TRACK_BOXES >= feet)
    return [(run, rules.movement_modifier(run)) for run in range(step, feet + step, step)]


def zone_card(zone: Zone, scene: ZoneScene | Deck, index: int, studio: Studio) -> Card:
    dealt = isinstance(scene, Deck)
    body = studio.render(
        "cards/sprint.html" if zone.is_sprint else "cards/zone.html",
        zone=zone,
        dealt=dealt,
        speed=scene.speed,
        pace=rules.movement_modifier(scene.speed or 0),
        cover=rules.COVER_RULES[zone.shelter],
        checks=[check_face(zone, check, scene.speed, scene.apl is None) for check in zone.checks],
        track=sprint_track(zone.range if scene.speed else rules.DEFAULT_SPEED * 10) if zone.is_sprint else [],
        fliers_only=[other.id for other in scene.zones if other.fly_or_burrow] if zone.side_routes else [],
    )
    marks = {"Start": zone.start, "Finish": zone.finish, "Hidden": zone.hidden, f"No. {zone.id}": dealt}
    return Card(
        key=str(zone.id),
        name=zone.name,
        kicker=" · ".join([title(zone.type), *(mark for mark, shown in marks.items() if shown)]),
        body=body,
        badge=_PILES[zone.cover] if dealt else str(zone.id),
        style=zone.type,
        look=zone.environment or (scene.environment_of(zone) if isinstance(scene, ZoneScene) else ""),
        fit=0 if zone.is_sprint else sum(len(body.striptags()) > most for most in _CHARACTERS_AT_FIT),
        back=title(zone.cover) if dealt else str(zone.id),
        path=() if dealt else ("zones", index),
        texts=_texts(zone),
    )


def _texts(zone: Zone) -> dict[KeyPath, str]:
    texts: dict[KeyPath, str] = {("text",): zone.text, ("moving",): zone.moving}
    texts |= {("checks", index, "text"): check.text for index, check in enumerate(zone.checks)}
    parts = {"complication": zone.complication, "setback": zone.setback, "timed": zone.timed}
    return texts | {(key, "text"): part.text for key, part in parts.items() if part}


def _table_cards(speed: int | None, studio: Studio) -> list[Card]:
    feet = rules.long_way_range(speed or rules.DEFAULT_SPEED)
    long_way = studio.render(
        "cards/long-way.html",
        speed=speed,
        feet=feet,
        dc=speed and rules.sprint_dc(feet, speed),
        track=sprint_track(feet),
        turns=rules.LONG_WAY_TURNS,
        ranges=rules.LONG_WAY_RANGES,
    )
    pace = speed and rules.movement_modifier(speed)
    return [
        Card("long-way", "The Long Way Round", "Dead Sprint · House rule", long_way, "L", "dead-sprint", fit=1),
        reference_card(studio, "rules", "Running a Chase", "For the players", pace=pace, turns=rules.LONG_WAY_TURNS),
    ]


def scene_cards(scene: ZoneScene, studio: Studio) -> list[Card]:
    zones = [zone_card(zone, scene, index, studio) for index, zone in enumerate(scene.zones)]
    return [*zones, *_table_cards(scene.speed, studio), *cast_cards(scene, studio)]


def deck_cards(deck: Deck, studio: Studio) -> list[Card]:
    cards = [zone_card(zone, deck, index, studio) for index, zone in enumerate(deck.zones)]
    cards.append(reference_card(studio, "dealing", "Dealing a Chase", "For the GM", piles=_PILES, deck=deck))
    cards.append(
        reference_card(studio, "checks", "Writing a Zone", "For the GM", table=TABLE, apl=deck.apl, gap=rules.DC_GAP)
    )
    if deck.apl is None:
        levels = {apl: sorted({*rules.book_dcs("complex", apl), *rules.book_dcs("standard", apl)}) for apl in range(21)}
        paces = {speed: rules.movement_modifier(speed) for speed in range(20, 61, 5)}
        cards.append(reference_card(studio, "look-up", "DCs at Any Level", "Look-up", levels=levels, paces=paces))
        cards.append(reference_card(studio, "traps", "Traps at Any Level", "Look-up", traps=TRAPS["by_cr"]))
    cards += _table_cards(deck.speed, studio)
    for style in _BLANKS:
        body = studio.render("cards/blank.html", style=style, covers=rules.COVER_RULES, track=sprint_track(300))
        cards.append(Card("blank", "", title(style), body, style=style, look=deck.environment.split(",")[0], fit=1))
    return cards
