"""The jobs that an input may take on beside being compiled. Each role's own methods answer for one that has not."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from ttfuzz.execution.input import Input
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.launch.provenance import Provenance
from ttfuzz.program.spec import ProgramSpec
from ttfuzz.store.records import Finding, Outcome

_SCHEDULING_FLAGS = ("flatten", "warp_specialize", "disallow_acc_multi_buffer", "disable_licm", "can_reorder")


class Role:
    @classmethod
    def of(cls, subject: Input) -> Self:
        return subject if isinstance(subject, cls) else cls()


class Launchable(Role):
    """It knows something of how its kernel is run."""

    def program(self) -> ProgramSpec | None:
        """Returns the generated program that it is. Such an input's behaviour is known to be defined."""
        return None

    def origin(self) -> str | None:
        """Returns the word from which `program.launch` has its launch."""
        return None

    def provenance(self) -> Provenance | None:
        """Returns the user's kernel that it is, or that it was made from."""
        return None

    def is_variant(self) -> bool:
        """Tells whether a campaign has made it from a user's kernel."""
        provenance = self.provenance()
        return provenance is not None and provenance.changes is not None


class Contrast(NamedTuple):
    """An input that differs from another in one respect."""

    aspect: str  # "target", "num_warps", or "feature" for anything that is there or is not
    own: str  # the other input's value, such as "cuda:100" or "fp64"
    value: str
    input: Input

    @property
    def option(self) -> str | None:
        """Gives the option that it sets, if it computes the same and differs only in that."""
        name, _, own = self.own.replace(" > ", "=").partition("=")
        if self.aspect == "num_warps":
            return f"num_warps={self.value}"
        if name in _SCHEDULING_FLAGS and own == "True":
            return f"{name}=False"
        return f"{name}={self.value}" if own and self.value else None


class ReportSection(NamedTuple):
    title: str
    prose: str = ""
    code: str = ""
    language: str = ""


class Reportable(Role):
    """It writes its own parts of a report."""

    def sizes(self) -> dict[str, Any]:
        """Returns those fields of a Reduction that apply to it."""
        return {}

    def is_fair(self, outcome: Outcome) -> bool:
        """Tells whether this failure of a reducer's candidate is a bug, and not the loss of a prerequisite."""
        return True

    def contrasts(self) -> Iterable[Contrast]:
        """Yields a few inputs from which to tell what a bug of this one takes, the most telling first."""
        return ()

    def script(self) -> str | None:
        """Returns Python that compiles it with Triton alone, and leaves the result in `output`."""
        return None

    def shows_wrong_result(self) -> bool:
        """Tells whether its script fails on a wrong result with no further check."""
        return False

    def output_ir(self) -> str | None:
        """Returns the IR that its own list of passes gives."""
        return None

    def lit_test(self, finding: Finding) -> str | None:
        return None

    def helper_files(self, finding: Finding) -> dict[str, str]:
        """Returns further files for a reduction's folder."""
        return {}

    def report_section(self, finding: Finding) -> ReportSection | None:
        return None


@dataclass(frozen=True)
class Lifting:
    """What an input needs in order to choose the cases of its GPU test."""

    run: Callable[[Input], Outcome]
    is_same_bug: Callable[[Outcome], bool]
    failure: Outcome


@dataclass(frozen=True)
class LiftedCase:
    """One thing that a lifted test compiles and launches."""

    name: str
    target: str
    expectation: Expectation | str  # or why it cannot be launched
    kernel: str | None = None  # a kernel file
    ir: str | None = None  # MLIR, in place of a kernel
    options: dict[str, int] = field(default_factory=dict)  # in place of the kernel's own
    passes: tuple[Any, ...] = ()  # that the MLIR goes through before the stock pipeline
    llvm_ir: str | None = None  # takes the place of the kernel's, and is compared with itself unoptimised
    origin: str | None = None  # of its launch


class Liftable(Role):
    """It can become a GPU test."""

    def lifted(self, lifting: Lifting) -> list[LiftedCase] | str:
        """Returns the cases of that test, or why there can be none."""
        return "the input is no kernel"
