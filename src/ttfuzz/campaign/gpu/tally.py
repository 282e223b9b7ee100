"""What came of checking programs on a GPU."""

from collections import Counter
from dataclasses import dataclass, field

from ttfuzz.device.observe import Observation
from ttfuzz.device.sanitizer import Sanitized

AGREES, UNJUDGED, NOT_COMPILED, NOT_REPEATED = "agrees", "unjudged", "not compiled", "failed only once"


@dataclass
class Tally:
    programs: Counter[str] = field(default_factory=Counter)  # by how each ended
    variants: int = 0  # further programs and builds, derived from those
    sanitized: int = 0
    not_sanitized: Counter[str] = field(default_factory=Counter)  # of the sample, by why the sanitizer could not
    judged_elements: int = 0
    elements: int = 0
    hits: Counter[str] = field(default_factory=Counter)  # by finding id
    unjudged: Counter[str] = field(default_factory=Counter)  # by reason
    notices: list[str] = field(default_factory=list)

    def note(self, stock: Observation) -> str:
        """Counts a launch that showed no fault, and returns how it ended."""
        self.judged_elements += stock.judged
        self.elements += stock.elements
        self.unjudged.update(filter(None, [stock.why_unjudged]))
        return UNJUDGED if stock.why_unjudged else AGREES

    def note_sanitized(self, count: int, result: Sanitized) -> None:
        self.sanitized += count - len(result.unchecked)
        self.not_sanitized.update(result.unchecked.values())

    def add(self, other: "Tally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)
