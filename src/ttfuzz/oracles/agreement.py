"""Holds the emulator to the hardware: one compilation runs both ways, and the two verdicts are compared."""

from enum import StrEnum
from typing import NamedTuple

from ttfuzz.compiler.stages import backend_for
from ttfuzz.compiler.targets import Target
from ttfuzz.device.trial import Trial
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.verdict import defect_of
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.task import collect
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.isolation.worker import in_fork
from ttfuzz.oracles import trials
from ttfuzz.oracles.launcher import Launcher
from ttfuzz.store.records import Verdict

OLDER_TARGET = "cuda:80"  # whose PTX all later GPUs run
_PREPARING_SECONDS = 60


class Agreement(StrEnum):
    BOTH_RIGHT = "right on both"
    BOTH_FAIL = "fails on both"
    RACE = "a race that changed nothing on the GPU"
    STRAY = "a stray access that changed nothing on the GPU"
    ONLY_EMULATOR = "fails only on the emulator"
    ONLY_GPU = "fails only on the GPU"
    NOT_COMPARED = "not compared"


DISAGREEMENTS = (Agreement.ONLY_EMULATOR, Agreement.ONLY_GPU)


class Comparison(NamedTuple):
    agreement: Agreement
    on_emulator: str = ""
    on_gpu: str = ""


class _Emulated(NamedTuple):
    trial: Trial
    verdict: Verdict
    message: str


def _emulated(kernel: KernelInput, gpu: Target, data_sets: int) -> _Emulated | str:
    compilation = collect(kernel, Compilation({Artefact.LLVM_IR, *trials.ARTEFACTS}))
    artefacts, metadata = compilation.artefacts, compilation.metadata
    if Artefact.BINARY not in artefacts:
        return "it does not compile"
    try:
        expected, lowered = kernel.expectations(data_sets), Lowered.of(artefacts[Artefact.LLVM_IR], metadata)
        defect = next(filter(None, (defect_of(lowered, each) for each in expected)), None)
    except UnjudgedError as error:
        return str(error)
    if kernel.target_name() != str(gpu):
        backend = backend_for(gpu)
        artefacts[Artefact.BINARY] = backend.stages(backend.parse_options({}))["cubin"](
            artefacts[Artefact.ASSEMBLY], metadata
        )
    trial = trials.trial_around(kernel, trials.binary_of(kernel, compilation), expected)
    if not defect:
        return _Emulated(trial, Verdict.OK, "")
    return _Emulated(trial, defect.verdict, f"{defect.kind.replace('{}', 'an op')}: {defect.detail}")


def compare(kernel: KernelInput, launcher: Launcher, data_sets: int = 1) -> Comparison:
    """Takes a kernel for the GPU's own target, or for the older one."""
    gpu = Target.parse(launcher.info.target)
    emulated: _Emulated | str | None = in_fork(lambda: _emulated(kernel, gpu, data_sets), None, _PREPARING_SECONDS)
    if not isinstance(emulated, _Emulated):
        return Comparison(Agreement.NOT_COMPARED, emulated or "it does not compile")
    seen = launcher.check(emulated.trial).stock
    if seen.skipped:
        return Comparison(Agreement.NOT_COMPARED, emulated.message, seen.skipped)
    if seen.fault:
        agreement = Agreement.ONLY_GPU if emulated.verdict == Verdict.OK else Agreement.BOTH_FAIL
        return Comparison(agreement, emulated.message, f"{seen.fault.kind}: {seen.fault.detail}")
    if emulated.message.startswith("stray access"):  # the hardware only notices one that leaves its whole allocation
        return Comparison(Agreement.STRAY, emulated.message)
    by_verdict = {Verdict.OK: Agreement.BOTH_RIGHT, Verdict.SANITIZER_FAILURE: Agreement.RACE}
    return Comparison(by_verdict.get(emulated.verdict, Agreement.ONLY_EMULATOR), emulated.message)
