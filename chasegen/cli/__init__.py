"""The command line. Commands import what they need when they run, so that --help stays quick."""

from __future__ import annotations

import io
import os
import sys
from typing import Any

import click

from chasegen.cli import editing, machine, reports, rolling, tables
from chasegen.errors import UserError, mistake


class _Chasegen(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            click.echo(error, err=True)
        except BrokenPipeError:
            raise
        except OSError as error:
            click.echo(mistake(f"{error.strerror}.", "Check the path.", error.filename or ""), err=True)
        raise SystemExit(1)


@click.group(cls=_Chasegen, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="chasegen")
def main() -> None:
    """Ready-to-play tabletop chases from a seed, as 3x5 cards and road sheets.

    Try `chasegen zones` for a Pathfinder chase on foot, or `chasegen roads` for a 4E Modern car chase.
    """
    # The odds use only small arrays, and starting NumPy's threads takes longer than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


for _command in (
    *(rolling.zones, rolling.roads, rolling.deck),
    *(editing.print_scene, editing.reroll, editing.add_zone, editing.export),
    *(reports.check, reports.cast, reports.odds, reports.xp),
    *(tables.tables, machine.calibrate, machine.config, machine.schema, machine.completion),
):
    main.add_command(_command)
