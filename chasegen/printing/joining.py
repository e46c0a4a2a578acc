"""One PDF from the workers' parts, with the first's title and settings, and the bookmarks of all."""

from __future__ import annotations

import io
from typing import Any, cast


def joined(pdfs: list[bytes]) -> bytes:
    if len(pdfs) == 1:
        return pdfs[0]
    # This import takes 0.03 s, and only long runs of cards need it.
    import pikepdf

    whole, *others = (pikepdf.open(io.BytesIO(pdf)) for pdf in pdfs)
    with whole.open_outline() as outline:
        for part in others:
            whole.pages.extend(part.pages)
            for bookmark in part.open_outline().root:
                page, *spot = cast(Any, bookmark.destination)
                target = pikepdf.Array([whole.copy_foreign(page), *spot])
                outline.root.append(pikepdf.OutlineItem(bookmark.title, target))
    whole.save(saved := io.BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return saved.getvalue()
