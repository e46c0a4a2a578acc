"""The two sites, and the servers that they run on."""

from __future__ import annotations

import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from flask import Flask, redirect, render_template, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from chasegen.app.config import Config
from chasegen.core.errors import UserError, mistake
from chasegen.files.containers import MAX_CONTAINER_BYTES
from chasegen.web import cards, notes, parties, preparing, roads, running, saved, tables
from chasegen.web.forms import sentences
from chasegen.web.site import Site, is_secret, new_app

_LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 20
_REFUSALS = {
    403: "chasegen has a new address each time that it starts. Open the one in its window, and try again.",
    404: "There is no such page.",
    413: f"That is too much at once. Files may be {MAX_CONTAINER_BYTES // 10**6} MB in all, and pasted text 2 MB.",
}


def gm_app(site: Site, port: int) -> Flask:
    app, cookie = new_app(site, [f"{_LOOPBACK}:{port}", f"localhost:{port}"]), f"chasegen-{port}"
    for module in (preparing, notes, cards, roads, saved, parties, tables, running):
        app.register_blueprint(module.pages)
    app.register_blueprint(running.players_pages)

    @app.before_request
    def ask_for_the_secret() -> Any:
        if is_secret(request.args.get("key"), site.gm_secret):
            response = redirect("/")
            response.set_cookie(cookie, site.gm_secret, httponly=True, samesite="Strict")
            return response
        if request.path.startswith(("/assets/", "/watch/")) or is_secret(request.cookies.get(cookie), site.gm_secret):
            return None
        return _sorry([_REFUSALS[403]], 403)

    app.register_error_handler(UserError, lambda error: _sorry(sentences(error.problems), 400))
    app.register_error_handler(OSError, lambda error: _sorry([f"{error.strerror}: {error.filename}"], 400))
    app.register_error_handler(HTTPException, _refused)
    return app


def players_app(site: Site, host: str) -> Flask:
    app = new_app(site, [host])
    app.register_blueprint(running.players_pages)
    return app


def _refused(error: HTTPException) -> tuple[str, int]:
    return _sorry([_REFUSALS.get(error.code or 0, "That did not work. Nothing was changed.")], error.code or 500)


def _sorry(messages: list[str], status: int) -> tuple[str, int]:
    return render_template("sorry.html", messages=messages), status


def _listening(host: str, port: int) -> socket.socket:
    """Opens a socket on this port, or else on one that is free."""
    for each in (*range(port, min(port + _PORTS_TRIED, 2**16)), 0) if port else (0,):
        with suppress(OSError):
            return socket.create_server((host, each))
    raise mistake("No port is free to listen on.", "Close some other program.")


def _own_address() -> str:
    """This computer's address on its network. Connecting a datagram socket finds it, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError as error:
        raise mistake("This computer is on no network that phones could reach.", "Leave out --lan.") from error


@dataclass(frozen=True)
class Serving:
    address: str
    players_address: str
    run: Callable[[], None]
    stop: Callable[[], None]


def serving(folder: Path, config: Config, port: int, lan: bool) -> Serving:
    """Makes the servers. The GM's is listening by the time that this returns, and answers once it is run."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    site, ours = Site(folder, config), _listening(_LOOPBACK, port)
    port = ours.getsockname()[1]
    if lan:
        theirs = _listening(_own_address(), port + 1)
        host = "{}:{}".format(*theirs.getsockname())
        site.keep_players_secret()
        site.lan_address = f"http://{host}/watch/{site.players_secret}"
        phones = create_server(players_app(site, host), sockets=[theirs], max_request_body_size=0)
        threading.Thread(target=phones.run, daemon=True).start()
    server = create_server(gm_app(site, port), sockets=[ours], threads=6)
    return Serving(f"http://{_LOOPBACK}:{port}/?key={site.gm_secret}", site.lan_address, server.run, server.close)
