"""What the workers print looks as it would from WeasyPrint left to itself."""

import subprocess
import sys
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
<svg width="180" height="20"><path d="M5 5L90 15L" stroke="#000" stroke-width="4"/></svg>
""".replace('"\nwidth', '" width')
STYLES = """
<style>
.same { width: 90pt; } .cut { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.lead::first-line { font-weight: bold; } .row { display: flex; } .row p { flex: 1; border: 1pt solid; }
</style>
<ol><li>One<li>Two</ol>
<p class="same">Over the wall and down the lane</p>
<p class="same" style="text-align: justify">Over the wall and down the lane</p>
<p class="same" style="letter-spacing: .3ex; line-height: 3ex">Over the wall and down the lane</p>
<p class="same" style="text-decoration: underline; margin-inline-start: 9pt">Over the wall and down the lane</p>
<p class="same cut">Over the wall and down the lane</p>
<p class="same cut" style="overflow: visible; text-overflow: clip">Over the wall and down the lane</p>
<p class="same lead">Over the wall and down the lane</p>
<div class="row"><p>Left</p><p>Over the wall and down the lane</p></div>
<p style="white-space: pre; tab-size: 30pt">A\tB</p><p style="white-space: pre; tab-size: 60pt">A\tB</p>
"""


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


def test_a_sheet_is_the_same_but_for_the_kerning_of_its_labels(run):
    for number, (ours, plain) in enumerate(both_ways(run, "gm-sheet", "zones", "--zones", 4), 1):
        assert f"page {number}" in text_of(ours)
        assert share_that_differs(ours, plain) < 0.002


@pytest.mark.parametrize(("template", "word"), [(DRAWINGS, "X"), (STYLES, "2.")], ids=["drawings", "styles"])
def test_a_gms_own_template_is_the_same(run, template, word):
    Path("look/cards").mkdir(parents=True)
    Path("look/cards/zone.html").write_text(template)
    ours, plain = both_ways(run, "cards", "zones", "--zones", 3, "--templates", "look")[0]
    assert word in text_of(ours)
    assert share_that_differs(ours, plain) == pytest.approx(0, abs=0.00005)


def test_fonts_are_still_cut_down_without_harfbuzzs_subsetter():
    program = """
from chasegen.printing.typesetting import load_weasyprint
weasyprint = load_weasyprint()
weasyprint.pdf.fonts.harfbuzz_subset = None
print(*(len(weasyprint.HTML(string="Run!").write_pdf(full_fonts=whole)) for whole in (False, True)))
"""
    cut_down, whole = subprocess.run([sys.executable, "-c", program], check=True, capture_output=True).stdout.split()
    assert int(cut_down) < int(whole) / 4
