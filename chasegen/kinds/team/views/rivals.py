"""What is printed about a race's rivals: their track, and how they are hindered."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from networkx.utils import groups

from chasegen.core.data import View, view_of
from chasegen.engine.pages import Card
from chasegen.games.team.game import TeamGame
from chasegen.kinds.team.rules.course import Course
from chasegen.kinds.team.scene import TeamScene
from chasegen.kinds.team.views.obstacles import steps_of, trick_view, wound_of
from chasegen.zonemap.staging import foe_of
from chasegen.zonemap.views.climax import foe_name, named

# A track's card holds so many lines of so many letters. A row's padding, and a trick's rule, are counted in lines.
_LINES_ON_A_CARD, _LETTERS, _PADDING, _TRICK = 25, 34, 0.4, 3


def race_view(scene: TeamScene, game: TeamGame) -> View | None:
    if not scene.rivals:
        return None
    course, zones_at = Course(scene, game), groups(scene.steps)
    tricks = scene.showdown.tricks if scene.showdown else ()
    rows = [
        view_of(
            number=n,
            gain=row.step - course.track[max(0, n - 2)].step,
            zones=sorted(zones_at[row.step]),
            line=named(row.line, scene),
            trick=None if row.trick is None else trick_view(tricks[row.trick], game),
        )
        for n, row in enumerate(course.track, 1)
    ]
    return view_of(
        scene.rivals,
        track=rows,
        hinders=scene.rivals.hinders * (len(rows) > 1),
        last_turns=course.last_turns if course.last_turns < len(course.party) else None,
        who=foe_name(scene),
        foe=foe_of(scene),
        dodge=game.rules.dodge,
        wound=wound_of(game),
        harder_steps=steps_of(scene.rivals.harder_by, game),
        cards=[zone.id for zone in scene.zones if zone.finish],
    )


def race_cards(race: View) -> Iterator[Card]:
    content = view_of(race=race)
    yield Card("rivals", race["who"], "The rivals", "team/rivals.html", content, "!", "cast", "foes", path=("foe",))
    pages = _pages(race["track"])
    for n, rows in enumerate(pages):
        page = content | {"rows": rows, "is_last": n == len(pages) - 1}
        kicker = "Continued" if n else "Tick the next row as each round begins"
        yield Card(
            "track", "The Rivals’ Track", kicker, "team/track.html", page, "!", "complex", "foes", path=("rivals",)
        )


def _pages(rows: list[View]) -> list[list[View]]:
    """The rows, shared evenly among as few cards as will hold them."""
    lines = [_PADDING + (1 + _TRICK if row["trick"] else max(1, ceil(len(row["line"]) / _LETTERS))) for row in rows]
    total = sum(lines)
    pages: list[list[View]] = [[] for _ in range(ceil(total / (_LINES_ON_A_CARD - _TRICK)))]
    used = 0.0
    for row, more in zip(rows, lines, strict=True):
        pages[int((used + more / 2) / total * len(pages))].append(row)
        used += more
    return [page for page in pages if page]
