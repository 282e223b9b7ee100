"""Launches one binary on a trial's inputs, and compares what it leaves with what is allowed."""

from typing import Any

import numpy as np
from msgspec import Struct

from ttfuzz.device.driver import CannotLaunchError, ContextLostError, Gpu, KernelFaultError
from ttfuzz.device.layout import Layout
from ttfuzz.device.trial import Binary, Run
from ttfuzz.numerics.allowed import Array
from ttfuzz.store.records import Verdict

_LAUNCHES_ON_FAILURE = 6  # which tell a wrong result from a race


class Fault(Struct, frozen=True):
    verdict: Verdict
    kind: str  # the same each time that one bug shows
    detail: str = ""
    run: int = 0
    outputs: dict[str, bytes] = {}
    sanitizer: str | None = None  # the tool that reported it


class Observation(Struct, kw_only=True):
    fault: Fault | None = None
    skipped: str | None = None
    spoils_context: bool = False
    judged: int = 0
    elements: int = 0
    microseconds: list[float] = []
    spilled_bytes: int = 0

    @property
    def why_unjudged(self) -> str | None:
        return self.skipped or ("no output is exact enough to compare" if self.elements and not self.judged else None)


def _judge(binary: Binary, run: Run, layout: Layout, images: list[Array]) -> tuple[Verdict, str, str] | None:
    for image in images:
        if stray := layout.stray_write(image, list(run.expected)):
            return Verdict.RUNTIME_CRASH, "it writes outside its outputs", stray
    for name, expected in run.expected.items():
        allowed = expected.allowed()
        first, *others = (image[layout.places[name]].view(allowed.dtype.storage) for image in images)
        values = allowed.dtype.decode(first)
        for other in (other for other in others if other.tobytes() != first.tobytes()):
            again = allowed.dtype.decode(other)
            # Atomics may add in any order, so with them only a value that is not allowed counts.
            counts = allowed.violations(first) | allowed.violations(other) if binary.has_atomics else allowed.known
            if len(at := np.flatnonzero(counts & (values != again) & ((values == values) | (again == again)))):
                detail = f"{name}[{at[0]}] is {values[at[0]]} and then {again[at[0]]}"
                return Verdict.NON_DETERMINISM, "launches differ", detail
        if wrong := allowed.first_violation(name, first):
            return Verdict.WRONG_RESULT, "a value is wrong", wrong[1]
    return None


def _observe_run(
    gpu: Gpu, function: Any, binary: Binary, number: int, run: Run, launches: int, seen: Observation
) -> None:
    layout, images = Layout(run.launch), list[Array]()

    def launch(count: int) -> tuple[Verdict, str, str] | None:
        for _ in range(count):
            image, microseconds = gpu.execute(function, binary, run.launch, layout)
            seen.microseconds += [microseconds] if number == 0 else []
            images.extend([image] if not images or not np.array_equal(image, images[0]) else [])
        return _judge(binary, run, layout, images)

    if launch(launches) and (found := launch(_LAUNCHES_ON_FAILURE)):
        outputs = {name: images[0][layout.places[name]].tobytes() for name in run.expected}
        seen.fault = Fault(*found, number, outputs)
    seen.judged += sum(len(each.known) - each.known.count(0) for each in run.expected.values())
    seen.elements += sum(len(each.known) for each in run.expected.values())


def observe(gpu: Gpu, binary: Binary, runs: tuple[Run, ...], launches: int) -> Observation:
    """The first run is launched that many times, and the others once."""
    seen, number = Observation(), 0
    try:
        with gpu.loaded(binary) as function:
            seen.spilled_bytes = gpu.registers_and_spills(function)[1]
            for number, run in enumerate(runs):
                _observe_run(gpu, function, binary, number, run, 1 if number else launches, seen)
                if seen.fault:
                    break
    except CannotLaunchError as error:
        seen.skipped, seen.spoils_context = str(error), isinstance(error, ContextLostError)
    except KernelFaultError as error:
        seen.fault, seen.spoils_context = Fault(Verdict.RUNTIME_CRASH, str(error), run=number), True
    return seen
