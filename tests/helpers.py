import ctypes
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
import yaml

import chasegen
from chasegen.app.scenes import chase_in
from chasegen.files.built_in import TABLES, built_in_data
from chasegen.files.document import parse_document
from chasegen.files.reading import Source, read_source
from chasegen.games.cast_files import read_cast
from chasegen.games.pf1.game import PF1
from chasegen.games.pf1.stat_blocks import read_characters
from chasegen.kinds.runners.players.forecast import forecast
from chasegen.kinds.runners.rolling.furnishing import furnished
from chasegen.kinds.runners.rules.review import review_runners
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS, BUILT_IN_TABLES
from chasegen.sheets.markup import plain_lines
from chasegen.zonemap.edits import ZoneMaker

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
TERMINAL = EXAMPLES / "rail-terminal.yaml"
CAST = ["--party", EXAMPLES / "party.yaml", "--foes", EXAMPLES / "foes.txt"]


FAULTS = ROOT / "tests/faults"


def read_scene(text):
    return chase_in(parse_document(Source("scene", text)))[0].scene


def odds_of(chase):
    return forecast(chase)


def problems_with(chase):
    return list(review_runners(chase))


def cast_from(path):
    return tuple(read_cast(read_source(path), PF1)[0])


def read_stat_blocks(text):
    return read_characters(plain_lines(text), PF1)


def process(*words, **environment):
    """Runs the real program, with its worker processes."""
    command = [sys.executable, "-m", "chasegen", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, timeout=300)


def pages(path):
    return list(pypdfium2.PdfDocument(Path(path).read_bytes()))


def text_of(page, box=()):
    """The words on a page, or in a box given as left, top, right and bottom from the top left corner."""
    height = page.get_height()
    bounds = (box[0], height - box[3], box[2], height - box[1]) if box else ()
    return " ".join(page.get_textpage().get_text_bounded(*bounds).split())


def all_text(path):
    return " ".join(map(text_of, pages(path)))


def font_sizes(page):
    """Each character, with its size as printed."""
    text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
    for index in range(text.count_chars()):
        char = chr(pdfium.FPDFText_GetUnicode(text, index))
        if char.strip():
            pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            yield char, pdfium.FPDFText_GetFontSize(text, index) * float(np.hypot(matrix.a, matrix.b))


def pixels(page, dpi=72, mode="L"):
    return np.asarray(page.render(dpi / 72).to_pil().convert(mode)).astype(int)


def inked_box(page):
    """The left, top, right and bottom of everything printed, in points."""
    rows, cols = np.nonzero(pixels(page, 144) < 250)
    return cols.min() / 2, rows.min() / 2, (cols.max() + 1) / 2, (rows.max() + 1) / 2


def zone(number, *checks, **keys):
    """A zone for a hand-written scene. Each check is (name, base DC, to), with a dict of further keys if needed."""
    rows = [{"check": name, "base_dc": dc, "to": to, **dict(*more)} for name, dc, to, *more in checks]
    return {"id": number, "name": f"Place {number}", "checks": rows, **keys}


def plain_zone(number, to, dc=20, **keys):
    return zone(number, ("Perception", dc, to), ("Escape Artist", dc + 5, to), finish=to is None, **keys)


def sprint(number, to, feet, **keys):
    return zone(number, ("Strength", None, to), type="dead-sprint", range=feet, finish=to is None, **keys)


def scene_text(*zones, **keys):
    zones[0]["start"] = True
    return yaml.safe_dump({"kind": "zones", "apl": 5, **keys, "zones": list(zones)}, sort_keys=False)


def scene(*zones, **keys):
    return read_scene(scene_text(*zones, **keys))


def runner(name, speed=30, **bonuses):
    return {"name": name, "level": 5, "speed": speed, "bonuses": bonuses}


def by_the_book(seed, **options):
    return chasegen.roll("zones", seed, difficulty="book", **options)


def maker(scene):
    return ZoneMaker(BUILT_IN_TABLES, partial(furnished, apl=scene.apl, speed=scene.speed))


def story_rows(sides=("foes", "party", "clock", "threats")):
    files = [built_in_data(path.name, path.parent) for path in sorted((TABLES / "zonemap/stories").glob("*.yaml"))]
    return [row for file in files for side in sides for row in file.get(side, ())]


def wordiest_lines(name):
    """The longest last lines and the longest close calls in the tables, for a foe of this name."""
    places = (place for each in BUILT_IN_ENVIRONMENTS for place in BUILT_IN_TABLES.environment(each).obstacles)
    lines = [*(row.get("arrival", ()) for row in story_rows()), *(place.getaway for place in places)]
    close_calls = [row.get("close_calls", ()) for row in story_rows()]
    return [max(each, key=lambda texts: len("".join(texts).replace("$who", name))) for each in (lines, close_calls)]
