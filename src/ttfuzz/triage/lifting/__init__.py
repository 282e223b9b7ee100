"""Turns a failure into a standalone differential test for a GPU."""
