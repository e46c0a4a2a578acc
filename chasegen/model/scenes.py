"""Any scene that has a file."""

from chasegen.model.roads import RoadScene
from chasegen.model.zones import ZoneScene

Scene = ZoneScene | RoadScene
