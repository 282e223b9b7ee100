"""Finds every pass in the installed Triton and its source files, from the library's symbols and calls alone."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from ttfuzz.compiler.binary.native import destination_of
from ttfuzz.compiler.binary.pass_tracker import constant_name
from ttfuzz.compiler.binary.source_map import is_logic, source_map
from ttfuzz.coverage.library import demangle

_CLONE, _NAME, _ARGUMENT = "9clonePassEv", "7getNameEv", "11getArgumentEv"  # the ends of mangled names
_CALL_OR_JUMP = re.compile(rb"(?s)[\xe8\xe9](?=(....))")
_LEAST_BYTES = 200  # a smaller function is mostly from a header, and lies in whichever file the linker met first
_MOST_CALLERS = 3  # files, beyond which code is shared and belongs to no pass


class PassSource(NamedTuple):
    name: str  # as findings have it
    argument: str  # as `triton-opt` has it
    file: int  # that defines it, as the source map numbers them


@cache
def _own_symbols() -> dict[int, str]:
    places = source_map()
    return {int(row): places.library.symbol_name(places.library.functions[row]) for row in np.unique(places.functions)}


@cache
def pass_sources() -> list[PassSource]:
    places, rows = source_map(), {symbol: row for row, symbol in _own_symbols().items()}
    offsets, found = places.library.function_offsets, []
    for owner in (symbol.removesuffix(_CLONE) for symbol in rows if symbol.endswith(_CLONE)):
        if owner + _NAME in rows and owner + _ARGUMENT in rows:
            methods = offsets[[rows[owner + _NAME], rows[owner + _ARGUMENT]]]
            name, argument = (constant_name(places.library.base + int(each)) for each in methods)
            found.append(PassSource(name, argument, int(places.files_at(offsets[[rows[owner + _CLONE]]])[0])))
    return found


@cache
def _helpers() -> dict[int, set[int]]:
    """Returns for each file the files that it calls, and that few others do."""
    library, symbols = source_map().library, _own_symbols()
    functions = library.functions[list(symbols)]
    files = source_map().files_at(functions["offset"]).tolist()
    plt = library.elf.get_section_by_name(".plt")
    stubs = range(plt["sh_addr"], plt["sh_addr"] + plt["sh_size"]) if plt else ()
    callees = {
        offset: file
        for (offset, size), file, symbol in zip(
            functions[["offset", "size"]].tolist(), files, symbols.values(), strict=True
        )
        if size >= _LEAST_BYTES and is_logic(symbol) and "<" not in demangle(symbol).partition("(")[0]
    }
    callers = defaultdict[int, set[int]](set)
    for (offset, size), file in zip(functions[["offset", "size"]].tolist(), files, strict=True):
        for call in _CALL_OR_JUMP.finditer(library.code(offset, size)):
            called = offset + call.end(1) + int.from_bytes(call[1], "little", signed=True)
            if callees.get(called := destination_of(library, called) if called in stubs else called, file) != file:
                callers[called].add(file)
    users, helpers = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    for called, calling in callers.items():
        users[callees[called]] |= calling if len(calling) <= _MOST_CALLERS else set()
    for file, calling in users.items():
        if len(calling) <= _MOST_CALLERS and "/IR/" not in source_map().file_names[file]:
            for user in calling:
                helpers[user].add(file)
    return helpers


def files_of_pass(source: PassSource) -> set[int]:
    """Lists its own file, and those that serve it and few others, such as a lowering's patterns."""
    found, waiting = {source.file}, [source.file]
    while waiting:
        new = _helpers().get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found
