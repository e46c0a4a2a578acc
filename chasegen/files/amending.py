"""Changing some values in a GM's YAML file, while every other character stays as they typed it.

The reader that loads the file also says where each value stands, so the two cannot disagree.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from chasegen.core.words import match, squash
from chasegen.files.document import Document, yaml_events
from chasegen.files.yaml_writing import block_text, inline_text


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
    """Where each value and each comment stands in a YAML text."""

    def __init__(self, text: str, only_ascii: bool = False) -> None:
        self.text, self.only_ascii = text, only_ascii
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

    def entry_column(self, parent: Span) -> int:
        start = self.entry_start(parent, next(iter(parent.children.values())))
        return start - self.text.rfind("\n", 0, start) - 1

    def end_of_line(self, offset: int) -> int:
        newline = self.text.find("\n", offset)
        return len(self.text) if newline < 0 else newline

    def _span(self, event: Any) -> Span:
        span = Span(event.start_mark.index, event.end_mark.index)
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
        if span.in_brackets and event.end_mark:
            span.end = event.end_mark.index


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def amended(text: str, old: dict[str, Any], new: dict[str, Any], only_ascii: bool = False) -> str:
    """The text with the differences between `old` and `new` applied. `only_ascii` writes new letters as escapes."""
    outline = Outline(text, only_ascii)
    return _spliced(text, _changes(outline, outline.root, old, new))


def written_out(document: Document) -> str:
    """The text with each '*' alias replaced by what it repeats, so that either can change without the other."""

    def expansions(span: Span, data: Any) -> Iterator[_Splice]:
        if span.is_alias:
            yield _Splice(span.start, span.end, inline_text(data))
        for key, child in span.children.items():
            if key == "<<":
                merged = {name: value for name, value in data.items() if name not in span.children}
                yield _Splice(child.start, child.end, inline_text(merged))
            else:
                yield from expansions(child, data[key])

    return _spliced(document.text, expansions(Outline(document.text).root, document.data))


def with_keys_renamed(text: str, names: Mapping[str, str], left_alone: Collection[str]) -> str:
    """The text with new names for some keys, at any depth but under those that are left alone."""

    def renamings(span: Span) -> Iterator[_Splice]:
        for key, child in span.children.items():
            if squash(key) in names:
                at = child.entry + (text[child.entry] in "'\"")
                yield _Splice(at, at + len(key), names[squash(key)])
            if squash(key) not in left_alone:
                yield from renamings(child)

    return _spliced(text, renamings(Outline(text).root))


def _spliced(text: str, splices: Iterator[_Splice]) -> str:
    pieces, done = [], 0
    for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
        pieces += [text[done : splice.start], splice.text]
        done = max(done, splice.end)
    return "".join([*pieces, text[done:]])


def _changes(outline: Outline, span: Span, old: Any, new: Any) -> Iterator[_Splice]:
    if old == new:
        return
    kind = dict if span.is_mapping else list
    if span.children and isinstance(old, kind) and isinstance(new, kind):
        before, after = _by_key(old, new)
        keys = before | after
        typed = {key: span.children.get(match(key, span.children) if span.is_mapping else key) for key in keys}
        removed = [child for key, child in typed.items() if child and key not in after]
        if len(removed) < len(span.children):
            yield from _entry_changes(outline, span, before, after, typed)
            yield from _removals(outline, span, removed)
            return
    yield _replacement(outline, span, old, new)


def _by_key(old: Any, new: Any) -> tuple[dict[Any, Any], dict[Any, Any]]:
    """Turns both into dicts. A list's keys are its places, which entries with an id keep when others are removed."""
    if isinstance(old, dict):
        return old, new
    before = dict(enumerate(old))
    if len(new) < len(old) and all(isinstance(entry, dict) and "id" in entry for entry in (*old, *new)):
        places = {entry["id"]: place for place, entry in before.items()}
        return before, {places.get(entry["id"], len(old) + n): entry for n, entry in enumerate(new)}
    return before, dict(enumerate(new))


def _entry_changes(
    outline: Outline, span: Span, old: dict[Any, Any], new: dict[Any, Any], typed: dict[Any, Span | None]
) -> Iterator[_Splice]:
    """Changes the entries that stay, and adds each new one after the one before it in `new`, or else at the end."""
    kept = [child for key, child in typed.items() if child and key in new]
    previous = max(kept or span.children.values(), key=lambda child: child.start)
    # What a left-out key stands for can hang on the type, as a Dead Sprint's range does.
    is_remade = old.get("type") != new.get("type")
    for key, value in new.items():
        if child := typed[key]:
            yield from _changes(outline, child, old.get(key), value)
            previous = child
        elif old.get(key) != value or is_remade:
            yield _insertion(outline, span, previous, {key: value} if span.is_mapping else [value])
    if "<<" in span.children:
        # What a merge brought in can only be overridden.
        for key in (key for key in old if key not in new and not typed[key]):
            yield _insertion(outline, span, previous, {key: None})


def _insertion(outline: Outline, span: Span, previous: Span, entry: Any) -> _Splice:
    if span.in_brackets:
        return _Splice(previous.end, previous.end, f", {inline_text(entry, outline.only_ascii)[1:-1]}")
    end, lines = outline.end_of_line(previous.end), block_text(entry, outline.only_ascii).split("\n")
    return _Splice(end, end, _on_new_lines(lines, outline.entry_column(span)))


def _removals(outline: Outline, span: Span, removed: list[Span]) -> Iterator[_Splice]:
    """Removes each entry with what joins it to the one before, or if it is first, to the next. Comments stay."""
    children, column = list(span.children.values()), outline.entry_column(span)
    leading = True
    for index, child in enumerate(children):
        if child not in removed:
            leading = False
        elif leading:
            start, end = (outline.entry_start(span, each) for each in (child, children[index + 1]))
            yield _Splice(start, end, "".join(f"{each}\n{' ' * column}" for each in outline.comments(start, end)))
        elif span.in_brackets:
            start = children[index - 1].end
            comments = outline.comments(start, child.end)
            yield _Splice(start, child.end, "".join(f"  {each}\n{' ' * column}" for each in comments))
        else:
            start, end = outline.end_of_line(children[index - 1].end), outline.end_of_line(child.end)
            yield _Splice(start, end, _on_new_lines(outline.comments(start, end), column))


def _replacement(outline: Outline, span: Span, old: Any, new: Any) -> _Splice:
    end, line_end = span.end, outline.end_of_line(span.end)
    after_hash = " ".join(outline.text[end:line_end].split())
    if isinstance(old, str) and after_hash.startswith("#") and old.endswith(after_hash):
        # As in 'door #4': that was part of the old words.
        end = line_end
    # A list may stand as far left as its key, where only a dash can.
    needs_room = outline.text[span.start - 1] == ":" or outline.text[span.start : span.start + 2] == "- "
    comments = "".join(f"  {each}\n" for each in outline.comments(span.start, span.end))
    return _Splice(span.start, end, (" " if needs_room else "") + inline_text(new, outline.only_ascii) + comments)


def _on_new_lines(lines: list[str], column: int) -> str:
    return "".join(f"\n{' ' * column}{line}" for line in lines)
