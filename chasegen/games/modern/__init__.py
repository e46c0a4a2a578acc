"""The rules of 4E Modern road chases."""
