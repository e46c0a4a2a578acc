"""A threat's cards."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from chasegen.core.data import View, view_of
from chasegen.core.errors import KeyPath
from chasegen.engine.pages import Card
from chasegen.packs.map_rules import OVERTAKINGS_TO_LOSE
from chasegen.zonemap.graph import stages
from chasegen.zonemap.scene import MapScene
from chasegen.zonemap.threats import threat_rounds

_STEPS_ON_A_CARD = 18


def threat_view(scene: MapScene, usual_damage: str, moves_as_one: bool, wound: str = "") -> View | None:
    """The threat, with the zones that it reaches as each round ends, and the lines to read at which round.

    In a game that has a `wound`, it deals one of those.
    """
    threat = scene.threat
    if not threat:
        return None
    reached: defaultdict[int, list[int]] = defaultdict(list)
    for zone, stage in stages(scene.zones).items():
        reached[int(threat_rounds(stage, threat.enters, threat.rounds_per_zone))].append(zone)
    rounds, damage = sorted(reached), " ".join(filter(None, [threat.damage or usual_damage, threat.damage_type]))
    return view_of(
        threat,
        damage=threat.damage or usual_damage,
        harm=f"a {wound}" if wound else f"{damage} damage",
        schedule=[{"round": number, "zones": sorted(reached[number])} for number in rounds],
        lines=[
            {"round": rounds[n * len(rounds) // len(threat.stages)], "text": text}
            for n, text in enumerate(threat.stages)
        ],
        moves_as_one=moves_as_one,
        times_to_lose=OVERTAKINGS_TO_LOSE,
    )


def threat_cards(threat: View | None) -> list[Card]:
    if not threat:
        return []
    texts: dict[KeyPath, str] = {("stages", n): text for n, text in enumerate(threat["stages"])}
    texts |= {(key,): threat[key] for key in ("overtaken", "lost")}
    words: View = {"threat": threat | {"schedule": []}}
    card = Card("threat", threat["name"], "Threat", "zonemap/threat.html", words, "!", "complex", "hazard")
    card, steps = replace(card, path=("threat",)), threat["schedule"]
    advance = replace(card, kicker="Threat · Its advance", template="zonemap/advance.html")
    pages = (steps[n : n + _STEPS_ON_A_CARD] for n in range(0, len(steps), _STEPS_ON_A_CARD))
    return [replace(card, texts=texts), *(replace(advance, content={"steps": page}) for page in pages)]
