"""Reading Pathfinder 1e characters."""

from chasegen.games.pf1.stat_blocks.blocks import read_characters
from chasegen.games.pf1.stat_blocks.exports import exported_sheets

__all__ = ["exported_sheets", "read_characters"]
