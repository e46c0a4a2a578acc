"""A place of the GM's own as a form's fields, and the changes to their tables that save or remove it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from chasegen.app.kits import refuse_overfull
from chasegen.app.own_tables import OwnTables, Pack
from chasegen.app.rolling import roller_with
from chasegen.core.errors import Problem, UserError, mistake, warnings_only
from chasegen.core.words import match, shown, slug, squash
from chasegen.engine.chase import Inputs
from chasegen.files.amending import amended, written_out
from chasegen.files.document import Document, parse_document
from chasegen.files.reading import Source, decoded
from chasegen.files.yaml_writing import block_text
from chasegen.packs.environment import Obstacle
from chasegen.packs.reading import table_kind
from chasegen.packs.tables import Tables
from chasegen.printing.options import PrintOptions

_FEWEST_ROWS, _LONGEST_SETTING = 4, 60
_Entry = dict[str, Any]


@dataclass(frozen=True)
class OwnPlace:
    """An obstacle in one of the GM's files, as it is typed there."""

    file: str
    setting: str
    entry: _Entry

    @cached_property
    def obstacle(self) -> Obstacle:
        return Obstacle.model_validate(self.entry)


def own_places(pack: Pack) -> list[OwnPlace]:
    return [
        OwnPlace(document.file, setting, entry)
        for setting, document in _environments(pack)
        for entry in document.value("obstacles") or ()
    ]


def own_place(pack: Pack, file: str, name: str) -> OwnPlace:
    found = next((each for each in own_places(pack) if (each.file, each.obstacle.name) == (file, name)), None)
    if not found:
        raise mistake(f"You have no place called '{shown(name)}'.", "It may have been renamed, moved or removed.")
    return found


def place_fields(place: OwnPlace | None, setting: str = "") -> dict[str, str]:
    """What the form shows. With no `setting`, `new_setting` names one, and `extends` lends it places."""
    fields, rows = {"name": "", "text": "", "setting": setting, "new_setting": "", "extends": "city"}, [("", "")]
    if place:
        fields |= {"name": place.obstacle.name, "text": place.obstacle.text, "setting": place.setting}
        rows = [*place.obstacle.approaches.items(), *rows]
    for number, (skill, does) in enumerate(rows + [("", "")] * (_FEWEST_ROWS - len(rows))):
        fields |= {f"skill.{number}": skill, f"does.{number}": does}
    return fields


def save_place(own: OwnTables, old: OwnPlace | None, fields: Mapping[str, str], game: str) -> None:
    """Adds a place, or changes `old`. Its other keys, and the file's comments, stay. A problem's path is its field."""
    pack, entry = own.pack(), _entry_of(old, fields)
    setting, file = _home_of(pack, old, fields)
    others = [each for each in own_places(pack) if each.file == file]
    if not old and OwnPlace(file, setting, entry) in others:
        return
    if any(squash(each.obstacle.name) == squash(fields["name"]) for each in others if each != old):
        raise _fault("name", "You have a place of this name in that setting already.", "Give this one another.")
    if old and old.file == file:
        changed = {file: _with_entries(pack, file, [entry if each == old else each.entry for each in others])}
    elif file in pack.files:
        changed = {file: _with_entries(pack, file, [*(each.entry for each in others), entry])}
    else:
        changed = {file: _new_file(entry, fields, setting not in pack.tables.environment_names)}
    changed |= _without(pack, old) if old and old.file != file else {}
    try:
        _refuse_wordy(f"{setting}:{fields['name']}", own.tried(changed).tables, game)
        own.change(changed)
    except UserError as error:
        raise UserError(*(_by_its_field(each, fields) for each in error.problems)) from error


def remove_place(own: OwnTables, place: OwnPlace) -> None:
    own.change(_without(own.pack(), place))


def _refuse_wordy(place: str, tables: Tables, game: str) -> None:
    """Sets the place on a card of this game, so that no later chase is too full to print because of it."""
    options = {"game": game, "zones": 3, "via": place, "difficulty": "book"}
    try:
        chase = roller_with("zones", options, Inputs(tables=tables)).roll("sample")
    except UserError:
        # It may be written for another game.
        return
    try:
        refuse_overfull(chase, [card for card in chase.cards() if card.path == ("zones", 1)], PrintOptions())
    except UserError as error:
        fields = {key for problem in error.problems for key in problem.path[2:3] if key in ("name", "text")}
        raise _fault(min(fields, default=""), "This is more than fits on a card.", "Use fewer words.") from error


