"""Finds the probes that only a failed assertion reaches, and so no input that compiles."""

import ctypes
import re
from functools import cache
from typing import Any

import numpy as np
from iced_x86 import Decoder, FlowControl
from numpy.typing import NDArray

from ttfuzz.compiler.binary import native
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.cache import cached_array
from ttfuzz.coverage.library import Library

_ABORTING = re.compile(
    r"__assert_fail|__glibcxx_assert_fail|^abort$|__stack_chk_fail|__throw_|llvm_unreachable|report_fatal"
)
_MOST_BYTES, _MOST_JUMPS = 256, 3


def _imports(library: Library) -> dict[int, str]:
    """By their places in the global offset table."""
    symbols = library.elf.get_section_by_name(".dynsym")
    relocations = library.elf.get_section_by_name(".rela.plt").iter_relocations()
    return {each["r_offset"]: symbols.get_symbol(each["r_info_sym"]).name for each in relocations}


def _find(library: Library, offsets: list[int]) -> NDArray[Any]:
    imports = _imports(library)

    @cache
    def never_returns(called: int) -> bool:
        stub = Decoder(64, ctypes.string_at(library.base + called, 16), ip=called)
        slot = next((each.ip_rel_memory_address for each in stub if each.is_jmp_near_indirect), None)
        return bool(_ABORTING.search(library.function_name_at(called) or imports.get(slot or 0, "")))

    def aborts(offset: int, jumps: int = _MOST_JUMPS) -> bool:
        for instruction in Decoder(64, library.code(offset, _MOST_BYTES), ip=offset):
            if instruction.is_call_near and never_returns(instruction.near_branch_target):
                return True
            if instruction.is_jmp_short_or_near:
                return jumps > 0 and aborts(instruction.near_branch_target, jumps - 1)
            if instruction.flow_control not in (FlowControl.NEXT, FlowControl.CALL, FlowControl.INDIRECT_CALL):
                break
        return False

    return np.array(list(map(aborts, offsets)))


def only_aborts() -> NDArray[np.bool_]:
    ((library, plan),) = native.plans_for(Scope.TRITON)
    return cached_array(f"{plan.key}-aborts-1", lambda: _find(library, plan.sites["offset"].tolist()))
