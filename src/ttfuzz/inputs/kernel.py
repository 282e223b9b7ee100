"""A kernel file as an input. It goes through Triton's whole pipeline."""

import hashlib
import os
import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from triton.compiler.errors import CompilationError

from ttfuzz.compiler.second_opinion import Disagreement, corrected, disagreement
from ttfuzz.compiler.source import Kernel, load_kernel, refused_line
from ttfuzz.compiler.stages import compile_kernel, first_module
from ttfuzz.compiler.targets import DEFAULT_TARGETS, FALLBACK_TARGET, why_no_launch
from ttfuzz.execution.compilation import Artefact
from ttfuzz.execution.input import Input, Shrinking
from ttfuzz.execution.progress import Progress
from ttfuzz.execution.task import CompilerError
from ttfuzz.inputs import contrasts, scripts
from ttfuzz.inputs.around.variables import typed_variables
from ttfuzz.inputs.roles import Contrast, Launchable, Liftable, LiftedCase, Lifting, Reportable, ReportSection
from ttfuzz.ir.interpreter import MOST_STEPS, UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation, expectation_from, module_from, require_plain, whole_grid
from ttfuzz.isolation.worker import in_fork
from ttfuzz.launch.provenance import TEXTBOOK, Provenance, provenance_in
from ttfuzz.program import codec
from ttfuzz.program.kernel_file import without_data
from ttfuzz.program.launch import launch_from, origin_in
from ttfuzz.review.review import review
from ttfuzz.shrink.sources import reduce_source, statement_count
from ttfuzz.source.text import Assigned
from ttfuzz.store.errors import InputError
from ttfuzz.store.profile import load_profile
from ttfuzz.store.records import FRONT_END, LAUNCH, Finding, OracleName, Outcome, Reach, Verdict

COMMON_TARGET = "cuda:90"
#: Other options to try a kernel under.
CONFIGURATIONS = (*({"num_warps": n} for n in (4, 8, 2)), {"num_stages": 1}, {"num_stages": 3}, {"num_ctas": 1})
_PLAIN_TARGET = re.compile(r"""(?m)^TARGET = ["']([^"'\n]*)["'][ \t]*(?:#.*)?$""")
_LOOP_STAGES = re.compile(r"\bnum_stages=\d+")
_NEIGHBOURS, _MOST_TRIED = 3, 60
_INTERPRETING_SECONDS = 60
_MOST_QUOTED = 100
_PLAINEST = """import triton
import triton.language as tl

TARGET = "{target}"
SIGNATURE = {{"x": "*fp32"}}


@triton.jit
def kernel(x):
    tl.store(x + tl.arange(0, 64), 1.0)
"""


def has_computed_target(text: str) -> bool:
    """Tells whether only executing this kernel file gives its target."""
    return len(re.findall(r"\bTARGET\b", text)) > len(_PLAIN_TARGET.findall(text))


def expectation_or_reason(work: Callable[[], Expectation]) -> Expectation | str:
    def attempt() -> Expectation | str:
        try:
            return work()
        except UnjudgedError as error:
            return f"safe bounds cannot be established: the interpreter met {error}"
        except (CompilationError, RuntimeError) as error:
            return f"safe bounds cannot be established: the front end fails with {type(error).__name__}"

    too_long: Expectation | str = "safe bounds cannot be established: interpreting it does not end"
    return in_fork(attempt, too_long, _INTERPRETING_SECONDS)


