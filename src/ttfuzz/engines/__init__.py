"""Adapters through which Atheris, AFL++ and Hypothesis drive the search."""
