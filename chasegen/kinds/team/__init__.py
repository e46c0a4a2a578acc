"""Chases through zones in which the party moves as one and earns points, in any team game."""
