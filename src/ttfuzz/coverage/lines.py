"""Source files and lines for a library's code, from its DWARF."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ttfuzz.coverage.library import Library
from ttfuzz.coverage.tools import find_llvm_tool
from ttfuzz.isolation.child import Child

#: Headers whose code is inlined everywhere. The line that calls into them says more.
_FOREIGN = re.compile(r"/include/(c\+\+|llvm|mlir)/|^/usr/(local/)?(include|lib|bin)/|^\?")


class SourceLine(NamedTuple):
    file: str
    line: int  # 0 where the C++ compiler has merged the code of several
    function: str = ""  # in the source, also if it was inlined; only on request


def source_lines(library: Library, offsets: Sequence[int], *, names: bool = False) -> list[SourceLine | None]:
    """Gives None where the library has no debug information. Without `llvm-symbolizer` each file takes a second."""
    tool = find_llvm_tool("llvm-symbolizer")
    return (tool and offsets and _symbolise(tool, library, offsets, names)) or _read_line_tables(library, offsets)


def _symbolise(tool: str, library: Library, offsets: Sequence[int], names: bool) -> list[SourceLine | None]:
    command = [tool, f"--obj={library.path}", f"--functions={'linkage' if names else 'none'}"]
    answer = Child(command, given="\n".join(map(hex, offsets)).encode()).wait().stdout.decode()
    chains = [
        re.findall(("(?m)^(.*)\n" if names else "(?m)^()") + r"(.+):(\d+):\d+$", block)
        for block in answer.split("\n\n")[:-1]
    ]
    own = [
        [SourceLine(file, int(line), name) for name, file, line in chain if not _FOREIGN.search(file)]
        for chain in chains
    ]
    if len(own) != len(offsets):
        return []
    return [max(chain, key=lambda each: bool(each.line), default=None) for chain in own]


def _read_line_tables(library: Library, offsets: Sequence[int]) -> list[SourceLine | None]:
    """A line table has no chain of inlined calls, so code from a foreign header takes the last own line before it."""
    found: list[SourceLine | None] = [None] * len(offsets)
    units, wanted = library.unit_ranges, np.array(offsets, np.int64)
    if not len(units):
        return found
    rows = units[np.searchsorted(units["start"], wanted, "right") - 1]
    is_covered = (rows["start"] <= wanted) & (wanted < rows["end"])
    for unit in np.unique(rows["unit"][is_covered]):
        table = sorted(row for row in library.line_table(unit) if row[2] and not _FOREIGN.search(row[1]))
        starts = np.array([row[0] for row in table], np.int64)
        for at in np.flatnonzero(is_covered & (rows["unit"] == unit)):
            row = int(np.searchsorted(starts, wanted[at], "right")) - 1
            found[at] = SourceLine(*table[row][1:]) if row >= 0 and starts[row] >= rows["start"][at] else None
    return found
