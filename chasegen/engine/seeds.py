"""Making up a seed, and naming a kit's folder after one."""

from __future__ import annotations

import secrets

from chasegen.core.dice import stream_number
from chasegen.core.errors import bad_option
from chasegen.core.words import file_word
from chasegen.engine.scenes import MAX_SEED_LENGTH
from chasegen.files.built_in import built_in_data


def settle_seed(seed: str | None) -> str:
    """The user's seed, or a short new one that is easy to say."""
    if seed is None:
        words = built_in_data("seed-words.yaml")
        return f"{secrets.choice(words['first'])}-{secrets.choice(words['second'])}-{secrets.randbelow(90) + 10}"
    if len(seed) > MAX_SEED_LENGTH:
        raise bad_option(f"$seed is longer than {MAX_SEED_LENGTH:,} characters.", "Use a shorter one.", "seed")
    # A terminal can hand over bytes that are not text, and no file could store those.
    return seed.encode(errors="backslashreplace").decode()


def folder_name(kind: str, seed: str) -> str:
    """A name that is safe on every system, and differs between seeds even where file names ignore case."""
    safe = file_word(seed)
    if safe and safe == seed:
        return f"{kind}-{safe}"
    return "-".join(filter(None, [kind, safe, f"{stream_number(seed) % 16**6:06x}"]))
