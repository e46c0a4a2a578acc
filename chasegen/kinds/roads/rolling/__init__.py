"""Rolling roads and line-ups, and changing a road's hazards."""
