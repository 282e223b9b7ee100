"""What happened to an input, a bug, and a stretch of fuzzing."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field

from ttfuzz.store.profile import Profile


class Language(StrEnum):
    TRITON = "triton"
    GLUON = "gluon"


THE_FRONT_END = "the front end"  # in place of a pass, for a wrong result


class Verdict(StrEnum):
    OK = "OK"
    REJECTED = "REJECTED"
    COMPILE_CRASH = "COMPILE_CRASH"
    COMPILE_TIMEOUT = "COMPILE_TIMEOUT"
    RUNTIME_CRASH = "RUNTIME_CRASH"
    WRONG_RESULT = "WRONG_RESULT"
    SANITIZER_FAILURE = "SANITIZER_FAILURE"
    NON_DETERMINISM = "NON_DETERMINISM"
    PERFORMANCE_PATHOLOGY = "PERFORMANCE_PATHOLOGY"
    KERNEL_BUG = "KERNEL_BUG"  # of a user's own kernel, and so never a finding


AT_RUN_TIME = (Verdict.WRONG_RESULT, Verdict.SANITIZER_FAILURE, Verdict.RUNTIME_CRASH)
#: The outcomes that a finding of a failure can have.
FAILURES = tuple(each for each in Verdict if each not in (Verdict.OK, Verdict.REJECTED, Verdict.KERNEL_BUG))


class Cause(StrEnum):
    """How a compilation ended early."""

    ASSERTION = "assertion"
    FATAL_ERROR = "fatal-error"
    SIGNAL = "signal"
    DIAGNOSTIC = "diagnostic"
    TIME = "time"
    MEMORY = "memory"


class Reach(StrEnum):
    """How a user of Triton can meet a bug, most serious first."""

    KERNEL = "kernel"
    PIPELINE = "pipeline"
    SYNTHETIC = "synthetic"


class OracleName(StrEnum):
    """What showed a bug, and so what a replay needs. Plug-ins add other names."""

    COMPILER = "compiler"
    VALIDATION = "validation"
    DETERMINISM = "determinism"
    GPU = "gpu"
    HEAP = "heap"
    TOOL = "tool"
    EMULATOR = "emulator"


class Level(StrEnum):
    """How far down a kernel's results have been judged with no GPU."""

    TTGIR = "ttgir"
    LLVM = "llvm"


FRONT_END, PARSE = "frontend", "parse"  # the stages that accept or refuse a kernel, and IR
VALIDATION = "validation"  # the stage in which an oracle is at work, and not the compiler
BEFORE = "before"  # the same, for an oracle that works before the compilation
PARSER_SUFFIX = ".parser.mlir"  # `ttfuzz run` gives such a file to the parser as it is
TOOL = "tool"  # the harness, and the stage, of another backend's program
VARIANT = "variant"  # the harness that fuzzes around users' kernels
NEAR = "near"  # the harness of near misses
TOO_LARGE = "it needs more shared memory than the target has"  # starts the reason why it is not judged
NO_TENSOR_MEMORY = "it needs more tensor memory than the target has"
TOO_MANY_THREADS = "it needs more threads in a block than the target has"
GPU_SHIFT = "gpu"  # stands for the harness and the engine of a shift that only launches
LAUNCH = "launch"  # the stage of a failure on a GPU


class Frame(Struct, frozen=True):
    function: str
    library: str
    offset: int
    own: bool  # compiled from Triton's sources, not from MLIR's or LLVM's


class Judgement(Struct, frozen=True):
    """An oracle agrees with a compilation, or says why it could not judge it."""

    judged: bool
    reason: str = ""
    seconds: float = 0
    through: Level | None = None
    llvm_reason: str = ""  # why the emulator could not judge it, if it tried
    is_invented: bool = False  # whether the input has no launch, so that one was made up
    is_partial: bool = False  # it is not judged, though all of it that can be compared agrees
    front_end_reason: str = ""  # why Triton's interpreter gave no second opinion on its Python, if it was asked

    @property
    def agrees(self) -> bool:
        """Tells whether a failure that an oracle has seen on the same input is gone."""
        return self.judged or self.is_partial


