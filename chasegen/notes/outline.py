"""Telling which lines of some notes begin an obstacle: headings, numbered lines, bullets, or just lines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from chasegen.notes.checks import CheckFinder
from chasegen.notes.lines import HEADINGS, NoteLine, is_prose
from chasegen.notes.written import WORDS, any_of, is_all, role_of

# The first that accounts for the checks is taken.
_STYLES = ("book", *HEADINGS, "underlined", "numbered", "bold", "capitals")
_A_NUMBERED_NAME = re.compile(r"(?!.*\bDC\b)([\w' ]{2,30}) \d{1,2}", re.I)
_GAMES = "|".join(name for names in WORDS["games"].values() for name in names)
_A_TITLE = re.compile(
    rf"\b(?:chases?|{_GAMES})\b|\bsession \d|\b(?:level|lvl) ?\d|\d players|:$|{any_of('party_flees')}"
    rf"|^{any_of('titles')}[.!]*$",
    re.I,
)
_MOST_CHECKS, _FEWEST_HEADS = 8, 3


class _Reading:
    """A line, read both as the start of an obstacle and as a part of one."""

    def __init__(self, line: NoteLine, finder: CheckFinder) -> None:
        self.line, self._finder = line, finder
        self.as_part = finder.in_line(line.text, is_item=line.is_item)
        self.as_head = finder.in_line(line.text, is_head=True)
        # 'Pier 13' may be a place, or a check of the GM's own.
        numbered = _A_NUMBERED_NAME.fullmatch(line.text)
        self.is_either = bool(numbered and not finder.is_names(numbered[1]))
        # So may 'Jump to the barge', which has no DC to say that it is a check.
        first = line.text.partition(" to ")[0]
        self.is_either |= first != line.text and finder.is_names(first) and not any(c.dc for c in self.as_part.checks)

    @cached_property
    def is_part(self) -> bool:
        """Whether it begins with a check, a label or an outcome, and so has no name for an obstacle."""
        text, found, as_head = self.line.text, self.as_part, self.as_head
        label, has_colon, _ = text.partition(":")
        if self.is_either:
            return False
        if is_all("check_labels", label) or is_all("text_labels", label) or (has_colon and is_all("asides", label)):
            return True
        if not found.checks:
            # 'If they catch him' may head a part of its own.
            return not found.before and not (found.outcome and (self.line.heading or "numbered" in self.line.styles))
        first = found.checks[0]
        # 'Swim: Athletics 12' and 'Old Mill: DC 12' are obstacles, where 'Swim: DC 12' is a check.
        if text.startswith(first.name) and len(as_head.checks) == len(found.checks) - 1:
            return (first.dc is not None or not as_head.checks) and (
                self._finder.is_names(first.name) or not as_head.dc
            )
        return not as_head.before or (len(as_head.checks) < len(found.checks) and not found.before)

    @cached_property
    def has_a_name(self) -> bool:
        return not self.is_part and not is_prose(re.split(r": | - |\. | \(", self.as_head.before)[0])

    @property
    def is_whole_obstacle(self) -> bool:
        name = re.split(r"[:,.] | - | \(", self.as_head.before)[0].rstrip(".")
        return bool(self.as_head.checks) and not (self.is_part or is_prose(name))


class Outline:
    """The places of the lines that begin an obstacle, as `heads`, and of those that begin some other part, as `others`.

    `doubtful_title` is a first line that was taken for the title only because it has no checks, and
    `doubtful_head` one that was taken for an obstacle though it may be the title.
    """

    def __init__(self, lines: Sequence[NoteLine], finder: CheckFinder) -> None:
        self.lines, self._read = lines, [_Reading(line, finder) for line in lines]
        self._has_checks = any(each.as_part.checks and not each.is_either for each in self._read)
        self.doubtful_title: NoteLine | None = None
        self.doubtful_head: NoteLine | None = None
        ways = [heads for heads in self._ways() if len(heads) > 1]
        heads = max(ways, key=self._merit, default=[n for n, each in enumerate(self._read) if not each.is_part])
        heads = self._without_title(self._with_strays(heads))
        self.others = sorted({*filter(self._is_other_part, heads), *self._higher_headings(heads)})
        heads = [n for n in heads if n not in self.others]
        self.heads = [n for n in heads if not self._is_afterthought(n, heads)]

    def _ways(self) -> Iterator[list[int]]:
        """Each way in which the obstacles may have been set off, the most telling first."""
        for style in _STYLES:
            heads = self._outermost(style)
            # Under each 'Card 1' there may be an 'Obstacle 1' and an 'Obstacle 2'.
            if heads and self.lines[heads[0]].counted_as:
                yield [n for n in heads if self.lines[n].counted_as == self.lines[heads[0]].counted_as]
            yield heads
        if any(each.line.is_item and each.as_part.checks for each in self._read):
            yield [n for n in self._plain_heads() if not self.lines[n].is_item]
        yield self._outermost("bullet")
        paragraphs = [n for n, each in enumerate(self._read) if (each.line.after_gap or not n) and each.has_a_name]
        if self._has_checks and not any(self._read[n].as_head.checks for n in paragraphs):
            yield paragraphs
        yield self._plain_heads()

    def _outermost(self, style: str) -> list[int]:
        chosen = [n for n, each in enumerate(self._read) if style in each.line.styles and not each.is_part]
        margin = min((self.lines[n].indent for n in chosen), default=0)
        return [n for n in chosen if self.lines[n].indent == margin]

    def _plain_heads(self) -> list[int]:
        """With nothing to set them off, each line that has a name, and does not run on from the one above."""
        has_lines_of_checks = any(each.is_part and each.as_part.checks for each in self._read)
        starts = [
            n
            for n, each in enumerate(self._read)
            if not (each.is_part or (each.is_either and has_lines_of_checks)) and not self._runs_on(n)
        ]
        named = [n for n in starts if self._read[n].has_a_name]
        return named if len(named) >= _FEWEST_HEADS or self._has_checks else starts

    def _runs_on(self, n: int) -> bool:
        return bool(n) and self.lines[n].runs_on_from(self.lines[n - 1])

    def _checks_under(self, heads: Sequence[int]) -> list[int]:
        """How many checks each of these heads would have."""
        return [
            len(self._read[start].as_head.checks)
            + sum(len(each.as_part.checks) for each in self._read[start + 1 : end])
            for start, end in pairwise([*heads, len(self.lines)])
        ]

    def _merit(self, heads: list[int]) -> tuple[bool, bool, bool]:
        """Whether there are enough of these heads, whether each has a few checks, and whether they have them all."""
        counts, wholes = self._checks_under(heads), sum(each.is_whole_obstacle for each in self._read)
        is_spread = not any(counts) or sum(map(bool, counts)) > 1 or wholes < 2
        return (
            sum(not self._is_other_part(n) for n in heads) >= _FEWEST_HEADS,
            is_spread and max(counts) <= _MOST_CHECKS,
            not any(each.as_part.checks and not each.is_either for each in self._read[: heads[0]]),
        )

    def _with_strays(self, heads: list[int]) -> list[int]:
        """Among obstacles of one line each, one may have lost its number, or have a number and look like a check."""
        wholes = [self.lines[n] for n in heads if self._read[n].is_whole_obstacle]
        if wholes and all("numbered" in line.styles for line in wholes):
            ours = (wholes[0].indent, wholes[0].counted_as)
            alike = (n for n, line in enumerate(self.lines) if (line.indent, line.counted_as) == ours)
            heads = sorted({*heads, *(n for n in alike if "numbered" in self.lines[n].styles and n > heads[0])})
        if len(wholes) < 2:
            return heads
        strays = (
            n
            for n, each in enumerate(self._read)
            if each.is_whole_obstacle and not (each.line.is_item or self._runs_on(n))
        )
        return sorted({*heads, *strays})

    def _without_title(self, heads: list[int]) -> list[int]:
        """The heads, less the first if it is only the title. Nothing but its place and its words can tell."""
        if len(heads) < 2 or heads[0] or self.lines[0].styles & {"numbered", "book", "bullet"}:
            return heads
        first, [own, *counts], rest = self._read[0], self._checks_under(heads), [self.lines[n] for n in heads[1:]]
        if own or first.as_head.dc or first.as_head.points or self._is_other_part(0):
            return heads
        has_gap = rest[0].after_gap and not all(line.after_gap for line in rest[1:])
        has_own_style = first.line.styles - {style for line in rest for style in line.styles}
        if has_gap or has_own_style or role_of(first.line.text) == "name" or _A_TITLE.search(first.line.text):
            return heads[1:]
        if sum(map(bool, counts)) >= _FEWEST_HEADS and all(counts[:-1]) and not first.line.heading:
            self.doubtful_title = first.line
            return heads[1:]
        # In a list of bare names, only a capital that the rest lack sets the first apart.
        is_unlike = any(counts) or (first.line.text[0].isupper() and all(line.text[0].islower() for line in rest))
        if is_unlike and not first.line.styles:
            self.doubtful_head = first.line
        return heads

    def _is_other_part(self, n: int) -> bool:
        return is_all("other_parts", self.lines[n].text) and not self._read[n].as_head.checks

    def _higher_headings(self, heads: Sequence[int]) -> list[int]:
        """The headings below the first of these heads that outrank it, and so end an obstacle."""
        rank = (self.lines[heads[0]].heading or len(HEADINGS) + 1) if heads else 0
        return [n for n, line in enumerate(self.lines) if 0 < line.heading < rank and n > heads[0] and n not in heads]

    def _is_afterthought(self, n: int, heads: Sequence[int]) -> bool:
        """Whether a line with no checks is an aside in brackets, or stands apart below the last of a list."""
        line = self.lines[n]
        if line.styles - {"capitals"} or self._read[n].as_head.checks:
            return False
        is_apart = n == len(self.lines) - 1 and line.after_gap and not any(self.lines[m].after_gap for m in heads[1:-1])
        return bool(re.fullmatch(r"[(\[].*[)\]]\.?", line.text)) or (is_apart and len(heads) > _FEWEST_HEADS)
