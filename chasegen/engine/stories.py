"""Who is running and why, and what comes of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from chasegen.core.dice import Dice
from chasegen.core.record import Record, Text, about
from chasegen.core.words import counted

MAX_STORY = 600
_Lines = Annotated[Text, Field(max_length=MAX_STORY)]


class Story(Record):
    opening: _Lines = about("Who is running, and why.", "")
    catch: _Lines = about("What a catch leads to, or a loss to a threat or the clock.", "")
    escape: _Lines = about("What an escape leads to.", "")


def story_row(seed: str, options: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return Dice(seed, "story").pick(options)


def story_from(seed: str, options: Sequence[dict[str, Any]], foes: Sequence[str] = ()) -> Story:
    """Picks one of a table's stories, and puts the first of the foes in it."""
    row = story_row(seed, options)
    company = f", with {counted(len(foes) - 1, 'other')}," if len(foes) > 1 else ""
    who = foes[0] + company if foes else row["who"]
    return Story(opening=f"{who} {row['why']}", catch=row["catch"], escape=row["escape"])
