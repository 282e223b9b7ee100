"""Proves that the fuzzer works on this machine, by making each part do its job once."""

import ctypes
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct

from ttfuzz.compiler.binary import native
from ttfuzz.compiler.targets import DEFAULT_TARGETS, Scope
from ttfuzz.compiler.versions import versions
from ttfuzz.coverage.memory import IS_X86_64, writable_code
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.unusable import unusable_targets
from ttfuzz.isolation.child import Child
from ttfuzz.isolation.limits import Limits
from ttfuzz.oracles.emulation import Emulation
from ttfuzz.store.entry import has_header
from ttfuzz.store.records import Outcome, Verdict

_OPTIONAL_TOOLS = {
    "afl-fuzz": "the AFL++ engine (Debian: afl++)",
    "afl-cmin": "`ttfuzz cmin` (Debian: afl++)",
    "llvm-symbolizer": "file and line for a frame's offset (Debian: llvm-22)",
}
_KERNEL = """import triton
import triton.language as tl
SIGNATURE = {"x": "*fp32"}
@triton.jit
def kernel(x):
    tl.store(x, tl.sum(tl.load(x + tl.arange(0, 256)), 0))
"""
_PLANT = "from ttfuzz.campaign.doctor import {0}\n{0}()\n"
_COALESCE_PASS = "_ZN4mlir6triton3gpu12CoalescePass14runOnOperationEv"
_FAULT = bytes.fromhex("31c0 8800")  # xor eax, eax; mov [rax], al
_SPIN = bytes.fromhex("ebfe")  # jmp self


class Check(Struct, frozen=True):
    name: str
    ok: bool
    detail: str
    required: bool = True


def _plant(code: bytes, stand_in: Callable[[], object]) -> None:
    """Overwrites the start of a real pass. Only the worker that runs this is affected."""
    library = native.libraries()[0]
    offset = library.find_function(_COALESCE_PASS)
    if offset is None or not IS_X86_64:
        stand_in()  # fail outside the compiler instead
        return
    with writable_code(library.base + offset, len(code)) as place:
        place[:] = list(code)


def plant_crash() -> None:
    _plant(_FAULT, lambda: ctypes.string_at(0))


def plant_hang() -> None:
    _plant(_SPIN, signal.pause)


def _describe(outcome: Outcome) -> str:
    return " ".join(filter(None, (outcome.verdict, outcome.signal, "in", outcome.pass_name or outcome.stage)))


def _check_mutator() -> Check:
    """Only our mutator writes entries with a header, and libFuzzer keeps only those whose counters it saw."""
    with tempfile.TemporaryDirectory(prefix="ttfuzz-") as scratch:
        corpus = Path(scratch, "corpus")
        corpus.mkdir()
        for seed in range(1, 6):  # a real bug may end a run before it has kept anything
            target = [sys.executable, "-m", "ttfuzz.engines.standalone", "kernel"]
            run = Child([*target, str(corpus), "-runs=12", f"-seed={seed}"], cwd=scratch).wait()
            if kept := sum(has_header(path.read_bytes()) for path in corpus.iterdir()):
                break
    detail = f"Atheris kept {kept} structured mutants" if kept else run.last_words()
    return Check("custom mutator", kept > 0, detail)


def examine() -> Iterator[Check]:
    yield Check("compiler", True, ", ".join(f"{name} {version}" for name, version in versions().items()))
    unusable = unusable_targets(DEFAULT_TARGETS)
    usable = [each for each in DEFAULT_TARGETS if each not in unusable]
    for name, each in unusable.items():
        yield Check(name, False, f"left out: {each.reason}", required=False)
    if not usable:
        yield Check("targets", False, "this Triton compiles for none")
        return
    notices: list[str] = []
    feedback = instrument(Scope.TRITON, [], notices.append)
    with Executor(Limits(), feedback) as executor:
        outcomes = [executor.run(each) for each in ProgramKind(usable).simplest()]
        broken = [f"{outcome.target}: {outcome.message}" for outcome in outcomes if outcome.verdict != Verdict.OK]
        yield Check("targets", not broken, "; ".join(broken) or f"compiled for {', '.join(usable)}")
        executor.run(KernelFile(_KERNEL))
        fired = int((feedback.hits() < feedback.probe_count).sum())
        yield Check("probes", fired > 0, notices[0] if notices else f"{fired:,} of {feedback.probe_count:,} fired")
    yield _check_mutator()

    plants: tuple[tuple[str, Callable[[], None], Limits, Verdict], ...] = (
        ("planted crash", plant_crash, Limits(), Verdict.COMPILE_CRASH),
        ("planted hang", plant_hang, Limits(seconds=2), Verdict.COMPILE_TIMEOUT),
    )
    for name, plant, limits, verdict in plants:
        with Executor(limits) as executor:
            outcome = executor.run(KernelFile(_PLANT.format(plant.__name__) + _KERNEL))
        is_real_signal = outcome.signal == ("SIGSEGV" if plant is plant_crash else None)
        yield Check(name, outcome.verdict == verdict and is_real_signal, _describe(outcome))

    with Executor(Limits()) as executor:
        outcome = executor.run(Task(KernelFile(_KERNEL), (Emulation(),)))
    is_judged = bool(outcome.validation and outcome.validation.judged)
    yield Check(
        "emulator",
        is_judged,
        "it ran a reduction" if is_judged else outcome.message or "it could not judge a reduction",
    )
    for tool, purpose in _OPTIONAL_TOOLS.items():
        path = shutil.which(tool)
        yield Check(tool, path is not None, path or f"missing; it gives {purpose}", required=False)
