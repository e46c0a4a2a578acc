"""What the workflows ask of a chase, whatever its kind. Each kind answers in a file of its own."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from chasegen.app.inputs import Inputs
from chasegen.core.data import View
from chasegen.core.errors import Problem, UserError, mistake
from chasegen.core.words import title
from chasegen.files.document import Document
from chasegen.generate.options import NewZone, Refitting, Rescaling, Simulation
from chasegen.model.provenance import Stamped
from chasegen.packs.tables import Tables
from chasegen.views.pages import Card, Page

_S = TypeVar("_S", bound=Stamped)


@dataclass(frozen=True)
class Roller:
    """Rolls a chase for any seed. `warnings` are about the files that it read."""

    roll: Callable[[str], Chase[Any]]
    warnings: list[Problem]


@dataclass(frozen=True)
class Report:
    """The same answer for a program, and on request for a person."""

    data: Any
    text: Callable[[], str]


class Chase(ABC, Generic[_S]):
    called: ClassVar[str]
    # The remedy when it is asked for something that only a zone chase has.
    other_ways: ClassVar[str]
    has_scene_file: ClassVar[bool] = True

    def __init__(self, scene: _S) -> None:
        self.scene = scene

    @staticmethod
    def roller(given: Mapping[str, Any], inputs: Inputs) -> Roller:
        """For each kind in `rolling.KINDS`."""
        raise NotImplementedError

    @classmethod
    def read(cls, document: Document) -> tuple[Chase[Any], list[Problem]]:
        raise mistake(f"{cls.called.capitalize()} has no scene file.", "Roll it again from its seed.", document.file)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def cards(self) -> list[Card]: ...

    @abstractmethod
    def summary(self) -> Iterable[str]: ...

    def outlook(self) -> View | None:
        return None

    def pages(self) -> Iterable[Page]:
        """What the kit has beside its cards."""
        return ()

    def export_pages(self) -> Sequence[Page]:
        """The notes, and any pictures that `export_images` cuts up."""
        raise self._lacks("Exporting")

    def export_images(self, render: Callable[..., list[bytes]], pixels: int | None) -> dict[str, bytes]:
        return {}

    def odds_report(self) -> Report:
        raise self._lacks("Working out the odds")

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        raise self._lacks("Simulating")

    def award(self, covered: int | None, traps: Sequence[int], combat: Sequence[str], characters: int | None) -> Report:
        raise self._lacks("Working out XP")

    def rerolled(self, number: int, tables: Tables) -> Chase[_S]:
        raise self._lacks("Rolling a part again")

    def with_place(self, number: int, place: str, tables: Tables) -> Chase[_S]:
        raise self._lacks("Choosing a place")

    def with_locks(self, numbers: Sequence[int], is_locked: bool) -> Chase[_S]:
        raise self._lacks("Locking")

    def all_rerolled(self, tables: Tables) -> Chase[_S]:
        raise self._lacks("Rolling all that is not locked")

    def refitted(self, options: Refitting, inputs: Inputs) -> tuple[Chase[_S], list[Problem]]:
        raise self._lacks("Refitting")

    def rescaled(self, to: Rescaling) -> Chase[_S]:
        raise self._lacks("Rescaling to another APL or speed")

    def with_zone(self, where: NewZone, tables: Tables) -> Chase[_S]:
        raise self._lacks("Adding a zone")

    def without_zone(self, number: int) -> Chase[_S]:
        raise self._lacks("Removing a zone")

    def unfair_zones(self) -> list[Problem]:
        """Warnings of the zones in a fitted chase where someone has no fair roll."""
        return []

    def _lacks(self, what: str) -> UserError:
        return mistake(f"{what} is for zone chases, and this is {self.called}.", self.other_ways, in_app="")


def journey_title(environments: str, noun: str) -> str:
    places = [title(name.strip()) for name in environments.split(",")]
    return f"{places[0]} {noun}" if len(places) == 1 else f"{places[0]} to {places[-1]} {noun}"
