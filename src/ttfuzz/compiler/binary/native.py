"""Triton's shared libraries: which code in them is Triton's own, and how to see their crashes."""

import contextlib
import ctypes
import mmap
import os
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import triton
from iced_x86 import Decoder
from numpy.typing import NDArray
from triton._C import libtriton

from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage import memory
from ttfuzz.coverage.assembler import assemble
from ttfuzz.coverage.cache import cached_array
from ttfuzz.coverage.library import Library
from ttfuzz.coverage.plan import Plan, plan_probes
from ttfuzz.coverage.probes import LONGEST_INSTRUCTION, Probes
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import Frame

#: Units with debug information that are not the compiler: the Python bindings, and LLVM in a source build.
_FOREIGN_UNIT = re.compile(r"^python/(src|triton)/|nanobind|pybind11|llvm-project")
_CORE_UNIT = re.compile(r"(.*?)lib/Dialect/Triton/IR/[^/]+")
RUN_PASS = "_ZN4mlir6detail17OpToOpPassAdaptor3runEPNS_4PassE"
_CRASH_REPRODUCER = "_ZN4mlir11PassManager31enableCrashReproducerGenerationESt"
#: Also left out are containers keyed by address, whose paths change from run to run.
_NOT_LLVM = re.compile(
    r"mlir|pybind|nanobind|3lld|X86|AArch64|DenseMap|DenseSet|SmallPtrSet|FoldingSet|StringMap|ValueMap|ValueHandle"
    r"|BumpPtrAlloc|SmallVector(Base|Template|Impl)I|^_ZN?K?St|hash|Hash"
)


class ProbesUnavailableError(Exception):
    """The message says why."""


@cache
def libraries() -> tuple[Library, ...]:
    """`libtriton` first, then the AMD code generator where it is a library of its own. All are loaded."""
    others = sorted(Path(triton.__file__).parent.glob("backends/amd/lib/libtriton_amd_codegen.so"))
    for path in others:
        ctypes.CDLL(str(path))
    return tuple(Library(path) for path in (Path(libtriton.__file__), *others))


@cache
def _source_root() -> str:
    """Returns the checkout in which `libtriton` was built, as its debug information has it."""
    units = (each.decode(errors="replace") for each in np.unique(libraries()[0].unit_ranges["unit"]))
    return next((found[1] for each in units if (found := _CORE_UNIT.fullmatch(each))), "")


def in_repository(path: str) -> str:
    """Names a source file from the root of Triton's checkout, and a generated one from that of its build folder."""
    relative = os.path.normpath(path).removeprefix(_source_root())
    return re.sub(r"^(.*?/)??(?=(third_party|lib|include|python)/)", "", relative, count=1)


@cache
def _own_ranges(library: Library) -> NDArray[Any]:
    """Rows of start and end, in order. Without debug information, names have to tell."""
    units = library.unit_ranges
    own_units = [
        unit
        for unit in np.unique(units["unit"])
        if not _FOREIGN_UNIT.search(unit.decode(errors="replace").removeprefix(_source_root()))
    ]
    own = units[np.isin(units["unit"], own_units)]
    if len(own):
        return np.column_stack((own["start"], own["end"]))
    named = library.functions[["triton" in library.symbol_name(each).lower() for each in library.functions]]
    return np.column_stack((named["offset"], named["offset"] + named["size"]))


def _is_own(library: Library, offsets: NDArray[Any]) -> NDArray[np.bool_]:
    ranges = _own_ranges(library) if library is libraries()[0] else np.empty((0, 2))
    if not len(ranges):
        return np.zeros(len(offsets), np.bool_)
    index = np.searchsorted(ranges[:, 0], offsets, "right") - 1
    return np.asarray((index >= 0) & (offsets < ranges[index, 1]))


def _llvm_functions(library: Library) -> NDArray[Any]:
    def select() -> NDArray[np.bool_]:
        is_wanted = [not _NOT_LLVM.search(library.symbol_name(each)) for each in library.functions]
        return np.array(is_wanted) & ~_is_own(library, library.functions["offset"])

    return library.functions[cached_array(f"{library.hash}-llvm-1", select)]


