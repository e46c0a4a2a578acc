"""Where each value and each comment stands in a YAML text."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from chasegen.files.document import line_starts, yaml_events


@dataclass
class Span:
    """A value, from `start` to `end`. Its entry begins at `entry`: its key, or in a list the value itself."""

    start: int
    end: int
    entry: int = 0
    is_mapping: bool = False
    is_alias: bool = False
    in_brackets: bool = False
    children: dict[Any, Span] = field(default_factory=dict)


class Outline:
    def __init__(self, text: str, only_ascii: bool = False) -> None:
        self.text, self.only_ascii = text, only_ascii
        self._line_starts = line_starts(text)
        self._events = yaml_events(text)
        # The text with its keys and values blanked, so that any '#' left starts a comment.
        self._bare = list(text)
        self.root = self._span(next(e for e in self._events if isinstance(e, yaml.CollectionStartEvent)))

    def comments(self, start: int, end: int) -> list[str]:
        return re.findall("#.*", "".join(self._bare[start:end]))

    def entry_start(self, parent: Span, child: Span) -> int:
        """Where an entry begins: at its key, or at its dash in a list that has them."""
        if parent.is_mapping or parent.in_brackets:
            return child.entry
        before = "".join(self._bare[parent.start : child.entry])
        return parent.start + re.sub("#.*", lambda comment: " " * len(comment[0]), before).rindex("-")

    def end_of_line(self, offset: int) -> int:
        newline = self.text.find("\n", offset)
        return len(self.text) if newline < 0 else newline

    def column(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset) - 1

    def _offset(self, mark: Any) -> int:
        return self._line_starts[int(mark.line)] + int(mark.column)

    def _span(self, event: Any) -> Span:
        span = Span(self._offset(event.start_mark), self._offset(event.end_mark))
        span.is_alias = isinstance(event, yaml.AliasEvent)
        if isinstance(event, yaml.CollectionStartEvent):
            self._add_children(span, event)
            return span
        # A block of text ends with its line breaks, and its first line may hold a comment.
        span.end = span.start + len(self.text[span.start : span.end].rstrip())
        words = self.end_of_line(span.start) if getattr(event, "style", "") in ("|", ">") else span.start
        self._bare[words : span.end] = " " * (span.end - words)
        return span

    def _add_children(self, span: Span, opening: Any) -> None:
        span.is_mapping, span.in_brackets = isinstance(opening, yaml.MappingStartEvent), bool(opening.flow_style)
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            first = self._span(event)
            child = self._span(next(self._events)) if span.is_mapping else first
            child.entry, span.end = first.start, child.end
            span.children[event.value if span.is_mapping else len(span.children)] = child
        if span.in_brackets:
            span.end = self._offset(event.end_mark)
