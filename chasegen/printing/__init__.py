"""From views to paper and images. Nothing here rolls a die or computes a rule."""
