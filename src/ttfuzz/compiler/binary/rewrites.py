"""Finds the rewrites of the installed Triton in its own code, with no table of passes.

A rewrite is a function that builds, moves, replaces or erases an op. It fires when it gets to such a call.
"""

import re
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ttfuzz.compiler.binary.source_map import source_map
from ttfuzz.coverage.cache import cached_array
from ttfuzz.coverage.calls import calls_to
from ttfuzz.coverage.feedback import Hits

#: Mangled names.
_CHANGES_IR = re.compile(
    r"^_ZN4mlir.*?(Op6createE?(I.*E)?RNS_(9OpBuilder|20ImplicitLocOpBuilder)"
    r"|(OpBuilder|RewriterBase)\d+(create|clone|replace|erase|move|inline|merge)"
    r"|9Operation\d+(erase|move|clone|replace|setOperands)|5Value\d+replace)"
)
_BINDINGS = re.compile(r"nanobind|pybind11|OpBuilder\d|init_")  # these build the front end's ops


def _find_probes() -> NDArray[np.bool_]:
    places, library = source_map(), source_map().library
    functions = library.functions[np.unique(places.functions[places.in_logic])]
    symbols = map(library.symbol_name, functions)
    own = functions[[not _CHANGES_IR.search(each) and not _BINDINGS.search(each) for each in symbols]]
    calls, order = calls_to(library, own, _CHANGES_IR), np.argsort(places.offsets)
    is_own = np.zeros(len(places.offsets), np.bool_)
    is_own[order[np.searchsorted(places.offsets[order], calls, "right") - 1]] = True  # a probe is on a first call
    return is_own


@cache
def rewrite_probes() -> Hits:
    """Gives the probes of those calls. Raises ProbesUnavailableError."""
    return np.flatnonzero(cached_array(f"{source_map().key}-rewrite-probes-1", _find_probes)).astype(np.uint32)


def file_and_function(probe: int) -> tuple[str, str]:
    places = source_map()
    return places.file_names[places.files[probe]], places.name_of(int(places.functions[probe]))
