"""How everything looks on paper."""
