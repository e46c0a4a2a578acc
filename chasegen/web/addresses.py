"""What a request names: a chase, by its address; and the fields that were changed."""

from __future__ import annotations

from collections.abc import Mapping

from flask import Response, make_response, redirect, request
from werkzeug import Response as AnyResponse

from chasegen.app.desk import Typed
from chasegen.app.rolls import SETTINGS, Address, Roll
from chasegen.app.shelf import Opened
from chasegen.core.errors import mistake
from chasegen.web.site import site

# The status of a page that shows what is wrong with a form.
NEEDS_MENDING = 422


def address_in(query: Mapping[str, str]) -> Address:
    return query.get("kit") or Roll.of(query["kind"] if query.get("kind") in SETTINGS else "zones", query)


def opened_now() -> Opened:
    return site().desk.open(address_in(request.args))


def typed_now() -> Typed:
    was = {name.removeprefix("was."): value for name, value in request.form.items() if name.startswith("was.")}
    return Typed(request.form, was)


def refuse_stale(version: str) -> None:
    """Refuses an action that was meant for another version, so that sending it twice does nothing."""
    if request.form.get("version") != version:
        message = "This chase had been changed in another tab or on disk, so that was not done."
        raise mistake(message, "It is shown as it now is, with what you typed. Press again if you still want it.")


def going_to(address: str) -> AnyResponse:
    """Sends the browser to another page. Its script first saves whatever has been typed meanwhile."""
    is_script = "HX-Request" in request.headers
    return Response(status=204, headers={"Go-To": address}) if is_script else redirect(address, 303)


def shown_at(address: str, page: str, status: int = 200, is_new: bool = False) -> Response:
    """A page, and the address that the browser is to show for it. Back leads from a new one to the last."""
    return make_response(page, status, {"HX-Push-Url" if is_new else "HX-Replace-Url": address})
