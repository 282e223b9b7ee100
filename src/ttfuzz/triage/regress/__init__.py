"""Keeps a regression case for each bug."""
