"""Reading Pathfinder 1e stat blocks."""
