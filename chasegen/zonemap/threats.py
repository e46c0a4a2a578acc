"""When a threat reaches each step of the map."""

from __future__ import annotations

from typing import Any

import numpy as np


def threat_rounds(stage: Any, enters: Any, pace: Any) -> Any:
    """The round at whose end a threat reaches the zones this many steps from the start. Each may be an array."""
    return enters + np.floor(stage * pace + 0.5).astype(int)
