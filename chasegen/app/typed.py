"""The fields that the GM changed in a form, which may have been changed elsewhere since it was shown."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from chasegen.core.errors import Problem, UserError
from chasegen.core.words import shown


class Clash(UserError):
    """Two different changes to one field. Each problem's path is the field."""


@dataclass(frozen=True)
class Typed:
    """`was` has what each field held when the GM began to change it."""

    values: Mapping[str, str]
    was: Mapping[str, str]

    def changes_to(self, now: Mapping[str, str], guarded: Collection[str] = ()) -> dict[str, str]:
        """Those that differ from `now`. A guarded one is refused if someone else has changed it too."""
        values = {name: _tidy(self.values[name]) for name in now if name in self.values}
        changed = {name: value for name, value in values.items() if value != _tidy(now[name])}
        clashes = [name for name in changed if name in guarded and _tidy(self.was.get(name, now[name])) != now[name]]
        if clashes:
            raise Clash(*(_clash(name, now[name]) for name in clashes))
        return changed


def _clash(name: str, theirs: str) -> Problem:
    what = f"now reads “{shown(theirs, 600)}”" if theirs else "has been cleared"
    return Problem(f"This was changed in another tab or on disk, and {what}.", path=(name,))


def _tidy(text: str) -> str:
    return " ".join(text.split())
