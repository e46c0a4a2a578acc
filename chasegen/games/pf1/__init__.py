"""Pathfinder's first edition: its arithmetic, and the reader of its sheets."""
