"""The random procedures. They know nothing of odds or printing."""
