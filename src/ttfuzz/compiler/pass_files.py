"""Says which of Triton's source files each probe lies in, leaving out code that is nobody's logic."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ttfuzz.compiler import native
from ttfuzz.compiler.targets import Scope
from ttfuzz.coverage.cache import cached_array
from ttfuzz.coverage.library import Library
from ttfuzz.coverage.plan import Plan

NO_FILE = -1
#: Mangled names. A callback is an instance of a container's template, and holds the body of a pass's lambda.
_CONTAINER = re.compile(r"_ZZ?N?K?(4llvm|St|9__gnu)(?!.*(callback_fn|_M_invoke))")
_GENERATED = re.compile(
    r"\d(build|create|print|parse|verify\w*|walk\w*SubElements)E|Properties|InherentAttr|Adaptor|InterfaceTraits"
    r"|StorageUniquer|RegisteredOperationName|TypeID|ods_local"
)
_IS_REWRITE = re.compile(r"[rR]ewrite")  # its parameters name an op's adaptor


def _is_logic(symbol: str) -> bool:
    return not _CONTAINER.match(symbol) and bool(_IS_REWRITE.search(symbol) or not _GENERATED.search(symbol))


def _files(library: Library, plan: Plan) -> NDArray[Any]:
    offsets, units = plan.sites["offset"].astype(np.int64), library.unit_ranges
    functions, of_probe = np.unique(
        np.searchsorted(library.functions["offset"], offsets, "right") - 1, return_inverse=True
    )
    is_logic = np.array([_is_logic(library.symbol_name(each)) for each in library.functions[functions]])[of_probe]
    if not len(units):
        return np.where(is_logic, 0, NO_FILE).astype(np.int16)
    numbers = np.unique(units["unit"], return_inverse=True)[1][np.searchsorted(units["start"], offsets, "right") - 1]
    return np.where(is_logic, numbers, NO_FILE).astype(np.int16)


def files_of_probes(scope: Scope, count: int) -> NDArray[Any]:
    """Numbers the files. Outside Triton's own code, all `count` probes share one."""
    if scope != Scope.TRITON or not count:
        return np.zeros(count, np.int16)
    ((library, plan),) = native.plans_for(scope)
    return cached_array(f"{plan.key}-files-2", lambda: _files(library, plan))
