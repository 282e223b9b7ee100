"""How many inputs get past the front end and the verifiers."""

import argparse
import random
import statistics
from typing import Any

from benchmarks.common import Figures, stock_front_end
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.kinds.kind import InputKind
from ttfuzz.inputs.kinds.llvm import LlvmKind
from ttfuzz.inputs.kinds.mlir import MlirKind
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.program import Program
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.worker import Worker
from ttfuzz.store.records import Verdict


def validity(args: argparse.Namespace) -> Figures:
    """The share of programs that pass Triton's front end."""
    kind, choices = ProgramKind(DEFAULT_TARGETS, languages=[args.language]), RandomChoices(args.seed)
    fresh = [kind.generate(choices) for _ in range(args.count)]
    mutated = fresh
    for _ in range(3):
        mutated = [kind.mutate(kind.mutate(data, choices), choices, choices.pick(fresh)) for data in mutated]
    raw = [kind.decode(random.Random(index).randbytes(choices.below(1000))) for index in range(args.count)]

    def passes(data: Program) -> bool:
        try:
            return bool(stock_front_end(data))
        except Exception:
            return False

    worker = Worker(passes, Limits())
    groups = {"fresh": fresh, "mutated": mutated, "random_bytes": raw}
    return {name: statistics.mean(worker.call(data) is True for data in group) for name, group in groups.items()}


def ir_validity(args: argparse.Namespace) -> Figures:
    """The share of `passes` and `llvm` mutants that pass the verifier."""
    figures = {}
    kinds: list[InputKind[Any]] = [MlirKind(), LlvmKind()]
    for kind in kinds:
        choices, valid = RandomChoices(args.seed), 0
        pool = [kind.generate(choices) for _ in range(20)]
        with Executor(Limits(seconds=5)) as executor:
            for _ in range(args.count):
                mutant = kind.mutate(choices.pick(pool), choices, choices.pick(pool) if choices.percent(25) else None)
                outcome = executor.run(mutant)
                valid += outcome.valid
                pool += [mutant] * (outcome.verdict == Verdict.OK)
        figures[kind.name] = valid / args.count
    return figures
