"""The battle maps and the GM sheet of a road chase."""

from __future__ import annotations

from typing import Any

from chasegen.odds.road_checks import BONUSES
from chasegen.render.cards import stamp
from chasegen.render.counters import counters, packed
from chasegen.render.paper import MARGIN, PAPERS
from chasegen.render.road_views import road_views
from chasegen.render.studio import Studio
from chasegen.roads.model import RoadScene
from chasegen.roads.starting_grid import starting_grid
from chasegen.roads.tables import LENGTH

INCH = 72
# Beyond the road's ends, for the title and the track; and above the counters, for their heading.
_END_BAND, _HEADING = 1.45, 0.5


def road_context(scene: RoadScene) -> dict[str, Any]:
    """What both the GM sheet and the Markdown notes say."""
    return {
        "scene": scene,
        "stamp": stamp(scene),
        "command": scene.command(),
        "views": road_views(scene),
        "grid": {position.number: position for position in starting_grid(scene)},
        "bonuses": BONUSES,
    }


def road_sheet(scene: RoadScene, title: str, studio: Studio) -> str:
    return studio.render("road-sheet.html", **road_context(scene), title=title, look="road")


def battle_maps(scene: RoadScene, title: str, studio: Studio) -> str:
    """Paper that cannot take a whole road upright takes half of it, on its side."""
    width, height = PAPERS[studio.options.road_paper]
    whole = height - 2 * MARGIN >= (LENGTH + 2 * _END_BAND) * INCH
    width, height = (width, height) if whole else (height, width)
    across, down = int((width - 2 * MARGIN) / INCH), int((height - 2 * MARGIN) / INCH - _HEADING)
    return studio.render(
        "roads.html",
        title=title,
        scene=scene,
        stamp=stamp(scene),
        views=road_views(scene),
        width=width,
        height=height,
        band=_END_BAND,
        parts=["whole"] if whole else ["start", "end"],
        counter_sheets=packed(counters(scene), across, down),
        across=across,
        down=down,
    )
