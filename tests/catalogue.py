"""The seed catalogue. Run this file to update it, or with - to print it."""

import sys
from pathlib import Path

import chasegen
from chasegen.engine.scenes import EDITION
from chasegen.packs.tables import BUILT_IN_ENVIRONMENTS

CATALOGUE = Path(__file__).with_name("seed-catalogue.txt")
EXAMPLES = Path(__file__).parent.parent / "examples"
ROLLS = [
    *(
        ("zones", f"{env}-walk", {"env": env, "apl": 2 * n % 19 + 1, "difficulty": "book"})
        for n, env in enumerate(BUILT_IN_ENVIRONMENTS)
    ),
    ("zones", "harbour", {}),
    ("zones", "harbour", {"game": "pf2"}),
    ("zones", "harbour", {"game": "5e", "fleeing": "party"}),
    ("zones", "spy", {"first": "masked ball", "env": "rooftops", "last": "airship"}),
    ("zones", "harbour", {"difficulty": "book"}),
    ("zones", "hooves", {"ride": "horses", "tone": "serious"}),
    ("zones", "wheels", {"game": "5e", "ride": "wagon", "level": 16}),
    ("zones", "white", {"threat": "avalanche", "forks": 2}),
    ("zones", "", {"zones": 3}),
    ("zones", "Żółć & 龍", {"length": "short"}),
    ("zones", "007", {"length": "long", "apl": 20, "speed": 45}),
    ("zones", "many-doors", {"zones": 14, "starts": 3, "finishes": 2}),
    ("zones", "grand-tour", {"length": "epic", "env": "city,rooftops,docks"}),
    ("zones", "fitted", {"difficulty": "normal"}),
    ("zones", "gentle", {"difficulty": "easy", "catch": 30, "apl": 12}),
    ("zones", "our-party", {"party": EXAMPLES / "party.yaml", "foes": EXAMPLES / "foes.txt"}),
    *(("roads", seed, {"difficulty": "book"}) for seed in ("getaway", "red-fox-12", "night-run")),
    ("roads", "getaway", {}),
    ("roads", "our-crew", {"party": EXAMPLES / "crew.csv", "fleeing": "foes", "roads": 1}),
    ("roads", "long-haul", {"roads": 5, "chased": ["truck"], "difficulty": "book"}),
    ("roads", "gridlock", {"route": "residential,superhighway", "hazards": 9, "difficulty": "book"}),
    ("roads", "your-pick", {"route": "choose", "difficulty": "book"}),
    ("roads", "regatta", {"chased": ["speedboat"], "roads": 2, "difficulty": "book"}),
    ("roads", "empty", {"hazards": 0, "difficulty": "book"}),
]


def dc(scene, zone, check):
    return f"{check.dc}x{zone.points}" if scene.game else scene.dc_of(zone, check)


def lines(scene):
    for zone in getattr(scene, "zones", ()):
        checks = ", ".join(f"{c.check} {dc(scene, zone, c)} > {c.to or 'out'}" for c in zone.checks)
        failure = f"; {zone.complication.kind}" if zone.complication else ""
        feet = f", {zone.range} ft." if hasattr(zone, "range") else ""
        yield f"  {zone.id}. {zone.name} ({zone.type}, {zone.cover}{feet}): {checks}{failure}"
    for road in getattr(scene, "roads", ()):
        places = [(h.hazard, " ".join(f"{a.col},{a.row}" for a in h.areas)) for h in road.hazards]
        hazards = "; ".join(" ".join(place).strip() for place in places)
        yield f"  {road.type}, {len(road.lanes)} wide: {hazards}".rstrip()


def catalogue():
    text = [f"Edition {EDITION}. The checksum covers the whole scene."]
    for kind, seed, options in ROLLS:
        scene = chasegen.roll(kind, seed, **options)
        shown = " ".join(f"{key}={getattr(value, 'name', value)}" for key, value in options.items())
        start = f"head start {scene.head_start}, " if hasattr(scene, "head_start") else ""
        text += ["", f"{kind} '{seed}' {shown} [{start}{scene.checksum()}]", *lines(scene)]
    return "\n".join(text) + "\n"


if __name__ == "__main__":
    if sys.argv[1:] == ["-"]:
        sys.stdout.buffer.write(catalogue().encode())
    else:
        CATALOGUE.write_bytes(catalogue().encode())
