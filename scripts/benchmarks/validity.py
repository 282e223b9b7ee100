"""How many inputs get past the front end and the verifiers."""

import argparse
import random
import statistics

from benchmarks.common import Figures, stock_front_end
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.harness.executor import Executor
from ttfuzz.harness.kernel import KernelHarness
from ttfuzz.harness.limits import Limits
from ttfuzz.harness.llvm import LlvmHarness
from ttfuzz.harness.passes import PassesHarness
from ttfuzz.harness.worker import Worker
from ttfuzz.program.choices import RandomChoices
from ttfuzz.store.records import Verdict


def validity(args: argparse.Namespace) -> Figures:
    """The share of programs that pass Triton's front end."""
    harness, choices = KernelHarness(DEFAULT_TARGETS), RandomChoices(args.seed)
    fresh = [harness.generate(choices) for _ in range(args.count)]
    mutated = fresh
    for _ in range(3):
        mutated = [harness.mutate(harness.mutate(data, choices), choices, choices.pick(fresh)) for data in mutated]
    raw = [random.Random(index).randbytes(choices.below(1000)) for index in range(args.count)]

    def passes(data: bytes) -> bool:
        try:
            return bool(stock_front_end(harness.job(data, thorough=False)))
        except Exception:
            return False

    worker = Worker(passes, Limits())
    groups = {"fresh": fresh, "mutated": mutated, "random_bytes": raw}
    return {name: statistics.mean(worker.call(data) is True for data in group) for name, group in groups.items()}


def ir_validity(args: argparse.Namespace) -> Figures:
    """The share of `passes` and `llvm` mutants that pass the verifier."""
    figures = {}
    for harness in (PassesHarness(DEFAULT_TARGETS), LlvmHarness(DEFAULT_TARGETS)):
        choices, valid = RandomChoices(args.seed), 0
        pool = [harness.generate(choices) for _ in range(20)]
        with Executor(Limits(seconds=5)) as executor:
            for _ in range(args.count):
                mutant = harness.mutate(
                    choices.pick(pool), choices, choices.pick(pool) if choices.percent(25) else None
                )
                outcome = executor.run(harness.job(mutant, thorough=True))
                valid += outcome.valid
                pool += [mutant] * (outcome.verdict == Verdict.OK)
        harness.close()
        figures[harness.name] = valid / args.count
    return figures
