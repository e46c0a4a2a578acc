"""The striking things that a text names. Two of a kind in one chase would be taken for the same one."""

from __future__ import annotations

import re
from functools import lru_cache

from chasegen.files.built_in import built_in_data

_MOTIFS = {word: words[0] for words in built_in_data("zonemap/motifs.yaml")["motifs"] for word in words}


@lru_cache(maxsize=8192)
def motifs_in(*texts: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d]+", " ".join(texts).lower())
    return frozenset(filter(None, (_MOTIFS.get(word) or _MOTIFS.get(word.removesuffix("s")) for word in words)))