class Shape(Struct, frozen=True, kw_only=True):
    """The def-use facts of a kernel that fails at run time. Each part is sorted."""

    buffer: str = ""  # the argument that gets a wrong value, where reducing keeps its name
    ways: tuple[str, ...] = ()  # by which data reaches the wrong value, such as "to the next trip"
    marks: tuple[str, ...] = ()  # its unusual ops, loops and constants, and the ways that lead to and from those ops
    details: tuple[str, ...] = ()  # its ops, types and edges

    @property
    def outline(self) -> frozenset[str]:
        """Two kernels with one bug share this once they are reduced."""
        return frozenset(self.marks)

    @property
    def facts(self) -> frozenset[str]:
        return self.outline.union(self.ways, self.details)

    def joined(self, other: "Shape | None") -> "Shape":
        """Adds the other's ways and marks."""
        if not other:
            return self
        ways, marks = (tuple(sorted(each)) for each in ({*self.ways, *other.ways}, self.outline | other.outline))
        return Shape(buffer=self.buffer, ways=ways, marks=marks, details=self.details)

    def may_come_from(self, larger: "Shape") -> bool:
        """Tells whether it can be the same wrong value, after reducing."""
        return self.buffer == larger.buffer and set(self.ways) <= set(larger.ways)


class Failure(Struct, frozen=True, kw_only=True):
    """What an oracle has found wrong."""

    oracle: str
    verdict: Verdict
    kind: str  # a phrase that is the same each time that one bug shows
    detail: str = ""  # about this input alone, and no part of a signature
    stage: str | None = None  # that is to blame; by default the last that ran
    pass_name: str | None = None
    passes_before: int | None = None  # how many passes had run once the damage was done
    features: tuple[str, ...] = ()  # the program's unusual ops and options, where nothing else tells bugs apart
    build: str | None = None  # the way to compile it that fails, unless that is the stock one
    sanitizer: str | None = None  # the tool of compute-sanitizer that reported it
    shape: Shape | None = None  # of a kernel, which tells bugs of one signature apart
    data_set: int = 0  # on which a program fails, from 0
    wrong_ir: str = ""  # the few lines in which it shows
    formerly: "Failure | None" = None  # as signatures before version 3 name it, which is as the lowered code shows it

    @property
    def is_a_stray(self) -> bool:
        """Tells whether an access leaves its buffer, where a sanitizer on a GPU could see that."""
        return ("stray" in self.kind or "outside" in self.kind) and "tensor memory" not in self.kind + self.detail

    @property
    def headline(self) -> str:
        build = f" only under {self.build}" if self.build else ""
        features = f", with {' '.join(self.features)}" if self.features else ""
        return " ".join(f"{self.kind}{build}{features}".split())

    def outcome(self, target: str | None, last_stage: str = LAUNCH, stderr: str = "") -> "Outcome":
        return Outcome(
            verdict=self.verdict,
            stage=self.stage or last_stage,
            target=target,
            cause=Cause.DIAGNOSTIC,
            pass_name=self.pass_name,
            message=" -- ".join(filter(None, (self.headline, " ".join(self.detail.split()))))[:600],
            stderr=stderr,
            failure=self,
        )


class Outcome(Struct, frozen=True, kw_only=True):
    verdict: Verdict = field(name="outcome")
    stage: str  # the last stage that started
    target: str | None = None
    cause: Cause | None = None
    pass_name: str | None = field(default=None, name="pass")
    message: str = ""
    signal: str | None = None
    frames: tuple[Frame, ...] = ()
    stderr: str = ""
    validation: Judgement | None = None  # of all the oracles that ran, if none found a failure
    failure: Failure | None = None  # None where the compiler failed by itself

    @property
    def shape(self) -> Shape | None:
        return self.failure.shape if self.failure else None

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.OK, Verdict.REJECTED)

    @property
    def is_past_a_limit(self) -> bool:
        return self.cause in (Cause.TIME, Cause.MEMORY)

    def is_unread(self, file_name: str) -> bool:
        """Tells whether it stopped at the parser, though its file was meant for what comes after."""
        return self.stage == PARSE and not file_name.endswith(PARSER_SUFFIX)

    def shows_a_fix(self, file_name: str) -> bool:
        """A bug's replay says nothing if its IR no longer parses, or if its result was not judged."""
        return not self.failed and not self.is_unread(file_name) and (not self.validation or self.validation.agrees)

    @property
    def is_late_refusal(self) -> bool:
        return self.verdict == Verdict.REJECTED and self.valid

    @property
    def valid(self) -> bool:
        """Tells whether the input got past the front end, or parsed and verified."""
        return self.stage not in (FRONT_END, PARSE)


