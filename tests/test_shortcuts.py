"""A kit is the same with WeasyPrint patched and unpatched, and a template is held to the same rules."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from helpers import TERMINAL, all_text, inked_box, pages, pixels, process, text_of
from pypdf import PdfReader

from chasegen.printing.shortcuts import TESTED

# Run as each process starts. Importing a patch is then an error.
UNTESTED = """
import sys, {0}
{0}.__version__ += ".1"
sys.modules |= dict.fromkeys("chasegen.printing.shortcuts." + name for name in ("lines", "drawings", "wrapping"))
"""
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


def untested(package="weasyprint"):
    """The environment of a program that finds an untested version of the package."""
    Path("site").mkdir(exist_ok=True)
    Path("site/sitecustomize.py").write_text(UNTESTED.format(package))
    return {"PYTHONPATH": str(Path("site").resolve())}


def both_ways(run, *words):
    """Each page of a kit, patched and unpatched."""
    words = (*words, "--seed", "a", "--difficulty", "book", "-o")
    run(*words, "ours")
    plain = process(*words, "plain", **untested())
    assert plain.returncode == 0, plain.stderr
    names = sorted(path.name for path in Path("ours").glob("*.pdf"))
    assert names and names == sorted(path.name for path in Path("plain").glob("*.pdf"))
    return [pair for name in names for pair in zip(pages(f"ours/{name}"), pages(f"plain/{name}"), strict=True)]


def own_card(name, text):
    Path("look/runners").mkdir(parents=True)
    Path("look/runners", name).write_text(text)
    return "zones", "--zones", 3, "--templates", "look"


def share_that_differs(ours, plain):
    return (abs(pixels(ours) - pixels(plain)) > 100).mean()


def letters_of(page):
    """In no order, since a drawing's label may be set whole or letter by letter."""
    return sorted(text_of(page).replace(" ", ""))


@pytest.mark.skipif(any(version(name) not in TESTED[name] for name in TESTED), reason="this version is not patched")
def test_a_tested_version_is_patched():
    program = (
        "import sys; from chasegen.printing.typesetting import load_weasyprint as load; load(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"chasegen.printing.shortcuts.lines", "chasegen.printing.shortcuts.drawings"} <= set(loaded)


def test_an_untested_pydyf_is_not_patched():
    assert process("print", TERMINAL, "--only", 1, "-o", ".", **untested("pydyf")).returncode == 0
    assert "Ticket Hall" in all_text("reprint.pdf")


def test_cards_are_the_same(run):
    layout = ("--paper", "index-card", "--bleed", "--backs", "duplex")
    for ours, plain in both_ways(run, "deck", "--cards", 6, "--only", "1,2,3,4,5,6", *layout):
        assert text_of(ours) == text_of(plain)
        assert (ours.get_size(), ours.get_trimbox()) == (plain.get_size(), plain.get_trimbox())
        assert share_that_differs(ours, plain) < 0.00002


@pytest.mark.parametrize(("kind", "count", "kerning"), [("zones", 4, 0.002), ("roads", 1, 0.004)])
def test_a_kit_is_the_same_but_for_the_kerning_of_its_labels(run, kind, count, kerning):
    for ours, plain in both_ways(run, kind, f"--{kind}", count):
        assert letters_of(ours) == letters_of(plain)
        assert ours.get_size() == plain.get_size()
        assert inked_box(ours) == pytest.approx(inked_box(plain), abs=1)
        assert share_that_differs(ours, plain) < kerning


@pytest.mark.parametrize(("template", "word"), [(DRAWINGS, "X"), (STYLES, "2.")], ids=["drawings", "styles"])
def test_a_gms_own_template_is_the_same(run, template, word):
    ours, plain = both_ways(run, *own_card("zone.html", template))[0]
    assert word in text_of(ours)
    assert share_that_differs(ours, plain) < 0.00005


def test_unpatched_an_overfull_card_is_still_an_error():
    Path("scene.yaml").write_text(TERMINAL.read_text("utf-8").replace("The departure", "WORDY " * 300), "utf-8")
    assert "is too full" in process("print", "scene.yaml", "--only", 1, **untested()).stderr


def test_unpatched_a_template_still_reads_no_file():
    Path("secret.css").write_text("h1::after { content: 'swordfish' }")
    Path("secret.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><text id="a" y="20">swordfish</text></svg>')
    css, svg = (Path(name).resolve().as_uri() for name in ("secret.css", "secret.svg"))
    template = f"""<link rel=stylesheet href="{css}"><style>@import "{css}";</style><link rel=attachment href="{css}">
    <a rel=attachment href="{css}">Ours</a><img src="{svg}" width=99 height=30><object data="{svg}"></object>
    <svg width="99" height="30"><image href="{svg}" width="99" height="30"/><use href="{svg}#a"/></svg>"""
    assert process(*own_card("rules.html", template), "-o", "kit", **untested()).returncode == 0
    text, pdf = all_text("kit/cards.pdf"), PdfReader("kit/cards.pdf")
    assert "Ours" in text and "swordfish" not in text.replace(" ", "") and not pdf.attachments
    assert not any("/FS" in note.get_object() for page in pdf.pages for note in page.annotations or ())
