"""What a card, a map, a GM or a player sees, as plain data."""
