"""The catalogue of edits of a kernel's Python source. Each gives new text, which need be neither valid nor defined."""

from ttfuzz.source import flow, growing, simplifying
from ttfuzz.source.text import EDITS, Source

__all__ = ["EDITS", "Source", "flow", "growing", "simplifying"]
