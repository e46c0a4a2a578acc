"""Every command, the Python API and the browser, against the floor: a process in which WeasyPrint writes a blank page.

    python benchmarks/speed.py [--runs 5] [--large | --headlines] [--protograf PYTHON SCRIPT]

Each run has new seeds, and takes turns with the floor, so that a busy moment slows both. SCRIPT draws the first $N
cards of deck.json with protograf. Builds of Python differ in speed by a sixth, so PYTHON should be built like the
one that runs this. One core and memory are measured on Linux only. docs/measurements.md has the results.
"""

import argparse
import compileall
import contextlib
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import chasegen

FLOOR = [sys.executable, "-c", "import weasyprint; weasyprint.HTML(string='').write_pdf('blank.pdf')"]
CHASEGEN = [sys.executable, "-m", "chasegen"]
EXAMPLES = Path(__file__).parent.parent / "examples"
GAMES = ("pf1", "pf2", "5e", "roads")
PARTIES = dict(zip(GAMES, ("party.yaml", "party-pf2.txt", "party-5e.csv", "crew.csv"), strict=True))
# The most that each may take, as a multiple of the floor.
AIMS = {"--help": 0.3, "zones": 2.5, "roads": 4, "deck --cards 120": 4.5}
# How many of protograf's plain cards each is set beside, and the share of its time that we aim for.
BESIDE_PROTOGRAF = {"zones": ("12", 1), "deck --cards 120": ("120", 1 / 3)}
# In order, since most work on the kit that was rolled.
ON_ANY_KIT = ("check kit", "odds kit", "simulate kit", "print kit", "export kit", "reroll kit 2")
ON_ZONES = ("refit kit", "add-zone kit", "lock kit 3")
OTHERS = (
    "zones --game any",
    "zones --game sf2",
    "places ballroom",
    "tables list",
    "tables show",
    "tables copy mine",
    "calibrate",
    "config",
    "schema",
)
# Each command with a usual amount of work and with ten times that.
GROWING = {
    "deck --cards {}": 100,
    "zones --zones {} -o long{}": 20,
    "export long{}": 20,
    "zones --zones {} --game 5e": 20,
    "zones --zones 20 --party side{}.yaml --foes side{}.yaml": 2,
    "zones --from notes{}.txt --game 5e": 20,
    "zones --count {}": 2,
    "zones --difficulty book --json --count {}": 100,
    "simulate long20 --json --games {}": 1000,
}
TIMES = defaultdict(list)


@contextlib.contextmanager
def timed(*what):
    started = time.perf_counter()
    yield
    TIMES[what].append(time.perf_counter() - started)


def command(words):
    rolls = words.split()[0] in ("zones", "roads", "deck")
    return [*CHASEGEN, *words.split(), *(["--seed", secrets.token_hex(4)] if rolls else [])]


def run(arguments, folder, **more):
    return subprocess.run(arguments, cwd=folder, check=True, capture_output=True, **more).stdout


def time_headlines(folder, protograf):
    if protograf:
        Path(folder, "deck.json").write_bytes(run(command("deck --cards 120 --apl 5 --json"), folder))
    for words in AIMS:
        if protograf and words in BESIDE_PROTOGRAF:
            with timed("protograf", words):
                drawing = [protograf[0], Path(protograf[1]).resolve()]
                run(drawing, folder, env=os.environ | {"N": BESIDE_PROTOGRAF[words][0]})
        with timed("floor"):
            run(FLOOR, folder)
        with timed("headline", words, "All cores"):
            run(command(words), folder)
        if sys.platform == "linux":
            with timed("headline", words, "One core"):
                run(command(words), folder, preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]))


def time_commands(folder):
    shutil.copy(EXAMPLES / "notes.txt", folder)
    for game, party in PARTIES.items():
        shutil.copy(EXAMPLES / party, folder)
        shutil.rmtree(Path(folder, "kit"), ignore_errors=True)
        rolling = "roads" if game == "roads" else "zones"
        steps = {"cast FILE": f"cast {party} --game {'4e' if game == 'roads' else game}"}
        steps["zones or roads, with --party"] = f"{rolling} --party {party} -o kit"
        steps |= {words: words for words in ON_ANY_KIT}
        if game != "roads":
            steps |= {words: words for words in ON_ZONES} | {"deck": f"deck --game {game}"}
            steps |= {"zones --from notes.txt": f"zones --from notes.txt --game {game}"}
        if game in ("pf2", "5e"):
            steps |= {"zones --rivals": f"zones --rivals --game {game}"}
        if game == "pf1":
            steps |= {"xp kit": "xp kit"}
        for name, words in steps.items():
            with timed("game", f"`{name}`", game):
                run(command(words), folder)
    for words in (*OTHERS, "completion bash"):
        with timed("other", words):
            run(command(words), folder)


def time_api(folder):
    chasegen.render(chasegen.roll("zones"), Path(folder, "api"))
    for game in GAMES:
        kit, is_road = Path(folder, f"api-{game}"), game == "roads"
        with timed("game", "API: `roll`", game):
            scene = chasegen.roll("roads") if is_road else chasegen.roll("zones", game=game)
        if not is_road:
            with timed("game", "API: `roll` from notes", game):
                chasegen.roll("zones", game=game, from_=EXAMPLES / "notes.txt")
        with timed("game", "API: `save` and `load`", game):
            chasegen.save(scene, kit / "scene.yaml")
            chasegen.load(kit)
        with timed("game", "API: `render`", game):
            chasegen.render(scene, kit)
        with timed("game", "API: `roll` and `render`, 20 zones or 5 roads", game):
            long = chasegen.roll("roads", roads=5) if is_road else chasegen.roll("zones", game=game, zones=20)
            chasegen.render(long, kit / "long")


