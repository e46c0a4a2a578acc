"""JSON and XML from other programs."""

from __future__ import annotations

import json
import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from chasegen.core.errors import mistake
from chasegen.files.reading import Source

_AN_EXPORTS_KEY = re.compile(r'"(?:build|exportSource|prototypeToken|system)" ?:')


def json_in(source: Source) -> Any:
    """None for anything that is not JSON."""
    try:
        return json.loads(
            source.text, parse_float=lambda text: round(float(text)) if text.endswith(".0") else float(text)
        )
    except (ValueError, OverflowError, RecursionError) as error:
        if _AN_EXPORTS_KEY.search(source.text):
            line = getattr(error, "lineno", None)
            raise mistake(
                "This is not valid JSON.", "Export it again, and leave it as it is.", source.name, line
            ) from error
        return None


def xml_in(source: Source) -> Element | None:
    """None for anything that is not XML. A web page is not."""
    start = source.text.lstrip()[:1000].lower()
    if not start.startswith(("<?xml", "<document")) or "<html" in start:
        return None
    # Few runs read XML.
    from defusedxml import ElementTree

    try:
        return ElementTree.fromstring(source.text.lstrip())
    except (ParseError, ValueError) as error:
        line = error.position[0] if isinstance(error, ParseError) else None
        raise mistake("This XML is damaged, or defines entities.", "Export it again.", source.name, line) from error


def dig(data: Any, *keys: str) -> Any:
    """None where the path leads nowhere."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data
