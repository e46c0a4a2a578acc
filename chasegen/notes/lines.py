"""The lines of some notes as plain text, each with how it was set off."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from chasegen.games.own_checks import in_title_case
from chasegen.notes.wording import trimmed
from chasegen.notes.written import any_of, role_of
from chasegen.sheets.markup import Line, plain_lines

_NUMBER = re.compile(
    rf"(?:\[?(?P<word>{any_of('obstacle')}) ?#?(?:\d{{1,3}}|one|two|three|four|five|six|seven|eight|nine|ten)\b"
    r" ?[.:),|\]-]*"
    rf"|\d{{1,3}}(?:st|nd|rd|th) {any_of('obstacle')}\b ?[.:),|-]*"
    r"|[#(\[]?\d{1,3}(?: ?[.:)\],|;](?!\d)| - )|#\d{1,3}|(?P<letter>(?-i:[A-H]|[IVX]{1,4})[.)] )) ?(?=\S)",
    re.I,
)
_LEVEL = re.compile(r" ?(?:[|(-] ?)?(?:obstacle|\blevel) (\d{1,2})\)?$| \((\d{1,2})(?:st|nd|rd|th)\)", re.I)
_BULLET = re.compile(r"\s*(?:[-*+•·▪●◦○‣–—]|o(?=\s)|[a-h][.)](?=\s)|<li\b)(?!\*)", re.I)
_LONGEST_NAME, _WORDS_IN_A_NAME, _WRAPPED_FROM = 70, 9, 55
HEADINGS = tuple(f"h{rank}" for rank in range(1, 7))


@dataclass(frozen=True)
class NoteLine:
    """A line less its number in a list, and the `level` that the books put after a name.

    `styles` says how it was set off, such as 'h2' or 'bold'. `counted_as` is the word before its number, or 'letter'.
    """

    number: int
    text: str
    after_gap: bool
    styles: frozenset[str]
    indent: int
    level: int | None
    counted_as: str

    @property
    def heading(self) -> int:
        """Its rank as a heading, from 1, or else 0."""
        return next((rank for rank, style in enumerate(HEADINGS, 1) if style in self.styles), 0)

    @property
    def is_item(self) -> bool:
        return bool(self.indent or self.styles & {"bullet", "numbered"})

    def runs_on_from(self, above: NoteLine) -> bool:
        """Whether it is the rest of a long line that was wrapped."""
        is_wrapped = len(above.text) > _WRAPPED_FROM and above.text[0].isupper() and self.text[0].islower()
        return is_wrapped and not (self.after_gap or self.styles)


def without_markup(text: str) -> list[Line]:
    # A scrap of HTML is more likely part of a name than a page that was saved.
    is_page = re.search(r"(?i)</(?:p|li|h\d|tr|div|body)>|<br ?/?>", text)
    # Two of these part the cells of a wiki's table, which is not what a GM means by them.
    text = re.sub("!!+", "", text)
    return plain_lines(text if is_page else text.replace("<", "&lt;"))


def note_lines(text: str) -> list[NoteLine]:
    raws = [*text.split("\n"), ""]
    lines = [_note_line(line, *raws[line.number - 1 : line.number + 1]) for line in without_markup(text)]
    lines = [line for line in _with_levels(lines) if not _is_furniture(line.text, raws[line.number - 1])]
    margin = min((line.indent for line in lines), default=0)
    # A space or so in front of a line is a slip, and sets nothing off.
    return [replace(line, indent=(line.indent - margin) // 2) for line in lines]


def _with_levels(lines: list[NoteLine]) -> list[NoteLine]:
    """Joins 'Obstacle 3' to the name above it, where a page had it at the right of the same line."""
    whole: list[NoteLine] = []
    for line in lines:
        level = re.fullmatch(r"(?i)obstacle (\d{1,2})", line.text)
        if (
            level
            and whole
            and not line.after_gap
            and not is_prose(whole[-1].text)
            and not re.search(r"\d", whole[-1].text)
        ):
            whole[-1] = replace(whole[-1], level=int(level[1]), styles=whole[-1].styles | {"book"})
        else:
            whole.append(line)
    return whole


def _is_furniture(text: str, raw: str) -> bool:
    """Whether it is only a page's number or source, a line of tags, or the headings of a small table."""
    is_headings = "|" in text and not re.search(r"\d", text) and all(map(role_of, text.split("|")))
    return is_headings or bool(
        re.fullmatch(r"[\W\d]*|Source .* pg\. \d+.*", text) or re.fullmatch(r"(?:\s*#[a-z]\S*){2,}\s*", raw)
    )


def _note_line(line: Line, raw: str, below: str) -> NoteLine:
    raw, words = raw.expandtabs(4), re.sub(r"^(?:[-+◦○‣>]+ ?|o |[a-h][.)] |\[[ x]\] )+", "", line.text).strip(" |")
    number = _NUMBER.match(words)
    words = re.sub(r"^\(([^()]+)\)", r"\1", words[number.end() :]) if number else words
    # With no number on the line, arrows may be those of a whole route.
    words = re.sub(r" ?(?:-+>|=>|→|--+) ?", " - ", words) if re.search(r"\d", words) else words
    level = _LEVEL.search(words, 1)
    words = words.replace(level[0], "") if level else words
    styles = {
        "book": level and "obstacle" in level[0].lower(),
        **{style: re.match(rf"\s*(?:#{{{n}}}(?![#\d])|<{style})", raw) for n, style in enumerate(HEADINGS, 1)},
        "underlined": re.fullmatch(r"\s*(?:-{3,}|={3,})\s*", below),
        "numbered": number or re.match(r"[\s#*_]*\d{1,3}\.\s", raw),
        "bold": re.match(r"\s*(?:\*\*|__|<b>|<strong>|\[b\])", raw, re.I),
        "capitals": words.isupper(),
        "bullet": _BULLET.match(raw),
    }
    return NoteLine(
        *(line.number, words, line.after_gap),
        styles=frozenset(style for style, has in styles.items() if has),
        indent=len(raw) - len(raw.lstrip()),
        level=int(level[1] or level[2]) if level else None,
        counted_as=("letter" if number["letter"] else (number["word"] or "").lower()) if number else "",
    )


def is_prose(text: str) -> bool:
    words = text.split()
    return len(text) > _LONGEST_NAME or len(words) > _WORDS_IN_A_NAME or (text[-1:] in ".!?" and len(words) > 3)


def as_a_name(text: str) -> str:
    name = trimmed(text).strip('"“”').rstrip(".")
    return in_title_case(name) if name.isupper() and len(name) > len("NPC") else name
