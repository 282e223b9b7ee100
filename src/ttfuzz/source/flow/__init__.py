"""Small edits of a kernel's data flow and control flow. They look for the guard that a rewrite lacks."""

from ttfuzz.source.flow import integers, loops, statements, values

__all__ = ["integers", "loops", "statements", "values"]
