"""How --help is laid out: options under headings, and examples at the foot."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import click

_FEWEST_TO_GROUP = 9
_OTHERS = "The chase"
_HEADINGS = {
    _OTHERS: (),
    "Your own story": ("first", "via", "last", "opening"),
    "Who is running": ("game", "party", "foes", "fleeing", "apl", "level", "speed", "threat", "chased", "chasing"),
    "How hard it is": ("difficulty", "catch", "lead", "head_start", "clock"),
    "Printing": ("paper", "ink", "backs", "flip", "back_offset", "bleed", "only", "format", "templates"),
    "Files": ("output", "force", "tables", "count", "export", "as_json"),
}


class Command(click.Command):
    def __init__(self, *arguments: Any, examples: tuple[str, ...], **others: Any) -> None:
        super().__init__(*arguments, **others)
        self.examples = examples

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [each for each in self.params if isinstance(each, click.Option)]
        rows = {each.name: row for each in options if (row := each.get_help_record(ctx))}
        if len(rows) < _FEWEST_TO_GROUP:
            return super().format_options(ctx, formatter)
        heading_of = {name: heading for heading, names in _HEADINGS.items() for name in names}
        for heading in _HEADINGS:
            if under := [row for name, row in rows.items() if heading_of.get(str(name), _OTHERS) == heading]:
                with formatter.section(heading):
                    formatter.write_dl(under, col_max=22)
        return None

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.examples:
            formatter.write("\nExamples:\n" + "".join(f"  chasegen {example}\n" for example in self.examples))


def command(*examples: str, name: str | None = None) -> Callable[[Callable[..., Any]], Command]:
    return click.command(name, cls=Command, examples=examples)
