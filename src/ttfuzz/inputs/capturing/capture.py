"""Runs ordinary scripts with no GPU, and turns each of their launches into a kernel file."""

import ast
import importlib
import importlib.util
import os
import re
import signal
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from ttfuzz.compiler.driver import Gpu
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.inputs.capturing.journal import Capture, Captured, Loss, drop_what_is_launched_too, records_in
from ttfuzz.inputs.capturing.script import run_script
from ttfuzz.isolation.limits import Limits
from ttfuzz.isolation.system import memory_file
from ttfuzz.isolation.worker import Death, Worker, in_workers
from ttfuzz.program.kernel_file import names_bound_by
from ttfuzz.store.records import Cause

_MEMORY_FACTOR = 4  # a script's "cuda" tensors live on the host too
_TIME_FACTOR = 2  # running its launches takes as long again
_USES_INDUCTOR = re.compile(rb"torch\.compile|_inductor")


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
    if re.search(r'(?m)^(LAUNCH = "(invented"|data:|tiled:)|SPEC = "\w{8}:)', text):
        return False  # the script of a report, which says itself how it is launched
    callees = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return any(
        isinstance(each, ast.Subscript) or getattr(each, "attr", "") in ("compile", "warmup", "run") for each in callees
    )


def file_and_case(path: Path) -> tuple[Path, str]:
    """Parts a name such as `test_ops.py::test_add[4]`, as pytest does."""
    file, _, case = str(path).partition(".py::")
    return (Path(f"{file}.py"), case) if case else (path, "")


@cache
def _pretend_cuda(target: str | None) -> bool:
    if has_torch := bool(importlib.util.find_spec("torch")):
        import torch

        from ttfuzz.host.pytorch import pretend_cuda
        from ttfuzz.inputs.capturing.following import Following

        torch.set_num_threads(1)
        torch.default_generator.manual_seed(0)
        pretend_cuda(Gpu(Target.parse(target or FALLBACK_TARGET)), Following)
    return has_torch


def _ending(death: Death, limits: Limits) -> str:
    if death.exceeded == Cause.TIME:
        return f"the script was still running at the time-out of {limits.seconds:g} s; --timeout raises it"
    if death.exceeded:
        return f"the script took more than {_MEMORY_FACTOR * limits.memory >> 20} MB of memory; --memory raises that"
    return "the script crashed, by itself or in Triton's front end" + (
        f" ({signal.Signals(death.signal).name})" if death.signal else ""
    )


def distinct(launches: Iterable[Captured]) -> list[Captured]:
    """Of the same launch in several scripts, it keeps one that has the worst that is known of it."""
    kept: dict[str, Captured] = {}
    for each in launches:
        first = kept.setdefault(each.key, each)
        kept[each.key] = replace(first, bug=first.bug or each.bug, gap=first.gap or each.gap)
    return list(kept.values())


def _capture(target: str | None, limits: Limits, path: Path) -> Capture:
    """PyTorch's start is not the script's time, and serves each script that this process forks."""
    path, case = file_and_case(path)
    if _pretend_cuda(target) and _USES_INDUCTOR.search(path.read_bytes()):
        importlib.import_module("torch._inductor.compile_fx")
    generous = Limits(_TIME_FACTOR * limits.seconds, _MEMORY_FACTOR * limits.memory)
    with os.fdopen(memory_file("launches"), "r+b") as output:
        with Worker[Path, None](
            lambda each: run_script(each, case, target, limits.seconds, output), generous
        ) as worker:
            worker.retries_kills = False
            death = worker.call(path.absolute())
        output.seek(0)
        records = [*records_in(output.read())]
    return Capture.of([*records, Loss(_ending(death, limits))] if death else records)


def captures(paths: Sequence[Path], target: str | None, limits: Limits, jobs: int = 1) -> list[Capture]:
    """Executes each script in a process of its own."""
    drop_what_is_launched_too(found := list(in_workers(partial(_capture, target, limits), paths, jobs)))
    return found