@dataclass(frozen=True, kw_only=True)
class KernelInput(Input, Launchable, Reportable, Liftable):
    """What users' kernels and generated programs have in common."""

    filename: str = "kernel.py"
    target: str | None = None  # overrides the file's
    overrides: tuple[tuple[str, int], ...] = ()  # of the file's options
    harness = codec.HARNESS
    suffix = ".py"
    is_source = True

    if TYPE_CHECKING:

        @property
        def text(self) -> str: ...

    @abstractmethod
    def expectations(self, count: int = 1) -> list[Expectation]:
        """Returns up to so many launches with their results. Raises UnjudgedError if there is none."""

    @abstractmethod
    def neighbours(self) -> Iterable["KernelInput"]: ...

    def load(self) -> Kernel:
        kernel = load_kernel(self.text, self.filename, self.target)
        return replace(kernel, options=kernel.options | dict(self.overrides))

    def compile(self, progress: Progress) -> None:
        kernel = self.load()
        progress.target, progress.compilation.kernel = str(kernel.target), kernel
        if Artefact.BINARY in progress.compilation.wanted:  # a sanitizer's report is placed by the kernel's name
            name = f"kernel_{hashlib.sha256(self.text.encode()).hexdigest()[:10]}"
            kernel.source.fn._repr = lambda specialisation: name
        try:
            compile_kernel(kernel, progress, progress.compilation.metadata)
        except CompilationError as error:
            if line := refused_line(error, kernel.source.fn):  # in the form that MLIR's diagnostics have
                os.write(2, os.fsencode(f"{self.filename}:{line}:0: note: the front end stopped here\n"))
            raise
        is_as_launched = self.provenance() and not self.is_variant()
        if is_as_launched and (reason := why_no_launch(progress.compilation.metadata, kernel.target)):
            progress.publish(LAUNCH)
            raise CompilerError(reason, Verdict.REJECTED)

    def line_of(self, outcome: Outcome) -> str | None:
        found = re.search(rf'{re.escape(Path(self.filename).name)}"?:(\d+):', outcome.stderr)
        lines = self.text.splitlines() if found else []
        if not found or not 0 < int(found[1]) <= len(lines):
            return None
        return f"line {found[1]}, `{lines[int(found[1]) - 1].strip()[:_MOST_QUOTED]}`"

    def target_name(self) -> str:
        return self.target or str([FALLBACK_TARGET, *_PLAIN_TARGET.findall(self.text)][-1])

    def overridden(self, target: str | None, passes: tuple[str, ...] | None = None) -> Input:
        return replace(self, target=target or self.target)

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.KERNEL

    def sizes(self) -> dict[str, Any]:
        return {"statements": statement_count(self.text)}

    def script(self) -> str:
        text = without_data(self.text)
        text = (text if has_computed_target(text) else re.sub(r"(?m)^TARGET = .*\n", "", text)).rstrip()
        options = ", options=OPTIONS" if scripts.defines(text, "OPTIONS") else ""
        head, found, rest = text.partition("import triton.language as tl\n")
        needed = "from triton.backends.compiler import GPUTarget\n" + scripts.GLUON_IMPORT * scripts.is_gluon(text)
        text = f"{head}{found}{needed}{rest}" if found else f"{text}\n\n\nimport triton\n{needed}"
        target = scripts.gpu_target(self.target_name())
        compiled = f"triton.compile(source, target={target}{options})"
        return (
            f"{text.rstrip()}\n\n{scripts.driver_for(text, target)}\n"
            f"source = {scripts.ast_source(text)}\noutput = {compiled}.kernel\n"
        )

    def report_section(self, finding: Finding) -> ReportSection | None:
        reviewed = self._review_section(finding)
        if not (provenance := self.provenance()) or provenance.file == TEXTBOOK:
            return reviewed
        section = reviewed or ReportSection("Where the kernel comes from")
        return section._replace(prose=f"It was made from {provenance.sentence}. {section.prose}".rstrip())

    def _review_section(self, finding: Finding) -> ReportSection | None:
        profile, lines = finding.profile or load_profile(), self.text.splitlines()
        try:
            remarks = review(self.text, profile)
        except InputError:
            return None  # it is too large
        listed = (f"{r.severity} {r.rule}: {r.message}\n    {lines[r.line - 1].strip()[:160]}" for r in remarks)
        is_unsound = any(each.severity == "P0" for each in remarks)
        if not finding.profile:
            doubts = "\n".join(line for line in listed if line.startswith("P0"))
            return ReportSection("The kernel itself may be at fault", code=doubts) if is_unsound else None
        verdict = "It breaks a P0 rule, so the fault may be the kernel's." if is_unsound else "It breaks no P0 rule."
        return ReportSection("Review of the kernel", f"Under the profile {profile.name}. {verdict}", "\n".join(listed))

    def with_plain_options(self, options: Mapping[str, Any]) -> Iterator[Contrast]:
        """Takes its own options. A loop is pipelined by default, so turning that off is tried too."""
        has_loop = re.search(r"\bfor \w+ in\b", self.text)
        if has_loop and (options.get("num_stages") != 1 or _LOOP_STAGES.search(self.text)):
            unpipelined = replace(self._without_loop_stages(), overrides=(("num_stages", 1),))
            yield Contrast(contrasts.FEATURE, "num_stages > 1", "1", unpipelined)
        if (count := options.get("num_ctas", 1)) != 1:
            yield Contrast(contrasts.FEATURE, f"num_ctas={count}", "1", replace(self, overrides=(("num_ctas", 1),)))

    def _without_loop_stages(self) -> "KernelInput":
        return self

    def case(self, name: str, launch_number: int = 1) -> LiftedCase:
        expectation = expectation_or_reason(lambda: self.expectations(launch_number)[-1])
        return LiftedCase(
            name,
            self.target_name(),
            expectation,
            self.file()[1].decode(),
            options=dict(self.overrides),
            origin=self.origin(),
        )

    def lifted(self, lifting: Lifting) -> list[LiftedCase]:
        """A pass that crashes on one shape often miscompiles the next, so a crash brings its neighbours along."""
        candidates = islice(self.neighbours(), _MOST_TRIED) if lifting.failure.verdict == Verdict.COMPILE_CRASH else ()
        compiling = islice((each for each in candidates if lifting.run(each).verdict == Verdict.OK), _NEIGHBOURS)
        return [self.case("original"), *(each.case(f"neighbour_{at}") for at, each in enumerate(compiling, 1))]


