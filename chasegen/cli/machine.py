"""The commands that start the app, or set up a printer, an editor or a shell."""

from __future__ import annotations

import gc
import json
import threading
import webbrowser
from pathlib import Path
from typing import Any

import click
from click.shell_completion import shell_complete

from chasegen.cli import options as shared
from chasegen.cli.output import say, show_outcome
from chasegen.printing.choices import CARD_PAPERS
from chasegen.printing.workers import warm_up

_SERVERS_GARBAGE = 5000


@click.command()
@shared.stacked(shared.paper(*CARD_PAPERS), shared.flip, shared.back_offset, shared.file_format, shared.output)
def calibrate(output: Path | None, **given: Any) -> None:
    """Print a test sheet for scale and back offset.

    Print calibration.pdf on both sides, and follow the steps on it.
    """
    options = shared.take_print_options(given)
    from chasegen.app.kits import print_calibration

    show_outcome(print_calibration(output or shared.USUAL_OUTPUT, options))
    say(f"To keep the offset that you read, put it in {shared.config_path()}, like this: back_offset: 1.5,-2")


@click.command()
def config() -> None:
    """Show where your config file goes, and the settings in force."""
    path, options = shared.config_path(), shared.take_print_options({}, will_print=False)
    right, down = options.back_offset
    say(f"# {path}{'' if path.exists() else ' (not there yet; these are the defaults)'}")
    say(f"game: {shared.user_config().game}")
    say(f"paper: {options.paper}\nink: {options.ink}\nflip: {options.flip}\nback_offset: {right:g},{down:g}")


@click.command()
@click.argument("kind", type=shared.choice("scene", "cast", "environment"), default="scene")
def schema(kind: str) -> None:
    """Print a JSON Schema, for completion in an editor."""
    from chasegen.app.checking import json_schema

    say(json.dumps(json_schema(kind), indent=1))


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
    shell_complete(context.find_root().command, {}, "chasegen", "_CHASEGEN_COMPLETE", f"{shell}_source")


@shared.command("serve", "serve --lan")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    metavar="N",
    help="If it is taken, another is found. [default: 8642]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--lan", is_flag=True, help="Offer the players' screen, and nothing else, to phones on this network.")
@click.option("-o", "--output", type=shared.PATH, metavar="DIR", help="The folder of kits. [default: output]")
def serve(port: int, no_browser: bool, lan: bool, output: Path | None) -> None:
    """Prepare chases and run the table, in your browser.

    This opens the app, which works offline. Leave it running while you play, and stop it with Ctrl-C.
    """
    warm_up()
    from chasegen.web.serving import serving

    served = serving(output or shared.USUAL_OUTPUT, shared.user_config(), port, lan)
    say(f"Open {served.address}")
    if served.players_address:
        say(f"For the players' phones: {served.players_address} (the GM's screen has its QR code)")
    say("Press Ctrl-C to stop.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[served.address], daemon=True).start()
    # The program puts off collecting garbage, which suits a command. A server would grow with every roll.
    gc.freeze()
    gc.set_threshold(_SERVERS_GARBAGE)
    served.run()
