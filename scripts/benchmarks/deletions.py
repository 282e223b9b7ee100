"""Deletes a kernel's barriers and waits one at a time, and counts those whose loss the emulator notices.

Triton places more barriers than it needs. One counts as needed if, without it, the outputs change when each warp runs
as far as it can before the next starts, in either order. That judgement makes no use of the race detector. Every wait
and fence that follows asynchronous work counts as needed, since no order of warps could show otherwise.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from unittest.mock import patch

from benchmarks.common import Figures
from benchmarks.emulator import Named, jobs, lowered, program, programs
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.targets import DEFAULT_TARGETS
from ttfuzz.device.layout import Layout
from ttfuzz.emulator.faults import DefectError
from ttfuzz.emulator.launch import emulate
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.memory import Memory
from ttfuzz.emulator.races import TrackedMemory
from ttfuzz.emulator.scheduler import Scheduler
from ttfuzz.emulator.values import Value
from ttfuzz.emulator.verdict import defect_of
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.isolation.worker import in_fork, in_workers

_BARRIERS = {
    "CTA barrier": r"@llvm\.nvvm\.barrier\.cta\.sync|@llvm\.amdgcn\.s\.barrier",
    "cluster barrier": r"@llvm\.nvvm\.barrier\.cluster\.wait",
}
_WAITS = {
    "cp.async wait": r"@llvm\.nvvm\.cp\.async\.wait|@llvm\.amdgcn\.wait\.asyncmark",
    "bulk store wait": r"@llvm\.nvvm\.cp\.async\.bulk\.wait",
    "mbarrier wait": r"mbarrier\.try_wait",
    "wgmma wait": r"wgmma\.wait_group",
    "tensor memory wait": r"@llvm\.nvvm\.tcgen05\.wait",
    "proxy fence": r"fence\.proxy\.async",
}
_MOST_A_KIND = 2  # in one program
_MOST_STEPS = 150_000
_ELSEWHERE = (2**30, 0)


class _WarpByWarp(Scheduler):
    order = 1

    def run(self, arguments: Sequence[Value]) -> None:
        threads, masks = self.machine.threads, self._masks
        self._enter((), self.machine.device.module.kernel, arguments, threads.mask)
        masks[_ELSEWHERE] = ~threads.mask  # so that each warp's values are kept apart
        while len(masks) > 1:
            for warp in range(threads.warp[-1] + 1)[:: self.order]:
                is_mine = threads.warp == warp
                self._stuck.clear()
                while not self._stuck and (
                    place := min((at for at, mask in masks.items() if mask[is_mine].any()), default=None)
                ):
                    others, masks[place] = masks[place] & ~is_mine, masks[place] & is_mine
                    self._advance(place)
                    if others.any():
                        self._send(place, others)


def _outputs_warp_by_warp(kernel: Lowered, expected: Expectation) -> list[bytes | None]:
    layout, outputs = Layout(expected.launch), list[bytes | None]()
    for order in (1, -1):
        with (
            patch("ttfuzz.emulator.launch.Scheduler", type("Ordered", (_WarpByWarp,), {"order": order})),
            patch.object(TrackedMemory, "_check"),
            patch.object(Memory, "check_exits"),
        ):
            try:
                memory = emulate(kernel, expected.launch, layout, [(0, 0, 0)], 20 * _MOST_STEPS).memory.bytes
            except (DefectError, UnjudgedError):
                outputs.append(None)
                continue
        parts = (
            memory[layout.places[name]].view(each.dtype.storage)[each.exact] for name, each in expected.contents.items()
        )
        outputs.append(b"".join(each.tobytes() for each in parts))
    return outputs


def _without(lines: list[str], at: int) -> str:
    """Assembly is emptied, since it may hand registers on."""
    rest = re.sub(r'(asm[a-z ]*)"[^"]*"', r'\1""', lines[at]) if " asm " in lines[at] else ""
    return "\n".join([*lines[:at], rest, *lines[at + 1 :]])


def _is_executed(lines: list[str], at: int, metadata: dict[str, Any], expected: Expectation) -> bool:
    trapping = Lowered.of("\n".join([*lines[:at], "  call void @llvm.trap()", *lines[at:]]), metadata)
    return bool(defect_of(trapping, expected, _MOST_STEPS))


def _deletions(named: Named) -> Iterator[tuple[str, str]]:
    subject, choices = program(*named), RandomChoices(named[1])
    if not (made := lowered(subject)):
        return
    lines, metadata, expected = made[0].splitlines(), made[1], subject.expectations()[0]
    if defect_of(whole := Lowered.of(*made), expected, _MOST_STEPS):
        return
    outputs = None
    for kind, pattern in (_BARRIERS | _WAITS).items():
        places = [at for at, line in enumerate(lines) if line.startswith("  ") and re.search(pattern, line)]
        for at in choices.shuffled(places)[:_MOST_A_KIND]:
            if not _is_executed(lines, at, metadata, expected):
                continue
            mutant, is_needed = Lowered.of(_without(lines, at), metadata), True
            if kind in _BARRIERS:
                outputs = outputs or _outputs_warp_by_warp(whole, expected)
                is_needed = _outputs_warp_by_warp(mutant, expected) != outputs
            is_caught = bool(defect_of(mutant, expected, 2 * _MOST_STEPS))
            yield kind, f"{'needed' if is_needed else 'other'}, {'caught' if is_caught else 'silent'}"


def _listed(named: Named) -> list[tuple[str, str]]:
    found = list[tuple[str, str]]()
    with suppress(UnjudgedError):
        found.extend(_deletions(named))
    return found


def _in_a_fork(named: Named) -> list[tuple[str, str]]:
    return in_fork(partial(_listed, named), [], 120)


def deletions(args: argparse.Namespace) -> Figures:
    """Of the barriers and waits that fresh programs need, the share whose deletion the emulator catches."""
    counts = defaultdict[str, Counter[str]](Counter)
    for found in in_workers(_in_a_fork, programs(args, DEFAULT_TARGETS), jobs()):
        for kind, ending in found:
            counts[kind][ending] += 1
    total = sum(counts.values(), Counter[str]())
    caught = total["needed, caught"] / (total["needed, caught"] + total["needed, silent"] or 1)
    return {"caught": caught, **{kind: dict(each) for kind, each in counts.items()}}
