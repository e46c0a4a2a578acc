"""Fitting approaches, DCs, points and the lead to the party."""
