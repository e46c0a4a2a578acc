"""All that a template can reach: its plain data, Jinja's own filters, and the helpers named here."""

from __future__ import annotations

import base64
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

import jinja2
from jinja2 import ChoiceLoader, FileSystemLoader, FunctionLoader, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.environment import TemplateModule
from jinja2.exceptions import SecurityError
from jinja2.runtime import LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import Markup

from chasegen.core import words
from chasegen.files.built_in import TEMPLATES, built_in_data, outlines
from chasegen.files.reading import Folder
from chasegen.printing.measure import BOLD, text_width

FONT_SCHEME = "chasegen-font:"
FONTS = {path.name: path for path in (TEMPLATES / "fonts").glob("*.ttf")}
_TEXT_METHODS = "capitalize endswith isdigit join lower lstrip replace rstrip split startswith strip title upper"
_LOOP_VALUES = "changed cycle first index index0 last length nextitem previtem revindex revindex0"
_ATTRIBUTES: dict[type, list[str]] = {
    dict: ["get", "items", "keys", "values"],
    list: ["count", "index"],
    str: _TEXT_METHODS.split(),
    Markup: _TEXT_METHODS.split(),
    LoopContext: _LOOP_VALUES.split(),
}
_JINJA_GLOBALS = ("dict", "namespace", "range")
# Markup anywhere in a line, addresses that would become links, and what would begin a list or a heading.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|#&~$@]|:(?=//)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# Beside Python's own compiled files, and so trusted just as far.
_CACHE_FOLDER = TEMPLATES / "__pycache__"
# This file has the compiler's settings.
_COMPILER = f"{jinja2.__version__} {Path(__file__).stat().st_mtime_ns}"


class _Compiled(jinja2.FileSystemBytecodeCache):
    """A cache of compiled templates, since compiling one takes far longer than filling it.

    It keeps them in memory, and on disk too if all are built in and chasegen's own folder can be written to.
    """

    _in_memory: ClassVar[dict[str, bytes]] = {}

    def __init__(self, all_built_in: bool) -> None:
        super().__init__(str(_CACHE_FOLDER), f"%s.{sys.implementation.cache_tag}.jinja")
        self._all_built_in = all_built_in

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_COMPILER + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._in_memory:
            bucket.bytecode_from_string(self._in_memory[bucket.key])
        else:
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._in_memory[bucket.key] = bucket.bytecode_to_string()
        if self._all_built_in:
            with suppress(OSError):
                _CACHE_FOLDER.mkdir(exist_ok=True)
                super().dump_bytecode(bucket)


class Sandbox(SandboxedEnvironment):
    """A sandbox that refuses whatever is not listed. Jinja's own refuses only what it knows to be unsafe."""

    def __init__(self, low_ink: bool, browser: bool, own: Folder | None = None) -> None:
        theirs = {name: (source.text, source.name, None) for name, source in own.sources.items()} if own else {}
        super().__init__(
            loader=ChoiceLoader([FunctionLoader(theirs.get), FileSystemLoader(TEMPLATES)]),
            bytecode_cache=_Compiled(all_built_in=not own),
            autoescape=lambda name: not str(name).endswith(".md"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        looks = built_in_data("looks.yaml", TEMPLATES)
        self.globals = {name: self.globals[name] for name in _JINJA_GLOBALS} | {
            "low_ink": low_ink,
            "browser": browser,
            "looks": looks,
            "back_outline": outlines()[looks["plain"]["back"]],
            "font_url": lambda name: _font_url(name, browser),
        }
        self.filters |= _FILTERS

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def wrap_str_format(self, value: Any) -> None:
        """Leave str.format to be refused. Jinja would let it through, and its fields look attributes up."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if type(obj) in (Namespace, TemplateModule):
            # These hold only what a template put in them.
            return not attr.startswith("_")
        return attr in _ATTRIBUTES.get(type(obj), ())


def _font_url(name: str, browser: bool) -> str:
    """A bundled font's address. For a browser, that is a data: address."""
    if name not in FONTS:
        raise SecurityError(f"{name} is not a bundled font")
    return _data_url(FONTS[name].read_bytes(), "font/ttf") if browser else FONT_SCHEME + name


def _css_string(text: str) -> Markup:
    return Markup('"' + re.sub(r"""["'\\<>&\n]""", lambda char: f"\\{ord(char[0]):06x} ", text) + '"')


def _data_url(content: str | bytes, kind: str = "image/svg+xml") -> str:
    return f"data:{kind};base64,{base64.b64encode(content.encode() if isinstance(content, str) else content).decode()}"


def _markdown(text: object) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", str(text)))


_FILTERS: dict[str, Any] = {
    "signed": words.signed,
    "percent": words.percent,
    "a_percent": words.a_percent,
    "counted": words.counted,
    "listed": words.listed,
    "tallied": words.tallied,
    "shown": words.shown,
    "named": words.title,
    "css_string": _css_string,
    "data_url": _data_url,
    "md": _markdown,
    "n": lambda number: f"{round(number, 2):g}",
    "width": lambda text, size: text_width(str(text), BOLD, size),
    "commas": lambda number: f"{number:,}",
}
