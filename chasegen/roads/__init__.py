"""4E Modern road chases."""
