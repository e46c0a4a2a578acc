"""The stat-block reader against published fields, as the blocks are and as a PDF would wrap them.

    python benchmarks/stat_blocks.py path/to/creatures.jsonl

The expected values come from each line's `fields` by the plainest patterns, so a skill or speed that is
written in an unusual way is not compared.
"""

import json
import re
import sys
import textwrap
from pathlib import Path

from chasegen.games.pf1.checks import NAMES
from chasegen.games.pf1.game import PF1
from chasegen.games.pf1.stat_blocks import read_characters
from chasegen.sheets.markup import plain_lines

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def number(text):
    found = re.match(r"[+-]?\d+", text.replace("–", "-"))
    return int(found[0]) if found else None


def differences(creature, who):
    fields = creature["fields"]
    pairs = {"name": (creature["name"], who.name), "level": (creature["level"], who.level)}
    pairs |= {name: (number(fields[name]), who.abilities[name[:3]]) for name in ABILITIES}
    expected = {name: number(fields[name.lower()]) for name in ("Fortitude", "Reflex", "Will", "CMB")}
    for name, specialities, bonus in re.findall(
        r"([A-Z][\w ]+?)(?: \(([a-z, ]+)\))? ([+–-]\d+)", fields.get("skills", "")
    ):
        if name in NAMES and " and " not in specialities:
            expected |= {f"{name} ({each})" if each else name: number(bonus) for each in specialities.split(", ")}
    pairs |= {name: (bonus, who.bonuses.get(name)) for name, bonus in expected.items()}
    if not re.search(r"in (armor|\w*mail)", fields["speed"]):
        speeds = re.findall(r"(?:^|, )(climb|swim|fly|burrow|) ?(\d+)", fields["speed"])
        pairs |= {mode or "land": (int(feet), getattr(who.speed, mode or "land")) for mode, feet in speeds}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def main():
    creatures = [json.loads(line) for line in Path(sys.argv[1]).read_text("utf-8").splitlines()]
    for width in (10_000, 70, 45):
        blocks = ["\n".join(textwrap.fill(line, width) for line in each["text"].split("\n")) for each in creatures]
        wrong = warned = 0
        for creature, block in zip(creatures, blocks, strict=True):
            cast, problems = read_characters(plain_lines(block), PF1)
            warned += bool(problems)
            if problems and "-v" in sys.argv:
                print(*(f"    {each.message}" for each in problems), sep="\n")
            if found := differences(creature, cast[0]) if cast else problems:
                wrong += 1
                print(f"  {creature['name']}: {found}")
        layout = "As published" if width > 1000 else f"Wrapped at {width} columns"
        print(f"{layout}: {len(creatures) - wrong} of {len(creatures)} agree, and {warned} have a warning.")


if __name__ == "__main__":
    main()
