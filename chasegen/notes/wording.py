"""The words of a line round its checks: what each runner does, the points, and what follows a roll."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from chasegen.notes.names import names_in
from chasegen.notes.written import WrittenCheck, any_of

_POINTS = re.compile(
    rf"(?:\b(?:needs?|requires?|takes) )?(?<![\w+-])(?<!DC )(?P<before>\d{{1,3}}) ?{any_of('points')}(?!\w| of\b)"
    rf"(?! ?[:=]? ?\d{{1,2}} ?(?:$|[;.)]))(?: needed| required| to (?:pass|clear|overcome))?"
    rf"|(?<!\w){any_of('points')}(?: needed| required)? ?[:=]{{0,2}} ?(?P<after>\d{{1,3}})\b(?!d\d)"
    r"|(?<!\w)(?:needs? |(?<=[\d)] )x ?)(?P<bare>\d)(?= ?[)\]]?\.?$)|(?<=[\d)]) ?[\[(|](?P<alone> ?\d) ?[\])]?$"
    r"| ?[\[(|] ?(?P<few>[1-4]) ?[\])]?$",
    re.I,
)
LABEL = re.compile(rf"(?:^|(?<=[;.:,|(-])) ?{any_of('check_labels')} ?[:-]? ?$", re.I)
_OUTCOME = re.compile(rf"(?:^|(?<=[.;] )|(?<=, )(?=fail|on a fail)){any_of('outcomes')}\b", re.I)
FILLER = re.compile(
    r"(?:(?:^|\s)(?:with|w|using|via|by|make|roll|requires?|needs?|takes|an?|either|or|successful))+$", re.I
)
_JOINT = re.compile(r"(?:(?:^|\s)(?:or|and|an?|either))+$", re.I)
_A_REMARK = re.compile(r"\)? ?[,;] (?!to |or )")
_SEPARATOR = re.compile(r"[;|]|[,.] |,$| / |\bor\b(?= [^,]*$)")


class Mention(NamedTuple):
    """Where some checks' names and their DC stand in a line."""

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


def without_outcome(text: str, is_head: bool) -> tuple[str, str]:
    """Parts off what follows a roll. That runs to the end of the line, but for a last sentence that is only points."""
    if not (outcome := _OUTCOME.search(text, is_head)):
        return text, ""
    last = re.search(r"\. ([^.]+)\.?$", text[outcome.start() :])
    if last and not without_points(last[1])[0]:
        return f"{text[: outcome.start()]} {last[1]}", trimmed(text[outcome.start() :][: last.start() + 1])
    return text[: outcome.start()], trimmed(text[outcome.start() :])


def without_points(text: str) -> tuple[str, int | None]:
    if not (found := _POINTS.search(text)):
        return text, None
    rest = f"{text[: found.start()].rstrip(' ([')}; {text[found.end() :].lstrip(' )];,.')}"
    return rest.strip("; "), int(next(filter(None, found.groups())))


def worded(text: str, mentions: list[Mention], line: int, is_head: bool) -> Found:
    """Gives each check the words that follow it, or else those that lead up to it."""
    if not mentions:
        return Found(LABEL.sub("", text).strip())
    before, lead = _lead_parted(LABEL.sub("", text[: mentions[0].start]), is_head)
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
        name = re.search(r"[:;] | - |\(", text)
        cuts = [*cuts, name.end()] if name else [len(text)]
    cut = max(cuts, default=0)
    lead = LABEL.sub("", text[cut:]).rstrip()
    # 'Characters must make a' is no part of what they do.
    if re.search(r"(?i)(?:^|(?<!with) )an?$", lead):
        return text[:cut], ""
    return text[:cut], trimmed(FILLER.sub("", trimmed(re.sub(r"(?i)^ ?or ", "", lead))))
