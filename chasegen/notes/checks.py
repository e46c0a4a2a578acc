"""Finding the checks in a line of notes, and the DC that goes with each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from chasegen.notes.names import OR, RATING, name_pattern, names_in
from chasegen.notes.wording import FILLER, LABEL, Found, Mention, trimmed, without_outcome, without_points, worded

_UNITS = r"\s?(?:ft\b|feet|foot|'|rounds?|gp|sp|xp|hp|damage|d\d|st\b|nd\b|rd\b|th\b|%)"
_ANCHOR = re.compile(
    rf"(?<![^\W\d])DC ?[:.=-]? ?(?P<dc>\d{{1,3}})\b(?![.,]\d)"
    r"|(?P<modifier>(?<=[ (])[+-][1-4]\b(?! ?(?:to|on)\b)|\bTN \d\b)"
    rf"|(?<![\w+'.#])(?P<bare>[1-9]\d?)(?:\.0+)?(?P<after> ?DC\b(?! ?\d))?(?!\w|\.\d|{_UNITS})"
    rf"|\b(?P<rating>{RATING})\b(?! ?[,)]? ?\(?DC)",
    re.I,
)
_CLAUSE_START = re.compile(r"(?:^|[;,/|(:.\[]|\s-|\bor|\bovercome)\s*$", re.I)
_A_DC = re.compile(r"[ :(]*(?:DC ?)?\d{1,2}\b", re.I)
_LOOSE_NUMBER = re.compile(r"\bDC\b|(?:^|[,;] )(?:\w+ \+\d|\d+ ?(?:[,;]|$))", re.I)
_NAMES_END = re.compile(r"\.?$| ?[;:(|)]| - | (?:to|or) | \d+%| ?x ?\d| \d/|, (?=DC|\S+ \d)", re.I)
_COUNTED = re.compile(r"\b(?:level|lvl|lv|apl|session|round|page|chapter)$", re.I)
_LINK = r"[\s:(\[=,|-]*"
_OWN_NAME = r"(?!DC\b|DC\d)[^\W\d_][\w'-]*(?: (?!or\b)[^\W\d_][\w'-]*){0,3}"
_OWN_NAMES_BEFORE = re.compile(
    rf"(?:^|[;,/|(:.\[]|\s-|\bor\b|\bovercome)\s*({_OWN_NAME}(?: ?\([^()\d]{{2,30}}\))?(?: or {_OWN_NAME})*)({_LINK})$",
    re.I,
)
_CAPITALS = r"(?!DC\b|DC\d)[^\Wa-z\d_][\w'-]*(?: (?!DC\b|DC\d)[^\Wa-z\d_][\w'-]*){0,2}"
_OWN_NAMES_AFTER = re.compile(rf"[ )]*((?:{_CAPITALS}(?: or {_CAPITALS})*|[a-z]{{3,}}(?=$|[,;]| to )))")
_MORE_OWN_NAMES = re.compile(rf"(?: or {_CAPITALS})+(?! ?\(?(?:DC|\d))")
_NEAR, _LOWEST_BARE_DC, _MOST_NUMBERS = 160, 5, 40


class CheckFinder:
    """Finds checks that any built-in game has, or that are among `more`; and beside a DC, any name at all."""

    def __init__(self, more: tuple[str, ...] = ()) -> None:
        name = name_pattern(more)
        group = rf"{name}(?:{OR}{name}){{0,7}}"
        self._group, self._before = re.compile(group, re.I), re.compile(rf"({group}){_LINK}$", re.I)
        self._after = re.compile(rf"[\s:)\]-]*(?:basic |in )?({group})", re.I)

    def is_names(self, text: str) -> bool:
        return bool(self._group.fullmatch(text))

    def has_loose_end(self, text: str, found: Found) -> bool:
        """Whether the words that are left of a line hold a DC, or a check's name at the start of a clause."""
        left = [found.after, *(check.text for check in found.checks)]
        if _LOOSE_NUMBER.search(" ; ".join([found.before, *left])):
            return True
        # Words that a comma parts from their check stand where another would.
        clauses = [
            each for words in left for each in re.split("[,;] ", words) if re.search(rf"[,;] {re.escape(each)}", text)
        ]
        return any(
            (each[:1].isupper() and self._group.match(each)) or re.fullmatch(r"\S+ \d\S*|or .*", each)
            for each in clauses
        )

    def in_line(
        self, text: str, line: int = 0, is_head: bool = False, is_item: bool = False, has_points: bool = False
    ) -> Found:
        """`is_head` says that the line begins with an obstacle's name, and `is_item` that it may be one bare check.

        With `has_points`, the obstacle has them already, and any that the line speaks of are only words.
        """
        text, outcome = without_outcome(text, is_head)
        text, points = (text, None) if has_points else without_points(text)
        mentions = list(self._with_dcs(text, is_head))
        mentions = sorted([*mentions, *self._with_no_dcs(text, mentions, is_head, is_item)])
        found = worded(text, [each for each in mentions if each.names], line, is_head)
        if not found.checks and mentions and (is_head or mentions[0][:2] == (0, len(text.rstrip(".")))):
            [first, *_] = mentions
            found = Found(trimmed(text[: first.start]), after=trimmed(text[first.end :]), dc=first.dc)
        found.points, found.outcome = points, outcome
        return found

    def _with_dcs(self, text: str, is_head: bool) -> Iterator[Mention]:
        done = 0
        for anchor in islice(_ANCHOR.finditer(text), _MOST_NUMBERS):
            if anchor.start() >= done and (mention := self._beside(anchor, done, is_head and not done)):
                done = mention.end
                yield mention

    def _beside(self, anchor: re.Match[str], done: int, has_name_first: bool) -> Mention | None:
        """The names that a DC goes with. Those that begin a clause before it come first, and then those after it."""
        text, since = anchor.string, max(done, anchor.start() - _NEAR)
        left, is_sure = text[since : anchor.start()], bool(anchor["dc"] or anchor["after"])
        dc = (anchor["rating"] or anchor["modifier"] or "").lower() or int(anchor["dc"] or anchor["bare"])
        before, after = self._before.search(left), self._names_after(anchor)
        # In 'jump (DC 15 Acrobatics)', the first word is what they do.
        is_bracketed = (
            left.endswith("(")
            and after
            and text[after.end() :].startswith(")")
            and ")" not in text[anchor.end() : after.start(1)]
        )
        if before and ((has_name_first and _ends_a_name(left, before)) or is_bracketed):
            before = None
        if before and _CLAUSE_START.search(left[: before.start()]) and (is_sure or _ends_clause(anchor)):
            return Mention(since + before.start(), anchor.end(), before[1], dc)
        if after and (is_sure or (_CLAUSE_START.search(left) and _may_be_a_dc(dc))):
            more = _MORE_OWN_NAMES.match(text, after.end())
            return Mention(anchor.start(), (more or after).end(), after[1] + (more[0] if more else ""), dc)
        if before and (is_sure or (_may_be_a_dc(dc) and _ends_clause(anchor))):
            return Mention(since + before.start(), anchor.end(), before[1], dc)
        return _own_names_beside(anchor, since, dc, is_sure, has_name_first)

    def _names_after(self, anchor: re.Match[str]) -> re.Match[str] | None:
        """The names after a DC, less the last if it has its own, as in 'DC 14 Athletics, Stealth 12'."""
        text, names = anchor.string, self._after.match(anchor.string, anchor.end())
        own = names and _A_DC.match(text, names.end())
        joints = list(re.finditer(rf"(?i){OR}(?![^()]*\))", names[1])) if names else []
        if names and own and joints and not self._after.match(text, own.end()):
            return self._after.match(text, anchor.end(), names.start(1) + joints[-1].start())
        return names

    def _with_no_dcs(self, text: str, taken: list[Mention], is_head: bool, is_item: bool) -> Iterator[Mention]:
        """Known names that stand as a clause of their own. Among others' words, only a capital shows them."""
        for group in self._group.finditer(text):
            start, end = group.span()
            if any(each.start < end and start < each.end for each in taken) or (is_head and not start):
                continue
            is_alone = not start and not is_item and len(names_in(group[0])) == 1 and text[end : end + 1] != ":"
            is_listed = text[end : end + 1] == "," and (
                len(names_in(group[0])) > 1 or (bool(start) and group[0][0].isupper())
            )
            ends_clause = is_listed or _NAMES_END.match(text, end) or re.search(r"(?i) (?:check|roll|save)$", group[0])
            is_clause = ends_clause and _CLAUSE_START.search(text[max(0, start - _NEAR) : start])
            # In 'Climb (Athletics 12)', it is only what they do.
            leads_up = any(each.names and text[end : each.start].strip() in ("(", ":", "-") for each in taken)
            is_in_words = taken and (group[0][0].islower() or text[:start].endswith(". "))
            if is_clause and not (is_alone or leads_up or is_in_words):
                yield Mention(start, end, group[0], None)


