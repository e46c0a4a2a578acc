"""What a game at the table has on any map of zones: their names, and the board that each audience may see."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from chasegen.core.data import View
from chasegen.engine.table import Table, Token
from chasegen.zonemap.graph import stages
from chasegen.zonemap.scene import AnyMap, Zone
from chasegen.zonemap.views.route import FACE_DOWN, emblem_view

_BLANK_TILE: View = FACE_DOWN | {"text": "", "checks": [], "notes": [], "secrets": []}


class MapTable(Table[AnyMap]):
    @abstractmethod
    def zone_notes(self) -> dict[int, list[str]]:
        """What everyone may see has changed in each zone."""

    def tiles(self, tokens: Sequence[Token], is_gm: bool) -> list[View]:
        """A tile for each zone. The players see a hidden one only while one of the party is in it."""
        notes, steps = self.zone_notes(), stages(self.scene.zones)
        seen, tiles = {token.zone for token in tokens if token.side == "party"}, []
        for zone in sorted(self.scene.zones, key=lambda zone: (steps[zone.id], zone.id)):
            here = [token.seen_by(is_gm) for token in tokens if token.zone == zone.id]
            tile = {"id": zone.id, "exits": sorted(zone.open_exits), "tokens": here}
            if zone.hidden and not is_gm and zone.id not in seen:
                tiles.append(tile | _BLANK_TILE | {"tokens": [token | {"notes": []} for token in here]})
            else:
                tiles.append(tile | self._face(zone, is_gm, zone.id in seen) | {"notes": notes[zone.id]})
        return tiles

    def _face(self, zone: Zone, is_gm: bool, is_seen: bool) -> View:
        secrets = ["Hidden"] if zone.hidden else []
        if hazard := zone.complication:
            secrets.append(hazard.name or "Hazard" if hazard.kind == "trap" else "Hazard")
        return emblem_view(zone, self.scene) | {
            "name": zone.name,
            "text": self.scene.as_read(zone).text if is_seen else "",
            "checks": [
                {"name": check.check, "dc": self._dc_shown(self.scene.dc_of(zone, check)), **self._job(zone, number)}
                for number, check in enumerate(zone.checks)
            ],
            "secrets": secrets if is_gm else [],
        }

    def _job(self, zone: Zone, number: int) -> View:
        """A check's station, and whether someone has taken it this round."""
        return {"station": "", "is_taken": False}

    def _dc_shown(self, dc: int) -> str:
        return str(dc)

    def _zone_names(self, for_players: bool) -> dict[int | None, str]:
        names: dict[int | None, str] = {None: "out of the chase"}
        for zone in self.scene.zones:
            names[zone.id] = f"zone {zone.id}" if for_players and zone.hidden else f"zone {zone.id} ({zone.name})"
        return names

    def _say_moved(self, who: str, zone: int) -> None:
        text, public = (f"{who} is moved: {self._zone_names(each)[zone or None]}." for each in (False, True))
        self._say(text, public)
