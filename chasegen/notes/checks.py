"""Finding the checks in a line of notes, with their DCs and words, and the points that it asks for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from chasegen.notes.names import OR, RATING, name_pattern, names_in
from chasegen.notes.written import WrittenCheck, any_of

_UNITS = r"\s?(?:ft\b|feet|foot|'|rounds?|gp|sp|xp|hp|damage|d\d|st\b|nd\b|rd\b|th\b|%)"
_ANCHOR = re.compile(
    rf"(?<![^\W\d])DC ?[:.=-]? ?(?P<dc>\d{{1,3}})\b(?![.,]\d)"
    r"|(?P<modifier>(?<=[ (])[+-][1-4]\b(?! ?(?:to|on)\b)|\bTN \d\b)"
    rf"|(?<![\w+'.#])(?P<bare>[1-9]\d?)(?:\.0+)?(?P<after> ?DC\b(?! ?\d))?(?!\w|\.\d|{_UNITS})"
    rf"|\b(?P<rating>{RATING})\b(?! ?[,)]? ?\(?DC)",
    re.I,
)
_POINTS = re.compile(
    rf"(?:\b(?:needs?|requires?|takes) )?(?<![\w+-])(?<!DC )(?P<before>\d{{1,3}}) ?{any_of('points')}(?!\w| of\b)"
    rf"(?! ?[:=]? ?\d{{1,2}} ?(?:$|[;.)]))(?: needed| required| to (?:pass|clear|overcome))?"
    rf"|(?<!\w){any_of('points')}(?: needed| required)? ?[:=]{{0,2}} ?(?P<after>\d{{1,3}})\b(?!d\d)"
    r"|(?<!\w)(?:needs? |x ?)(?P<bare>\d)(?= ?[)\]]?\.?$)|(?<=[\d)]) ?[\[(|](?P<alone> ?\d) ?[\])]?$"
    r"| ?[\[(|] ?(?P<few>[1-4]) ?[\])]?$",
    re.I,
)
_LABEL = re.compile(rf"(?:^|(?<=[;.:,|(-])) ?{any_of('check_labels')} ?[:-]? ?$", re.I)
_OUTCOME = re.compile(rf"(?:^|(?<=[.;] )|(?<=, )(?=fail|on a fail)){any_of('outcomes')}\b", re.I)
_FILLER = re.compile(
    r"(?:(?:^|\s)(?:with|w|using|via|by|make|roll|requires?|needs?|takes|an?|either|or|successful))+$", re.I
)
_JOINT = re.compile(r"(?:(?:^|\s)(?:or|and|an?|either))+$", re.I)
_CLAUSE_START = re.compile(r"(?:^|[;,/|(:.\[]|\s-|\bor|\bovercome)\s*$", re.I)
_A_DC = re.compile(r"[ :(]*(?:DC ?)?\d{1,2}\b", re.I)
_LOOSE_NUMBER = re.compile(r"\bDC\b|(?:^|[,;] )(?:\w+ \+\d|\d+ ?(?:[,;]|$))", re.I)
_NAMES_END = re.compile(r"\.?$| ?[;:(|)]| - | to | \d+%|, (?=DC|\S+ \d)", re.I)
_A_REMARK = re.compile(r"\)? ?[,;] (?!to |or )")
_LINK = r"[\s:(\[=,|-]*"
_OWN_NAME = r"(?!DC\b|DC\d|(?:level|lvl|lv|apl|session)\b)[^\W\d_][\w'-]*(?: (?!or\b)[^\W\d_][\w'-]*){0,3}"
_OWN_NAMES_BEFORE = re.compile(
    rf"(?:^|[;,/|(:.\[]|\s-|\bor\b|\bovercome)\s*({_OWN_NAME}(?: ?\([^()\d]{{2,30}}\))?(?: or {_OWN_NAME})*)({_LINK})$",
    re.I,
)
_CAPITALS = r"(?!DC\b|DC\d)[^\Wa-z\d_][\w'-]*(?: (?!DC\b|DC\d)[^\Wa-z\d_][\w'-]*){0,2}"
_OWN_NAMES_AFTER = re.compile(rf"[ )]*((?:{_CAPITALS}(?: or {_CAPITALS})*|[a-z]{{3,}}(?=$|[,;]| to )))")
_MORE_OWN_NAMES = re.compile(rf"(?: or {_CAPITALS})+(?! ?\(?(?:DC|\d))")
_SEPARATOR = re.compile(r"[;|]|[,.] |,$| / |\bor\b(?= [^,]*$)")
_NEAR, _LOWEST_BARE_DC, _MOST_NUMBERS = 160, 5, 40


class _Mention(NamedTuple):
    start: int
    end: int
    names: str
    dc: int | str | None


@dataclass
class Found:
    """What a line holds. `before`, `after` and any `outcome` are its other words. `dc` stands by no check."""

    before: str = ""
    checks: list[WrittenCheck] = field(default_factory=list)
    after: str = ""
    points: int | None = None
    dc: int | str | None = None
    outcome: str = ""


def trimmed(text: str) -> str:
    """The text less any punctuation and brackets that were left at its ends by cutting it from a line."""
    text = re.sub(r"[(\[][\s,;]*[)\]]", "", text).lstrip(" ,;:|/)].-").rstrip(" ,;:|/([-")
    if re.fullmatch(r"\([^()]*\)", text):
        return text[1:-1]
    return " ".join((re.sub(r"[)\]](\.?)$", r"\1", text) if "(" not in text and "[" not in text else text).split())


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

    def in_line(self, text: str, line: int = 0, is_head: bool = False, is_item: bool = False) -> Found:
        """`is_head` says that the line begins with an obstacle's name, and `is_item` that it may be one bare check."""
        text, outcome = _without_outcome(text, is_head)
        text, points = _without_points(text)
        mentions = list(self._with_dcs(text, is_head))
        mentions = sorted([*mentions, *self._with_no_dcs(text, mentions, is_head, is_item)])
        found = _worded(text, [each for each in mentions if each.names], line, is_head)
        if not found.checks and mentions and (is_head or mentions[0][:2] == (0, len(text.rstrip(".")))):
            [first, *_] = mentions
            found = Found(trimmed(text[: first.start]), after=trimmed(text[first.end :]), dc=first.dc)
        found.points, found.outcome = points, outcome
        return found

    def _with_dcs(self, text: str, is_head: bool) -> Iterator[_Mention]:
        done = 0
        for anchor in islice(_ANCHOR.finditer(text), _MOST_NUMBERS):
            if anchor.start() >= done and (mention := self._beside(anchor, done, is_head and not done)):
                done = mention.end
                yield mention

    def _beside(self, anchor: re.Match[str], done: int, has_name_first: bool) -> _Mention | None:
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
            return _Mention(since + before.start(), anchor.end(), before[1], dc)
        if after and (is_sure or (_CLAUSE_START.search(left) and _may_be_a_dc(dc))):
            more = _MORE_OWN_NAMES.match(text, after.end())
            return _Mention(anchor.start(), (more or after).end(), after[1] + (more[0] if more else ""), dc)
        if before and (is_sure or (_may_be_a_dc(dc) and _ends_clause(anchor))):
            return _Mention(since + before.start(), anchor.end(), before[1], dc)
        return _own_names_beside(anchor, since, dc, is_sure, has_name_first)

    def _names_after(self, anchor: re.Match[str]) -> re.Match[str] | None:
        """The names after a DC, less the last if it has its own, as in 'DC 14 Athletics, Stealth 12'."""
        text, names = anchor.string, self._after.match(anchor.string, anchor.end())
        own = names and _A_DC.match(text, names.end())
        joints = list(re.finditer(rf"(?i){OR}(?![^()]*\))", names[1])) if names else []
        if names and own and joints and not self._after.match(text, own.end()):
            return self._after.match(text, anchor.end(), names.start(1) + joints[-1].start())
        return names

    def _with_no_dcs(self, text: str, taken: list[_Mention], is_head: bool, is_item: bool) -> Iterator[_Mention]:
        """Known names that stand as a clause of their own. Among others' words, only a capital shows them."""
        for group in self._group.finditer(text):
            start, end = group.span()
            if any(each.start < end and start < each.end for each in taken) or (is_head and not start):
                continue
            is_alone = not start and not is_item and len(names_in(group[0])) == 1 and text[end : end + 1] != ":"
            ends_clause = _NAMES_END.match(text, end) or re.search(r"(?i) (?:check|roll|save)$", group[0])
            is_clause = ends_clause and _CLAUSE_START.search(text[max(0, start - _NEAR) : start])
            # In 'Climb (Athletics 12)', it is only what they do.
            leads_up = any(each.names and text[end : each.start].strip() in ("(", ":", "-") for each in taken)
            is_in_words = taken and (group[0][0].islower() or text[:start].endswith(". "))
            if is_clause and not (is_alone or leads_up or is_in_words):
                yield _Mention(start, end, group[0], None)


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
) -> _Mention | None:
    """A name that no game has. With no 'DC' to mark it, it must fill its clause."""
    text = anchor.string
    before, after = _OWN_NAMES_BEFORE.search(text[since : anchor.start()]), _OWN_NAMES_AFTER.match(text, anchor.end())
    if before and ((has_name_first and not before.start(1)) or _FILLER.search(before[1]) or _LABEL.match(before[1])):
        before = None
    if is_sure and after and not (before and not before[2].strip(" (")):
        return _Mention(anchor.start(), after.end(), after[1], dc)
    fills_clause = re.match(r"\.?$| ?[;,:/|()\]]| - | (?:to|or) ", text[anchor.end() :]) and _may_be_a_dc(dc)
    is_marked = not anchor["rating"] or (before and (before[2].strip() or before[1].istitle()))
    # 'The inn, room 12' has no check in it.
    is_marked = is_marked and before and len(before[1]) > len("No") and not (has_name_first and before[0][0] == ",")
    if before and (is_sure or (fills_clause and is_marked)):
        return _Mention(since + before.start(1), anchor.end(), before[1], dc)
    is_bracketed = anchor["rating"] and fills_clause and text[: anchor.start()].endswith("(")
    return _Mention(anchor.start(), anchor.end(), "", dc) if is_sure or is_bracketed else None


