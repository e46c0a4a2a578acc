"""Changing some values in a GM's YAML file while the rest, and every comment, stays as they typed it."""

from __future__ import annotations

import io
import re
from collections import Counter, defaultdict
from difflib import SequenceMatcher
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
    lines, text = document.text.split("\n"), io.StringIO()
    try:
        editor.dump(_apply(editor.load("\n".join(filter(_has_data, lines)) + "\n"), old, new), text)
    except (YAMLError, ValueError) as error:
        remedy = "Remove any YAML tags or extra '---' lines from it."
        raise mistake("This file cannot be edited in place.", remedy, document.file) from error
    return "\n".join(_with_comments(lines, list(filter(_has_data, text.getvalue().split("\n")))))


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


def _with_comments(old: list[str], new: list[str]) -> list[str]:
    """Put each comment line and blank line back above the line that it stood above, or the one in its place."""
    ends_a_line = Counter(map(_comment, new))
    above: list[list[str]] = [[]]
    for line in old:
        if not _has_data(line):
            above[-1].append(line)
            continue
        # A comment at the end of a line goes when its key does, so that one moves up to a line of its own.
        ends_a_line[comment := _comment(line)] -= 1
        if comment and ends_a_line[comment] < 0:
            above[-1].append(line[: len(line) - len(line.lstrip())] + comment)
        above.append([])
    before, after = ([" ".join(line.split()) for line in lines if _has_data(line)] for lines in (old, new))
    placed: defaultdict[int, list[str]] = defaultdict(list)
    for _, first, last, new_first, new_last in SequenceMatcher(None, before, after).get_opcodes():
        for offset in range(last - first):
            placed[min(new_first + offset, new_last)] += above[first + offset]
    return [each for number, line in enumerate(new) for each in (*placed[number], line)] + placed[len(new)] + above[-1]


def _has_data(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def _comment(line: str) -> str:
    unquoted = re.sub(r""""[^"]*"|(?<!\w)'[^']*'""", lambda quoted: "_" * len(quoted[0]), line)
    start = re.search(r"(?<!\S)#", unquoted)
    return line[start.start() :].strip() if start else ""
