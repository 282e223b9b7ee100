"""How much the emulator judges, how fast, and whether a GPU agrees with it."""

import argparse
import os
import statistics
import time
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from benchmarks.common import Figures
from ttfuzz.campaign.gpu.kernels import prepare_forks
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.verdict import defect_of
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import warm_up
from ttfuzz.execution.task import Task, collect
from ttfuzz.inputs.kernel import KernelInput
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.program import DATA_SETS, Program, kernel_input
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import in_fork, in_workers
from ttfuzz.oracles.agreement import OLDER_TARGET, Agreement, Comparison, compare
from ttfuzz.oracles.emulation import Validation
from ttfuzz.oracles.launcher import Launcher, find_gpu
from ttfuzz.store.records import Language, Level, OracleName, Verdict
from ttfuzz.triage.identity.signature import signature
from ttfuzz.triage.regress.regressions import case_folders, read_case

Named = tuple[str, int, Language]  # a program's target, seed and language
_kind = cache(lambda target, language: ProgramKind([target], languages=[language]))
_launcher = cache(Launcher)
_TRIES_OF_A_RACE = 10
_AT_RUN_TIME = (Verdict.WRONG_RESULT, Verdict.RUNTIME_CRASH, Verdict.SANITIZER_FAILURE, Verdict.NON_DETERMINISM)


def jobs() -> int:
    return len(os.sched_getaffinity(0))


def programs(args: argparse.Namespace, targets: tuple[str, ...]) -> list[Named]:
    """Also warms the compiler up for the forks that make them."""
    for target in targets:
        prepare_forks(target)
        warm_up(_kind(target, args.language).warm_up_tasks())
    return [(targets[at % len(targets)], args.seed * 10**6 + at, args.language) for at in range(args.count)]


def program(target: str, seed: int, language: Language) -> Program:
    return _kind(target, language).generate(RandomChoices(seed))


def lowered(subject: Program) -> tuple[str, dict[str, object]] | None:
    compilation = collect(subject, Compilation({Artefact.LLVM_IR}, stops_early=True))
    return (text, compilation.metadata) if (text := compilation.artefacts.get(Artefact.LLVM_IR)) else None


def _keep(args: argparse.Namespace, named: Named) -> str:
    name = f"{named[0].replace(':', '-')}-{named[1]}.py"
    if args.keep:
        Path(args.keep).mkdir(parents=True, exist_ok=True)
        Path(args.keep, name).write_text(program(*named).text)
    return name


def _seconds(subject: Program) -> float | None:
    """Includes parsing, and leaves out the reference."""
    if not (made := lowered(subject)):
        return None
    expected, oracle, started = subject.expectations()[0], Validation.for_campaign(), time.process_time()
    assert oracle
    with suppress(UnjudgedError):
        defect_of(Lowered.of(*made), expected, oracle.emulated_steps)
    return time.process_time() - started


def _judged(named: Named) -> tuple[str, str, float | None]:
    """Returns how it ended, why, and the emulator's time."""
    subject, oracle = program(*named), Validation.for_campaign()
    assert oracle
    with Executor(Limits()) as executor:
        outcome = executor.run(Task(subject, (oracle,)))
    if outcome.failure and outcome.failure.oracle in (OracleName.EMULATOR, OracleName.VALIDATION):
        return "failed", str(signature(outcome)), None
    if outcome.verdict != Verdict.OK or not (check := outcome.validation):
        return "not compiled", "", None
    ending = "judged" if check.through == Level.LLVM else "unjudged"
    return (
        ending,
        check.llvm_reason or check.reason,
        in_fork(partial(_seconds, subject), None) if named[1] % 5 == 0 and ending == "judged" else None,
    )


def emulation(args: argparse.Namespace) -> Figures:
    """Of fresh programs that compile, the share judged through LLVM IR; the emulator's time; and what it finds."""
    chosen = programs(args, DEFAULT_TARGETS)
    endings, reasons, failures, seconds = (
        defaultdict[str, Counter[str]](Counter),
        Counter[str](),
        defaultdict[str, list[str]](list),
        [],
    )
    for named, (ending, reason, spent) in zip(chosen, in_workers(_judged, chosen, jobs()), strict=True):
        endings[named[0]][ending] += 1
        seconds += [spent] if spent else []
        if ending == "failed":
            failures[reason].append(_keep(args, named))
        elif ending == "unjudged":
            reasons[reason] += 1
    compiled = {target: each.total() - each["not compiled"] for target, each in endings.items()}
    return {
        "programs": len(chosen),
        "compiled": sum(compiled.values()),
        "judged_llvm": {target: 1 - endings[target]["unjudged"] / count for target, count in compiled.items() if count},
        "median_ms": 1000 * statistics.median(seconds),
        "mean_ms": 1000 * statistics.mean(seconds),
        "unjudged": dict(reasons.most_common()),
        "failures": {name: f"{len(files)}, such as {' '.join(files[:3])}" for name, files in failures.items()},
    }


def _compared(named: Named) -> Comparison:
    return compare(program(*named), _launcher())


def hardware(args: argparse.Namespace) -> Figures:
    """Runs fresh programs on the emulator and on this machine's GPU, for its own target and for cuda:80."""
    gpu = find_gpu()
    chosen, counts, others = programs(args, (gpu.target, OLDER_TARGET)), defaultdict[str, Counter[str]](Counter), {}
    for named, found in zip(chosen, in_workers(_compared, chosen, jobs()), strict=True):
        counts[named[0]][found.agreement] += 1
        if found.agreement == Agreement.NOT_COMPARED:
            counts["not compared because"][found.on_gpu or found.on_emulator] += 1
        if found.agreement not in (Agreement.BOTH_RIGHT, Agreement.NOT_COMPARED):
            others[_keep(args, named)] = " | ".join(found)
    return {"gpu": gpu.name, **{target: dict(each) for target, each in counts.items()}, "others": others}


def _confirmed(kernel: KernelInput) -> Comparison:
    for _ in range(_TRIES_OF_A_RACE):
        if (found := compare(kernel, _launcher(), DATA_SETS)).agreement != Agreement.RACE:
            break
    return found


def cases(args: argparse.Namespace) -> Figures:
    """What the emulator and this machine's GPU make of each wrong result, race and fault among the --expect cases."""
    gpu, kernels = find_gpu(), {}
    for home in case_folders(Path(args.expect or "tests/regressions")):
        case = read_case(home)
        if (case.signature or "").startswith(_AT_RUN_TIME) and case.input_file.endswith(".py"):
            kernel = kernel_input((home / case.input_file).read_text())
            if kernel.target_name() in (gpu.target, OLDER_TARGET):
                kernels[home.name] = kernel
    found = in_workers(lambda name: _confirmed(kernels[name]), list(kernels), jobs())
    return {"gpu": gpu.name, **{name: " | ".join(each) for name, each in zip(kernels, found, strict=True)}}