class Reproduction(Struct, frozen=True):
    """How often a finding came back with its signature in fresh processes without probes."""

    reproduced: int
    tries: int


class Finding(Struct, frozen=True, kw_only=True):
    """The failures of one bug, and the raw evidence of the first."""

    format: int = 2
    id: str
    signature: str
    signature_version: int
    title: str
    harness: str
    oracle: str = OracleName.COMPILER
    reach: Reach
    evidence: Outcome
    input_file: str  # in the finding's folder
    options: dict[str, Any]
    seed: int  # of the shift that found it
    versions: dict[str, str]
    found_at: float
    timeout: float
    memory: int
    reproduction: Reproduction | None = None
    passes: dict[str, list[str]] = {}  # each stage's pipeline, up to the failure
    ir_file: str | None = None  # the IR before the failing pass or stage
    profile: Profile | None = None  # that its program keeps
    tool: tuple[str, ...] = ()  # the command that fails, with `{}` for the file


class Reduction(Struct, frozen=True, kw_only=True):
    format: int = 1
    reproduction: Reproduction
    statements: int | None = None  # in the kernel's body
    ops: int | None = None  # in the IR
    passes: tuple[str, ...] | None = None
    script_reproduces: bool | None = None  # the one in the report; None if no script can
    history: int = 0  # how many earlier inputs it needs in the same process
    runs: int = 0
    seconds: float = 0
    is_complete: bool = True  # or else its time ran out
    is_explained: bool = True  # or else trying its neighbours and its script was put off
    controls: dict[str, str] = {}  # what the emulator says of the same kernel under other options and targets

    @property
    def is_finished(self) -> bool:
        return self.is_complete and self.is_explained


class State(StrEnum):
    NEW = "new"
    CONFIRMED = "confirmed"
    DUPLICATE = "duplicate"
    INVALID = "invalid"
    FIXED = "fixed"


class Mark(Struct, frozen=True, kw_only=True):
    """What a user has said of a finding."""

    format: int = 1
    state: State = State.NEW
    link: str | None = None
    marked_at: float = 0


class Sighting(Struct, frozen=True, kw_only=True):
    """A finding's replay under another build of Triton."""

    format: int = 1
    triton: str
    signature: str | None  # None if it no longer fails
    is_readable: bool = True  # false if the replay says nothing, as where IR's syntax has changed
    tries: int = 0  # 0 in a record that may have taken another failure for a fix
    replayed_at: float


class BaselineResult(Struct, frozen=True, kw_only=True):
    """A finding's replay under the build that a campaign compares with."""

    format: int = 1
    triton: str
    library_hash: str  # the build's id
    name: str = ""  # as `--baseline` had it
    outcome: Verdict
    message: str
    is_regression: bool | None  # None if the baseline's result cannot be judged, or the bug is too seldom to tell
    replayed_at: float

    @property
    def summary(self) -> str:
        if self.is_regression:
            return f"a regression: the baseline, Triton {self.triton}, gets this input right"
        if self.is_regression is None:
            return f"whether the baseline, Triton {self.triton}, has it cannot be told"
        return (
            f"the baseline, Triton {self.triton}, "
            f"{'refuses this input' if self.outcome == Verdict.REJECTED else 'fails too'}"
        )


class Measures(Struct, frozen=True):
    shared_bytes: int
    instructions: int  # of PTX or AMDGCN
    compile_seconds: float


class Comparison(Struct, frozen=True, kw_only=True):
    """A corpus entry that the installed Triton and the baseline both compile."""

    format: int = 1
    entry: str  # its path in the campaign
    target: str | None
    ours: Measures
    baseline: Measures
    both_right: bool  # whether both results were judged, and are right
    baseline_outcome: Verdict


