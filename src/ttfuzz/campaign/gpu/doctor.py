"""Proves that each run-time outcome fires, by launching a faulty binary in the place of a right one."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from ttfuzz.campaign.doctor import Check
from ttfuzz.choices import RandomChoices
from ttfuzz.device.sanitizer import find_sanitizer, sanitize_all
from ttfuzz.device.trial import Binary, Build
from ttfuzz.inputs.kernel import KernelFile, KernelInput
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.isolation.worker import in_fork
from ttfuzz.oracles.agreement import DISAGREEMENTS, OLDER_TARGET, Agreement, compare
from ttfuzz.oracles.launcher import Launcher
from ttfuzz.oracles.trials import other_build, trial_around
from ttfuzz.store.errors import InternalError
from ttfuzz.store.records import Language, Verdict

_KERNEL = """import triton
import triton.language as tl

TARGET = "{target}"
SIGNATURE = {{"x": "*i32", "out": "*i32"}}


@triton.jit
def clock():
    return tl.inline_asm_elementwise("mov.u64 $0, %globaltimer;", "=l", [], tl.int64, False, 1)


@triton.jit
def wait(nanoseconds: tl.constexpr):
    start = clock()
    while clock() - start < nanoseconds:
        pass


@triton.jit
def kernel(x, out):
    lanes = tl.program_id(0) * 128 + tl.arange(0, 128)
    value = tl.load(x + lanes)
    {statement}
    tl.store(out + lanes, value)
"""
_COMPARED = 24  # generated programs
_PLANTS = (
    ("nothing planted", "pass", None),
    ("planted wrong value", "value += lanes == 77", Verdict.WRONG_RESULT),
    ("planted stray write", "tl.store(out - 1, 0)", Verdict.RUNTIME_CRASH),
    ("planted illegal access", "value += tl.load(x + 2**44)", Verdict.RUNTIME_CRASH),
    ("planted hang", "wait(8 * 10**9)", Verdict.RUNTIME_CRASH),
    ("planted race", "value += (clock() % 1000003).to(tl.int32)", Verdict.NON_DETERMINISM),
    ("planted slowness", "wait(2 * 10**6)", Verdict.PERFORMANCE_PATHOLOGY),
    ("planted stray read", "tl.load(x + 2**15 + 1, volatile=True)", Verdict.SANITIZER_FAILURE),
)


def _binary(kernel: KernelInput) -> Binary:
    if not (binary := other_build(kernel, Build.STOCK)):
        raise InternalError("a planted kernel does not compile")
    return binary


def _check_emulator(launcher: Launcher) -> Check:
    targets = [launcher.info.target, *([OLDER_TARGET] if int(launcher.info.target.partition(":")[2]) > 80 else [])]
    kinds = [ProgramKind([target], languages=tuple(Language)) for target in targets]
    results = [compare(kinds[seed % len(kinds)].generate(RandomChoices(seed)), launcher) for seed in range(_COMPARED)]
    counts = Counter(each.agreement for each in results)
    differences = [" | ".join(each) for each in results if each.agreement in DISAGREEMENTS]
    detail = "; ".join([", ".join(f"{count} {name}" for name, count in counts.most_common()), *differences])
    return Check("emulator against the GPU", counts[Agreement.BOTH_RIGHT] > 0 and not differences, detail)


def examine_gpu() -> Iterator[Check]:
    launcher, sanitizer = Launcher(seconds=2), find_sanitizer()
    try:
        yield Check("GPU", True, f"{launcher.info.name}, {launcher.info.target}, {launcher.info.driver}")
        kernel = KernelFile(_KERNEL.format(target=launcher.info.target, statement="pass"))
        right = _binary(kernel)
        trial = in_fork(lambda: trial_around(kernel, right), None)
        assert trial
        for name, statement, verdict in _PLANTS:
            planted = _binary(KernelFile(_KERNEL.format(target=trial.target, statement=statement)))
            others = [replace(right, build=build) for build in tuple(Build)[1:3]]
            faulty = replace(trial, binaries=(planted, *others))
            fault = launcher.check(faulty).fault
            if not fault and sanitizer and verdict in (None, Verdict.SANITIZER_FAILURE):
                result = sanitize_all(sanitizer, [faulty])
                if result.unchecked:
                    yield Check(name, False, f"compute-sanitizer could not run: {result.unchecked[0]}")
                    continue
                fault = result.faults.get(0)
            elif verdict == Verdict.SANITIZER_FAILURE:
                yield Check(name, False, "compute-sanitizer is missing (it is in the CUDA toolkit)", required=False)
                continue
            yield Check(
                name, (fault and fault.verdict) == verdict, f"{fault.verdict}: {fault.kind}" if fault else "no failure"
            )
        yield _check_emulator(launcher)
    finally:
        launcher.close()
