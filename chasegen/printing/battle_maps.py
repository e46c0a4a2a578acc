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
    """The counters by sheet. Sooner than give one counter a sheet, it leaves out the largest that has a twin."""
    sheets = _tightest(counters, across, down)
    twins = [counter for counter in counters if counters.count(counter) > 1]
    if len(sheets[-1]) > 1 or not twins:
        return sheets
    fewer = list(counters)
    fewer.remove(max(twins, key=lambda each: each["width"] * each["length"]))
    return min(sheets, _tightest(fewer, across, down), key=len)


def _tightest(counters: list[View], across: int, down: int) -> list[list[View]]:
    """The packing that takes the fewest sheets. Counters stand upright, unless laying some sideways saves one."""
    orders = (lambda each: (-each["length"], -each["width"]), lambda each: (-each["length"] * each["width"], 0))
    packings = [
        _first_fit(sorted(counters, key=order), across, down, turns)
        for turns in ((False,), (False, True), (True, False))
        for order in orders
    ]
    return min(packings, key=len)


def _first_fit(counters: list[View], across: int, down: int, turns: tuple[bool, ...]) -> list[list[View]]:
    """Places each counter in the first place that it fits, upright or sideways as `turns` prefers."""
    sheets: list[list[View]] = []
    taken: set[tuple[int, int, int]] = set()
    for counter in counters:
        width, length = min(counter["width"], across), counter["length"]
        for sheet, sideways, x, y in product(range(len(sheets) + 1), turns, range(across), range(down)):
            right, bottom = (x + length, y + width) if sideways else (x + width, y + length)
            squares = set(product([sheet], range(x, right), range(y, bottom)))
            if right <= across and bottom <= down and taken.isdisjoint(squares):
                break
        if sheet == len(sheets):
            sheets.append([])
        sheets[sheet].append(counter | {"width": width, "x": x, "y": y, "sideways": sideways})
        taken |= squares
    return sheets
