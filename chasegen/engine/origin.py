"""The command that rolls a scene again. It is always built from validated options, never copied from a file."""

from __future__ import annotations

import re
import shlex
from pathlib import PureWindowsPath
from typing import Any, TypeVar
from urllib.parse import unquote

from chasegen.core.record import Record
from chasegen.engine.scenes import Origin, Stamped

S = TypeVar("S", bound=Stamped)
_FILE_OPTIONS = ("from_", "party", "foes", "avoid", "tables")
# What the bundled fonts show, and a reader can type back: ASCII, and Latin, Greek and Cyrillic letters.
_TYPABLE = re.compile("[ -~À-ÖØ-öø-ňŊ-žΑ-ΡΣ-Ωά-ώЀ-џ]*")


def stamped(scene: S, options: Record) -> S:
    return scene.but(origin=Origin(command=_command(scene, options), checksum=scene.checksum()))


def command_for(scene: Stamped, model: type[Record]) -> str | None:
    """The command that makes this very scene, unless it has been changed since or its options are not ours."""
    if not scene.origin or not scene.is_as_rolled():
        return None
    try:
        return _command(scene, model.model_validate(_options_in(scene.origin.command, model)))
    except (ValueError, StopIteration):
        return None


def _options_in(command: str, model: type[Record]) -> dict[str, Any]:
    words = iter(shlex.split(command)[2:])
    options: dict[str, Any] = {}
    for flag in words:
        name = flag.removeprefix("--").replace("-", "_")
        usual = model.model_fields[name].default if name in model.model_fields else None
        if isinstance(usual, bool):
            options[name] = True
        elif isinstance(usual, tuple):
            options[name] = [*options.get(name, ()), next(words)]
        else:
            options[name] = _unescaped(next(words))
    options.pop("seed", None)
    return options


def _command(scene: Stamped, options: Record) -> str:
    words = ["chasegen", scene.kind, "--seed", _quoted(scene.seed)]
    for name, value in options:
        flag = "--" + name.rstrip("_").replace("_", "-")
        if name not in options.model_fields_set or value is None or value is False or value == "":
            continue
        if value is True:
            words.append(flag)
            continue
        for each in value if isinstance(value, tuple) else [value]:
            words += [flag, _quoted(_public_name(each) if name in _FILE_OPTIONS else str(each))]
    return " ".join(words)


def _public_name(path: str) -> str:
    """The path, cut to its file's name where it starts outside the working folder and could give the user away."""
    parts = PureWindowsPath(path)
    return parts.name if parts.anchor or ".." in parts.parts or path.startswith("~") else path


def _quoted(text: str) -> str:
    if _TYPABLE.fullmatch(text) and "  " not in text:
        return shlex.quote(text)
    # What paper cannot show goes in the shell's escapes.
    data = text.encode(errors="backslashreplace")
    return "$'" + "".join(chr(byte) if bytes([byte]).isalnum() else f"\\x{byte:02x}" for byte in data) + "'"


def _unescaped(word: str) -> str:
    """The word with the shell's escapes decoded, which shlex leaves as they stand, after a '$'."""
    if not re.fullmatch(r"\$(?:[A-Za-z0-9]|\\x[0-9a-f]{2})+", word) or "\\x" not in word:
        return word
    return unquote(word[1:].replace("\\x", "%"))
