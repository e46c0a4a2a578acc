"""The map of a chase on foot: the source's procedure, its graph, places and edits. Runners and teams share it."""
