"""Writes templates/emblems/outlines.json, with those in use, from icons.json of npm's @iconify-json/game-icons."""

import json
import re
import sys
from pathlib import Path

import yaml

HERE = Path(__file__).parent.parent / "templates/emblems"


def main():
    icons = json.loads(Path(sys.argv[1]).read_bytes())["icons"]
    used = {name for file in HERE.glob("*.yaml") for name in yaml.safe_load(file.read_bytes()).values()}
    # A GM's scene or party may name any that was ever bundled.
    used |= set(re.findall(r'^"([\w-]+)":', (HERE / "outlines.json").read_text(), re.M))
    tables = HERE.parent.parent / "tables"
    named = (re.findall(r"\b(?:pawn|emblem): ([\w-]+)", file.read_text("utf-8")) for file in tables.rglob("*.yaml"))
    used |= {name for names in named for name in names}
    for look in yaml.safe_load((HERE.parent / "looks.yaml").read_bytes()).values():
        used |= set(filter(None, [look.get("emblem"), look.get("back")]))
    table = yaml.safe_load((tables / "zonemap/emblems.yaml").read_bytes())
    used |= {name for part in ("words", "elsewhere") for names in table[part].values() for name in names}
    used |= {name for sides in table["stand_ins"].values() for names in sides.values() for name in names}
    outlines = {name: "".join(re.findall(r' d="([^"]+)"', icons[name]["body"])) for name in sorted(used)}
    (HERE / "outlines.json").write_text(json.dumps(outlines, indent=0) + "\n")


if __name__ == "__main__":
    main()
