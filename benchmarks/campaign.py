"""How often chases repeat, with unrelated seeds and nothing avoided. docs/measurements.md has the results."""

from __future__ import annotations

import argparse
import random
from collections import Counter

from chasegen.app.rolling import roller_for
from chasegen.zonemap.stories import plot_told

CHASES = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=10)
    parser.add_argument("options", nargs="*", default=["game=5e"], help="Such as game=pf1 env=forest.")
    given = parser.parse_args()
    roller, stories, openers = roller_for("zones", dict(each.split("=") for each in given.options)), [], []
    for number in range(given.campaigns):
        dice = random.Random(number)
        scenes = [roller.roll(f"{dice.getrandbits(64):x}").scene for _ in range(CHASES)]
        stories.append(len({plot_told(scene)["why"] for scene in scenes}))
        openers.append(max(Counter(scene.zones[0].name for scene in scenes).values()))
    print(f"Stories in {CHASES} chases: {sorted(stories)}\nChases that open on the commonest place: {sorted(openers)}")


if __name__ == "__main__":
    main()