def time_browser(folder):
    """The server's answers, with no drawing."""
    serve = [*CHASEGEN, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        address, opener = server.stdout.readline().split()[1], build_opener(HTTPCookieProcessor(), ProxyHandler({}))

        def ask(path, **form):
            data = urlencode(form).encode() if form else None
            return opener.open(Request(address.split("/?")[0] + path, data, {"HX-Request": "true"})).read().decode()

        opener.open(address)
        ask("/?seed=warm", do="print")
        for game in GAMES:
            seed, kind = secrets.token_hex(4), "kind=roads" if game == "roads" else f"game={game}"
            query = f"{kind}&seed={seed}"
            with timed("game", "Browser: a new chase", game):
                ask(f"/?{query}")
            with timed("game", "Browser: its odds", game):
                ask(f"/odds?{query}")
            with timed("game", "Browser: the PDFs", game):
                ask(f"/?{query}", do="print")
            with timed("game", "Browser: a new chase of 20 zones or 5 roads", game):
                ask(f"/?{query}-long&{'roads=5' if game == 'roads' else 'length=epic'}")
            if game != "roads":
                with timed("game", "Browser: a card reworded", game):
                    ask(f"/zone/2?{query}", name="The Goat Bridge")
                with timed("game", "Browser: a kit moved to another level", game):
                    ask(f"/?{query}", level=9)
                page = ask(f"/table?kit=zones-{seed}")
                form = {key: re.search(f'name="{key}" value="(.*?)"', page)[1] for key in ("version", "who", "option")}
                with timed("game", "Browser: a turn", game):
                    ask(f"/table?kit=zones-{seed}", **form)
        server.terminate()


def resident_megabytes(pid):
    """Of a process and all its children, with shared pages counted in each."""
    with contextlib.suppress(OSError):
        children = [
            child for task in Path(f"/proc/{pid}/task").glob("*/children") for child in task.read_text().split()
        ]
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(resident_megabytes, children))
    return 0


def seconds_and_megabytes(words, folder):
    peak, started = 0, time.perf_counter()
    with subprocess.Popen(command(words), cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident_megabytes(process.pid))
            time.sleep(0.02)
    assert process.returncode == 0, words
    return time.perf_counter() - started, peak


def growth_rows(folder):
    for size in (20, 200):
        lines = (EXAMPLES / "notes.txt").read_text().splitlines()[-6:] * size
        Path(folder, f"notes{size}.txt").write_text("\n".join(lines[:size]))
    for size in (2, 20):
        runners = (f"- {{name: R{n}, level: 5, speed: 30}}\n" for n in range(size))
        Path(folder, f"side{size}.yaml").write_text("".join(runners))
    for words, size in GROWING.items():
        usual, large = (seconds_and_megabytes(words.replace("{}", str(n)), folder) for n in (size, 10 * size))
        seconds, memory = f"{usual[0]:.1f}, {large[0]:.1f}", f"{usual[1]:.0f}, {large[1]:.0f}"
        yield f"`{words.replace('{}', 'N')}`", f"{size:,}, {10 * size:,}", seconds, f"{large[0] / usual[0]:.1f}", memory


def print_table(headings, rows):
    print("", *(f"| {' | '.join(map(str, row))} |" for row in (headings, ["---"] * len(headings), *rows)), sep="\n")


def report():
    medians = {what: median(seconds) for what, seconds in TIMES.items()}
    floor = medians["floor",]

    def names(table):
        return dict.fromkeys(what[1] for what in medians if what[0] == table)

    def seconds(*what):
        return f"{medians[what]:.2f}" if what in medians else ""

    def headline(name):
        times = TIMES["headline", name, "All cores"]
        spread, multiple = f"{min(times):.2f} to {max(times):.2f}", f"{median(times) / floor:.2f}"
        cores = seconds("headline", name, "All cores"), seconds("headline", name, "One core")
        return f"`{name}`", cores[0], spread, multiple, AIMS[name], cores[1]

    def beside(name):
        (cards, goal), ours, theirs = BESIDE_PROTOGRAF[name], ("headline", name, "All cores"), ("protograf", name)
        shares = (f"{share:.2f}" for share in (medians[ours] / medians[theirs], goal))
        return f"`{name}`", seconds(*ours), cards, seconds(*theirs), *shares

    print(f"The floor is {floor:.2f} s.")
    print_table(("What", "Seconds", "All runs", "× floor", "At most", "On one core"), map(headline, names("headline")))
    if names("protograf"):
        print_table(
            ("What", "Seconds", "protograf's cards", "Its seconds", "Share", "Goal"), map(beside, names("protograf"))
        )
    if not names("game"):
        return
    print_table(("Seconds", *GAMES), ([name, *(seconds("game", name, g) for g in GAMES)] for name in names("game")))
    print("\nIn seconds:", ", ".join(f"`{name}` {seconds('other', name)}" for name in names("other")) + ".")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--large", action="store_true", help="Time the large inputs too, once.")
    parser.add_argument("--headlines", action="store_true", help="Time only the kits and the deck.")
    parser.add_argument("--protograf", nargs=2, metavar=("PYTHON", "SCRIPT"))
    given = parser.parse_args()
    # As any install has it, and as WeasyPrint is.
    compileall.compile_dir(Path(chasegen.__file__).parent, quiet=1)
    for _ in range(given.runs):
        with tempfile.TemporaryDirectory() as folder:
            for _ in range(3):
                time_headlines(folder, given.protograf)
            if not given.headlines:
                time_commands(folder)
                time_api(folder)
                time_browser(folder)
    report()
    if given.large:
        with tempfile.TemporaryDirectory() as folder:
            print_table(("Command", "N", "Seconds", "Times as long", "Megabytes"), list(growth_rows(folder)))


if __name__ == "__main__":
    main()
