"""The functions of a shared library: their names, their code, and the source files they came from."""

import ctypes
import hashlib
import mmap
import os
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from elftools.elf.elffile import ELFFile
from numpy.typing import NDArray

from ttfuzz.coverage.cache import cached_array
from ttfuzz.isolation.system import libc

_SYMBOL = np.dtype(
    [("name", "<u4"), ("info", "u1"), ("other", "u1"), ("section", "<u2"), ("offset", "<i8"), ("size", "<i8")]
)
_FUNCTION_TYPE = 2
_UNIT_RANGE = np.dtype([("start", "<i8"), ("end", "<i8"), ("unit", "S400")])
_UNIT_PLACE = np.dtype([("offset", "<u8"), ("unit", _UNIT_RANGE["unit"])])


class Library:
    """Offsets count from the address at which the library is loaded."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        with self.path.open("rb") as stream:
            self._file = mmap.mmap(stream.fileno(), 0, prot=mmap.PROT_READ)
        self.elf = ELFFile(self._file)
        self._text = self.elf.get_section_by_name(".text")
        self._symbol_table = self.elf.get_section_by_name(".symtab")
        self.text_start: int = self._text["sh_addr"]
        self.text_size: int = self._text["sh_size"]

    @property
    def is_stripped(self) -> bool:
        return self._symbol_table is None

    @cached_property
    def hash(self) -> str:
        """The linker's own hash where there is one, since reading a 500 MB library takes seconds."""
        build_id = self.elf.get_section_by_name(".note.gnu.build-id")
        content = build_id.data() + str(len(self._file)).encode() if build_id else self._file
        return hashlib.sha256(content).hexdigest()[:16]

    @cached_property
    def base(self) -> int:
        """Where this process has loaded the library."""
        for line in Path("/proc/self/maps").read_text().splitlines():
            addresses, permissions, file_offset, _, _, *path = line.split(maxsplit=5)
            if path == [str(self.path)] and "x" in permissions:
                text_address = int(addresses.split("-")[0], 16) - int(file_offset, 16) + self._text["sh_offset"]
                return int(text_address - self.text_start)
        raise OSError(f"{self.path} is not loaded")

    @cached_property
    def _symbols(self) -> NDArray[Any]:
        if self.is_stripped:
            return np.empty(0, _SYMBOL)
        table = self._symbol_table
        symbols = np.frombuffer(self._file, _SYMBOL, table["sh_size"] // _SYMBOL.itemsize, table["sh_offset"])
        in_text = (symbols["offset"] >= self.text_start) & (symbols["offset"] < self.text_start + self.text_size)
        return symbols[(symbols["info"] & 15 == _FUNCTION_TYPE) & (symbols["size"] > 0) & in_text]

    @cached_property
    def functions(self) -> NDArray[Any]:
        """Rows with `offset` and `size`, in address order and without aliases."""
        return self._symbols[np.unique(self._symbols["offset"], return_index=True)[1]]

    @cached_property
    def function_offsets(self) -> NDArray[np.int64]:
        return np.ascontiguousarray(self.functions["offset"])

    @cached_property
    def _names(self) -> range:
        table = self.elf.get_section(self._symbol_table["sh_link"])
        return range(table["sh_offset"], table["sh_offset"] + table["sh_size"])

    def symbol_name(self, function: Any) -> str:
        start = self._names.start + int(function["name"])
        return self._file[start : self._file.find(b"\0", start)].decode(errors="replace")

    def find_function(self, prefix: str) -> int | None:
        """The offset of a function whose mangled name starts with `prefix`."""
        position = -1 if self.is_stripped else self._file.find(prefix.encode(), self._names.start, self._names.stop)
        while position >= 0:
            matches = self._symbols["offset"][self._symbols["name"] == position - self._names.start]
            is_a_fragment = b"." in self._file[position : self._file.find(b"\0", position)]  # as GCC's `.cold` is
            if len(matches) and not is_a_fragment:
                return int(matches[0])
            position = self._file.find(prefix.encode(), position + 1, self._names.stop)
        return None

    def function_name_at(self, offset: int) -> str | None:
        index = int(np.searchsorted(self.function_offsets, offset, "right")) - 1
        if index < 0 or offset >= self.functions[index]["offset"] + self.functions[index]["size"]:
            return None
        return demangle(self.symbol_name(self.functions[index]))

    def code(self, offset: int, size: int) -> bytes:
        start = self._text["sh_offset"] + offset - self.text_start
        return self._file[start : start + size]

    @cached_property
    def unit_ranges(self) -> NDArray[Any]:
        """Rows of `start`, `end` and `unit`, the tail of a source file's path; none without DWARF."""
        return cached_array(f"{self.hash}-units-2", self._read_unit_ranges)

    def _read_unit_ranges(self) -> NDArray[Any]:
        ranges = []
        if self.elf.get_section_by_name(".debug_info"):
            dwarf = self.elf.get_dwarf_info(relocate_dwarf_sections=False)
            for unit in dwarf.iter_CUs():
                name = _unit_name(unit)
                # The linker leaves the ranges of discarded duplicate functions near address zero.
                ranges += [(start, end, name) for start, end in _code_ranges(dwarf, unit) if start >= self.text_start]
        return np.array(sorted(ranges), _UNIT_RANGE)

    def line_table(self, unit_name: bytes) -> Iterator[tuple[int, str, int]]:
        """Offset, file and line of each row, for a unit that `unit_ranges` names."""
        dwarf = self.elf.get_dwarf_info(relocate_dwarf_sections=False)
        places = cached_array(f"{self.hash}-unit-places-2", self._read_unit_places)
        for offset in places["offset"][places["unit"] == unit_name].tolist():
            program = dwarf.line_program_for_CU(dwarf.get_CU_at(offset))
            unlisted = [b""] if program["version"] < 5 else []  # earlier versions count from 1
            folders = [*unlisted, *program["include_directory"]]
            paths = [*unlisted, *(folders[each.dir_index] + b"/" + each.name for each in program["file_entry"])]
            states = (entry.state for entry in program.get_entries() if entry.state)
            yield from ((each.address, paths[each.file].decode(), each.line) for each in states)

    def _read_unit_places(self) -> NDArray[Any]:
        """Naming every unit takes seconds, which is too long to spend on each frame of each finding."""
        units = self.elf.get_dwarf_info(relocate_dwarf_sections=False).iter_CUs()
        return np.array([(unit.cu_offset, _unit_name(unit)) for unit in units], _UNIT_PLACE)

    def constants(self) -> bytes:
        return self.elf.get_section_by_name(".rodata").data()

    def find_string(self, prefix: bytes) -> bytes | None:
        """The first constant C string that starts with `prefix`."""
        section = self.elf.get_section_by_name(".rodata")
        start = self._file.find(prefix, section["sh_offset"], section["sh_offset"] + section["sh_size"])
        return self._file[start : self._file.find(b"\0", start)] if start >= 0 else None


def _unit_name(unit: Any) -> bytes:
    return bytes(os.path.normpath(unit.get_top_DIE().get_full_path()).encode()[-_UNIT_RANGE["unit"].itemsize :])


def _code_ranges(dwarf: Any, unit: Any) -> list[tuple[int, int]]:
    attributes = unit.get_top_DIE().attributes
    base = attributes["DW_AT_low_pc"].value if "DW_AT_low_pc" in attributes else 0
    if "DW_AT_high_pc" in attributes:
        high = attributes["DW_AT_high_pc"]
        return [(base, high.value if high.form == "DW_FORM_addr" else base + high.value)]
    ranges = []
    if "DW_AT_ranges" in attributes:
        for entry in dwarf.range_lists().get_range_list_at_offset(attributes["DW_AT_ranges"].value, unit):
            if hasattr(entry, "base_address"):
                base = entry.base_address
            else:
                origin = 0 if entry.is_absolute else base
                ranges.append((origin + entry.begin_offset, origin + entry.end_offset))
    return [(start, end) for start, end in ranges if start < end < 2**63]


@cache
def _demangler() -> Any:
    function = ctypes.CDLL("libstdc++.so.6")["__cxa_demangle"]
    function.restype = ctypes.c_void_p
    return function


@cache
def demangle(name: str) -> str:
    text = _demangler()(name.encode(), None, None, None) if name.startswith("_Z") else None
    if not text:
        return name
    try:
        return ctypes.string_at(text).decode(errors="replace")
    finally:
        libc.free(ctypes.c_void_p(text))
