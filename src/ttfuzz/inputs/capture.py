"""Runs ordinary scripts with no GPU, and turns each of their launches into a kernel file."""

import ast
import importlib
import importlib.util
import io
import os
import pickle
import re
import signal
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.inputs.capturing.recorder import Captured
from ttfuzz.inputs.capturing.script import run_script
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.system import memory_file
from ttfuzz.isolation.worker import Death, Worker, in_workers
from ttfuzz.program.kernel_file import names_bound_by
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Cause

_MEMORY_FACTOR = 4  # a script's "cuda" tensors live on the host too
_USES_INDUCTOR = re.compile(rb"torch\.compile|_inductor")


class Capture(NamedTuple):
    launches: list[Captured]
    notes: list[str]  # on what was sampled or passed over
    ending: str | None  # why the script stopped early

    def why_empty(self) -> str:
        return self.ending or "; ".join(("the script ran and launched no kernel", *self.notes))

    def required(self) -> "Capture":
        if not self.launches:
            raise InputError(self.why_empty())
        return self

    def remarks(self) -> list[str]:
        return [*self.notes, *([f"these are its launches so far, since {self.ending}"] if self.ending else [])]


def is_script(text: str) -> bool:
    """Tells whether it must be executed for its launches, and does not just say how to compile its `kernel`."""
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        return False
    has_signature = any(
        "SIGNATURE" in names_bound_by(node) and not isinstance(node.value, ast.List | ast.Tuple)
        for node in tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign)
    )
    if has_signature == any("kernel" in names_bound_by(node) for node in tree.body):
        return not has_signature
    callees = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return any(
        isinstance(each, ast.Subscript) or getattr(each, "attr", "") in ("compile", "warmup", "run") for each in callees
    )


@cache
def _pretend_cuda(target: str | None) -> bool:
    if has_torch := bool(importlib.util.find_spec("torch")):
        from ttfuzz.inputs import host_tensors

        host_tensors.pretend_cuda(Target.parse(target or FALLBACK_TARGET))
    return has_torch


def _ending(death: Death, limits: Limits) -> str:
    if death.exceeded == Cause.TIME:
        return f"the script was still running at the time-out of {limits.seconds:g} s; --timeout raises it"
    if death.exceeded:
        return f"the script took more than {limits.memory >> 20} MB of memory; --memory raises that"
    return "the script crashed by itself" + (f" ({signal.Signals(death.signal).name})" if death.signal else "")


def _records(data: bytes) -> Iterator[Captured | str]:
    stream = io.BytesIO(data)
    with suppress(EOFError, pickle.UnpicklingError):  # the last may be cut short
        while True:
            yield pickle.load(stream)


def distinct(launches: Iterable[Captured]) -> list[Captured]:
    """Of those with the same code, keeps the first that has a launch."""
    kept: dict[str, Captured] = {}
    for each in launches:
        if each.code not in kept or (each.origin and not kept[each.code].origin):
            kept[each.code] = each
    return list(kept.values())


def _capture(target: str | None, limits: Limits, path: Path) -> Capture:
    """PyTorch's start is not the script's time, and serves each script that this process forks."""
    if _pretend_cuda(target) and _USES_INDUCTOR.search(path.read_bytes()):
        importlib.import_module("torch._inductor.compile_fx")
    limits = Limits(limits.seconds, _MEMORY_FACTOR * limits.memory)
    with os.fdopen(memory_file("launches"), "r+b") as output:
        with Worker[Path, str | None](lambda each: run_script(each, target, limits.seconds, output), limits) as worker:
            worker.retries_kills = False
            ending = worker.call(path.absolute())
        output.seek(0)
        records = list(_records(output.read()))
    return Capture(
        distinct(each for each in records if isinstance(each, Captured)),
        [each for each in records if isinstance(each, str)],
        _ending(ending, limits) if isinstance(ending, Death) else ending,
    )


def captures(paths: Sequence[Path], target: str | None, limits: Limits, jobs: int = 1) -> Iterator[Capture]:
    """Executes each script in a process of its own."""
    return in_workers(partial(_capture, target, limits), paths, jobs)


def captured_kernels(path: Path, target: str | None, limits: Limits | None = None) -> list[str]:
    """Executes the script."""
    (capture,) = captures([path], target, limits or Limits())
    return [each.text for each in capture.required().launches]
