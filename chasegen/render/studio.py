"""Templates, in Jinja's sandbox: the GM's own where they have one, and otherwise ours."""

from __future__ import annotations

import base64
import re
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup
from pydantic import BaseModel

from chasegen import words
from chasegen.errors import UserError, mistake
from chasegen.files.built_in import TEMPLATES, built_in_data
from chasegen.files.reading import read_text
from chasegen.render.measure import BOLD, text_width
from chasegen.render.options import PrintOptions
from chasegen.render.paper import PAPERS
from chasegen.render.typesetting import FONT_SCHEME

LOOKS = built_in_data("looks.yaml", TEMPLATES)


class _Loader(BaseLoader):
    def __init__(self, own: Path | None) -> None:
        if own and not own.is_dir():
            raise mistake("There is no such folder.", "`chasegen tables copy --templates DIR` makes a start.", own)
        self.folders = [own, TEMPLATES] if own else [TEMPLATES]

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        for folder in self.folders:
            path = folder / template
            if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                return (path.read_text("utf-8") if folder == TEMPLATES else read_text(path), str(path), lambda: True)
        raise TemplateNotFound(template)


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["**"])

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # Pydantic's own methods read and unpickle files.
        return not (isinstance(obj, BaseModel) and hasattr(BaseModel, attr)) and super().is_safe_attribute(
            obj, attr, value
        )

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        raise SecurityError("templates may not raise numbers to a power")


def _css_string(text: str) -> Markup:
    return Markup('"' + re.sub(r"""["'\\<>&\n]""", lambda char: f"\\{ord(char[0]):06x} ", text) + '"')


def _data_url(content: str | bytes, kind: str = "image/svg+xml") -> str:
    return f"data:{kind};base64,{base64.b64encode(content.encode() if isinstance(content, str) else content).decode()}"


def _markdown(text: object) -> str:
    return re.sub(r"([\\`*_\[\]<>|#&~])", r"\\\1", str(text))


class Studio:
    """Renders templates for one set of print options."""

    def __init__(self, options: PrintOptions) -> None:
        self.options = options
        # Ours never change, so they are compiled once for all the kits of a run.
        self.jinja = (_jinja if options.templates else _built_in_jinja)(options.templates, options.ink, options.format)

    def render(self, template: str, **context: Any) -> Markup:
        try:
            return Markup(self.jinja.get_template(template).render(context, paper=PAPERS[self.options.sheet_paper]))
        except UserError:
            raise
        except Exception as error:
            if not self.options.templates:
                raise
            raise self._blame(error, self.options.templates, template) from error

    def _blame(self, error: Exception, own: Path, template: str) -> UserError:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if Path(f.filename).is_relative_to(own)]
        file, line = (frames[-1].filename, frames[-1].lineno) if frames else (own / template, None)
        reason = f"{type(error).__name__}: {words.shown(error, 200)}"
        return mistake(
            f"This template failed ({reason}).", "Mend it, or delete it to use the built-in one.", file, line
        )


def _jinja(own: Path | None, ink: str, output: str) -> Environment:
    def font_url(name: str) -> str:
        if name not in {path.name for path in (TEMPLATES / "fonts").glob("*.ttf")}:
            raise SecurityError(f"{name} is not a bundled font")
        # A page for a browser has to carry its fonts.
        return (
            _data_url((TEMPLATES / "fonts" / name).read_bytes(), "font/ttf") if output == "html" else FONT_SCHEME + name
        )

    jinja = _Sandbox(
        loader=_Loader(own),
        autoescape=lambda name: not str(name).endswith(".md"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.globals |= {"low_ink": ink == "low", "browser": output == "html", "font_url": font_url, "looks": LOOKS}
    jinja.filters |= {
        name: getattr(words, name) for name in ("signed", "percent", "counted", "listed", "tallied", "shown")
    }
    jinja.filters |= {"named": words.title, "css_string": _css_string, "data_url": _data_url, "md": _markdown}
    jinja.filters["n"] = lambda number: f"{round(number, 2):g}"
    jinja.filters["width"] = lambda text, size: text_width(str(text), BOLD, size)
    jinja.filters["commas"] = lambda number: f"{number:,}"
    return jinja


_built_in_jinja = cache(_jinja)
