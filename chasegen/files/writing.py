"""Writing files so that an interrupted run leaves the old ones whole."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from chasegen.errors import mistake


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, and only then move them all in."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.part") for path in contents}
    started = []
    try:
        for path, draft in drafts.items():
            if path.is_dir():
                raise IsADirectoryError(0, "a folder has that name")
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("xb") as file:
                started.append(draft)
                file.write(contents[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        remedy = "Close it if it is open in a viewer, or choose another folder with -o."
        raise mistake(f"Cannot write this file ({error.strerror}).", remedy, path) from error
    finally:
        for draft in started:
            draft.unlink(missing_ok=True)


def prune(folder: Path, names: Collection[str]) -> None:
    """Remove the files that the last run wrote here and this one did not. Anything else in the folder stays."""
    record = folder / ".written"
    for name in set(record.read_text("utf-8", "replace").splitlines() if record.is_file() else ()) - set(names):
        if re.fullmatch(r"(?:[a-z]+/)?[a-z0-9-]+\.(?:png|uvtt)", name):
            (folder / name).unlink(missing_ok=True)
    write_files({record: "\n".join(names).encode()})


def backup_path(path: Path) -> Path:
    """The first free name of the form scene.1.bak.yaml, so that no earlier version is ever lost."""
    names = (path.with_name(f"{path.stem}.{number}.bak{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def is_one_liner(value: Any) -> bool:
    """Whether a list or mapping reads best on one line: it holds only values and lists of values."""
    if isinstance(value, dict):
        return all(
            not isinstance(item, dict | list) or (isinstance(item, list) and is_one_liner(item))
            for item in value.values()
        )
    return not any(isinstance(item, dict | list) for item in value)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    dict, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, is_one_liner(data))
)
_Dumper.add_representer(
    list, lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, is_one_liner(data))
)
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, None if text.isprintable() else '"'),
)


def yaml_text(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
