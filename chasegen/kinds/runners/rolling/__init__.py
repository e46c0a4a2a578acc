"""Giving a rolled map Pathfinder 1e's checks and numbers."""
