"""The base of all validated data, and the kinds of value that it holds."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from chasegen.core.errors import Problem
from chasegen.core.words import DASHES, match, shown, slug, squash, suggestion

R = TypeVar("R", bound="Record")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_ROLL = re.compile(r"([1-9]\d?)?d([1-9]\d{0,2})([+-]\d{1,3})?")
_WHOLE_NUMBER = re.compile(r"([+-]?) ?(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?:\.0+)? ?(?:ft\.?|feet|')?", re.I)


class TextBeforeHash(str):
    """A value that YAML ended at a '#'. Only its record knows whether it is prose, which might have gone on."""

    rest: str
    line: int

    @property
    def goes_on(self) -> bool:
        """Whether the '#' is part of the text, as in 'door #4', which nobody means as a comment."""
        return self.rest[1:2].isdigit()

    @property
    def might_go_on(self) -> bool:
        """Whether the '#' may be text, as in 'door #B' or 'door # 4'. A comment usually has a space and then a word."""
        return bool(self.rest[1:2].strip("# ")) or self.rest[2:3].isdigit()


def _tidy(value: object, info: ValidationInfo) -> object:
    if isinstance(value, TextBeforeHash):
        if value.goes_on:
            value = f"{value} {value.rest}"
        elif value.might_go_on and info.context:
            message = f"'{shown(value.rest)}' is read as a comment, so it is not printed."
            remedy = "If it is part of the text, put the whole text in quotes."
            info.context["warnings"].append(Problem(message, remedy, warning=True, line=value.line))
    if not isinstance(value, str):
        return value
    return unicodedata.normalize("NFC", " ".join(_CONTROL.sub(" ", value).split()))


def _whole_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"'{value}' is not a whole number. Write it in digits, such as 12.")
    if not isinstance(value, str):
        return value
    found = _WHOLE_NUMBER.fullmatch(" ".join(value.translate(DASHES).split()).strip("“”‘’"))
    if not found:
        raise ValueError(f"'{shown(value)}' is not a whole number. Write it in digits, such as 12.")
    return int(found[1] + found[2].replace(",", ""))


def _dice(value: object) -> str:
    found = _ROLL.fullmatch(str(value).translate(DASHES).replace(" ", "").lower())
    if not found:
        raise ValueError(f"'{shown(value)}' is not a roll. Write it like 3d10 or 2d6+3.")
    return f"{found[1] or 1}d{found[2]}{found[3] or ''}"


def one_of(options: Iterable[str]) -> BeforeValidator:
    """Accepts one of these names in any case, spacing or punctuation."""
    options = tuple(options)

    def settle(value: object) -> object:
        found = value if value in options else match(value, options)
        if found is None:
            raise ValueError(f"'{shown(value)}' is not allowed here. {suggestion(value, options)}")
        return found

    return BeforeValidator(settle)


def as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


# A list may also be written as one value, or as values with commas between them.
COMMA_LIST = BeforeValidator(lambda value: value.split(",") if isinstance(value, str) else value)
NUMBER = BeforeValidator(_whole_number)
_AS_SLUG = BeforeValidator(lambda value: slug(value) if isinstance(value, str) else value)

Text = Annotated[str, Field(max_length=2000), BeforeValidator(_tidy)]
Name = Annotated[str, Field(min_length=1, max_length=120), BeforeValidator(_tidy)]
Slug = Annotated[str, Field(min_length=1, max_length=60), _AS_SLUG]
Roll = Annotated[str, BeforeValidator(_dice)]
Bonus = Annotated[int, Field(ge=-99, le=199), NUMBER]
Count = Annotated[int, Field(ge=0, le=999), NUMBER]
Positive = Annotated[int, Field(ge=1, le=999), NUMBER]
Feet = Annotated[int, Field(ge=0, le=10_000), NUMBER]


def about(description: str, default: Any = ..., **limits: Any) -> Any:
    """A field whose description is its documentation in the JSON Schema."""
    return Field(default, description=description, **limits)


class Record(BaseModel):
    """Immutable data that refuses unknown keys, but forgives how known ones are typed.

    While a file is read, the validation context has `remedies` and `warnings` to fill, and the game or roster.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    # Keys that are saved even when they are empty.
    always_saved: ClassVar[tuple[str, ...]] = ()
    # Keys that go below the rest, in this order.
    saved_last: ClassVar[tuple[str, ...]] = ()
    # Other names for its keys, squashed.
    also_spelled: ClassVar[dict[str, str]] = {}
    # What to do about a key that belongs to a record like this one.
    not_here: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _settle_keys(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        fields = _field_spellings(cls)
        settled = {}
        for key, value in data.items():
            field = fields.get(key) or fields.get(squash(key))
            if field is None and info.context:
                info.context["remedies"][key] = cls.not_here.get(key) or suggestion(key, cls.model_fields)
            # A key with only a comment after it is left out, unless it takes text.
            is_comment = isinstance(value, TextBeforeHash) and not value
            if is_comment and field and cls.model_fields[field].annotation is not str:
                continue
            if value is not None or field is None:
                settled[field or key] = value
        return settled

    def but(self: R, **changes: Any) -> R:
        """A copy with these values changed, and checked like any other."""
        return self.model_validate(vars(self) | changes)


@cache
def _field_spellings(model: type[Record]) -> dict[str, str]:
    return {spelling: field for field in model.model_fields for spelling in (field, squash(field))} | model.also_spelled


def plain(value: Any) -> Any:
    """Records as the dicts and lists that go into a file, less the keys that say nothing."""
    if isinstance(value, Record):
        kept = value.always_saved
        data = {key: plain(item) for key, item in vars(value).items() if item or type(item) is int or key in kept}
        return data | {key: data.pop(key) for key in value.saved_last if key in data}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value


def plain_json(value: Any) -> str:
    return json.dumps(plain(value))


def build_records(base: type[Record] = Record) -> None:
    """Builds every record's validator now. Otherwise that waits for first use, which is not safe in two threads."""
    for model in base.__subclasses__():
        model.model_rebuild()
        build_records(model)
