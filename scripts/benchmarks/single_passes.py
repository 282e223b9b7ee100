"""How fast the `passes` harness is where a module goes through one pass."""

import argparse
import os

from benchmarks.common import Figures
from ttfuzz.choices import RandomChoices
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.instrument import instrument
from ttfuzz.execution.task import Task
from ttfuzz.inputs.kinds.mlir import MlirKind
from ttfuzz.isolation.limits import Limits

_PARENTS = 30


def single_passes(args: argparse.Namespace) -> Figures:
    """Mutants a CPU-second, made and run under probes with no oracle."""
    kind, choices = MlirKind(), RandomChoices(args.seed)
    feedback = instrument(kind.scope, kind.warm_up_tasks(), print)
    fresh = (kind.generate(choices) for _ in range(2 * _PARENTS))
    parents = [each for each in fresh if len(each.case.passes or ()) == 1]
    with Executor(Limits(kind.slow_seconds), feedback) as executor:
        before, mutants = sum(os.times()[:4]), (kind.mutate(choices.pick(parents), choices) for _ in range(args.count))
        single = (each for each in mutants if len(each.case.passes or ()) == 1)
        outcomes = [executor.run(Task(each, thorough=False)) for each in single]
    seconds = sum(os.times()[:4]) - before
    return {"per_cpu_second": len(outcomes) / seconds, "valid": sum(each.valid for each in outcomes) / len(outcomes)}
