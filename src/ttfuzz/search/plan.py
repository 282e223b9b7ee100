"""What a search is told to do, and the policies that it can do without. This module imports quickly."""

from msgspec import Struct

from ttfuzz.compiler.targets import Scope
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.profile import Profile
from ttfuzz.store.records import Language

BLIND = "blind"  # the engine that only generates
#: Each of these acts on what earlier inputs reached or how they ended, so a blind run has none of them.
_WITH_FEEDBACK = {
    "even-share": "give each function of a focus an even share, and try the neighbours of what reaches its rare probes",
    "shrink-parents": "cut those inputs down to what keeps the probe",
    "coverage-parents": "make near misses also of the smallest kernel on which each rewrite fires",
    "leads": "under a focus, try the whole textbook, and make near misses of the kernels that get nearest to it",
    "differences": "under a focus with a baseline, build on the inputs of which the two builds make other IR",
    "lazy-lowering": "lower a near miss mostly if its TTGIR is suspect or its edit concerns the lowering",
    "splice": "cross two inputs of the corpus, other than programs",
    "steering": "avoid inputs that resemble those of known bugs",
    "kernel-feed": "take IR for the other harnesses from the kernel corpus",
    "lazy-llvm": "run LLVM and ptxas mostly on inputs that reach something new",
}
POLICIES = _WITH_FEEDBACK | {
    "lazy-verifier": "do not verify a module again that a pass has left unchanged",
    "early-timeout": "give most slow inputs a few seconds, and not the whole time-out",
    "fringe-limit": "hold several CTAs and undocumented warp specialisation to a tenth of the time",
    "several-launches": "judge a near miss also with short and empty loops, and with extreme values",
    "cast-sweep": "try every cast once for each build",
    "seeds": "start from the shipped seeds",
}


class Statement(Struct, frozen=True, array_like=True):
    """One of Triton's Python."""

    file: str  # as a diff names it
    module: str  # that file in Triton's package
    first: int
    last: int
    is_changed: bool


class Focus(Struct, frozen=True, kw_only=True):
    """The code at which a search is aimed. Each set of probes is packed."""

    names: tuple[str, ...]  # as the user gave them
    passes: tuple[str, ...]  # as findings name them
    probes: bytes
    changed: bytes  # those on a diff's changed lines
    around: bytes  # all in the same files, which lead the way to it
    statements: tuple[Statement, ...] = ()  # of the Python functions that a diff changes
    options: dict[str, bool | int | str] = {}  # without which it does not run
    arguments: tuple[str, ...] = ()  # of the passes that run it, as `triton-opt` has them


class Search(Struct, frozen=True, kw_only=True):
    """What all shifts of a run have in common."""

    engine: str
    targets: tuple[str, ...]
    scope: Scope | None  # None for the harness's own
    limits: Limits
    seed: int
    replays_coverage: bool = True
    validates: bool = True
    has_baseline: bool = False
    profile: Profile | None = None
    tool: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    languages: tuple[Language, ...] = (Language.TRITON,)
    focus: Focus | None = None
    around: str | None = None  # the campaign's folder whose kernels are the only parents of near misses
    rival: str | None = None  # the baseline, if each shift compares its inputs with that
    own_tests: str | None = None  # the campaign's folder with the kernels of a change's own tests

    def uses(self, policy: str) -> bool:
        assert policy in POLICIES
        return policy not in self.without and not (self.engine == BLIND and policy in _WITH_FEEDBACK)


class ShiftPlan(Search, frozen=True, kw_only=True):
    """All that one process needs for one stretch of fuzzing."""

    name: str
    folder: str
    harness: str
    start: float
    deadline: float
    findings: tuple[str, ...] = ()  # that it confirms and reduces, in place of fuzzing
