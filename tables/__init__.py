"""Rules and content, as data."""
