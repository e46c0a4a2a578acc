"""What the GM's site and the players' share: who may ask, and the files that every page needs."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from flask import Flask, Response, abort, current_app, request, send_from_directory

from chasegen.app.config import Config
from chasegen.app.desk import Desk
from chasegen.app.downloads import Downloads
from chasegen.app.games import Games
from chasegen.app.own_tables import OwnTables
from chasegen.app.parties import Parties
from chasegen.app.shelf import Shelf
from chasegen.core import words
from chasegen.files.built_in import TEMPLATES
from chasegen.files.containers import MAX_CONTAINER_BYTES
from chasegen.files.memos import AppMemo
from chasegen.files.reading import MAX_FILE_BYTES
from chasegen.packs.tables import Tables
from chasegen.printing.previews import card_styles, piece

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)
_HEADERS = {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}
_A_DAY, _MOST_FIELDS = 86_400, 5000
_ASSETS = {
    **dict.fromkeys(("app.css", "app.js", "typed.js", "watch.js"), TEMPLATES / "web"),
    **dict.fromkeys(("htmx.min.js", "idiomorph-ext.min.js"), TEMPLATES / "web/vendor"),
    "fit.js": TEMPLATES,
}
# A system's own table of these may be wrong, and a browser then refuses to run the scripts.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
_SECRET = re.compile(r"[\w-]{16,64}", re.ASCII)


@dataclass
class Site:
    """One run of the server. `progress` is the parts done, and of how many, in whatever is being printed."""

    folder: Path
    config: Config
    gm_secret: str = field(default_factory=lambda: secrets.token_urlsafe(18))
    lan_address: str = ""
    progress: tuple[int, int] = (0, 0)

    def __post_init__(self) -> None:
        self.shelf, self.parties, self.own_tables = Shelf(self.folder), Parties(self.folder), OwnTables(self.folder)
        self.desk = Desk(self.shelf, self.parties, self.own_tables, self.config.game)
        self.downloads, self.games = Downloads(self.shelf, self.config, self.counting), Games(self.shelf)
        earlier = AppMemo.of(self.folder).players_secret
        self.players_secret = earlier if _SECRET.fullmatch(earlier) else secrets.token_urlsafe(12)

    def keep_players_secret(self) -> None:
        """Saves the secret in the players' address, which must outlast a restart once it has been shown."""
        with self.shelf.lock:
            AppMemo.of(self.folder).but(players_secret=self.players_secret).save_in(self.folder)

    def counting(self, items: Iterable[Any], length: int) -> Iterator[Any]:
        try:
            self.progress = 0, length
            for done, item in enumerate(items, 1):
                self.progress = done, length
                yield item
        finally:
            self.progress = 0, 0


def site() -> Site:
    return cast(Site, current_app.extensions["chasegen"])


def tables_now() -> Tables:
    return site().own_tables.tables()


def is_secret(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), secret.encode())


def _zipped(values: Sequence[Any], labels: Iterable[Any] | None = None) -> list[tuple[Any, Any]]:
    return list(zip(values, labels or values, strict=True))


def new_app(shared: Site, hosts: Iterable[str]) -> Flask:
    """Makes a site with the styles, scripts and fonts. It answers only to these hosts, and only to its own pages."""
    app, allowed = Flask("chasegen", static_folder=None, template_folder=TEMPLATES / "web"), set(hosts)
    app.extensions["chasegen"] = shared
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_CONTAINER_BYTES, MAX_FORM_MEMORY_SIZE=MAX_FILE_BYTES, MAX_FORM_PARTS=_MOST_FIELDS
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters |= {"signed": words.signed, "percent": words.percent, "counted": words.counted}
    app.jinja_env.filters |= {"named": words.title, "listed": words.listed, "zipped": _zipped}
    app.jinja_env.globals["credit"] = piece("web/credit.html")

    @app.before_request
    def refuse_strangers() -> None:
        if request.host not in allowed or request.headers.get("Origin", request.host_url[:-1]) != request.host_url[:-1]:
            abort(403)

    @app.after_request
    def add_policies(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.get("/assets/<name>")
    def asset(name: str) -> Response:
        if name in ("cards.css", "looks.css"):
            styles = card_styles() if name == "cards.css" else str(piece("web/looks.css"))
            return Response(styles, mimetype=_TYPES[".css"], headers={"Cache-Control": "max-age=600"})
        return send_from_directory(_ASSETS.get(name) or abort(404), name, mimetype=_TYPES[Path(name).suffix])

    @app.get("/assets/fonts/<name>.ttf")
    def font(name: str) -> Response:
        return send_from_directory(TEMPLATES / "fonts", f"{name}.ttf", mimetype=_TYPES[".ttf"], max_age=_A_DAY)

    return app
