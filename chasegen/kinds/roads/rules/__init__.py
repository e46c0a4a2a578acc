"""The rules, for many games at once."""
