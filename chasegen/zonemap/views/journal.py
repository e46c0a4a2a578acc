"""A chase's notes as a JournalEntry that Foundry imports with no module."""

from __future__ import annotations

import json
import re
from html import escape, unescape
from string import Template

from markdown_it import MarkdownIt

from chasegen.core.words import slug

# Foundry migrates an entry that names no version as one from before version 10.
CORE_VERSION = "12.331"
_HTML, _SORT_STEP = 1, 100_000
_HEADING = re.compile(r"<h[12]>(.*?)</h[12]>\n", re.S)
_A_CHECK = re.compile(r"<strong>([A-Za-z ]+) DC (\d+)</strong>")
# Foundry turns @Name[...] into links and [[...]] into rolls. A word joiner keeps the GM's own words as they are.
_ENRICHED = re.compile(r"(?<=@)(?=\w)|(?<=\[)(?=\[)|(?<=&amp;)(?=\w+\[)")


def journal(title: str, notes: str, roll_button: str) -> bytes:
    """A page for each heading of the Markdown. Each check becomes a `roll_button`, if the game has them."""

    def button(check: re.Match[str]) -> str:
        return escape(Template(roll_button).safe_substitute(slug=slug(check[1]), dc=check[2]))

    _, *parts = _HEADING.split(MarkdownIt("commonmark", {"html": False}).render(notes))
    pages = []
    for number, (name, body) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
        content = _ENRICHED.sub("\u2060", body)
        if roll_button:
            content = _A_CHECK.sub(button, content)
        text = {"content": content, "format": _HTML}
        pages.append({"name": unescape(name), "type": "text", "text": text, "sort": number * _SORT_STEP})
    return json.dumps({"name": title, "pages": pages, "_stats": {"coreVersion": CORE_VERSION}}, indent=1).encode()