finder_for = lru_cache(maxsize=8)(CheckFinder)


def _ends_a_name(left: str, before: re.Match[str]) -> bool:
    """Whether a check's name is really an obstacle's, or its end, as in 'Test of Strength: DC 15'."""
    is_parted = re.search("[:-]", left[before.end(1) :]) and not _CLAUSE_START.search(left[: before.start()])
    return bool(is_parted or not before.start())


def _may_be_a_dc(dc: int | str) -> bool:
    return isinstance(dc, str) or dc >= _LOWEST_BARE_DC


def _ends_clause(anchor: re.Match[str]) -> bool:
    """Whether a bare number or rating stands as a DC would. A number may run on into the check's words."""
    return bool(anchor["bare"] or re.match(r"$| ?[^\w\s]| (?:to|or) ", anchor.string[anchor.end() :]))


def _own_names_beside(
    anchor: re.Match[str], since: int, dc: int | str, is_sure: bool, has_name_first: bool
) -> Mention | None:
    """A name that no game has. With no 'DC' to mark it, it must fill its clause."""
    text = anchor.string
    before, after = _OWN_NAMES_BEFORE.search(text[since : anchor.start()]), _OWN_NAMES_AFTER.match(text, anchor.end())
    is_no_skill = before and (FILLER.search(before[1]) or LABEL.match(before[1]) or _COUNTED.search(before[1]))
    if before and (is_no_skill or (has_name_first and not before.start(1))):
        before = None
    if is_sure and after and not (before and not before[2].strip(" (")):
        return Mention(anchor.start(), after.end(), after[1], dc)
    fills_clause = re.match(r"\.?$| ?[;,:/|()\]]| - | (?:to|or) ", text[anchor.end() :]) and _may_be_a_dc(dc)
    is_marked = not anchor["rating"] or (before and (before[2].strip() or before[1].istitle()))
    # 'The inn, room 12' has no check in it.
    is_marked = is_marked and before and len(before[1]) > len("No") and not (has_name_first and before[0][0] == ",")
    if before and (is_sure or (fills_clause and is_marked)):
        return Mention(since + before.start(1), anchor.end(), before[1], dc)
    is_bracketed = anchor["rating"] and fills_clause and text[: anchor.start()].endswith("(")
    return Mention(anchor.start(), anchor.end(), "", dc) if is_sure or is_bracketed else None
