"""Controls for a finding of the emulator, which no hardware has shown: the same kernel, compiled in other ways.

If the emulator finds those right, then the kernel, its expected values and the instructions that they share are not
to blame.
"""

from dataclasses import replace

from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.execution.compilation import LOWERING_STAGE
from ttfuzz.execution.executor import Executor
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import Task
from ttfuzz.inputs import variants
from ttfuzz.inputs.kernel import CONFIGURATIONS, KernelInput
from ttfuzz.inputs.program import Program
from ttfuzz.oracles.emulation import Emulation
from ttfuzz.store.records import Language, Outcome, Verdict

RIGHT = "right"
_DEFAULTS = {"num_warps": 4, "num_ctas": 1}


def _summary(outcome: Outcome) -> str | None:
    if outcome.failure:
        return outcome.failure.headline
    return RIGHT if outcome.verdict == Verdict.OK and outcome.validation and outcome.validation.judged else None


def _ops_of(subject: Input) -> set[str]:
    return {node.op for node in spec.main.walk()} if (spec := subject.program()) else set()


def controls(subject: Input, executor: Executor) -> dict[str, str]:
    """Leaves out those that do not compile or cannot be judged."""
    if not isinstance(subject, KernelInput):
        return {}
    own, others = subject.options(), dict[str, Input]()
    for name, value in (item for each in CONFIGURATIONS for item in each.items()):
        if value != own.get(name, _DEFAULTS.get(name)):
            others[f"{name}={value}"] = replace(subject, overrides=(*subject.overrides, (name, value)))
    others |= {target: subject.overridden(target) for target in DEFAULT_TARGETS if target != subject.target_name()}
    if (spec := subject.program()) and spec.language == Language.GLUON:  # its layouts fit one target and warp count
        others = {f"num_warps={each.options['num_warps']}": Program(each) for each in variants.other_options(spec)}
        others |= {name: Program(variants.retargeted(spec, name)) for name in DEFAULT_TARGETS if name != spec.target}
        others = {name: each for name, each in others.items() if _ops_of(each) >= _ops_of(subject)}
    results = {
        name: _summary(executor.run(Task(each, (Emulation(),), last_stage=LOWERING_STAGE)))
        for name, each in others.items()
    }
    return {name: result for name, result in results.items() if result}
