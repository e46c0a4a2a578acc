"""Compares the reader of notes with known answers: `python benchmarks/notes.py FOLDER`, such as tests/notes."""

import json
import sys
from collections import Counter
from pathlib import Path

from chasegen.core.errors import UserError
from chasegen.files.containers import cast_sources
from chasegen.notes.reading import in_terms_of, read_notes
from chasegen.packs.tables import BUILT_IN_TABLES
from chasegen.zonemap.scene import MAX_CHECKS


def judged(path, expected):
    """How the file was read, and what differs."""
    try:
        notes = in_terms_of(BUILT_IN_TABLES.game(expected["game"]), *read_notes(cast_sources(path)), MAX_CHECKS)
    except UserError as error:
        return "refused", [str(error)]
    read = [(each.name, {check.name: check.dc for check in each.checks}, each.points) for each in notes.obstacles]
    wanted = [(zone["name"], zone["checks"], zone.get("points")) for zone in expected["zones"]]
    if read == wanted:
        return "right", []
    differences = [
        f"{word} {each}"
        for word, a, b in (("read", read, wanted), ("not", wanted, read))
        for each in a
        if each not in b
    ]
    return "wrong, with a warning" if notes.problems else "wrong in silence", differences


def main():
    tally = Counter()
    for path in sorted(path for path in Path(sys.argv[1]).iterdir() if path.suffix != ".json"):
        verdict, differences = judged(path, json.loads(path.with_suffix(".expected.json").read_text("utf-8")))
        tally[verdict] += 1
        if differences:
            print(f"{path.name}: {verdict}", *differences, sep="\n  ")
    print(", ".join(f"{count} {verdict}" for verdict, count in tally.most_common()))


if __name__ == "__main__":
    main()
