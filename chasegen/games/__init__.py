"""The games that chases on foot are played in, and the readers of their characters."""
