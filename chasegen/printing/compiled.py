"""A cache of compiled templates, since compiling one takes far longer than filling it."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

import jinja2
from jinja2.bccache import Bucket

from chasegen.files.built_in import TEMPLATES

# Beside Python's own compiled files, and so trusted just as far.
_FOLDER = TEMPLATES / "__pycache__"
# That file has the compiler's settings.
_COMPILER = f"{jinja2.__version__} {Path(__file__).with_name('sandbox.py').stat().st_mtime_ns}"


class Compiled(jinja2.FileSystemBytecodeCache):
    """Keeps templates in memory, and on disk too if all are built in and chasegen's own folder can be written to."""

    _in_memory: ClassVar[dict[str, bytes]] = {}

    def __init__(self, all_built_in: bool) -> None:
        super().__init__(str(_FOLDER), f"%s.{sys.implementation.cache_tag}.jinja")
        self._all_built_in = all_built_in

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_COMPILER + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._in_memory:
            bucket.bytecode_from_string(self._in_memory[bucket.key])
        else:
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._in_memory[bucket.key] = bucket.bytecode_to_string()
        if self._all_built_in:
            with suppress(OSError):
                _FOLDER.mkdir(exist_ok=True)
                super().dump_bytecode(bucket)
