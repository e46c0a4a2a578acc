"""How a chase is likely to play, and fitting one to its cast."""