@dataclass(frozen=True)
class KernelFile(KernelInput):
    """A kernel that someone wrote or edited."""

    text: str

    def file(self) -> tuple[str, bytes]:
        if self.target in (None, replace(self, target=None).target_name()):
            return "kernel.py", self.text.encode()
        return "kernel.py", f'{self.text.rstrip()}\n\n\nTARGET = "{self.target}"\n'.encode()

    def origin(self) -> str | None:
        return origin_in(self.text)

    def provenance(self) -> Provenance | None:
        return provenance_in(self.text)

    def shrunk(self, shrinking: Shrinking) -> Input:
        def holds(text: str) -> bool:
            return shrinking.holds(replace(self, text=text))

        failure = shrinking.failure.failure
        is_run = bool(failure and failure.oracle in (OracleName.VALIDATION, OracleName.EMULATOR))
        variables = in_fork(self._variables, list[Assigned](), _INTERPRETING_SECONDS)
        text = reduce_source(self.text, holds, shrinking.should_stop, is_run=is_run, variables=variables)
        return replace(self, text=text)

    def _variables(self) -> list[Assigned]:
        with suppress(InputError):
            return [] if scripts.is_gluon(self.text) else typed_variables(self.file()[1].decode())[1]
        return []

    def expectations(self, count: int = 1) -> list[Expectation]:
        expected, misread = self._two_opinions()
        return [corrected(expected, misread) if misread else expected]

    def _two_opinions(self) -> tuple[Expectation, Disagreement | None]:
        """Gives what its first IR computes, and where Triton's interpreter reads its Python otherwise."""
        kernel = self.load()
        require_plain(kernel.options)
        module, known = first_module(kernel), launch_from(self.origin())
        names, is_variant = kernel.arguments, self.is_variant()
        expected = expectation_from(module, known, MOST_STEPS, names=names, choose=whole_grid, is_variant=is_variant)
        with suppress(UnjudgedError):
            return expected, disagreement(kernel, module_from(module), expected, _INTERPRETING_SECONDS)
        return expected, None

    def _without_loop_stages(self) -> KernelInput:
        return replace(self, text=_LOOP_STAGES.sub("num_stages=1", self.text))

    def neighbours(self) -> Iterable[KernelInput]:
        yield replace(self, target=COMMON_TARGET)
        yield from (replace(self, overrides=tuple(each.items())) for each in CONFIGURATIONS)

    def contrasts(self) -> Iterable[Contrast]:
        options: dict[str, Any] = in_fork(lambda: self.load().options, {})
        yield from self.with_plain_options(options)
        for aspect, own, value, text in contrasts.of_text(self.text):
            yield Contrast(aspect, own, value, replace(self, text=text))
        warps, own_target = options.get("num_warps", 4), self.target_name()
        for count in contrasts.other_warps(warps):
            yield Contrast(contrasts.WARPS, str(warps), str(count), replace(self, overrides=(("num_warps", count),)))
        for target in (each for each in DEFAULT_TARGETS if each != own_target):
            yield Contrast(contrasts.TARGET, own_target, target, replace(self, target=target))


def plainest_kernel(target: str) -> KernelFile:
    return KernelFile(_PLAINEST.format(target=target))


@dataclass(frozen=True)
class CapturedLaunch(KernelFile):
    """A script's launch, with what running it within that script has shown."""

    bug: str | None = None
    known_gap: str | None = None
    refused_at: str | None = None  # the line of the user's own file, if the front end refused it there

    def compile(self, progress: Progress) -> None:
        super().compile(progress)
        if not self.bug:
            return
        is_misread = in_fork(self._is_misread, False, _INTERPRETING_SECONDS)
        if is_misread and Artefact.FIRST_MLIR in progress.compilation.wanted:
            return  # validation follows, and puts it on the front end
        progress.publish(LAUNCH)
        hint = "; `--validate` shows that Triton's front end misreads the kernel" if is_misread else ""
        raise CompilerError(self.bug + hint, Verdict.KERNEL_BUG)

    def _is_misread(self) -> bool:
        with suppress(UnjudgedError):
            return self._two_opinions()[1] is not None
        return False

    def line_of(self, outcome: Outcome) -> str | None:
        if outcome.stage == FRONT_END and self.refused_at:
            return self.refused_at
        return (super().line_of(outcome) or "").partition(", ")[2] or None  # the numbers are not the user's

    def gap(self) -> str | None:
        return self.known_gap

    def shrunk(self, shrinking: Shrinking) -> Input:
        """What is known of the launch does not hold for a smaller kernel."""
        return KernelFile(self.text, filename=self.filename, target=self.target, overrides=self.overrides).shrunk(
            shrinking
        )
