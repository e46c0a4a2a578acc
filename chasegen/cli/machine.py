"""The commands that set up a printer, an editor or a shell."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import click

from chasegen.cli import options as shared
from chasegen.cli.output import deliver, open_press, printed_from
from chasegen.render.options import CARD_PAPERS, MM


@click.command()
@shared.stacked(shared.paper(*CARD_PAPERS), shared.flip, shared.back_offset, shared.file_format, shared.output)
def calibrate(output: Path | None, **given: Any) -> None:
    """Print a test sheet for scale and back offset.

    Print calibration.pdf on both sides, and follow the steps on it.
    """
    options = shared.print_options(given)
    with open_press(options) as press:
        from chasegen.render.kit import single_document
        from chasegen.render.paper import PAPERS

        page = {"size": PAPERS[options.card_paper], "offset": options.back_offset, "flip": options.flip, "mm": MM}
        document = single_document("calibration", options, title="Printer Calibration", **page)
        click.echo(deliver(output or Path("output"), printed_from([document], options, press)))
    click.echo(f"To keep the offset that you read, put it in {shared.config_path()}, like this: back_offset: 1.5,-2")


@click.command()
def config() -> None:
    """Show where your config file goes, and the settings in force."""
    path, options = shared.config_path(), shared.print_options({})
    right, down = (round(points / MM, 2) for points in options.back_offset)
    click.echo(f"# {path}{'' if path.exists() else ' (not there yet; these are the defaults)'}")
    click.echo(f"paper: {options.paper}\nink: {options.ink}\nflip: {options.flip}\nback_offset: {right:g},{down:g}")


@click.command()
@click.argument("kind", type=shared.choice("scene", "cast", "environment"), default="scene")
def schema(kind: str) -> None:
    """Print a JSON Schema, for completion in an editor."""
    from chasegen.schemas import json_schema

    click.echo(json.dumps(json_schema(kind), indent=1))


@click.command()
@click.argument("shell", type=shared.choice("bash", "zsh", "fish"))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete in your shell.

    \b
    bash, in ~/.bashrc:  eval "$(chasegen completion bash)"
    zsh, in ~/.zshrc:    eval "$(chasegen completion zsh)"
    fish, in its config: chasegen completion fish | source
    """
    from click.shell_completion import shell_complete

    shell_complete(context.find_root().command, {}, "chasegen", "_CHASEGEN_COMPLETE", f"{shell}_source")
