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
    """Parses JSON, or gives None for other text. A damaged export is an error."""
    try:
        return json.loads(source.text, parse_float=_json_number)
    except (ValueError, OverflowError, RecursionError) as error:
        if _AN_EXPORTS_KEY.search(source.text):
            line = getattr(error, "lineno", None)
            remedy = "Export it again, and leave it as it is."
            raise mistake("This is not valid JSON.", remedy, source.name, line) from error
        return None


def _json_number(text: str) -> float:
    return round(float(text)) if text.endswith(".0") else float(text)


def xml_in(source: Source) -> Element | None:
    """Parses XML, or gives None for other text, such as a web page."""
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
    """The value under these nested keys, or None where they lead nowhere."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data
