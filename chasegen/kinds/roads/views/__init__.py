"""What the maps, the cards, the GM sheet and the terminal show."""
