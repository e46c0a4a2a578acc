"""Who is running and why, and what comes of it."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from chasegen.core.record import Record, Text, about

MAX_STORY = 600
_Lines = Annotated[Text, Field(max_length=MAX_STORY)]


class Story(Record):
    opening: _Lines = about("Who is running, and why.", "")
    catch: _Lines = about("What a catch leads to, or a loss to a threat or the clock.", "")
    escape: _Lines = about("What an escape leads to.", "")
