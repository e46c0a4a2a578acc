"""Further cards for a description that is too long for its zone's own, as one from an adventure may be."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chasegen.core.data import view_of
from chasegen.engine.pages import Card
from chasegen.zonemap.scene import MapScene, Zone

# In characters: what is always left beside the picture, what a zone's card holds, and what a card of words alone holds.
_BESIDE_THE_PICTURE, _WITH_CHECKS, _FOR_A_CHECK, _ALONE = 130, 480, 50, 760
_FOR_EACH_FIT = 350


def with_long_texts(cards: Sequence[Card], scene: MapScene) -> Iterator[Card]:
    for card in cards:
        zone = scene.zones[int(card.path[1])] if ("text",) in card.texts and card.path[0] == "zones" else None
        yield from _run_on(card, zone) if zone and zone.is_written and _is_too_long(zone) else [card]


def _is_too_long(zone: Zone) -> bool:
    checks = sum(_FOR_A_CHECK + len(check.text) for check in zone.checks)
    return len(zone.text) > max(_BESIDE_THE_PICTURE, _WITH_CHECKS - checks)


def _run_on(card: Card, zone: Zone) -> Iterator[Card]:
    """The card with the text's first sentences, and then the whole text to read from."""
    sentences = re.match(rf"(.{{1,{_BESIDE_THE_PICTURE}}}[.!?]) ", zone.text)
    start = sentences[1] if sentences else ""
    content = card.content | {"zone": card.content["zone"] | {"text": start}}
    yield replace(card, content=content, texts=card.texts | {("text",): start})
    for part in textwrap.wrap(zone.text, _ALONE):
        words = view_of(text=part)
        yield replace(
            card,
            kicker="In full",
            template="zonemap/read-aloud.html",
            content=words,
            texts={},
            fit=min(2, len(part) // _FOR_EACH_FIT),
        )
