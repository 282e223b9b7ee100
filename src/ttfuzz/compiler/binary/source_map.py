"""Says where in Triton's source each probe lies: in which file, function and line."""

import re
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ttfuzz.compiler.binary import native
from ttfuzz.compiler.binary.native import in_repository
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.cache import cached_array, is_cached
from ttfuzz.coverage.library import Library
from ttfuzz.coverage.lines import source_lines

NO_FILE = -1
NO_DEBUG_INFORMATION = "(no debug information)"
#: Mangled names. A callback is an instance of a container's template, and holds the body of a pass's lambda.
_CONTAINER = re.compile(r"_ZZ?N?K?(4llvm|St|9__gnu)(?!.*(callback_fn|_M_invoke))")
_GENERATED = re.compile(
    r"\d(build|create|print|parse|verify\w*|walk\w*SubElements)E|Properties|InherentAttr|Adaptor|InterfaceTraits"
    r"|StorageUniquer|RegisteredOperationName|TypeID|ods_local"
)
_IS_REWRITE = re.compile(r"[rR]ewrite")  # its parameters name an op's adaptor
_LINE = np.dtype([("file", "S160"), ("line", "<u4")])


def is_logic(symbol: str) -> bool:
    """Containers and generated code are nobody's logic."""
    return not _CONTAINER.match(symbol) and bool(_IS_REWRITE.search(symbol) or not _GENERATED.search(symbol))


class SourceMap:
    """A probe's file is the one that was compiled, also for code from a header. Its line names the header."""

    def __init__(self, library: Library, offsets: NDArray[Any], key: str) -> None:
        self.library, self.offsets, self.key = library, offsets, key

    @cached_property
    def _units(self) -> tuple[NDArray[Any], NDArray[Any]]:
        names, numbers = np.unique(self.library.unit_ranges["unit"], return_inverse=True)
        return names, numbers

    @cached_property
    def file_names(self) -> list[str]:
        return [in_repository(name.decode()) for name in self._units[0]] or [NO_DEBUG_INFORMATION]

    def files_at(self, offsets: NDArray[Any]) -> NDArray[Any]:
        if not len(units := self.library.unit_ranges):
            return np.zeros(len(offsets), np.int64)
        return np.asarray(self._units[1][np.searchsorted(units["start"], offsets, "right") - 1])

    @cached_property
    def files(self) -> NDArray[Any]:
        """Gives each probe's index in `file_names`."""
        return self.files_at(self.offsets)

    def functions_at(self, offsets: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(np.searchsorted(self.library.function_offsets, offsets, "right") - 1)

    @cached_property
    def functions(self) -> NDArray[Any]:
        """Gives each probe's row in the library's `functions`."""
        return self.functions_at(self.offsets)

    def name_of(self, function: int) -> str:
        return self.library.function_name_at(int(self.library.function_offsets[function])) or ""

    @cached_property
    def in_logic(self) -> NDArray[np.bool_]:
        def compute() -> NDArray[np.bool_]:
            functions, of_probe = np.unique(self.functions, return_inverse=True)
            symbols = map(self.library.symbol_name, self.library.functions[functions])
            return np.array([is_logic(each) for each in symbols])[of_probe]

        return cached_array(f"{self.key}-logic-1", compute)

    @property
    def knows_lines(self) -> bool:
        return is_cached(self._lines_key)

    @property
    def _lines_key(self) -> str:
        return f"{self.key}-lines-2"

    def _look_up(self, offsets: NDArray[Any]) -> NDArray[Any]:
        found = source_lines(self.library, offsets.tolist())
        return np.array([(in_repository(each.file).encode(), each.line) if each else (b"", 0) for each in found], _LINE)

    @cached_property
    def lines(self) -> NDArray[Any]:
        """Rows of `file` and `line`, which is 0 if unknown. The first look-up for a build takes a while."""
        return cached_array(self._lines_key, lambda: self._look_up(self.offsets))

    def lines_of(self, probes: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(self.lines[probes]) if self.knows_lines else self._look_up(self.offsets[probes])


@cache
def source_map() -> SourceMap:
    """Raises ProbesUnavailableError."""
    ((library, plan),) = native.plans_for(Scope.TRITON)
    return SourceMap(library, plan.sites["offset"].astype(np.int64), plan.key)