def _environments(pack: Pack) -> Iterator[tuple[str, Document]]:
    for name in (name for name in pack.files if name not in pack.broken):
        with suppress(UserError):
            document = parse_document(decoded(name, pack.files[name]))
            setting = match(slug(PurePosixPath(name).stem)[:_LONGEST_SETTING], pack.tables.own_environments)
            if setting and table_kind(document) == "environment":
                yield setting, document


def _fault(field: str, message: str, remedy: str = "") -> UserError:
    return UserError(Problem(message, remedy, (field,)))


def _rows(fields: Mapping[str, str]) -> list[tuple[str, str, str]]:
    """The rows that have anything in them: each one's skill field, skill and words."""
    skills = [name for name in fields if name.startswith("skill.")]
    rows = [(name, fields[name], fields[name.replace("skill", "does")]) for name in skills]
    return [row for row in rows if any(row[1:])]


def _entry_of(old: OwnPlace | None, fields: Mapping[str, str]) -> _Entry:
    problems, approaches = list[Problem](), dict[str, str]()
    if not fields["name"]:
        problems.append(Problem("The place needs a name.", path=("name",)))
    for field, skill, does in _rows(fields):
        if not squash(skill):
            problems.append(Problem("Name the skill that this rolls.", path=(field,)))
        elif match(skill, approaches):
            problems.append(Problem("This skill is here twice.", "Choose another.", (field,)))
        approaches[skill] = does
    was = old.obstacle.model_dump() if old else {"text": ""}
    typed = {"name": fields["name"], "text": fields["text"], "approaches": approaches}
    changed = {key: value for key, value in typed.items() if value != was.get(key)}
    if "approaches" in changed and len(approaches) < 2:
        blank = next(name for name in fields if name.startswith("skill.") and not fields[name])
        problems.append(Problem("A place needs two ways past it, or more.", "Name a skill.", (blank,)))
    warnings_only(problems)
    entry = old.entry if old else {}
    return entry | {match(key, entry) or key: value for key, value in changed.items()}


def _home_of(pack: Pack, old: OwnPlace | None, fields: Mapping[str, str]) -> tuple[str, str]:
    """The place's setting, and the file that it goes in."""
    field = "setting" if fields["setting"] else "new_setting"
    setting = match(fields[field], pack.tables.environment_names) or slug(fields[field])[:_LONGEST_SETTING]
    if not setting:
        raise _fault(field, "The new setting needs a name.", "Any few words will do.")
    if old and old.setting == setting:
        return setting, old.file
    if files := [document.file for name, document in _environments(pack) if name == setting]:
        return setting, files[-1]
    if taken := match(f"{setting}.yaml", [*pack.files, *pack.broken]):
        remedy = "Mend or remove it first." if taken in pack.broken else "Choose another name."
        raise _fault(field, f"Your file {taken} has this name, and cannot take a place.", remedy)
    return setting, f"{setting}.yaml"


def _new_file(entry: _Entry, fields: Mapping[str, str], is_new_setting: bool) -> bytes | None:
    heading = {"name": fields["new_setting"], "extends": fields["extends"]} if is_new_setting else {}
    return f"{block_text({key: value for key, value in heading.items() if value} | {'obstacles': [entry]})}\n".encode()


def _without(pack: Pack, place: OwnPlace) -> dict[str, bytes | None]:
    """A setting goes with its last place."""
    entries = [each.entry for each in own_places(pack) if each.file == place.file and each != place]
    return {place.file: _with_entries(pack, place.file, entries) if entries else None}


def _with_entries(pack: Pack, file: str, entries: list[_Entry]) -> bytes | None:
    document = parse_document(decoded(file, pack.files[file]))
    key, old = match("obstacles", document.data) or "obstacles", document.value("obstacles") or []
    before, after = old, entries
    if len(entries) < len(old):
        # With ids, the one that goes is cut out, and the rest keep their comments.
        before, after = ([each | {"id": old.index(each)} for each in side] for side in (old, entries))
    text = amended(written_out(document), document.data | {key: before}, document.data | {key: after})
    with suppress(UserError):
        if parse_document(Source(file, text)).data == document.data | {key: entries}:
            return text.encode()
    return f"{block_text(document.data | {key: entries})}\n".encode()


def _by_its_field(problem: Problem, fields: Mapping[str, str]) -> Problem:
    """A problem in the file that would have been written, as one in the form."""
    if not problem.line:
        return problem
    key, *rest = [str(step) for step in problem.path[2:] or problem.path or [""]]
    skills = [field for field, skill, _ in _rows(fields) if not rest or squash(skill) == squash(rest[0])]
    field = skills[0] if squash(key) == "approaches" and skills else key
    return replace(problem, path=(field,), file="", line=None)
