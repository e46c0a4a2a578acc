"""The command line: parse, call, show.

Each command imports its workflow when it runs. That import takes 0.4 s, and --help takes 0.07 s without it.
"""

from __future__ import annotations

import sys
from typing import Any

import click

from chasegen.cli import editing, machine, reports, rolling, tables
from chasegen.cli.output import warn
from chasegen.cli.waiting import WAITING
from chasegen.core.errors import UserError, disk_errors


class _Chasegen(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with disk_errors():
                return super().invoke(ctx)
        except UserError as error:
            warn(error.problems)
            raise SystemExit(1) from error


@click.group(cls=_Chasegen, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="chasegen")
@click.pass_context
def main(context: click.Context) -> None:
    """Ready-to-play tabletop chases from a seed, as 3x5 cards and road sheets.

    Try `chasegen serve` for the browser, `chasegen zones` for a Pathfinder or 5E chase on foot,
    or `chasegen roads` for a 4E Modern car chase.
    """
    # A server is never done, and with a dash a sheet may be being typed in.
    if context.invoked_subcommand != "serve" and not ("-" in sys.argv and sys.stdin.isatty()):
        context.with_resource(WAITING.shown())


for _command in (
    *(machine.serve, rolling.zones, rolling.roads, rolling.deck, tables.places),
    *(editing.print_scene, editing.reroll, editing.lock, editing.add_zone, editing.refit, editing.export),
    *(reports.check, reports.cast, reports.odds, reports.simulate, reports.xp),
    *(tables.tables, machine.calibrate, machine.config, machine.schema, machine.completion),
):
    main.add_command(_command)
