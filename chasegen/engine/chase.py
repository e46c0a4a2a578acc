"""What the workflows ask of a chase, whatever its kind. Each kind answers in its own `chase.py`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar

from chasegen.core.data import View
from chasegen.core.dice import Dice
from chasegen.core.errors import KeyPath, Problem, UserError, mistake
from chasegen.core.record import Record
from chasegen.engine.options import NewZone, Refitting, Rescaling, Simulation
from chasegen.engine.pages import Card, Listing, Page
from chasegen.engine.scenes import Stamped
from chasegen.engine.stories import Story
from chasegen.engine.table import Table
from chasegen.files.document import Document
from chasegen.files.reading import Source
from chasegen.games.built_in import DEFAULT_GAME
from chasegen.games.game import Game
from chasegen.games.pf1.game import PF1
from chasegen.notes.written import Notes
from chasegen.packs.tables import BUILT_IN_TABLES, Tables
from chasegen.packs.taste import NOTHING_PLAYED, Played

_S = TypeVar("_S", bound=Stamped)
_C = TypeVar("_C", bound="Chase[Any]")


@dataclass(frozen=True)
class Inputs:
    """What was read from the files that options name. `game` is set once it is known which one is played."""

    party: Sequence[Source] = ()
    foes: Sequence[Source] = ()
    tables: Tables = BUILT_IN_TABLES
    usual_game: str = DEFAULT_GAME
    game: Game = PF1
    notes: Sequence[Source] = ()
    played: Played = NOTHING_PLAYED
    # What the notes say, and the one of them that says it, once they have been read.
    written: tuple[Notes, Source] | None = None


NO_INPUTS = Inputs()


@dataclass(frozen=True)
class Roller:
    """Rolls a chase for any seed. `warnings` are about the characters that it read."""

    roll: Callable[[str], Chase[Any]]
    warnings: Sequence[Problem] = ()


@dataclass(frozen=True)
class Report:
    """The same answer for a program, and on request for a person."""

    data: Any
    text: Callable[[], str]


@dataclass(frozen=True)
class Exported:
    """What became of a chase's `export_pages`. `render` turns the one called "pictures" into PNGs."""

    notes: str
    pngs: Mapping[str, list[bytes]]
    render: Callable[..., list[bytes]]
    pixels: int | None
    warnings: list[Problem]


class Chase(ABC, Generic[_S]):
    called: ClassVar[str]
    # The remedy when it is asked for something that only a zone chase has.
    other_ways: ClassVar[str]
    has_scene_file: ClassVar[bool] = True
    scene_type: ClassVar[type[Stamped]]

    def __init__(self, scene: _S) -> None:
        self.scene = scene

    # Getting one

    @classmethod
    @abstractmethod
    def roller(cls, given: Mapping[str, Any], inputs: Inputs) -> Roller:
        """Checks the options, once for any number of seeds."""

    @classmethod
    def read(cls: type[_C], document: Document) -> tuple[_C, list[Problem]]:
        """The chase in a scene file of today's format, and its warnings."""
        raise mistake(f"{cls.called.capitalize()} has no scene file.", "Roll it again from its seed.", document.file)

    @classmethod
    def checked(cls: type[_C], data: Any, within_part: KeyPath = ()) -> _C:
        """The chase in this data, checked as its file would be. The paths of its errors begin inside that part."""
        try:
            return cls.read(Document("", "", data, {}))[0]
        except UserError as error:
            depth, errors = len(within_part), [each for each in error.problems if not each.warning]
            paths = (each.path[depth:] if each.path[:depth] == within_part else () for each in errors)
            raise UserError(*(replace(each, path=path) for each, path in zip(errors, paths, strict=True))) from error

    @staticmethod
    def read_tables(documents: Sequence[Document], tables: Tables) -> None:
        """Adds the files of a pack that only this kind understands."""

    @staticmethod
    def party_report(sources: Sequence[Source]) -> tuple[Report, list[Problem]]:
        """What is read of these characters, for a kind that has characters of its own."""
        raise NotImplementedError

    @staticmethod
    def listings(tables: Tables) -> dict[str, tuple[str, Listing]]:
        """The tables that are this kind's own, by name, each with a line about it."""
        return {}

    # Printing and exporting

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def cards(self) -> list[Card]: ...

    @abstractmethod
    def summary(self) -> Iterable[str]: ...

    def pages(self) -> Iterable[Page]:
        """What the kit has beside its cards."""
        return ()

    @abstractmethod
    def export_pages(self) -> Sequence[Page]:
        """The notes, and any pictures that `export_files` needs."""

    def export_files(self, made: Exported) -> dict[str, bytes]:
        """What an export has beside its cards and notes."""
        return {}

    # Showing it in the app

    def outlook(self) -> View | None:
        return None

    def settings(self, rolled_with: Mapping[str, str]) -> dict[str, object]:
        """The options that would roll one like it. Any that the scene does not show are as it was rolled with."""
        return {}

    def side(self, side: str) -> Sequence[Record]:
        """The characters of the party or the foes. Nobody, where they are typical."""
        return ()

    def keywords(self) -> list[str]:
        """Its game and level in words, and then the names by which a search may find it."""
        return []

    def maps(self) -> list[Page]:
        """Drawings of where it goes, each an SVG template."""
        return []

    def thumbnail(self) -> list[Page]:
        return self.maps()

    def stock_story(self) -> Story | None:
        """The story that the dice would give it."""
        return None

    @classmethod
    def in_full(cls, data: Any) -> Any:
        """A scene file's data, with whatever it may write briefly written out."""
        return data

    @property
    def is_unfair(self) -> bool:
        """Whether it has the GM's own numbers, and they want fitting."""
        return False

    def unfair_zones(self) -> list[Problem]:
        """Warnings of the zones in a fitted chase where someone has no fair roll."""
        return []

    # Playing it

    def table(self, dice: Dice) -> Table[Any]:
        """A game of it, as it stands before anyone acts."""
        raise mistake("Only a chase through zones can be run here.", "Road chases are played on their maps.")

    def odds_report(self) -> Report:
        raise self._lacks("Working out the odds")

    def rehearsals(self, simulation: Simulation) -> Iterator[Report]:
        raise self._lacks("Simulating")

    def award(self, covered: int | None, traps: Sequence[int], combat: Sequence[str], characters: int | None) -> Report:
        raise self._lacks("Working out XP")

    # Changing it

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
        raise self._lacks("Rescaling to another level or speed")

    def with_zone(self, where: NewZone, tables: Tables) -> Chase[_S]:
        raise self._lacks("Adding a zone")

    def without_zone(self, number: int) -> Chase[_S]:
        raise self._lacks("Removing a zone")

    def _lacks(self, what: str) -> UserError:
        return mistake(f"{what} is for zone chases, and this is {self.called}.", self.other_ways, in_app="")
