"""Making up a seed, and naming a kit's folder after one."""

from __future__ import annotations

import re
import secrets

from chasegen.dice import stream_number
from chasegen.errors import mistake
from chasegen.files.built_in import built_in_data

MAX_SEED_LENGTH = 10_000


def settle_seed(seed: str | None) -> str:
    """The user's seed, or a short new one that is easy to say."""
    if seed is None:
        words = built_in_data("seed-words.yaml")
        return f"{secrets.choice(words['first'])}-{secrets.choice(words['second'])}-{secrets.randbelow(90) + 10}"
    if len(seed) > MAX_SEED_LENGTH:
        raise mistake(f"The seed is longer than {MAX_SEED_LENGTH:,} characters.", "Use a shorter one.")
    # A terminal can hand over bytes that are not text, and no file could store those.
    return seed.encode(errors="backslashreplace").decode()


def file_word(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower())[:40].strip("-")


def folder_name(kind: str, seed: str) -> str:
    """A name that is safe on every system, and differs between seeds even where file names ignore case."""
    safe = file_word(seed)
    if safe and safe == seed:
        return f"{kind}-{safe}"
    return "-".join(filter(None, [kind, safe, f"{stream_number(seed) % 16**6:06x}"]))