def _without_outcome(text: str, is_head: bool) -> tuple[str, str]:
    """Parts off what follows a roll. That runs to the end of the line, but for a last sentence that is only points."""
    if not (outcome := _OUTCOME.search(text, is_head)):
        return text, ""
    last = re.search(r"\. ([^.]+)\.?$", text[outcome.start() :])
    if last and not _without_points(last[1])[0]:
        return f"{text[: outcome.start()]} {last[1]}", trimmed(text[outcome.start() :][: last.start() + 1])
    return text[: outcome.start()], trimmed(text[outcome.start() :])


def _without_points(text: str) -> tuple[str, int | None]:
    if not (found := _POINTS.search(text)):
        return text, None
    rest = f"{text[: found.start()].rstrip(' ([')}; {text[found.end() :].lstrip(' )];,.')}"
    return rest.strip("; "), int(next(filter(None, found.groups())))


def _worded(text: str, mentions: list[_Mention], line: int, is_head: bool) -> Found:
    """Gives each check the words that follow it, or else those that lead up to it."""
    if not mentions:
        return Found(_LABEL.sub("", text).strip())
    before, lead = _lead_parted(_LABEL.sub("", text[: mentions[0].start]), is_head)
    ends = [*(each.start for each in mentions[1:]), len(text)]
    found, leads = Found(trimmed(before)), [lead]
    for mention, end in zip(mentions, ends, strict=True):
        gap = text[mention.end : end]
        if end < len(text):
            gap, lead = _lead_parted(gap, False) if _SEPARATOR.search(gap) else (gap, "")
            leads.append(lead)
        words, _, prose = gap.partition(". ")
        # After the last of several, a comma parts off a remark on them all.
        if (
            end == len(text)
            and len(mentions) > 1
            and not any(each.text for each in found.checks)
            and _A_REMARK.match(gap)
        ):
            words, prose = "", gap
        found.after = f"{found.after} {trimmed(prose)}".strip()
        words = trimmed(_JOINT.sub("", trimmed(re.sub(r"(?i)^[ )]*(?:checks?|rolls?)\b", "", words)))).rstrip(".")
        words = " ".join(filter(None, [leads.pop(0), words]))
        found.checks += [WrittenCheck(name, mention.dc, words, line) for name in names_in(mention.names)]
    return found


def _lead_parted(text: str, is_head: bool) -> tuple[str, str]:
    """Parts the words that lead up to a check, as in 'vault it (Acrobatics 14)', from whatever is before them."""
    cuts = [found.end() for found in _SEPARATOR.finditer(text)]
    if is_head:
        name = re.search(r": | - |\(", text)
        cuts = [*cuts, name.end()] if name else [len(text)]
    cut = max(cuts, default=0)
    lead = _LABEL.sub("", text[cut:]).rstrip()
    # 'Characters must make a' is no part of what they do.
    if re.search(r"(?i)(?:^|(?<!with) )an?$", lead):
        return text[:cut], ""
    return text[:cut], trimmed(_FILLER.sub("", trimmed(re.sub(r"(?i)^ ?or ", "", lead))))