def plans_for(scope: Scope) -> list[tuple[Library, Plan]]:
    main = libraries()[0]
    if scope == Scope.NONE:
        return []
    if not memory.IS_X86_64:
        raise ProbesUnavailableError("probes need an x86-64 processor")
    if main.is_stripped:
        raise ProbesUnavailableError(f"{main.path} has no symbol table")
    if scope == Scope.TRITON:
        return [(main, plan_probes(main, main.functions[_is_own(main, main.functions["offset"])]))]
    chosen = _llvm_functions if scope == Scope.LLVM else lambda library: library.functions
    return [(library, plan_probes(library, chosen(library))) for library in libraries() if not library.is_stripped]


def prepare_probes(scope: Scope) -> None:
    """Fills the cache, so that parallel processes do not each make the same plan."""
    with contextlib.suppress(ProbesUnavailableError):
        plans_for(scope)


def install_probes(scope: Scope) -> list[Probes]:
    """Call it once, before anything is compiled."""
    try:
        return [Probes(library, plan) for library, plan in plans_for(scope)]
    except OSError as error:
        raise ProbesUnavailableError(str(error)) from error


@cache
def function_address(mangled_prefix: str) -> int:
    """Finds a function that `libtriton` does not export."""
    library = libraries()[0]
    offset = library.find_function(mangled_prefix) if memory.IS_X86_64 else None
    if offset is None:
        raise InputError(f"this needs an x86-64 libtriton with its symbol table; {library.path} lacks {mangled_prefix}")
    return library.base + offset


def destination_of(library: Library, called: int) -> int:
    """Finds where a call ends up. From 3.9, calls to exported functions go by way of the procedure linkage table."""
    address = library.base + called
    first = Decoder(64, ctypes.string_at(address, LONGEST_INSTRUCTION), ip=address).decode()
    if first.is_jmp_near_indirect and first.is_ip_rel_memory_operand:
        return ctypes.c_uint64.from_address(first.ip_rel_memory_address).value - library.base
    return called


def divert_calls(caller: int, callee: int, code: bytes) -> None:
    """Makes one function of `libtriton` call this machine code in place of another. Both are given by offset."""
    library = libraries()[0]
    size = int(library.functions["size"][library.functions["offset"] == caller][0])
    stub = memory.map_near(library.base + caller, library.base + caller + size, mmap.PAGESIZE)
    ctypes.memmove(stub, code, len(code))
    memory.protect(stub, len(code), memory.READ_EXECUTE)
    for instruction in Decoder(64, library.code(caller, size), ip=caller):
        if instruction.is_call_near and destination_of(library, instruction.near_branch_target) == callee:
            with memory.writable_code(library.base + instruction.next_ip - 4, 4) as operand:
                operand.view("<i4")[0] = stub - (library.base + instruction.next_ip)


@lru_cache(maxsize=2**14)
def _frame_at(address: int) -> Frame | None:
    for library in libraries():
        offset = address - library.base
        if 0 <= offset < library.text_start + library.text_size and (name := library.function_name_at(offset)):
            return Frame(name, library.path.name, offset, bool(_is_own(library, np.array([offset]))[0]))
    return None


def name_frames(addresses: list[int]) -> tuple[Frame, ...]:
    """Leaves out addresses outside Triton's libraries, and the signal handler that AMD's linker installs."""
    frames = filter(None, map(_frame_at, addresses))
    return tuple(frame for frame in frames if not frame.function.startswith("SignalHandler("))


@cache
def unhide_crashes() -> bool:
    """Lets a signal inside a pass kill the process. Returns whether that worked.

    Triton asks MLIR for a crash reproducer before every pipeline. MLIR then runs the passes on another
    thread under LLVM's crash recovery, which reports a segmentation fault like a clean failure. With
    that request turned into a no-op, passes run on the calling thread under our own signal handlers.
    """
    library = libraries()[0]
    offset = library.find_function(_CRASH_REPRODUCER) if memory.IS_X86_64 else None
    if offset is None:
        return False
    try:
        with memory.writable_code(library.base + offset, 1) as code:
            code[:] = list(assemble(("RETNQ",)))
    except OSError:
        return False
    return True


def load_tables() -> None:
    """Reads what naming a crash takes, so that processes forked later share it."""
    for library in libraries():
        _frame_at(library.base + library.text_start + library.text_size // 2)
