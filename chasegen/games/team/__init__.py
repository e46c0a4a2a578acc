"""The team games, in whose chases the party moves as one and earns points. Each is a folder of tables."""
