"""The participants in a zone chase."""
