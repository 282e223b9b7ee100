"""Checks that go beyond whether an input compiles: they build variants, run them and judge."""
