"""Casts drawn from published adventurers. Each line of the data has `level`, `adventurer` and `text`, a stat block."""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path

from chasegen.core.dice import Dice
from chasegen.packs.tables import ENVIRONMENTS_ON_FOOT


def read_adventurers(path):
    return [each for each in map(json.loads, path.read_text("utf-8").splitlines()) if each["adventurer"]]


@contextmanager
def cast_options(adventurers, level, number):
    """Options for a chase of five different adventurers, all within one level of this one, in some environment."""
    texts = Dice("benchmark", number).shuffled(each["text"] for each in adventurers if abs(each["level"] - level) <= 1)
    with tempfile.TemporaryDirectory() as folder:
        party, foes = Path(folder, "party.txt"), Path(folder, "foes.txt")
        party.write_text("\n\n".join(texts[:4]), "utf-8")
        foes.write_text(texts[4], "utf-8")
        yield {"party": party, "foes": foes, "env": ENVIRONMENTS_ON_FOOT[number % len(ENVIRONMENTS_ON_FOOT)]}
