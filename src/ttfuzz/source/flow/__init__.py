"""Small edits of a kernel's data flow and control flow. They look for the guard that a rewrite lacks."""

from ttfuzz.source.flow import idioms, integers, loops, statements, values

__all__ = ["idioms", "integers", "loops", "statements", "values"]
