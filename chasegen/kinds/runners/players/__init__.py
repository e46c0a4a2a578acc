"""The simulated players, and the odds that come of their games."""
