"""Text that a '#' may have cut short."""

from __future__ import annotations


class TextBeforeHash(str):
    """A value that YAML ended at a '#'. Only its record knows whether it is prose, which might have gone on."""

    rest: str
    line: int

    @classmethod
    def of(cls, value: str, rest: str, line: int) -> TextBeforeHash:
        text = cls(value)
        text.rest, text.line = rest, line
        return text

    @property
    def goes_on(self) -> bool:
        """As in 'door #4', which nobody means as a comment."""
        return self.rest[1:2].isdigit()

    @property
    def might_go_on(self) -> bool:
        """As in 'door #B' or 'door # 4'. A comment usually has a space and then a word."""
        return bool(self.rest[1:2].strip("# ")) or self.rest[2:3].isdigit()
