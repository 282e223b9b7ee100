"""Which compiler this is."""

import hashlib
import os
import platform
from functools import cache
from pathlib import Path

import triton
from triton.backends.nvidia import compiler as nvidia

from ttfuzz.compiler.binary.native import libraries
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target

_LLVM_VERSION = b"LLVM version "


def triton_version() -> str:
    return str(triton.__version__)


def triton_folder() -> Path:
    return Path(triton.__file__).resolve().parent


@cache
def build_id() -> str:
    """Covers Triton's Python too, since the front end and the lists of passes are written in it."""
    digest = hashlib.sha256("".join(each.hash for each in libraries()).encode())
    for root, folders, names in os.walk(triton_folder(), followlinks=True):  # a source build links its back ends
        folders.sort()
        for name in sorted(name for name in names if name.endswith(".py")):
            digest.update(name.encode() + Path(root, name).read_bytes())
    return digest.hexdigest()[:16]


def missing_tool(target: Target) -> str | None:
    """Says which program this Triton lacks for a target, as a distribution's package may."""
    try:
        if target.backend == "cuda":
            nvidia.get_ptxas(target.arch)
    except RuntimeError as error:
        return f"this Triton has no assembler for it ({error})"
    return None


@cache
def versions(target_name: str | None = None) -> dict[str, str]:
    library, target = libraries()[0], Target.parse(target_name or FALLBACK_TARGET)
    llvm = library.find_string(_LLVM_VERSION) or b"unknown"
    found = {
        "triton": triton_version(),
        "libtriton": library.hash,
        "build": build_id(),
        "llvm": llvm.removeprefix(_LLVM_VERSION).decode(errors="replace").partition(" ")[0],
        "python": platform.python_version(),
    }
    has_ptxas = target.backend == "cuda" and not missing_tool(target)
    return found | {"ptxas": nvidia.get_ptxas(target.arch).version} if has_ptxas else found
