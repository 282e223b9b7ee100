"""Finds where a library's functions call others of a given name."""

import re
from typing import Any

import numpy as np
from elftools.elf.relocation import RelocationSection
from iced_x86 import Decoder, FlowControl, Instruction
from numpy.typing import NDArray

from ttfuzz.coverage.library import Library

_RELOCATION = np.dtype([("slot", "<u8"), ("type", "<u4"), ("symbol", "<u4"), ("addend", "<i8")])
_SYMBOL_WORDS = 6  # of four bytes, of which the first places its name
_INDIRECT = (FlowControl.INDIRECT_CALL, FlowControl.INDIRECT_BRANCH)
_ENDBR_BYTES = 4


def _slots(library: Library, names: re.Pattern[str]) -> set[int]:
    """Lists the places that the loader fills with the address of such a function."""
    symbols, strings = (library.elf.get_section_by_name(name).data() for name in (".dynsym", ".dynstr"))
    starts = np.frombuffer(symbols, "<u4")[::_SYMBOL_WORDS].tolist()
    is_named = np.array([bool(names.search(strings[at : strings.index(0, at)].decode())) for at in starts])
    tables = (each for each in library.elf.iter_sections() if isinstance(each, RelocationSection))
    rows = np.concatenate([np.frombuffer(each.data(), _RELOCATION) for each in tables])
    return set(rows["slot"][is_named[rows["symbol"]]].tolist())


def _goes_through(instruction: Instruction, slots: set[int]) -> bool:
    is_indirect = instruction.flow_control in _INDIRECT and instruction.is_ip_rel_memory_operand
    return is_indirect and instruction.ip_rel_memory_address in slots


def _stubs(library: Library, slots: set[int]) -> set[int]:
    tables = (each for each in library.elf.iter_sections() if each.name.startswith(".plt"))
    jumps = (each for table in tables for each in Decoder(64, table.data(), ip=table["sh_addr"]))
    return {each.ip - before for each in jumps if _goes_through(each, slots) for before in (0, _ENDBR_BYTES)}


def calls_to(library: Library, functions: NDArray[Any], names: re.Pattern[str]) -> list[int]:
    """Gives the offsets of such calls in some rows of `library.functions`. `names` searches mangled names."""
    slots = _slots(library, names)
    direct = {int(each["offset"]) for each in library.functions if names.search(library.symbol_name(each))}
    targets = direct | _stubs(library, slots)
    return [
        each.ip
        for offset, size in functions[["offset", "size"]].tolist()
        for each in Decoder(64, library.code(offset, size), ip=offset)
        if each.near_branch_target in targets or _goes_through(each, slots)
    ]
