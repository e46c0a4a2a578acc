"""The manual's commands and samples work, and so does the installed package."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from helpers import EXAMPLES, ROOT, all_text, process

from chasegen.cli import main

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_commands_and_samples_work_in_order(run, page):
    shutil.copytree(EXAMPLES, "examples")
    commands = [line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("chasegen")]
    said = [run(*shlex.split(command, comments=True)[1:]) for command in commands]
    assert all(said)
    for shown in blocks(page, "text") if page.name == "evening.md" else ():
        assert any(all(part in answer for part in shown.split("…\n")) for answer in said), shown
    for sample in blocks(page, "yaml"):
        Path("sample.yaml").write_text(sample, "utf-8")
        assert "no problems" in run("check", "sample.yaml")
    for sample in blocks(page, "python"):
        exec(sample, {})
        assert "Docks Chase" in all_text("kit/gm-sheet.pdf")
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (file, anchor)


def test_every_command_and_option_is_in_the_manual():
    manual = " ".join(page.read_text("utf-8") for page in PAGES)
    for command in [*main.commands.values(), *main.commands["tables"].commands.values()]:
        assert re.search(rf"(chasegen|tables) {command.name}", manual)
        for option in (parameter for parameter in command.params if parameter.param_type_name == "option"):
            assert any(name in manual for name in option.opts) and option.help


def test_shell_completion(run):
    assert "_CHASEGEN_COMPLETE=zsh_complete" in run("completion", "zsh")
    completed = process(_CHASEGEN_COMPLETE="bash_complete", COMP_WORDS="chasegen zones --paper in", COMP_CWORD="3")
    assert completed.stdout.strip() == "plain,index-card"


def test_the_wheel_prints_kits_and_serves_the_app_outside_the_checkout():
    for name in ("chasegen", "tables", "templates"):
        shutil.copytree(ROOT / name, Path("source", name))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, "source")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", "installed", "./source"], check=True)
    shutil.rmtree("source")
    script = "import chasegen as c; from chasegen.files import built_in as b; print(b.TABLES, b.TEMPLATES, sep='\\n')\n"
    script += "for kind in 'zones', 'roads': c.render(c.roll(kind, 'a', difficulty='book'), kind)"
    environment = os.environ | {"PYTHONPATH": str(Path("installed").resolve())}
    folders = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).splitlines()
    assert all(Path(folder).is_relative_to(Path("installed").resolve()) for folder in folders)
    assert "Long Way Round" in all_text("zones/cards.pdf") and "END LINE" in all_text("roads/roads.pdf")
    assert len(list(Path("installed/chasegen/templates/fonts").glob("*OFL.txt"))) == 2
    serve = [sys.executable, "-m", "chasegen", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, browser = (
                server.stdout.readline().split()[1],
                build_opener(HTTPCookieProcessor(), ProxyHandler({})),
            )
            page = browser.open(address).read().decode()
            needed = re.findall(r'<(?:link|script)[^>]* (?:href|src)="(/[^"]+)"', page)
            assert "Run the table" in page and len(needed) >= 2
            assert all(browser.open(urljoin(address, path)).read() for path in needed)
        finally:
            server.terminate()


def test_the_examples_in_help_are_commands_that_parse(run):
    for name in ("zones", "roads", "deck", "print", "reroll", "lock", "add-zone", "refit", "xp", "cast", "serve"):
        examples = re.findall(r"(?m)^  chasegen (.*)", run(name, "--help"))
        assert examples
        for first, *words in map(shlex.split, examples):
            assert first == name
            main.commands[name].make_context(name, words)
