"""What the workers print looks as it would from WeasyPrint left to itself."""

from pathlib import Path

import pytest
import weasyprint
from helpers import all_text, pages, pixels, text_of

# Each takes a way round one of the shortcuts.
DRAWINGS = """
<style>.chequer { height: 20pt; background: url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"
width="8" height="8"><rect width="4" height="4"/></svg>'); }</style><p class="chequer"></p>
<svg width="180" height="30"><marker id="dot" markerWidth="9" markerHeight="9"><rect width="9" height="9"/></marker>
<path d="M5 5h100" stroke="#000" marker-end="url(#dot)"/></svg>
<svg width="180" height="20"><text x="0 50 100" y="15" font-size="18">XYZ</text></svg>
<svg width="180" height="20"><circle cx=10 cy=10 r=9 /><text x=30 y=15>W&nbsp;</text></svg>
<svg width="180" height="40"><path d="M5 20a15 15 0 1 0 30 0q20-30 40 0t40 0s9 9 20 15z"/></svg>
""".replace('"\nwidth', '" width')


def both_ways(run, name, *words):
    for kind in ("pdf", "html"):
        run(*words, "--seed", "a", "--difficulty", "book", "--format", kind, "-o", kind)
    weasyprint.HTML(f"html/{name}.html").write_pdf("plain.pdf")
    return list(zip(pages(f"pdf/{name}.pdf"), pages("plain.pdf"), strict=True))


def share_that_differs(ours, plain):
    return (abs(pixels(ours) - pixels(plain)) > 100).mean()


def test_cards_are_the_same(run):
    for ours, plain in both_ways(run, "reprint", "deck", "--cards", 6, "--backs", "fold", "--only", "1,2,3,4,5,6"):
        assert text_of(ours) == text_of(plain)
        assert share_that_differs(ours, plain) < 0.00002


def test_a_road_is_the_same_but_for_the_kerning_of_its_labels(run):
    for ours, plain in both_ways(run, "roads", "roads", "--roads", 1):
        assert share_that_differs(ours, plain) < 0.004
    assert "exactly 1 inch" in all_text("pdf/roads.pdf")


def test_a_gms_own_drawings_are_the_same(run):
    Path("look/cards").mkdir(parents=True)
    Path("look/cards/zone.html").write_text(DRAWINGS)
    ours, plain = both_ways(run, "cards", "zones", "--zones", 3, "--templates", "look")[0]
    assert "X" in text_of(ours)
    assert share_that_differs(ours, plain) == pytest.approx(0, abs=0.00005)
