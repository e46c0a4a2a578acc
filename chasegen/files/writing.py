"""Changing several files together: all of them, or none."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from chasegen.core.errors import UserError, bad_option, mistake

_LOCK_FILE = ".chasegen-lock"
_LOCK_SECONDS = 30


def write_files(contents: Mapping[Path, bytes | None], last_check: Callable[[], None] = lambda: None) -> None:
    """Give each file its contents, in order; None removes it. `last_check` runs just before the last, and may raise.

    Every file is written beside its place first. If one cannot then be moved in, those before it are put back.
    """
    drafts: dict[Path, Path] = {}
    before: dict[Path, bytes | None] = {}
    try:
        for path in contents:
            with _naming(path):
                if (content := contents[path]) is not None:
                    _draft(path, content, drafts)
        for number, path in enumerate(contents, 1):
            with _naming(path):
                old = path.read_bytes() if path.is_file() else None
                if number == len(contents):
                    last_check()
                _move_in(path, drafts)
                before[path] = old
    except BaseException:
        _put_back(before, drafts)
        raise
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _draft(path: Path, content: bytes, drafts: dict[Path, Path]) -> None:
    if path.is_dir():
        raise IsADirectoryError(0, "a folder has that name")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    with draft.open("xb") as file:
        drafts[path] = draft
        file.write(content)


def _move_in(path: Path, drafts: dict[Path, Path]) -> None:
    if path in drafts:
        drafts[path].replace(path)
        del drafts[path]
    else:
        path.unlink(missing_ok=True)


def _put_back(before: Mapping[Path, bytes | None], drafts: dict[Path, Path]) -> None:
    # If a file cannot be put back, stopping there leaves its backup in place.
    with suppress(OSError):
        for path, old in reversed(list(before.items())):
            if old is not None:
                _draft(path, old, drafts)
            _move_in(path, drafts)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(path, error) from error


def _cannot_write(path: Path, error: OSError) -> UserError:
    remedy = "Nothing was changed. Close it if it is open in a viewer, or choose another folder with $output."
    return bad_option(f"Cannot write here ({error.strerror}).", remedy, "output", file=path)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep every other run of chasegen out of the folder."""
    # This import takes 0.03 s, and only runs that write need it.
    from filelock import SoftFileLock, Timeout

    lock = SoftFileLock(folder / _LOCK_FILE)
    with _naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(_LOCK_SECONDS)
        except Timeout as error:
            remedy = f"Wait for it to end. If none is running, delete {_LOCK_FILE}."
            raise mistake("Another run of chasegen is writing here.", remedy, folder) from error
    try:
        yield
    finally:
        lock.release()


def backup_path(path: Path) -> Path:
    """The first free name of the form scene.1.bak.yaml, so that no earlier version is ever lost."""
    names = (path.with_name(f"{path.stem}.{number}.bak{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())
