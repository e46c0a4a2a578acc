"""Getting the text out of a PDF, a Word document or RTF.

It is done in a process of its own, since a small file of any of these kinds can take any amount of time or memory.
"""

from __future__ import annotations

import subprocess
import sys
from pkgutil import resolve_name

from chasegen.core.errors import UserError, mistake
from chasegen.files.reading import MAX_FILE_BYTES, Source, within_limit

PDF, WORD, RTF = "PDF", "Word document", "RTF document"
MAX_SECONDS, MAX_MEMORY = 15, 500_000_000
_READERS = {PDF: "pdf_text:pdf_text", WORD: "word_text:docx_text", RTF: "word_text:rtf_text"}
# With the caller's own import path, so that nothing is loaded from the working folder, which may be a stranger's.
_PROGRAM = "import sys; sys.path[:] = sys.argv[2:]; from chasegen.files.extracting import main; main(sys.argv[1])"


def extracted(kind: str, name: str, data: bytes) -> Source:
    command = [sys.executable, "-c", _PROGRAM, kind, *map(str, sys.path)]
    try:
        text = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=True).stdout
    except subprocess.SubprocessError as error:
        raise _unreadable(name, f"This {kind} is damaged or locked, or too large inside.") from error
    if not text.strip():
        raise _unreadable(name, f"This {kind} has no text in it.")
    within_limit(name, len(text), MAX_FILE_BYTES, "The text in this file")
    return Source(name, text.decode())


def _unreadable(name: str, message: str) -> UserError:
    remedy = "Copy the character into a text file, or use `chasegen cast --template`."
    return mistake(message, remedy, name, in_app="Paste the character's text, or press “Type one in”.")


def main(kind: str) -> None:
    """Turns the file on standard input into UTF-8 text on standard output."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    text = resolve_name(f"chasegen.files.{_READERS[kind]}")(sys.stdin.buffer.read())
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    sys.stdout.buffer.write(text[: MAX_FILE_BYTES + 1].encode(errors="replace"))
