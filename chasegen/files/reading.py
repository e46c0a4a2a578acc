"""A user's file as text."""

from __future__ import annotations

from pathlib import Path

from chasegen.errors import mistake

MAX_FILE_BYTES = 2_000_000


def read_text(path: Path) -> str:
    # Only users' files need this library, and most commands read none.
    from bs4.dammit import UnicodeDammit

    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise mistake(f"Cannot read this file ({error.strerror}).", "Check the path.", path) from error
    if len(data) > MAX_FILE_BYTES:
        limit = f"This file is over the limit of {MAX_FILE_BYTES // 10**6} MB."
        raise mistake(limit, "Check that it is the right file, or split it.", path)
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise mistake("This is not a text file.", "Save it as plain text, in UTF-8.", path)
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
