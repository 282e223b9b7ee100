"""Which compiler this is."""

import platform
from functools import cache

import triton
from triton.backends.nvidia import compiler as nvidia

from ttfuzz.compiler.native import libraries
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target

_LLVM_VERSION = b"LLVM version "


def triton_version() -> str:
    return str(triton.__version__)


@cache
def versions(target_name: str | None = None) -> dict[str, str]:
    library, target = libraries()[0], Target.parse(target_name or FALLBACK_TARGET)
    llvm = library.find_string(_LLVM_VERSION) or b"unknown"
    found = {
        "triton": triton_version(),
        "libtriton": library.hash,
        "llvm": llvm.removeprefix(_LLVM_VERSION).decode(errors="replace"),
        "python": platform.python_version(),
    }
    return found | {"ptxas": nvidia.get_ptxas(target.arch).version} if target.backend == "cuda" else found
