"""A template may be a stranger's."""

import base64
import hashlib
import re
import sys
from pathlib import Path

import pytest
from helpers import EXAMPLES, TERMINAL, all_text, pages, text_of
from jinja2 import Undefined

from chasegen.app.kits import cards_document, titled_document
from chasegen.app.rolling import roller_for
from chasegen.app.scenes import open_scene
from chasegen.files.built_in import TEMPLATES
from chasegen.printing.options import PrintOptions
from chasegen.printing.templates import built_in_templates

ROLL = ["zones", "--seed", "a", "--zones", 3, "--templates", "look", "-o", "kit"]
PLAIN = (dict, list, str, int, float, bool, type(None))


def own(name, text):
    Path("look", name).parent.mkdir(parents=True, exist_ok=True)
    Path("look", name).write_text(text)


def test_templates_restyle_the_cards_and_read_no_other_file(run):
    Path("secret.css").write_text("h1::after { content: 'swordfish' }")
    own("custom.css", "h1::before { content: 'Lo ' }")
    own("runners/rules.html", f"<link rel=stylesheet href='{Path('secret.css').resolve().as_uri()}'>Ours")
    run(*ROLL)
    text = all_text("kit/cards.pdf")
    assert "Lo Running a Chase Ours" in text and "swordfish" not in text


def test_a_copy_of_the_templates_prints_the_same(run):
    run("tables", "copy", "--templates", "look")
    run(*ROLL)
    run(*ROLL[:5], "-o", "usual")
    assert Path("kit/cards.pdf").read_bytes() == Path("usual/cards.pdf").read_bytes()


@pytest.mark.parametrize(
    "escape",
    [
        "{{ ''.__class__.__mro__ }}",
        "{% include '../secret.css' %}",
        "{{ font_url('../looks.yaml') }}",
        "{{ scene.parse_file('secret.css', allow_pickle=true) }}",
        "{{ '{0.__globals__}'.format(font_url) }}",
        "{{ (font_url|attr('__globals__')).keys() }}",
        "{{ looks.clear() }}",
        "{% if %}",
    ],
)
def test_what_a_template_may_not_do_is_an_error_at_its_line(run, escape):
    Path("secret.css").write_text("swordfish")
    own("runners/sheet.html", f"\n{escape}")
    assert "sheet.html, line 2: error: This template failed" in run(*ROLL, fails=True)
    assert not Path("kit").exists()


@pytest.mark.parametrize(
    "runaway, words",
    [
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "too much time"),
        ("{% for a in range(999) %}{{ 'word ' * 9999 }}{% endfor %}", "over 5 MB"),
    ],
)
def test_a_templates_time_and_output_are_bounded(run, runaway, words):
    own("runners/rules.html", runaway)
    assert words in run(*ROLL, fails=True)
    own("runners/rules.html", "Tame")
    run(*ROLL)
    assert "Tame" in all_text("kit/cards.pdf")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_templates_memory_is_bounded(run):
    own("runners/rules.html", "{{ ('a' * pace * 999999999)|length }}")
    assert "MemoryError" in run(*ROLL, fails=True)


def test_a_page_for_a_browser_may_load_nothing_and_run_only_our_script(run):
    own("runners/rules.html", "<script>alert(1)</script>")
    run(*ROLL, "--format", "html")
    html = Path("kit/cards.html").read_text("utf-8")
    theirs, ours = (
        base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        for script in re.findall(r"(?s)<script>(.*?)</script>", html)
    )
    policy = html.split("\n")[2]
    assert "default-src 'none'" in policy and ours in policy and theirs not in policy
    own("runners/rules.html", "<META http-equiv=refresh content='0;url=other.html'>")
    assert "may not have" in run(*ROLL, "--format", "html", fails=True)


def every_view():
    cast = {"party": EXAMPLES / "party.yaml", "foes": EXAMPLES / "riders.yaml"}
    rolled = [("zones", cast), ("zones", {"fleeing": "party"}), ("roads", {"route": "choose"}), ("deck", {"cards": 9})]
    options = PrintOptions(backs="fold")
    for chase in [open_scene(TERMINAL).chase, *(roller_for(kind, given).roll("a") for kind, given in rolled)]:
        pages = [*chase.pages(), *(chase.export_pages() if chase.has_scene_file else ())]
        documents = [cards_document(chase, "cards", chase.cards(), options)]
        for document in documents + [titled_document(chase, page, options) for page in pages]:
            yield from (job.content for job in document.jobs)


def test_everything_that_a_template_can_reach_is_plain_data_or_a_named_helper():
    sandbox = built_in_templates(low_ink=False, browser=False)
    made_by_jinja = []
    sandbox.from_string(
        "{% macro m() %}{% endmacro %}{% for _ in [1] %}{{ keep(loop, m, self, 'a'|safe) }}{% endfor %}"
    ).render(keep=lambda *things: made_by_jinja.extend(things))
    helpers = [value for value in sandbox.globals.values() if callable(value)]
    assert {name for name, value in sandbox.globals.items() if callable(value)} == {
        "dict",
        "namespace",
        "range",
        "font_url",
    }

    samples, waiting = {}, [*every_view(), sandbox.globals["looks"]]
    while waiting:
        value = waiting.pop()
        assert type(value) in PLAIN
        samples[type(value)] = value
        waiting += [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else []

    def attributes(thing):
        found = {name: sandbox.getattr(thing, name) for name in dir(thing)}
        return {name: value for name, value in found.items() if not isinstance(value, Undefined)}

    reached = set()
    for thing in [*samples.values(), *helpers, *made_by_jinja]:
        for name, value in attributes(thing).items():
            reached.add(name)
            assert type(value) in PLAIN or attributes(value) == {}, f"{name} leads further"
    text_methods = {name for name in dir(str) if not name.startswith("_")}
    loop_values = {"changed", "cycle", "first", "index0", "last", "length", "revindex", "revindex0"}
    assert reached - text_methods - loop_values == {"get", "items", "keys", "values"}


def test_a_border_in_custom_css_moves_no_card(run):
    Path("look").mkdir()
    Path("look/custom.css").write_text(".card { border: 3pt solid navy; padding: 2pt; }")
    run("deck", "--cards", 4, "--seed", "a", "--only", "1,2,3,4", "--templates", "look", "-o", "kit")
    [sheet] = pages("kit/reprint.pdf")
    corners = [(90, 36), (306, 36), (90, 396), (306, 396)]
    assert all(f"No. {n}" in text_of(sheet, (x, y, x + 216, y + 60)) for n, (x, y) in enumerate(corners, 1))


def test_only_built_in_templates_are_kept_compiled(run):
    Path("look").mkdir()
    Path("look/custom.css").write_text("/* A stranger wrote this. */")
    run("zones", "--zones", 3, "--difficulty", "book", "-o", "ours")
    run("print", "ours", "--templates", "look")
    kept = b"".join(path.read_bytes() for path in TEMPLATES.glob("__pycache__/*.jinja"))
    assert b"Standard action" in kept and b"A stranger wrote this" not in kept
