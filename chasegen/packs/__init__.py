"""The built-in tables, and the packs that a GM lays over them."""
