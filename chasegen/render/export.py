"""A scene for an online table: PNGs, Universal VTT files and Markdown."""

from __future__ import annotations

import base64
import io
import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pypdfium2

from chasegen.errors import within
from chasegen.render import route_map
from chasegen.render.cards import stamp
from chasegen.render.counters import tokens
from chasegen.render.kit import Document, Kit, Printed, print_documents
from chasegen.render.options import PrintOptions
from chasegen.render.press import Press
from chasegen.render.road_sheets import INCH, road_context
from chasegen.render.road_views import RoadView, road_views
from chasegen.render.typesetting import Job
from chasegen.render.zone_sheet import zone_context
from chasegen.roads.model import Area, RoadScene
from chasegen.roads.tables import LENGTH
from chasegen.seeds import file_word
from chasegen.zones.model import ZoneScene

_CARD_DPI, _MAP_DPI = 300, 200


def export(scene: ZoneScene | RoadScene, options: PrintOptions, press: Press, pixels: int) -> Printed:
    within("--pixels", pixels, 20, 300)
    kit = Kit(scene, PrintOptions("index-card", ink=options.ink, backs="duplex", templates=options.templates))
    studio = kit.studio
    if isinstance(scene, RoadScene):
        views, pieces = road_views(scene), tokens(scene)
        pictures = studio.render("export/roads.html", title=kit.title, scene=scene, views=views, tokens=pieces)
        notes = studio.render("export/roads.md", title=kit.title, **road_context(scene))
    else:
        strips = route_map.route_strips(scene, for_players=True)
        pictures = studio.render(
            "export/map.html",
            title=kit.title,
            strips=strips,
            map=route_map.SIZES,
            stamp=stamp(scene),
            look=scene.environment_of(scene.zones[0]),
        )
        notes = studio.render("export/zones.md", title=kit.title, **zone_context(scene, kit.odds))
    documents = [kit.card_document("cards", kit.cards), Document("pictures", [Job(str(pictures))])]
    printed = print_documents(documents, "pdf", press)
    # A card's name could give a hidden zone away to anyone who sees the file list.
    stems = [
        f"cards/{n:02}-{'zone' if card.back.isdigit() else file_word(card.name)}" for n, card in enumerate(kit.cards, 1)
    ]
    names = [f"{stem}-{face}.png" for stem in stems for face in ("front", "back")]
    files = dict(zip(names, _pngs(printed.files["cards.pdf"], _CARD_DPI), strict=True)) | {"notes.md": notes.encode()}
    if isinstance(scene, ZoneScene):
        [files["players-map.png"]] = _pngs(printed.files["pictures.pdf"], _MAP_DPI)
        return replace(printed, files=files)
    images = _pngs(printed.files["pictures.pdf"], pixels, transparent=True)
    for view in views:
        stem, image = f"roads/{view.number}-{file_word(view.road.type)}", next(images)
        files |= {f"{stem}.png": image, f"{stem}.uvtt": json.dumps(universal_vtt(view, image, pixels)).encode()}
    for number, piece in enumerate(pieces, 1):
        files[f"tokens/{number:02}-{file_word(piece.label)}-{piece.width}x{piece.length}.png"] = next(images)
    return replace(printed, files=files)


def _pngs(pdf: bytes, per_inch: int, transparent: bool = False) -> Iterator[bytes]:
    for page in pypdfium2.PdfDocument(pdf):
        image = page.render(per_inch / INCH, fill_color=(255, 255, 255, 0 if transparent else 255)).to_pil()
        # PDFium rounds a size up, even by a millionth of a pixel.
        exact = image.crop((0, 0, *(round(side * per_inch / INCH) for side in page.get_size())))
        exact.save(png := io.BytesIO(), "PNG", dpi=(per_inch, per_inch))
        yield png.getvalue()


def universal_vtt(view: RoadView, png: bytes, pixels: int) -> dict[str, Any]:
    """Coordinates are in squares from the top left of the image, where the end line is."""
    blocking = [area for fixture in view.road.fixtures for area in fixture.areas]
    blocking += [area for placed in view.placed if placed.hazard.kind.terrain == "blocking" for area in placed.areas]
    blocking += [
        Area(col=b.col, row=1, width=b.width, length=LENGTH) for b in view.bands if b.terrain and b.terrain.blocking
    ]
    edge = view.type.edge and view.type.terrain[view.type.edge].blocking
    walls = [[(x, 0), (x, LENGTH)] for x in (0, view.width) if edge]
    for area in blocking:
        left, bottom = area.col - 1, LENGTH - area.row + 1
        right, top = left + area.width, bottom - area.length
        walls.append([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": view.width, "y": LENGTH},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [[{"x": x, "y": y} for x, y in wall] for wall in walls],
        "objects_line_of_sight": [],
        "portals": [],
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png).decode(),
    }
