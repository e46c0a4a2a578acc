"""Decks of zones with no links, from which a chase is dealt at the table. Their cards are the other kinds'."""
