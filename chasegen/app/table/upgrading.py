"""Actions that were saved in format 1, put so that today's table replays them as they were played."""

from __future__ import annotations

from chasegen.app.table.actions import Table, TableAction
from chasegen.app.table.runners import DISABLE
from chasegen.core.dice import D20


def from_format_1(action: TableAction, table: Table) -> TableAction:
    """The app rolled any second die itself, and disabling a trap took no bonus and could not be granted."""
    action = action.but(rolls_second=bool(action.d20 and not action.second_d20))
    is_known = action.kind in ("option", "pass") and action.who < len(table.tokens())
    if is_known and any((each.key, each.label) == (action.option, DISABLE) for each in table.options(action.who)):
        return action.but(bonus=0, **({"kind": "option", "d20": D20} if action.kind == "pass" else {}))
    return action
