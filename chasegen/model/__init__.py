"""Scenes, casts and tables as validated data, and what a game must provide."""
