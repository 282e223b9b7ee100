"""The catalogue of a program's edits. Each gives a draft with no care for validity, which the builder then repairs."""

from ttfuzz.program.edits import growing, near_misses, settings, simplifying, types
from ttfuzz.program.edits.editing import EDITS, Editing

__all__ = ["EDITS", "Editing", "growing", "near_misses", "settings", "simplifying", "types"]
