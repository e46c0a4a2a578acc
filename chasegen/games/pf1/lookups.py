"""The fixed tables, for reference cards and listings."""

from __future__ import annotations

from functools import cache
from typing import Any

from chasegen.games.pf1.checks import CHECK_TABLE, NAMES, rule_for
from chasegen.games.pf1.rules import COVER_RULES, RULES
from chasegen.games.pf1.traps import TRAPS
from chasegen.model.approaches import COMMON, UNCOMMON, vocabulary


@cache
def reference() -> dict[str, Any]:
    words = vocabulary()
    names = sorted({*NAMES, *words[COMMON], *words[UNCOMMON]})
    return {
        "covers": COVER_RULES,
        "teleport": RULES["teleport"],
        "traps": TRAPS["by_cr"],
        "checks": list(map(rule_for, names)),
        "dc_bands": CHECK_TABLE["dc_bands"],
        "run_multiplier": RULES["movement"]["run"],
    }
