"""Telling which lines of some notes begin an obstacle: headings, numbered lines, bullets, or just lines."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from chasegen.notes.checks import CheckFinder
from chasegen.notes.written import any_of, is_all
from chasegen.sheets.markup import plain_lines

_NUMBER = re.compile(
    rf"(?:{any_of('obstacle')} ?#?(?:\d{{1,3}}|one|two|three|four|five|six|seven|eight|nine|ten)\b ?[.:),|-]*"
    r"|[#(]?\d{1,3}(?: ?[.:),|;](?!\d)| - )|#\d{1,3}) ?(?=\S)",
    re.I,
)
_LEVEL = re.compile(r" ?(?:[|(-] ?)?\b(?:obstacle|level) (\d{1,2})\)?$| \((\d{1,2})(?:st|nd|rd|th)\)", re.I)
_BULLET = re.compile(r"\s*(?:[-*+•·▪●◦○‣–—]|o(?=\s)|[a-h][.)](?=\s)|<li\b)(?!\*)", re.I)
_A_NUMBERED_NAME = re.compile(r"(?!.*\bDC\b)[\w' ]{2,30} \d{1,2}", re.I)
_LONGEST_NAME, _WORDS_IN_A_NAME, _WRAPPED_FROM, _MOST_CHECKS = 70, 9, 55, 8


@dataclass(frozen=True)
class NoteLine:
    """A line as plain text, less its number in a list. `styles` says how it was set off, such as 'h2' or 'bold'."""

    number: int
    text: str
    after_gap: bool
    styles: frozenset[str]
    indent: int
    level: int | None = None

    @property
    def heading(self) -> int:
        """Its rank as a heading, from 1, or else 0."""
        return next((n for n in range(1, 7) if f"h{n}" in self.styles), 0)

    @property
    def is_item(self) -> bool:
        return bool(self.indent or self.styles & {"bullet", "numbered"})


def note_lines(text: str) -> list[NoteLine]:
    raws, lines = [*text.split("\n"), ""], []
    # A scrap of HTML is more likely part of a name than a page that was saved.
    is_page = re.search(r"(?i)</(?:p|li|h\d|tr|div|body)>|<br ?/?>", text)
    for line in plain_lines(text if is_page else text.replace("<", "&lt;")):
        raw, below = raws[line.number - 1].expandtabs(4), raws[line.number]
        words = re.sub(r"^(?:[-+◦○‣>]+ ?|o |[a-h][.)] |\[[ x]\] )+", "", line.text).strip(" |")
        if is_numbered := _NUMBER.match(words):
            words = words[is_numbered.end() :]
        level = _LEVEL.search(words)
        words = words.replace(level[0], "") if level and level.start() else words
        styles = {
            "book": level and level.start() and "obstacle" in level[0].lower(),
            **{f"h{n}": re.match(rf"\s*(?:#{{{n}}}(?![#\d])|<h{n})", raw) for n in range(1, 7)},
            "underlined": re.fullmatch(r"\s*(?:-{3,}|={3,})\s*", below),
            "numbered": is_numbered or re.match(r"[\s#*_]*\d{1,3}\.\s", raw),
            "bold": re.match(r"\s*(?:\*\*|__|<b>|<strong>|\[b\])", raw, re.I),
            "capitals": words.isupper(),
            "bullet": _BULLET.match(raw),
        }
        indent, marks = len(raw) - len(raw.lstrip()), frozenset(key for key, has in styles.items() if has)
        number = int(level[1] or level[2]) if level and level.start() else None
        lines += (
            [NoteLine(line.number, words, line.after_gap, marks, indent, number)] if re.search(r"\w", words) else []
        )
    margin = min((line.indent for line in lines), default=0)
    # A space or so in front of a line is a slip, and sets nothing off.
    return [replace(line, indent=(line.indent - margin) // 2) for line in lines]


def is_prose(text: str) -> bool:
    words = text.split()
    return len(text) > _LONGEST_NAME or len(words) > _WORDS_IN_A_NAME or (text[-1:] in ".!?" and len(words) > 3)


def runs_on(line: NoteLine, above: NoteLine) -> bool:
    """Whether a line is the rest of a long one that was wrapped."""
    is_wrapped = len(above.text) > _WRAPPED_FROM and above.text[0].isupper() and line.text[0].islower()
    return is_wrapped and not (line.after_gap or line.styles)


class Outline:
    """The lines of some notes, and `heads`, the places of those that begin an obstacle or another part."""

    def __init__(self, lines: Sequence[NoteLine], finder: CheckFinder) -> None:
        self.lines = lines
        self._found = [finder.in_line(line.text, is_item=line.is_item) for line in lines]
        self._as_heads = [finder.in_line(line.text, is_head=True) for line in lines]
        self._is_check = [self._begins_with_a_check(n, finder) for n in range(len(lines))]
        # 'Pier 13' may be a place, or a check of the GM's own.
        self._is_doubtful = [
            bool(_A_NUMBERED_NAME.fullmatch(each.text)) and not finder.is_names(each.text.rpartition(" ")[0])
            for each in lines
        ]
        ways = [heads for heads in self._ways() if len(heads) > 1]
        self.heads = max(ways, key=self._merit, default=[n for n in range(len(lines)) if not self._is_check[n]])
        # Among obstacles of one line each, one may have lost its number or its bullet.
        if 2 * sum(map(self._is_one_liner, self.heads)) > len(self.heads):
            strays = (n for n, line in enumerate(lines) if self._is_one_liner(n) and not line.is_item)
            self.heads = sorted({*self.heads, *strays})

    def _is_one_liner(self, n: int) -> bool:
        return bool(self._as_heads[n].checks) and self._may_be_head(n)

    def other_headings(self, heads: Sequence[int]) -> list[int]:
        """The headings below the first of these heads that outrank it, and so end an obstacle."""
        rank = self.lines[heads[0]].heading or 7 if heads else 0
        return [n for n, line in enumerate(self.lines) if 0 < line.heading < rank and n > heads[0] and n not in heads]

    def _begins_with_a_check(self, n: int, finder: CheckFinder) -> bool:
        line, found, as_head = self.lines[n], self._found[n], self._as_heads[n]
        first = line.text.split(":")[0]
        if is_all("check_labels", first) or is_all("text_labels", first):
            return True
        if not found.checks:
            # 'If they catch him' may head a part of its own.
            return not found.before and not (found.outcome and (line.heading or "numbered" in line.styles))
        name = found.checks[0].name
        # 'Swim: Athletics 12' and 'Old Mill: DC 12' are obstacles, where 'Swim: DC 12' is a check.
        if line.text.startswith(name) and len(as_head.checks) == len(found.checks) - 1:
            is_known = finder.is_names(name)
            return (found.checks[0].dc is not None or not as_head.checks) and (is_known or not as_head.dc)
        return not as_head.before or (len(as_head.checks) < len(found.checks) and not found.before)

    def _ways(self) -> Iterator[list[int]]:
        """Each way in which the obstacles may have been set off, the most telling first."""
        lines = self.lines
        for style in ("book", *(f"h{n}" for n in range(1, 7)), "underlined", "numbered", "bold", "capitals"):
            yield self._outermost(lambda line, style=style: style in line.styles)  # type: ignore[misc]
        if any(line.is_item and self._found[n].checks for n, line in enumerate(lines)):
            yield [n for n in self._plain_heads() if not lines[n].is_item]
        yield self._outermost(lambda line: "bullet" in line.styles)
        paragraphs = [n for n, line in enumerate(lines) if (line.after_gap or not n) and self._may_be_head(n)]
        if self._has_checks(0, len(lines)) and not any(self._has_checks(n, n + 1) for n in paragraphs):
            yield paragraphs
        yield self._plain_heads()

    def _outermost(self, has_style: Callable[[NoteLine], bool]) -> list[int]:
        chosen = [
            n for n, line in enumerate(self.lines) if has_style(line) and self._is_check[n] <= self._is_doubtful[n]
        ]
        # Numbers may be set flush right, so that the ninth stands further in than the tenth.
        return [n for n in chosen if self.lines[n].indent == min(self.lines[m].indent for m in chosen[:20])]

    def _may_be_head(self, n: int) -> bool:
        name = re.split(r": | - |\. | \(", self._as_heads[n].before)[0]
        return self._is_check[n] <= self._is_doubtful[n] and not is_prose(name)

    def _plain_heads(self) -> list[int]:
        """With nothing to set them off, each line that has a name, and does not run on from the one above."""
        lines, has_lines_of_checks = (
            self.lines,
            any(self._is_check[n] > self._is_doubtful[n] for n in range(len(self.lines))),
        )
        is_name = [
            not self._is_check[n] or (self._is_doubtful[n] and not has_lines_of_checks) for n in range(len(lines))
        ]
        named = [n for n in range(len(lines)) if is_name[n] and not (n and runs_on(lines[n], lines[n - 1]))]
        short = [n for n in named if self._may_be_head(n)]
        return short if len(short) > 2 or self._has_checks(0, len(self.lines)) else named

    def _has_checks(self, start: int, end: int) -> bool:
        return start < end and bool(self._checks_in(start, end))

    def _checks_in(self, start: int, end: int) -> int:
        return len(self._as_heads[start].checks) + sum(len(each.checks) for each in self._found[start + 1 : end])

    def _merit(self, heads: list[int]) -> tuple[bool, ...]:
        """Whether these heads account for the checks, a few to each; and whether there are enough of them."""
        counts = [self._checks_in(start, end) for start, end in pairwise([*heads, len(self.lines)])]
        real = [n for n in heads if not is_all("other_parts", self.lines[n].text)]
        left_out = any(each.checks for each in self._found[: heads[0]])
        one_liners = sum(map(self._is_one_liner, range(len(self.lines))))
        is_spread = not any(counts) or sum(map(bool, counts)) > 1 or one_liners < 2
        return len(real) > 2, is_spread and max(counts) <= _MOST_CHECKS, not left_out
