"""Changing a saved scene, and printing it again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from chasegen.app.inputs import read_inputs
from chasegen.app.kits import Outcome, print_kit
from chasegen.app.scenes import SCENE_FILE, SceneFile, chase_in, edited_text, open_scene, slot_for
from chasegen.core.errors import Problem, mistake
from chasegen.engine.chase import Chase, Inputs
from chasegen.engine.options import NewZone, Refitting, Rescaling
from chasegen.files.delivery import SceneSlot
from chasegen.files.document import parse_document
from chasegen.files.reading import Source
from chasegen.files.validation import problems_of, validated_options
from chasegen.printing.options import PrintOptions
from chasegen.printing.scheduling import Progress

_FOLLOWS_THE_PARTY = Problem(
    "The DCs stay fitted to this chase's own party, whatever its level.",
    "For a harder or an easier chase, use `chasegen refit` with $difficulty.",
    warning=True,
    options=("difficulty",),
)


@dataclass(frozen=True)
class Revision:
    """A scene file, and the chase that it is to become. `wants_reprint` asks for the changed cards on their own."""

    file: SceneFile
    chase: Chase[Any]
    wants_reprint: bool = True
    warnings: tuple[Problem, ...] = ()

    @property
    def is_change(self) -> bool:
        return bool(self.chase.scene != self.file.chase.scene)


def rescaling(path: Path, given: Mapping[str, Any]) -> Revision:
    """Moves a scene to another level or speed. With neither, it stays as it is."""
    to, file = validated_options(Rescaling, given), open_scene(path)
    if not (to.level or to.speed):
        return Revision(file, file.chase, wants_reprint=False)
    with within_limits(file.path):
        chase = file.chase.rescaled(to)
    has_own_party = chase.scene.fitting and chase.scene.cast and chase.scene.cast.party
    return Revision(file, chase, False, (*([_FOLLOWS_THE_PARTY] if has_own_party else []), *_unfair_zones(file, chase)))


def rerolling(path: Path, number: int | None, inputs: Inputs, place: str | None = None) -> Revision:
    """With no number, every zone that is not locked."""
    file, tables = open_scene(path), inputs.tables
    with within_limits(file.path):
        if number is None:
            return Revision(file, file.chase.all_rerolled(tables))
        chase = file.chase.with_place(number, place, tables) if place else file.chase.rerolled(number, tables)
        return Revision(file, chase)


def locking(path: Path, numbers: Sequence[int], is_locked: bool) -> Revision:
    file = open_scene(path)
    return Revision(file, file.chase.with_locks(numbers, is_locked))


def refitting(path: Path, given: Mapping[str, Any]) -> Revision:
    named, inputs = read_inputs(given)
    options, file = validated_options(Refitting, named), open_scene(path)
    with within_limits(file.path):
        chase, problems = file.chase.refitted(options, inputs)
    return Revision(file, chase, warnings=(*problems, *_unfair_zones(file, chase)))


def _unfair_zones(file: SceneFile, chase: Chase[Any]) -> tuple[Problem, ...]:
    return tuple(file.document.locate(chase.unfair_zones()))


def adding_zone(path: Path, given: Mapping[str, Any], inputs: Inputs) -> Revision:
    where, file = validated_options(NewZone, given), open_scene(path)
    with within_limits(file.path):
        return Revision(file, file.chase.with_zone(where, inputs.tables))


def removing_zone(path: Path, number: int) -> Revision:
    file = open_scene(path)
    with within_limits(file.path):
        return Revision(file, file.chase.without_zone(number))


def save_revision(
    revision: Revision,
    folder: Path | None,
    options: PrintOptions,
    may_replace: Callable[[Path], bool],
    progress: Progress | None = None,
) -> Outcome:
    """In place, with a backup; or in another folder, which leaves the original alone."""
    file, chase = revision.file, revision.chase
    content, warnings = file.found, file.warnings
    if revision.is_change:
        # A change that breaks the scene is refused, and its warnings are those of the scene as it now is.
        text = edited_text(file, chase.scene)
        content = file.encoded(text)
        warnings = file.source.warnings() + chase_in(parse_document(Source(str(file.path), text)))[1]
    if folder and folder.resolve() != file.path.parent.resolve():
        slot = slot_for(chase.scene, folder / SCENE_FILE, may_replace, content)
    else:
        folder = folder or file.path.parent
        slot = replace(file.slot(), path=folder / file.path.name)
        if revision.is_change:
            slot = SceneSlot(slot.path, file.found, lambda: content, is_edit=True)
    before = file.chase if revision.wants_reprint else None
    outcome = print_kit(chase, folder, options, slot, before, file.document, progress)
    outcome.warnings += [*warnings, *revision.warnings]
    return outcome


@contextmanager
def within_limits(file: object = "") -> Iterator[None]:
    """Report a change that no scene can hold as the GM's mistake."""
    try:
        yield
    except ValidationError as error:
        reason = problems_of(error)[0].message
        raise mistake("That would take the scene past its limits.", reason, file) from error
