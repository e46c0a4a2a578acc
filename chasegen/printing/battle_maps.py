"""How roads and their counters fall on the paper. Sizes are in squares, each an inch."""

from __future__ import annotations

from itertools import product

from chasegen.core.data import View, view_of
from chasegen.printing.options import INCH
from chasegen.printing.paper import MARGIN, PAPERS

# Beyond the road's ends, for the title and the track; and above the counters, for their heading.
_END_BAND, _HEADING = 1.45, 0.5


def battle_map_layout(counters: list[View], road_length: int, paper: str) -> View:
    """Fit a whole road upright or, on shorter paper, half of it sideways."""
    width, height = PAPERS[paper]
    whole = height - 2 * MARGIN >= (road_length + 2 * _END_BAND) * INCH
    if not whole:
        width, height = height, width
    across, down = int((width - 2 * MARGIN) / INCH), int((height - 2 * MARGIN) / INCH - _HEADING)
    return view_of(
        width=width,
        height=height,
        band=_END_BAND,
        parts=["whole"] if whole else ["start", "end"],
        counter_sheets=_packed(counters, across, down),
        across=across,
        down=down,
    )


def _packed(counters: list[View], across: int, down: int) -> list[list[View]]:
    """Place the counters on sheets: biggest first, each in the first place that it fits."""
    sheets: list[list[View]] = []
    taken: set[tuple[int, int, int]] = set()
    for counter in sorted(counters, key=lambda counter: (-counter["length"], -counter["width"])):
        width, length = min(counter["width"], across), counter["length"]
        for sheet, x, y in product(range(len(sheets) + 1), range(across - width + 1), range(down - length + 1)):
            squares = set(product([sheet], range(x, x + width), range(y, y + length)))
            if taken.isdisjoint(squares):
                break
        if sheet == len(sheets):
            sheets.append([])
        sheets[sheet].append(counter | {"width": width, "x": x, "y": y})
        taken |= squares
    return sheets
