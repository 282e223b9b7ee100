"""Finds the targets for which this Triton cannot compile even the plainest kernel."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ttfuzz.compiler.targets import DEFAULT_TARGETS, Target
from ttfuzz.compiler.versions import missing_tool
from ttfuzz.execution.executor import Executor
from ttfuzz.inputs.kernel import KernelFile, plainest_kernel
from ttfuzz.isolation.limits import Limits
from ttfuzz.store.records import Outcome, Verdict


class Unusable(NamedTuple):
    reason: str
    kernel: KernelFile
    outcome: Outcome | None  # None if the installation is at fault, and not the compiler


def unusable_targets(targets: Sequence[str]) -> dict[str, Unusable]:
    found = {}
    with Executor(Limits()) as executor:
        for name in targets:
            kernel = plainest_kernel(name)
            if reason := missing_tool(Target.parse(name)):
                found[name] = Unusable(reason, kernel, None)
            elif (outcome := executor.run(kernel)).verdict != Verdict.OK:
                place = outcome.pass_name or f"stage {outcome.stage}"
                found[name] = Unusable(f"the plainest kernel fails in {place}: {outcome.message}", kernel, outcome)
    return found


def usable_default_targets(notify: Callable[[str], None]) -> list[str]:
    """Call it before a warm-up, which compiles in this very process."""
    unusable = unusable_targets(DEFAULT_TARGETS)
    for name, each in unusable.items():
        notify(f"left out {name}: {each.reason}")
    return [each for each in DEFAULT_TARGETS if each not in unusable]
