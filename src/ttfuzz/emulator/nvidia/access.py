"""Loads, stores, atomics and cp.async."""

from functools import cache

import numpy as np

from ttfuzz.emulator.clocks import Agent
from ttfuzz.emulator.floats import FORMATS, flushed, is_float
from ttfuzz.emulator.llvm.instructions import ATOMICS
from ttfuzz.emulator.machine import Call, Intrinsic, nothing
from ttfuzz.emulator.memory import OFFSET_MASK, RANK_SHIFT, WINDOWS, Space
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.races import Access
from ttfuzz.emulator.talk import ordering_of
from ttfuzz.emulator.values import immediate, raw, unsigned
from ttfuzz.ir.interpreter.memory.order import Ordering
from ttfuzz.numerics.allowed import Array

#: They say how a cache or other threads see an access, and not what it does.
HINTS = r"weak|volatile|nc|relaxed|acquire|release|acq_rel|cta|cluster|gpu|sys|c[agsv]|lu|w[bt]|L[12]::\w+|noftz"
SHARED = r"shared(::cta|::cluster)?"
_OPERATIONS = "add|min|max|and|or|xor|exch|cas"
_MODIFIERS = rf"(\.((?P<space>global|{SHARED})|{HINTS}|v[248]|(?P<op>{_OPERATIONS})))*"
_TYPE = r"\.(?P<type>[bsu]8|[bsuf](16|32|64)|bf16)(?P<pair>x2)?"


def space_of(name: str | None) -> Space:
    return Space.GLOBAL if name == "global" else Space.SHARED if name else Space.GENERIC


@cache
def _ordering_in(opcode: str) -> Ordering | None:
    return ordering_of(opcode.split("."))


def _ordering(ptx: Ptx) -> Ordering | None:
    return _ordering_in(ptx.form[0])


def _load(ptx: Ptx) -> None:
    dtype = FORMATS[ptx.form["type"]]
    width = dtype.itemsize * len(ptx.operands[0])
    rows = ptx.machine.memory.load(space_of(ptx.form["space"]), ptx.get(1), width, width, ordering=_ordering(ptx))
    ptx.put_rows(rows, is_signed=dtype.kind == "i")


def _store(ptx: Ptx) -> None:
    rows = ptx.rows(1, FORMATS[ptx.form["type"]].itemsize)
    ptx.machine.memory.store(space_of(ptx.form["space"]), ptx.get(0), rows, rows.shape[1], ordering=_ordering(ptx))


def atomic_name(operation: str, dtype: np.dtype) -> str:
    """Returns LLVM's name for a PTX operation on this type."""
    if operation in ("min", "max"):
        return ("f" if is_float(dtype) else "u" if dtype.kind == "u" else "") + operation
    return {"exch": "xchg", "cas": "cmpxchg"}.get(operation, operation)


def _atomic(ptx: Ptx) -> None:
    form, returns = ptx.form, ptx.form["kind"] == "atom"
    dtype, space, first = FORMATS[form["type"]], space_of(form["space"]), returns + 1
    size, held = dtype.itemsize * (2 if form["pair"] else 1), dtype if is_float(dtype) else f"u{dtype.itemsize}"
    operands = [ptx.rows(at, size).view(held).T for at in range(first, first + 1 + (form["op"] == "cas"))]
    combine = ATOMICS[atomic_name(form["op"], dtype)]
    if (form["op"], form["type"], space) == ("add", "f32", Space.GLOBAL):
        combine = _add_flushing
    old = ptx.machine.memory.atomic(space, ptx.get(first - 1), combine, *operands, ordering=_ordering(ptx))
    if returns:
        ptx.put_rows(raw(old))


def _add_flushing(old: Array, value: Array) -> Array:
    return flushed(flushed(old) + flushed(value))


def _copy(ptx: Ptx) -> None:
    """Bytes past the source's size are filled with zeros."""
    memory, threads, width = ptx.machine.memory, ptx.threads, ptx.number(2)
    owners, has_size = threads.active(), len(ptx.operands) > 3 + bool(ptx.form["policy"])
    sizes = threads.spread(ptx.get(3))[owners] if has_size else np.full(len(owners), width)
    sources, targets = (threads.spread(ptx.get(at))[owners] for at in (1, 0))
    rows = np.zeros((len(owners), width), np.uint8)
    for size in set(np.minimum(sizes, width).tolist()) - {0}:
        these = np.minimum(sizes, width) == size
        rows[these, :size] = memory.read(Space.GLOBAL, sources[these], owners[these], size, width)
    memory.check_alignment(targets, width)
    memory.shared.write(Access(memory.shared_offsets(targets, width, owners), owners, Agent.COPY), rows)


def _map_to_rank(address: Array, rank: Array) -> Array:
    window = address >> 32 << 32 if address.itemsize == 8 else 0
    return window | address & OFFSET_MASK | unsigned(rank).astype(address.dtype) << RANK_SHIFT


def _convert_address(ptx: Ptx) -> None:
    window, address = np.uint64(WINDOWS.get(space_of(ptx.form["space"]), 0)), ptx.get(1).astype(np.uint64)
    ptx.put(address - window if ptx.form["to"] else address + window)


def _await_copies(call: Call, most_pending: Array | None = None) -> None:
    if most_pending is None:
        call.machine.clocks.commit(Agent.COPY)
    call.machine.clocks.await_groups(Agent.COPY, 0 if most_pending is None else immediate(most_pending))


PTX: dict[str, Meaning] = {
    f"ld{_MODIFIERS}{_TYPE}": _load,
    f"st{_MODIFIERS}{_TYPE}": _store,
    rf"(?P<kind>atom|red)(?=.*\.({_OPERATIONS})\.){_MODIFIERS}{_TYPE}": _atomic,
    rf"cp\.async\.c[ag]\.{SHARED}\.global(?P<policy>\.L2::cache_hint)?(\.L2::\d+B)?": _copy,
    r"cp\.async\.commit_group": lambda ptx: ptx.machine.clocks.commit(Agent.COPY),
    r"cp\.async\.wait_group": lambda ptx: ptx.machine.clocks.await_groups(Agent.COPY, ptx.number(0)),
    r"mapa(\.shared::cluster)?\.u(32|64)": lambda ptx: ptx.put(_map_to_rank(ptx.get(1), ptx.get(2))),
    rf"cvta(?P<to>\.to)?\.(?P<space>global|{SHARED})\.u64": _convert_address,
    r"(createpolicy|prefetch)\..*": nothing,
}
INTRINSICS: dict[str, Intrinsic] = {
    r"llvm\.nvvm\.cp\.async\.commit\.group": lambda call: call.machine.clocks.commit(Agent.COPY),
    r"llvm\.nvvm\.cp\.async\.wait\.(group|all)": _await_copies,
    r"llvm\.nvvm\.mapa(\.shared\.cluster)?": lambda call, address, rank: _map_to_rank(address, rank),
}
