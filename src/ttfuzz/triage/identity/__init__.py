"""Tells which bug a failure is, what it takes and where it lies."""
