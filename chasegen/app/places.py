"""The places that a search has found."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from chasegen.core.data import View, view_of
from chasegen.packs.emblems import emblem_for
from chasegen.packs.searching import Found


def place_view(found: Found) -> View:
    place = found.obstacle
    return view_of(
        name=place.name,
        environment=found.environment,
        text=place.text,
        start=place.start,
        finish=place.finish,
        open_run=not place.approaches,
        emblem=place.emblem or emblem_for(place.name, found.environment),
    )


def places_report(places: Sequence[View]) -> str:
    lines = []
    for place in places:
        good_for = {
            "a good --first": place["start"],
            "a good --last": place["finish"],
            "an open run": place["open_run"],
        }
        notes = [
            place["environment"],
            *(note for note, holds in good_for.items() if holds),
            f"emblem {place['emblem']}",
        ]
        lines += [f"{place['name']} ({', '.join(notes)})", textwrap.indent(textwrap.fill(place["text"], 98), "  ")]
    return "\n".join(lines)
