"""What earlier kits have used, so that a new chase can avoid it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from chasegen.app.scenes import SCENE_FILE, open_scene
from chasegen.core.errors import UserError, bad_option, within
from chasegen.core.record import Record
from chasegen.core.words import squash
from chasegen.engine.chase import Chase
from chasegen.engine.scenes import Stamped
from chasegen.files.delivery import bytes_at, refuse_link
from chasegen.files.document import parse_document
from chasegen.files.ledger import digest_of
from chasegen.files.reading import read_source
from chasegen.files.validation import validated
from chasegen.files.writing import write_files
from chasegen.games.cast import Participant
from chasegen.games.game import Game
from chasegen.packs.taste import Played
from chasegen.zonemap.chase import MappedChase
from chasegen.zonemap.scene import MapScene

MAX_AVOIDED_KITS = 200
_NAME_LENGTH = 12
_A_NAME = re.compile(rf"[0-9a-f]{{{_NAME_LENGTH}}}")


class PlayedList(Record):
    """What some chases had used when the GM asked to avoid them. It outlasts any change to their kits."""

    chases: int = 0
    places: tuple[str, ...]
    openings: tuple[str, ...]

    @property
    def played(self) -> Played:
        return Played(frozenset(self.places), self.openings)


def kits_among(paths: Sequence[Path]) -> list[Path]:
    """Each kit or scene file, with a folder of kits as the kits in it."""
    kits: list[Path] = []
    for path in paths:
        # A kit's PDF stands for the kit.
        path = path.parent if path.suffix == ".pdf" and (path.parent / SCENE_FILE).exists() else path
        is_shelf = path.is_dir() and not (path / SCENE_FILE).exists()
        found = sorted(scene.parent for scene in path.glob(f"*/{SCENE_FILE}")) if is_shelf else [path]
        if not found:
            raise bad_option(
                "There is no kit in this folder.", "Give $avoid one that has a scene.yaml.", "avoid", file=path
            )
        kits += found
    within("The number of kits to avoid", len(kits), 0, MAX_AVOIDED_KITS)
    return list(dict.fromkeys(kits))


def played_in(kits: Iterable[Path]) -> Played:
    """What these used. Each is a kit, a scene file, or a list that the app has kept."""
    each = [_list_at(kit) if _is_a_list(kit) else _list_of([open_scene(kit).chase.scene]) for kit in kits]
    places = frozenset(place for used in each for place in used.places)
    return Played(places, tuple(opening for used in each for opening in used.openings))


def _list_of(scenes: Iterable[Stamped]) -> PlayedList:
    """The places and temptations of those that are zone chases, and the openings of any."""
    every = list(scenes)
    zones = [zone for scene in every if isinstance(scene, MapScene) for zone in scene.zones]
    places = {zone.name for zone in zones} | {zone.temptation.text for zone in zones if zone.temptation}
    openings = {story.opening for scene in every if (story := getattr(scene, "story", None))}
    return PlayedList(chases=len(every), places=tuple(sorted(places)), openings=tuple(sorted(openings)))


def chases_of(party: Sequence[Participant], game: Game, chases: Iterable[Chase[Any]]) -> Iterator[MapScene]:
    """Those that this party has run, or with no party, all in its game. A party is known by most of its names."""
    names = {squash(who.name) for who in party}
    for chase in chases:
        if isinstance(chase, MappedChase):
            theirs = {squash(who.name) for who in chase.side("party")}
            if 2 * len(names & theirs) > min(len(names), len(theirs)) if party else chase.game.key == game.key:
                yield chase.scene


def played_file(name: str) -> str:
    """Where a list is kept, in the folder of kits."""
    return f"played/{name}.json"


def keep_list(kits: Path, scenes: Iterable[Stamped]) -> str:
    """Saves what these scenes use, under a name made from that, which an address can hold."""
    data = _list_of(scenes).model_dump_json(indent=1).encode()
    name = digest_of(data)[:_NAME_LENGTH]
    refuse_link(kits, played_file(name))
    if bytes_at(path := kits / played_file(name)) != data:
        write_files({path: data})
    return name


def kept_list(kits: Path, name: str) -> PlayedList:
    if _A_NAME.fullmatch(name):
        refuse_link(kits, played_file(name))
        with suppress(UserError):
            return _list_at(kits / played_file(name))
    message = "The list of chases to avoid is no longer in the folder of kits."
    raise bad_option(message, "Choose again under “Earlier chases”.", "avoid")


def _is_a_list(path: Path) -> bool:
    return path.suffix == ".json" and bool(_A_NAME.fullmatch(path.stem))


def _list_at(path: Path) -> PlayedList:
    return validated(PlayedList, parse_document(read_source(path)))[0]
