"""The command line: parse, call, show.

Each command imports its workflow when it runs. That import takes 0.3 s, and --help takes 0.07 s without it.
"""

from __future__ import annotations

import sys
from itertools import chain
from typing import Any

import click

from chasegen.cli import editing, machine, reports, rolling, tables
from chasegen.cli.output import WAITING, warn
from chasegen.core.errors import UserError, disk_errors

_SECTIONS = {
    "Make a chase": (machine.serve, rolling.zones, rolling.roads, rolling.deck, tables.places, reports.cast),
    "Change a saved one": (
        editing.print_scene,
        editing.reroll,
        editing.lock,
        editing.add_zone,
        editing.remove_zone,
        editing.refit,
        reports.check,
    ),
    "Play it": (reports.odds, reports.simulate, editing.export, reports.xp),
    "Set up": (tables.tables, tables.emblems, machine.calibrate, machine.config, machine.schema, machine.completion),
}
_HELP = {"help_option_names": ["-h", "--help"], "max_content_width": 100}


class _Chasegen(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, commands in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(f"{each.name:<11}", each.get_short_help_str(80)) for each in commands])

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Runs a command, and shows its mistakes. Even --help can meet a full disk."""
        try:
            with disk_errors():
                return super().main(*args, **kwargs)
        except UserError as error:
            warn(error.problems)
            raise SystemExit(1) from error


@click.group(cls=_Chasegen, commands=list(chain(*_SECTIONS.values())), context_settings=_HELP)
@click.version_option(package_name="chasegen")
@click.pass_context
def main(context: click.Context) -> None:
    """Ready-to-play tabletop chases from a seed, as 3x5 cards and road sheets.

    New here? `chasegen serve` does it all in your browser. Or try `chasegen zones`, and print what it
    writes. Add --help to any command for its options and examples.
    """
    # A server is never done, and with a dash a sheet may be being typed in.
    if context.invoked_subcommand != "serve" and not ("-" in sys.argv and sys.stdin.isatty()):
        context.with_resource(WAITING.shown())
