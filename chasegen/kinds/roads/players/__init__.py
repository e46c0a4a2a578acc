"""The simulated drivers and passengers, and the odds that come of their games."""
