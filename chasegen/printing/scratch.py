"""The temporary folder of one job. WeasyPrint writes its fonts there, and would leave them behind."""

from __future__ import annotations

import tempfile
from pathlib import Path

from chasegen.core.errors import UserError, mistake, room_remedy


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    try:
        return tempfile.TemporaryDirectory(prefix="chasegen-", ignore_cleanup_errors=True)
    except OSError as error:
        raise cannot_use_scratch(error, Path(error.filename).parent if error.filename else "") from error


def cannot_use_scratch(error: OSError, folder: Path | str) -> UserError:
    # Python hides the cause when it can write to none of the usual folders.
    remedy = room_remedy(error) or "The disk may be full: free some space, and try again."
    message = f"Printing cannot write its temporary files ({error.strerror}). Nothing was changed."
    return mistake(message, f"{remedy} Or set TMPDIR to a folder with room.", folder, in_app=remedy)
