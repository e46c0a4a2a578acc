"""Giving a rolled map a team game's approaches, DCs and points."""