class Soundness(StrEnum):
    """How a user's kernel fares on one target, the worst first."""

    KERNEL_BUG = "kernel bug"
    FAILING = "failing"
    REFUSED = "refused"
    NOT_RUN = "not run"
    UNJUDGED = "unjudged"
    SOUND = "sound"


class KernelVerdict(Struct, frozen=True, kw_only=True):
    """How one launch of a user's kernel ends on one target."""

    format: int = 2
    soundness: Soundness
    reason: str = ""
    finding: str | None = None  # its id
    is_regression: bool | None = None  # whether the baseline gets it right, if it fails or is refused


class Bisection(Struct, frozen=True, kw_only=True):
    format: int = 1
    histories: dict[str, str]  # by target, such as "came in with 3.8.0, still in 3.9.0"


class Explanation(Struct, frozen=True, kw_only=True):
    """What the passing and failing neighbours of a reduced input say of its bug."""

    format: int = 1
    conditions: tuple[str, ...] = ()  # without any one of which it is gone
    suspects: tuple[str, ...] = ()  # C++ functions with their places, the likeliest first
    traits: tuple[str, ...] = ()  # the reduced input's unusual ops, types and options
    rare_functions: tuple[str, ...] = ()  # that only the failing input reached
    workarounds: tuple[str, ...] = ()  # options under which the same kernel is right, such as "num_stages=1"

    @property
    def sentence(self) -> str:
        return f"It shows only {', and only '.join(self.conditions)}." if self.conditions else ""


class Yield(Struct, array_like=True):
    executions: int = 0
    seconds: float = 0
    new_coverage: int = 0  # probes and features that were first reached
    findings: int = 0


class Refusal(Struct):
    """A diagnostic with which the compiler turned inputs down after it had accepted them as valid."""

    message: str  # with its pass or stage
    count: int = 0


class FocusStats(Struct, kw_only=True):
    names: tuple[str, ...]
    probes: int
    probes_reached: int = 0
    inputs: int = 0  # that ran more of its code than the simplest input does, or a changed line
    findings: set[str] = set()  # the ids of those that lie in it
    findings_that_ran_it: set[str] = set()  # and so may lie in it too
    statements: set[int] = set()  # the places, among its statements of Python, of those that have run


class Neighbours(Struct, kw_only=True):
    """The near misses of a kernel that a change cures."""

    right: int = 0
    failing: int = 0  # in the way that it did
    findings: set[str] = set()  # of those


class RivalStats(Struct, kw_only=True):
    """Counts the inputs that this build compiles, and that the baseline has run too."""

    compared: int = 0
    differed: int = 0
    both_right: int = 0  # of those that differ
    other_results: int = 0  # of those that differ; each build agrees with its own front end
    neighbours: dict[str, Neighbours] = {}  # by the id of a cure


class ShiftStats(Struct, kw_only=True):
    """The counts of one process's stretch of fuzzing. Only that process writes them."""

    format: int = 1
    harness: str
    engine: str
    seed: int
    triton: str
    coverage_key: str
    probes: int
    started: float
    updated: float
    resume_seconds: float | None = None  # from the start to the first new input
    cpu_seconds: float = 0
    executions: int = 0
    valid: int = 0
    compiled: int = 0
    probes_reached: int = 0
    validated: int = 0
    judged: int = 0  # of those validated
    judged_llvm: int = 0
    unjudged_llvm: dict[str, int] = {}  # by reason, of those that the emulator tried
    validation_seconds: float = 0
    unjudged: dict[str, int] = {}  # by reason
    timeline: list[tuple[float, int]] = []  # times, and the probes reached by then
    yields: dict[str, Yield] = {}  # by `mutator NAME` and by `target NAME`
    launched: int = 0  # programs checked on a GPU
    hits: dict[str, int] = {}  # by finding id
    refusals: dict[str, Refusal] = {}  # by the id of their message
    notices: list[str] = []
    grew_at: float | None = None  # when an input last reached something new
    focus: FocusStats | None = None
    rival: RivalStats | None = None
