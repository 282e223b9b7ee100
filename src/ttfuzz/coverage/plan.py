"""Chooses the instructions that carry probes: one of five bytes or more in each basic block.

A probe replaces only that instruction. Nothing jumps into the middle of an instruction, so jump
tables and exception landing pads need no recovery.
"""

import hashlib
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from iced_x86 import Decoder, FlowControl, Instruction, Mnemonic
from numpy.typing import NDArray

from ttfuzz.coverage.cache import cached_array
from ttfuzz.coverage.library import Library

JUMP_BYTES = 5
_VERSION = 1  # part of every plan's key: raise it when the choice of sites changes
_SITE = np.dtype([("offset", "<u4"), ("length", "u1"), ("kind", "u1")])
_FALLS_THROUGH = frozenset((FlowControl.NEXT, FlowControl.CALL, FlowControl.INDIRECT_CALL))
_DIRECT_BRANCHES = frozenset((FlowControl.CONDITIONAL_BRANCH, FlowControl.UNCONDITIONAL_BRANCH))


class SiteKind(IntEnum):
    """Cheapest first."""

    RETARGET = 0  # `call rel32` or `jmp rel32`: goes by way of the stub, and the return address stays
    DISPLACE = 1  # a position-independent instruction: runs in the stub
    BRANCH = 2  # `jcc rel32`: runs in the stub with a new displacement


@dataclass(frozen=True)
class Plan:
    key: str
    sites: NDArray[Any]  # rows of `offset`, `length` and `kind`


def plan_probes(library: Library, functions: NDArray[Any]) -> Plan:
    """Plans probes for some rows of `library.functions`, or finds that plan in the cache."""
    selection = hashlib.sha256(functions["offset"].tobytes()).hexdigest()[:8]
    key = f"{library.hash}-{selection}-{_VERSION}"
    return Plan(key, cached_array(f"{key}-plan", lambda: _find_sites(library, functions)))


def _find_sites(library: Library, functions: NDArray[Any]) -> NDArray[Any]:
    sites = []
    swept_to = 0
    for offset, size in functions[["offset", "size"]].tolist():
        if offset >= swept_to:  # assembly can define one symbol inside another
            sites += _function_sites(library.code(offset, size), offset)
            swept_to = offset + size
    return np.array(sites, _SITE)


def _function_sites(code: bytes, offset: int) -> list[tuple[int, int, int]]:
    instructions = list(Decoder(64, code, ip=offset))
    leaders = set()
    for instruction in instructions:
        flow = instruction.flow_control
        if flow not in _FALLS_THROUGH:
            if instruction.is_invalid:
                return []  # data among the code: the sweep cannot be trusted
            leaders.add(instruction.next_ip)
            if flow in _DIRECT_BRANCHES:
                leaders.add(instruction.near_branch_target)

    cheapest: dict[int, tuple[int, int, int]] = {}
    block = offset
    for instruction in instructions:
        if instruction.ip in leaders:
            block = instruction.ip
        kind = _site_kind(instruction) if instruction.len >= JUMP_BYTES else None
        if kind is not None and (block not in cheapest or kind < cheapest[block][2]):
            cheapest[block] = (instruction.ip, instruction.len, kind)
    return list(cheapest.values())


def _site_kind(instruction: Instruction) -> SiteKind | None:
    flow = instruction.flow_control
    if instruction.is_call_near or instruction.is_jmp_near:
        return SiteKind.RETARGET if instruction.len == JUMP_BYTES else None
    if instruction.is_jcc_near:
        return SiteKind.BRANCH if instruction.len == JUMP_BYTES + 1 else None
    if flow != FlowControl.NEXT or instruction.is_ip_rel_memory_operand or instruction.mnemonic == Mnemonic.NOP:
        return None
    return SiteKind.DISPLACE
