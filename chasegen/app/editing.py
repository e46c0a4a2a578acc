"""Changing a saved scene, and printing it again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from chasegen.app.inputs import read_inputs, read_tables
from chasegen.app.kits import Outcome, print_kit
from chasegen.app.scenes import SCENE_FILE, MayReplace, SceneFile, chase_in, edited_text, open_scene, slot_for
from chasegen.core.errors import Problem, mistake
from chasegen.engine.chase import Chase
from chasegen.engine.options import NewZone, Refitting, Rescaling
from chasegen.files.delivery import SceneSlot
from chasegen.files.document import parse_document
from chasegen.files.reading import Source
from chasegen.files.validation import problems_of, validated_options
from chasegen.printing.documents import Progress
from chasegen.printing.options import PrintOptions

_FOLLOWS_THE_PARTY = Problem(
    "The checks stay fitted to this chase's own party, whatever its level.",
    "For a harder or an easier chase, use `chasegen refit` with $difficulty.",
    warning=True,
    options=("difficulty",),
)


@dataclass(frozen=True)
class Revision:
    """A scene file, and the chase that it is to become. `wants_reprint` asks for the changed cards on their own."""

    file: SceneFile
    chase: Chase[Any]
    warnings: Sequence[Problem] = ()
    wants_reprint: bool = True


def rescaling(path: Path, given: Mapping[str, Any]) -> Revision:
    """Moves a scene to another level or speed. With neither, it stays as it is."""
    to, file = validated_options(Rescaling, given), open_scene(path)
    if not (to.level or to.speed):
        return Revision(file, file.chase, wants_reprint=False)
    with within_limits(file.path):
        chase = file.chase.rescaled(to)
    has_own_party = chase.scene.fitting and chase.scene.cast and chase.scene.cast.party
    warnings = [_FOLLOWS_THE_PARTY] if has_own_party else []
    return Revision(file, chase, warnings + file.document.locate(chase.unfair_zones()), wants_reprint=False)


def revised(path: Path, change: Callable[[Chase[Any]], Chase[Any]]) -> Revision:
    """Opens a scene file, and makes the change to its chase. Nothing is written yet."""
    file = open_scene(path)
    with within_limits(file.path):
        return Revision(file, change(file.chase))


def refitting(path: Path, given: Mapping[str, Any]) -> Revision:
    named, inputs = read_inputs(given)
    options, file = validated_options(Refitting, named), open_scene(path)
    with within_limits(file.path):
        chase, problems = file.chase.refitted(options, inputs)
    return Revision(file, chase, problems + file.document.locate(chase.unfair_zones()))


def adding_zone(path: Path, given: Mapping[str, Any], pack: Path | None) -> Revision:
    tables, where = read_tables(pack), validated_options(NewZone, given)
    return revised(path, lambda chase: chase.with_zone(where, tables))


def save_revision(
    revision: Revision, folder: Path | None, options: PrintOptions, may_replace: MayReplace, progress: Progress
) -> Outcome:
    """Saves and prints the changed scene: in place, with a backup; or in another folder, leaving the original alone."""
    file, chase, folder = revision.file, revision.chase, folder or revision.file.path.parent
    content, warnings = file.found, file.warnings
    slot = replace(file.slot(), path=folder / file.path.name)
    if chase.scene != file.chase.scene:
        # A change that breaks the scene is refused, and its warnings are those of the scene as it now is.
        text = edited_text(file, chase.scene)
        content = file.encoded(text)
        warnings = file.source.warnings() + chase_in(parse_document(Source(str(file.path), text)))[1]
        slot = SceneSlot(slot.path, file.found, lambda: content, is_edit=True)
    if folder.resolve() != file.path.parent.resolve():
        slot = slot_for(chase.scene, folder / SCENE_FILE, may_replace, content)
    before = file.chase if revision.wants_reprint else None
    outcome = print_kit(chase, folder, options, slot, before, file.document, progress)
    outcome.warnings += [*warnings, *revision.warnings]
    return outcome


@contextmanager
def within_limits(file: object = "") -> Iterator[None]:
    """Reports a change that no scene can hold as the GM's mistake."""
    try:
        yield
    except ValidationError as error:
        reason = problems_of(error)[0].message
        raise mistake("That would take the scene past its limits.", reason, file) from error
