"""Deletes a kernel's barriers, waits and fences one at a time, and counts those whose loss the emulator notices.

Triton places more of them than it needs. One counts as needed if, without it, the outputs change under the worst
timing. That judgement makes no use of the race detector. A wait for registers or before a CTA's exit always counts.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any

from benchmarks.common import Figures
from benchmarks.emulator import Named, jobs, lowered, program, programs
from benchmarks.worst_case import worst_outputs
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.targets import DEFAULT_TARGETS, vendor_of
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.verdict import defect_of
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import Expectation
from ttfuzz.isolation.worker import in_fork, in_workers

_KINDS = {
    "CTA barrier": r"@llvm\.nvvm\.barrier\.cta\.sync|@llvm\.amdgcn\.s\.barrier",
    "cluster barrier": r"@llvm\.nvvm\.barrier\.cluster\.wait",
    "AMD fence": r"^ *fence .*release|@llvm\.amdgcn\.s\.wait(cnt|\.dscnt)",
    "cp.async wait": r"@llvm\.nvvm\.cp\.async\.wait|@llvm\.amdgcn\.wait\.asyncmark",
    "bulk store wait": r"@llvm\.nvvm\.cp\.async\.bulk\.wait",
    "mbarrier wait": r"mbarrier\.try_wait",
    "wgmma wait": r"wgmma\.wait_group",
    "tensor memory wait": r"@llvm\.nvvm\.tcgen05\.wait",
    "proxy fence": r"fence\.proxy\.async",
}
_MOST_A_KIND = 2  # in one program
_MOST_STEPS = 150_000
_ALWAYS_NEEDED = ("wgmma wait", "bulk store wait")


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
    outputs = cache(lambda: worst_outputs(whole, expected, 20 * _MOST_STEPS))
    for kind, pattern in _KINDS.items():
        places = [at for at, line in enumerate(lines) if line.startswith("  ") and re.search(pattern, line)]
        for at in choices.shuffled(places)[:_MOST_A_KIND]:
            if not _is_executed(lines, at, metadata, expected):
                continue
            mutant = Lowered.of(_without(lines, at), metadata)
            is_needed = kind in _ALWAYS_NEEDED or worst_outputs(mutant, expected, 20 * _MOST_STEPS) != outputs()
            is_caught = bool(defect_of(mutant, expected, 2 * _MOST_STEPS))
            yield (
                f"{vendor_of(named[0])}: {kind}",
                f"{'needed' if is_needed else 'other'}, {'caught' if is_caught else 'silent'}",
            )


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
    caught = {}
    for vendor in ("cuda", "hip"):
        total = sum((each for kind, each in counts.items() if kind.startswith(vendor)), Counter[str]())
        caught[vendor] = total["needed, caught"] / (total["needed, caught"] + total["needed, silent"] or 1)
    return {"caught": caught, **{kind: dict(each) for kind, each in sorted(counts.items())}}
