"""The cards that a showdown brings: its own, the close calls, and the players' choices."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chasegen.core.data import View, view_of
from chasegen.engine.pages import Card
from chasegen.files.built_in import outlines
from chasegen.kinds.runners.rules.entrants import entrants
from chasegen.kinds.runners.scene import RunnerScene
from chasegen.packs.rides import HORSES, RIDERS_ON_A_CARD, RIDES
from chasegen.zonemap.views.climax import showdown_view
from chasegen.zonemap.views.route import short_name


def showdown_of(scene: RunnerScene) -> View | None:
    """All that is printed of it. It names the last card's `checks` where one face-up card has them all."""
    if not (scene.showdown and (view := showdown_view(scene))):
        return None
    last, *others = (zone for zone in scene.zones if zone.finish)
    checks = () if others or last.hidden else last.checks
    pursuers = [each for each in entrants(scene) if not each.flees]
    return view | view_of(
        flees=scene.fleeing == "party",
        is_ridden=bool(scene.ride),
        is_threat=bool(scene.threat),
        is_several=len(scene.sides.foes) > 1,
        sidekicks=sum(each.is_sidekick for each in entrants(scene)),
        has_sprints=scene.has_sprints,
        checks=[
            view_of(name=short_name(check.check), dc=scene.dc_of(last, check) + scene.showdown.raise_dc)
            for check in checks
        ],
        first=sorted({each.start for each in pursuers}),
        enters=scene.head_start + scene.lead if scene.lead and scene.lead_is_behind else 0,
    )


def without_its_dcs(showdown: View) -> View:
    """For the cards that do not print them, so that a refit sends none of those to be printed again."""
    return {key: value for key, value in showdown.items() if key not in ("checks", "raise_dc")}


def showdown_cards(showdown: View, look: str) -> list[Card]:
    """A deck's have no `cards` or `first` to name."""
    side = "" if showdown["cards"] else "The party flees · " if showdown["flees"] else "The party chases · "
    start = "Lay it before the first card" if showdown["enters"] and not side else f"{side}House rules"
    end = f"{side}House rules" if side else "Lay it beside the last card"
    content = {"showdown": showdown}
    words: View = {key: {(key, n): text for n, text in enumerate(showdown[key])} for key in ("close_calls", "lines")}
    close_calls, last = (
        Card(key, name, kicker, f"runners/{key}.html", content, badge, "complex", look, path=("showdown",), texts=texts)
        for key, name, kicker, badge, texts in (
            ("close-calls", "Close Calls", start, "!", words["close_calls"]),
            ("showdown", "Showdown", end, "S", words["lines"]),
        )
    )
    close_calls = replace(close_calls, content={"showdown": without_its_dcs(showdown)})
    return [close_calls, replace(last, fit=int(showdown["flees"]))]


def horses_cards(showdown: View, riders: Sequence[str]) -> Iterator[Card]:
    """Where spurs are ticked. A rider with no name is a line to write on."""
    ride = RIDES[HORSES]
    for first in range(0, len(riders) if showdown["spurs"] else 0, RIDERS_ON_A_CARD):
        names = list(riders[first : first + RIDERS_ON_A_CARD])
        content = view_of(showdown=showdown, riders=names, outline=outlines()[ride["emblem"]])
        kicker = "For the players · House rules"
        yield Card("ride", ride["name"], kicker, "runners/horses.html", content, look="party", fit=1)


def choices_card(showdown: View) -> Card:
    return Card(
        "choices", "Your Choices", "For the players · House rules", "runners/choices.html", {"showdown": showdown}
    )
