"""Changing some values in a GM's YAML file while the rest, and every comment, stays as they typed it."""

from __future__ import annotations

import io
import re
from collections import Counter
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from chasegen.errors import mistake
from chasegen.files.document import Document
from chasegen.files.writing import is_one_liner
from chasegen.words import match


def amended(document: Document, old: dict[str, Any], new: dict[str, Any]) -> str:
    """The document's text with the differences between `old` and `new` applied."""
    editor = YAML()
    editor.preserve_quotes = True
    editor.width = 10**6
    editor.indent(mapping=2, sequence=4, offset=2)
    text = io.StringIO()
    try:
        editor.dump(_apply(editor.load(document.text), old, new), text)
    except (YAMLError, ValueError) as error:
        remedy = "Remove any YAML tags or extra '---' lines from it."
        raise mistake("This file cannot be edited in place.", remedy, document.file) from error
    return _with_lost_comments(document.text, text.getvalue())


def _apply(node: Any, old: Any, new: Any) -> Any:
    if old == new:
        return node
    if isinstance(node, CommentedMap) and isinstance(old, dict) and isinstance(new, dict):
        for key in old.keys() - new.keys():
            node.pop(match(key, node), None)
        position = 0
        for key, value in new.items():
            typed = match(key, node)
            if typed is not None:
                node[typed] = _apply(node[typed], old.get(key), value)
                position = list(node).index(typed) + 1
            elif old.get(key) != value:
                node.insert(position, key, _styled(value))
                position += 1
        return node
    if isinstance(node, CommentedSeq) and isinstance(old, list) and isinstance(new, list):
        for index, (before, after) in enumerate(zip(old, new, strict=False)):
            node[index] = _apply(node[index], before, after)
        while len(node) > len(new):
            node.pop()
        node.extend(map(_styled, new[len(old) :]))
        return node
    return _styled(new)


def _styled(value: Any) -> Any:
    node: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        node = CommentedMap({key: _styled(item) for key, item in value.items()})
    elif isinstance(value, list):
        node = CommentedSeq(map(_styled, value))
    else:
        return value
    if is_one_liner(value):
        node.fa.set_flow_style()
    return node


def _with_lost_comments(before: str, after: str) -> str:
    """A comment goes with the key that it hangs on. Put it back above the next line that survived."""
    old_lines, lines = before.split("\n"), after.split("\n")
    kept = Counter(map(_comment, lines))
    for number, line in enumerate(old_lines):
        comment = _comment(line)
        kept[comment] -= 1
        if comment and kept[comment] < 0:
            survivors = (later for later in old_lines[number + 1 :] if later and lines.count(later) == 1)
            anchor = next(survivors, None)
            lines.insert(lines.index(anchor) if anchor else len(lines) - 1, f"  {comment}")
    return "\n".join(lines)


def _comment(line: str) -> str:
    unquoted = re.sub(r""""[^"]*"|(?<!\w)'[^']*'""", lambda quoted: "_" * len(quoted[0]), line)
    start = re.search(r"(?<!\S)#", unquoted)
    return line[start.start() :].strip() if start else ""
