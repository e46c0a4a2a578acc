"""Pathfinder 1e chases through zones, in which each runs for themselves."""
