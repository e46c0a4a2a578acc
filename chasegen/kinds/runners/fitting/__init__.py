"""Fitting DCs, the lead and the edge to the cast."""
