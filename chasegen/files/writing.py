"""Changing several files together: all of them or none, and one writer at a time, whatever became of the last."""

from __future__ import annotations

import os
import platform
import re
import secrets
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from chasegen.core.errors import bad_option, mistake, room_remedy

_DRAFT_NAME = re.compile(r"\..+\.[0-9a-f]{8}\.part")
_BACKUP_NAME = re.compile(r"(?P<stem>.+)\.\d+\.bak(?P<suffix>\.[^.]*)?")
LOCK_FILE = ".chasegen-lock"
_WAIT_SECONDS, _LOOK_SECONDS = 30, 0.25
# A lock is signed at once, and no write takes minutes.
_UNSIGNED_SECONDS, _FOREIGN_SECONDS = 1, 300
_HELD: set[tuple[threading.Thread, Path]] = set()


def write_files(contents: Mapping[Path, bytes | None], last_check: Callable[[], None] = lambda: None) -> None:
    """Gives each file its contents, in order; None removes it. `last_check` runs just before the last, and may raise.

    Every file is written beside its place first. If one cannot then be moved in, those before it are put back.
    A file keeps the permissions of the one that it replaces, and a backup has its original's.
    """
    with ExitStack() as locks:
        # Always in one order, so that two runs never wait for each other.
        for folder in sorted({path.parent for path in contents}):
            locks.enter_context(locked(folder))
        _write_all(contents, last_check)


def _write_all(contents: Mapping[Path, bytes | None], last_check: Callable[[], None]) -> None:
    drafts = _Drafts(contents)
    before: dict[Path, bytes | None] = {}
    try:
        for path in contents:
            with _naming(path):
                if (content := contents[path]) is not None:
                    drafts.write(path, content)
        for number, path in enumerate(contents, 1):
            with _naming(path):
                old = path.read_bytes() if path.is_file() else None
                if number == len(contents):
                    last_check()
                drafts.move_in(path)
                before[path] = old
    except BaseException:
        _put_back(before, drafts)
        raise
    finally:
        drafts.discard()


class _Drafts:
    """New contents, each waiting beside its place."""

    def __init__(self, paths: Collection[Path]) -> None:
        self._waiting: dict[Path, Path] = {}
        self._permissions = {path: _permissions_for(path, paths) for path in paths}

    def write(self, path: Path, content: bytes) -> None:
        if path.is_dir():
            raise IsADirectoryError(0, "a folder has that name")
        draft, like = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part"), self._permissions[path]
        # Nobody else may open it before it has its permissions.
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if like else 0o666)) as file:
            self._waiting[path] = draft
            if like:
                _copy_permissions(like, file.fileno())
            file.write(content)

    def move_in(self, path: Path) -> None:
        """Moves a file's draft into its place, or with no draft, removes the file."""
        if path in self._waiting:
            self._waiting[path].replace(path)
            del self._waiting[path]
        else:
            path.unlink(missing_ok=True)

    def discard(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].unlink(missing_ok=True)


def _permissions_for(path: Path, written_with: Collection[Path]) -> os.stat_result | None:
    """The permissions of the file that is there, or of the one that it backs up, which may have another suffix."""
    models = [path]
    if backup := _BACKUP_NAME.fullmatch(path.name):
        models.append(path.with_name(backup["stem"] + (backup["suffix"] or "")))
        models += [other for other in written_with if (other.parent, other.stem) == (path.parent, backup["stem"])]
    with _naming(path):
        return next((model.stat() for model in models if model.is_file()), None)


def _copy_permissions(like: os.stat_result, descriptor: int) -> None:
    # Windows, and some disks, have none to copy.
    if sys.platform != "win32":
        with suppress(OSError):
            os.fchown(descriptor, -1, like.st_gid)
        with suppress(OSError):
            os.fchmod(descriptor, like.st_mode & 0o777)


def _put_back(before: Mapping[Path, bytes | None], drafts: _Drafts) -> None:
    # If a file cannot be put back, stopping there leaves its backup in place.
    with suppress(OSError):
        # The drafts that are left may be taking the room that this needs.
        drafts.discard()
        for path, old in reversed(list(before.items())):
            if old is not None:
                drafts.write(path, old)
            drafts.move_in(path)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Cannot write here ({error.strerror}). Nothing was changed."
        usual = "Close the file if it is open in a viewer, and see that you may write to its folder."
        in_app = room_remedy(error) or usual
        remedy = f"{in_app} Or choose another folder with $output."
        raise bad_option(message, remedy, "output", file=path, in_app=in_app) from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps every other writer out of the folder. It is made if need be, and goes again if nothing is put in it."""
    with ExitStack() as stack:
        with _naming(folder):
            for new in reversed([each for each in (folder, *folder.parents) if not each.exists()]):
                new.mkdir(exist_ok=True)
                stack.callback(remove_if_empty, new)
            stack.enter_context(_lock_on(folder))
        # These are the drafts of a run that was killed. Drafts are only written under the lock, so none is in use.
        for path in folder.glob(".*.part"):
            if _DRAFT_NAME.fullmatch(path.name):
                with suppress(OSError):
                    path.unlink()
        yield


@contextmanager
def _lock_on(folder: Path) -> Iterator[None]:
    """Waits for any other run or thread to leave the folder, and keeps them out. A thread may take it twice."""
    if (key := (threading.current_thread(), folder.resolve())) in _HELD:
        yield
        return
    # This import takes 0.03 s, and only runs that write need it.
    from filelock import SoftFileLock, Timeout

    lock, deadline = SoftFileLock(folder / LOCK_FILE), time.monotonic() + _WAIT_SECONDS
    while not lock.is_locked:
        _break_if_abandoned(folder / LOCK_FILE)
        try:
            lock.acquire(_LOOK_SECONDS)
        except Timeout as error:
            if time.monotonic() > deadline:
                remedy = f"Wait for it to end. If none is running, delete {LOCK_FILE}."
                in_app = "Wait a few minutes, and try again."
                raise mistake("Another run of chasegen is writing here.", remedy, folder, in_app=in_app) from error
    _HELD.add(key)
    try:
        yield
    finally:
        _HELD.remove(key)
        lock.release()


def _break_if_abandoned(path: Path) -> None:
    """Removes an old lock that is empty or another computer's. filelock itself breaks that of a dead process here."""
    with suppress(OSError):
        found = path.lstat()
        if path.is_file() and platform.node() not in path.read_text("utf-8", "replace").splitlines():
            patience = _FOREIGN_SECONDS if found.st_size else _UNSIGNED_SECONDS
            if time.time() - found.st_mtime > patience and path.lstat().st_mtime == found.st_mtime:
                path.unlink()


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def backup_path(path: Path) -> Path:
    """The first free name of the form scene.1.bak.yaml, so that no earlier version is ever lost."""
    names = (path.with_name(f"{path.stem}.{number}.bak{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())
