"""Pathfinder zone chases."""
