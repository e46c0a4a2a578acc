"""Turning a document into a record, with every mistake in it reported at once."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from chasegen.core.errors import KeyPath, Problem, UserError, warnings_only
from chasegen.core.record import R
from chasegen.core.words import match, shown, squash, suggestion
from chasegen.files.document import Document

_MAX_REPORTED = 200
_COMPLAINTS = {
    "greater_than_equal": "is too low. Use {ge} or more.",
    "less_than_equal": "is too high. Use {le} or less.",
    "string_too_long": "is too long. Keep it to {max_length} characters.",
    "string_too_short": "is empty. Write something there.",
    "too_long": "has too many entries. The limit is {max_length}.",
    "too_short": "has too few entries. Give it at least {min_length}.",
    "string_type": "must be text. If it holds a colon or starts with a bracket, put it in quotes.",
    "int_type": "must be a whole number. Write it in digits.",
    "bool_parsing": "must be true or false.",
    "bool_type": "must be true or false.",
    "tuple_type": "must be a list. Start each entry on its own line with '- '.",
    "model_type": "must be a set of 'key: value' entries. Check the colons and the indentation.",
    "dict_type": "must be a set of 'key: value' entries. Check the colons and the indentation.",
}


def validated(
    model: type[R],
    document: Document,
    review: Callable[[R], Iterable[Problem]] = lambda _: (),
    stand_ins: Mapping[str, Any] | None = None,
    **names_from: Any,
) -> tuple[R, list[Problem]]:
    """Checks a document, and gives its record and warnings. `review` finds what the record's own rules cannot.

    `stand_ins` replace bad values, so that `review` can still see the rest. `names_from` has the game or the
    roster, where the record's values name things in them.
    """
    context: dict[str, Any] = {"remedies": {}, "warnings": [], **names_from}
    try:
        record = model.model_validate(document.data, context=context)
    except ValidationError as error:
        problems = problems_of(error, context["remedies"])
        if (salvaged := _salvage(model, document.data, problems, stand_ins or {}, context)) is not None:
            tainted = {problem.path[:n] for problem in problems for n in range(len(problem.path) + 1)}
            problems += [problem for problem in review(salvaged) if problem.path not in tainted]
        raise UserError(*document.locate(problems)) from error
    return record, warnings_only(document.locate([*context["warnings"], *review(record)]))


def validated_options(model: type[R], given: Mapping[str, Any]) -> R:
    """Checks options from any door. Each problem names its option, for that door to word."""
    try:
        return model.model_validate(dict(given))
    except ValidationError as error:
        raise UserError(*(_option_problem(details, list(model.model_fields)) for details in _causes(error))) from error


def problems_of(error: ValidationError, remedies: dict[str, str] | None = None) -> list[Problem]:
    return [_problem(details, remedies or {}) for details in _causes(error)]


def _option_problem(details: ErrorDetails, options: list[str]) -> Problem:
    option = str(details["loc"][0])
    if option not in options:
        return Problem(f"There is no option called '{shown(option)}'.", suggestion(option, options))
    return Problem(_complaint(f"${option}", details), options=(option,))


def _complaint(subject: str, details: ErrorDetails) -> str:
    if details["type"] == "value_error":
        return f"{subject}: {details['ctx']['error']}"
    complaint = _COMPLAINTS.get(details["type"], "is not valid. Compare it with the examples in the manual.")
    return f"{subject} {complaint.format(**details.get('ctx', {}))}"


def _causes(error: ValidationError) -> list[ErrorDetails]:
    """The errors, less the lists that are only short because an entry in them is wrong."""
    errors = error.errors(include_url=False)[:_MAX_REPORTED]
    parents = {details["loc"][:n] for details in errors for n in range(len(details["loc"]))}
    return [details for details in errors if details["type"] != "too_short" or details["loc"] not in parents]


def _problem(details: ErrorDetails, remedies: dict[str, str]) -> Problem:
    path: KeyPath = tuple(step for step in details["loc"] if step != "[key]")
    key = next((step for step in reversed(path) if isinstance(step, str)), None)
    subject = f"'{shown(key)}'" if key else "The file"
    if details["type"] == "missing":
        return Problem(f"{subject} is missing.", f"Add '{key}:' and its value.", path, in_app="Fill it in.")
    if details["type"] == "extra_forbidden":
        remedy = remedies.get(str(key))
        if details["input"] is None:
            remedy = "If it is the rest of a sentence with a comma in it, put the sentence in quotes."
        return Problem(f"{subject} is not a key that belongs here.", remedy or "Remove it.", path)
    return Problem(_complaint(subject, details), "", path)


def _salvage(
    model: type[R], data: Any, problems: list[Problem], stand_ins: Mapping[str, Any], context: dict[str, Any]
) -> R | None:
    data = copy.deepcopy(data)
    try:
        for *steps, last in (problem.path for problem in problems):
            holder = data
            for step in steps:
                holder = holder[step if isinstance(step, int) else match(step, holder)]
            holder.pop(match(last, holder), None)
            holder.update({key: value for key, value in stand_ins.items() if squash(key) == squash(last)})
        return model.model_validate(data, context=context)
    except (ValueError, LookupError, TypeError, AttributeError):
        # The shape itself is wrong, so there is nothing further to review.
        return None
