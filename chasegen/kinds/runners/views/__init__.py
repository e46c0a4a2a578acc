"""What the cards, the GM sheet and the terminal show."""
