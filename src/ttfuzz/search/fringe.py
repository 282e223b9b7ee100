"""Holds to a tenth of the time the programs whose crashes maintainers seldom act on."""

from ttfuzz.program.spec import ProgramSpec
from ttfuzz.review.support import BLACKWELL, HOPPER

_SHARE = 0.1


def is_fringe(spec: ProgramSpec) -> bool:
    """Several CTAs are, and warp specialisation but for its documented use: a loop with a product, on Blackwell."""
    backend, _, arch = spec.target.partition(":")
    if spec.options.get("num_ctas"):
        return True
    if backend != "cuda" or int(arch) < HOPPER:  # these ignore the request
        return False
    loops = [node for node in spec.main.walk() if node.attrs.get("warp_specialize")]
    return any(
        int(arch) not in BLACKWELL or not any(inner.op.startswith("dot") for inner in loop.regions[0].walk())
        for loop in loops
    )


class FringeLimit:
    def __init__(self) -> None:
        self._seconds = self._fringe_seconds = 0.0

    def record(self, spec: ProgramSpec | None, seconds: float) -> None:
        self._seconds += seconds
        self._fringe_seconds += seconds * bool(spec and is_fringe(spec))

    def avoids(self, spec: ProgramSpec | None) -> bool:
        return bool(spec and self._fringe_seconds > _SHARE * self._seconds and is_fringe(spec))
