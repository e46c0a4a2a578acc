"""The cards of a chase."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from chasegen.core.data import View, view_of
from chasegen.core.words import listed
from chasegen.engine.pages import Card
from chasegen.games.cast import Participant
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rules.degrees import SUCCESS
from chasegen.kinds.team.scene import TeamScene, TeamShowdown, TeamZone
from chasegen.kinds.team.views.obstacles import game_view, obstacle_views
from chasegen.kinds.team.views.other_side import other_side_view
from chasegen.kinds.team.views.riding import ride_cards
from chasegen.kinds.team.views.rivals import race_cards
from chasegen.kinds.team.views.rolls import rolls_cards
from chasegen.kinds.team.views.running_on import run_on
from chasegen.zonemap.views.pawns import other_side, pawn_cards, pawn_of, rank_of, whole_party
from chasegen.zonemap.views.route import outline_of
from chasegen.zonemap.views.threat import threat_cards

_LINES_FOR = {"temptation": 3, "timed": 3, "hazard": 4, "ways": 4, "is_showdown": 3, "facing": 3}
_SPARE_LINES, _SHORT_LINE, _LINES_FOR_STATIONS = 5.5, 32, 2
_ROWS_ON_A_CARD, _TOTALS_ON_A_CARD, _TOTALS_ABOVE_A_NOTE = 10, 26, 22


def team_scene_cards(scene: TeamScene, game: TeamGame) -> list[Card]:
    cards, other = [], other_side_view(scene, game)
    for index, (zone, view) in enumerate(zip(scene.zones, obstacle_views(scene, game), strict=True)):
        card = obstacle_card(zone, view, game_view(game, scene.showdown), scene.environment_of(zone))
        kicker = " · ".join([card.kicker, f"Step {view['step']} of {other['length']}", *["Hidden"] * zone.hidden])
        cards += run_on(replace(card, kicker=kicker, path=("zones", index)))
    cards += [
        *rules_cards(game, scene.showdown, scene.against, other["race"]),
        *ride_cards(scene, game, scene.sides.party),
    ]
    cards += other_side_cards(other, game)
    for index, who in enumerate(scene.sides.party):
        cards += [replace(card, path=("cast", "party", index)) for card in _character_cards(who, scene, game)]
    pawns = [whole_party(scene), *(pawn_of(who, "party", scene) for who in scene.sides.party)]
    pawns += other_side(scene, scene.against.title()) if not scene.clock else []
    return [*cards, *pawn_cards(pawns, scene)]


def obstacle_card(zone: TeamZone, view: View, game: View, look: str) -> Card:
    return Card(
        key=str(zone.id),
        name=zone.name,
        kicker=view["kind"],
        template="team/obstacle.html",
        content=view_of(zone=view, game=game, outline=outline_of(zone, look), runs_on=False),
        badge=str(zone.id),
        style="complex" if view["is_showdown"] else zone.type,
        look=look,
        fit=1 + (_lines_beyond_the_usual(view) > _SPARE_LINES),
        back=str(zone.id),
        texts=zone.own_words,
    )


def _lines_beyond_the_usual(view: View) -> float:
    """About how many lines an obstacle has beside its picture and three short approaches. A good guess saves time."""
    checks = view["checks"]
    small_print = sum(bool(check["takes_speed"] or check["advantage"]) for check in checks)
    notes = sum(lines for key, lines in _LINES_FOR.items() if view[key])
    # A deck's card has its temptation's ending too.
    ending = _LINES_FOR["temptation"] * bool(view["temptation"] and not view["points"])
    stations = _LINES_FOR_STATIONS * any(check["station"] for check in checks)
    return float(
        stations + notes + ending + small_print + sum(len(check["text"]) > _SHORT_LINE for check in checks) / 2
    )


def other_side_cards(other: View, game: TeamGame) -> list[Card]:
    if other["race"]:
        return list(race_cards(other["race"]))
    against, showdown, content = other["against"], other["showdown"], view_of(other=other, rows=_ROWS_ON_A_CARD)
    card = Card(
        against, f"The {against.title()}", "The other side", "team/other-side.html", content, "!", "cast", "foes"
    )
    if not showdown:
        return threat_cards(other["threat"]) or [card]
    name = card.name if against == "clock" else showdown["who"]
    kicker = f"Lay this beside card {listed(showdown['cards'], 'or')}" if showdown["cards"] else "Beside the last card"
    key, last = (
        "threat" if other["threat"] else "foe",
        Card("showdown", "The Showdown", kicker, "team/showdown.html", content, "!"),
    )
    return [
        replace(
            card, name=name, template="team/foe.html", path=(key,), fit=int(len(other["schedule"]) > _ROWS_ON_A_CARD)
        ),
        replace(last, style="complex", look="foes", path=("showdown",), fit=2 if other["threat"] else 1),
    ]


def rules_cards(
    game: TeamGame, showdown: TeamShowdown | None = None, against: str = "", race: View | None = None
) -> list[Card]:
    """The players' rules. A table of degrees beside Help, a Dash or speed takes a second card."""
    rules, kicker = game.rules, f"For the players · Compatible with {game.name}"
    has_degrees = rules.degrees.naturals or any(rules.degrees.points[:SUCCESS])
    is_long = has_degrees and (rules.dash or rules.speed or (rules.help and not showdown))
    template = "team/fitted-rules.html" if showdown else "team/rules.html"
    fit = 0 if game.ratings else 1
    content = view_of(game=game_view(game, showdown), has_degrees=has_degrees, against=against, race=race)
    return [
        Card("rules", "Running a Chase", "Continued" if n else kicker, template, content | {"parts": parts}, fit=fit)
        for n, parts in enumerate([["turns"], ["the rest"]] if is_long else [["turns", "the rest"]])
    ] + rolls_cards(game)


def _character_cards(who: Participant, scene: TeamScene, game: TeamGame) -> Iterator[Card]:
    names = {check.check for zone in scene.zones for check in zone.checks}
    names |= {*game.rules.shrug_off} if any(zone.complication for zone in scene.zones) else set()
    names |= {game.rules.dodge} if scene.showdown else set()
    names |= {game.rules.dash.save} if game.rules.dash else set()
    names |= {*who.bonuses} if game.ratings else set()
    totals = [(name, game.standing_total(who, name)) for name in sorted(names)]
    dodge, has_bulwark = game.rules.dodge, who.bulwark and game.features.bulwark
    content = view_of(
        game=game_view(game),
        speeds=game.speeds(who),
        carrier=carrier.name if (carrier := who.mount or who.vehicle) else None,
        speed_bonus=game.speed_bonus(who),
        at_disadvantage=game.checks_at_disadvantage(who),
        bulwark=game.save_against_damage(who, dodge) if has_bulwark else None,
        spells=game.spells_of(who),
        spell_names=[spell.name for spell in who.all_spells],
    )
    most = _TOTALS_ABOVE_A_NOTE if game.checks_at_disadvantage(who) or has_bulwark or scene.ride else _TOTALS_ON_A_CARD
    for first in range(0, len(totals), most):
        page = content | view_of(totals=totals[first : first + most], first=not first)
        kicker = "Continued" if first else "" if game.ratings else rank_of(who)
        template = "team/rated-character.html" if game.ratings else "team/character.html"
        yield Card(who.name, who.name, kicker, template, page, who.name[0].upper(), "cast", "party")
