"""The GPUs to compile for. Importing this module does not import Triton."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ttfuzz.store.errors import InputError
from ttfuzz.store.records import NO_TENSOR_MEMORY, TOO_LARGE, TOO_MANY_THREADS

DEFAULT_TARGETS = ("cuda:80", "cuda:90", "cuda:100", "cuda:120", "hip:gfx942", "hip:gfx950", "hip:gfx1100")
#: Beside the default ones, these get a share of the programs where each of those gets MAIN_SHARE.
RARE_TARGETS = {"hip:gfx1250": 4, "hip:gfx1200": 1, "hip:gfx90a": 1, "cuda:75": 1, "cuda:103": 1, "cuda:107": 1}
MAIN_SHARE = 8
_OTHER_TARGETS = (
    *(f"cuda:{arch}" for arch in (70, 75, 86, 87, 89, 103, 121)),
    *(f"hip:gfx{arch}" for arch in ("908", "90a", "1101", "1150", "1151", "1200", "1201", "1250")),
)
#: Every supported release has these. Of any other, the installed Triton is asked.
TARGETS = DEFAULT_TARGETS + _OTHER_TARGETS
#: For an input that names no target.
FALLBACK_TARGET = "cuda:90"
MOST_SHARED_MEMORY = 232448
MOST_THREADS = 1024  # in one block, on every target


class MissingToolError(InputError):
    """This Triton knows the target, and lacks a program that it needs for it."""


def unknown_target(name: object) -> InputError:
    return InputError(f"unknown target {name!r}; choose from {', '.join(TARGETS)}, or another that this Triton has")


def main_targets(targets: Sequence[str]) -> Sequence[str]:
    """Leaves out the rare ones, if they stand beside most of the default ones."""
    has_most = 2 * len(set(DEFAULT_TARGETS) & set(targets)) > len(DEFAULT_TARGETS)
    return tuple(each for each in targets if each not in RARE_TARGETS) if has_most else targets


def vendor_of(target: str) -> str:
    return target.partition(":")[0]


def within(range: str, target: str) -> bool:
    """A range of targets is one target, a vendor such as `cuda`, or empty for all."""
    return range in ("", vendor_of(target), target)


def portable_range(code: str, target: str) -> str:
    """Gluon's layouts and inline assembly are written for one GPU, and some imports for one vendor."""
    if "@gluon.jit" in code or "inline_asm" in code:
        return target
    return vendor_of(target) if re.search(r"extra\.(cuda|hip)", code) else ""


@dataclass(frozen=True)
class Target:
    backend: str
    arch: int | str

    @staticmethod
    def parse(name: object) -> "Target":
        """`stages.backend_for` refuses one that is well formed, and that the installed Triton lacks."""
        if not isinstance(name, str) or not re.fullmatch(r"cuda:[1-9][0-9]{1,2}|hip:gfx[1-9][0-9]{1,2}[0-9a-f]", name):
            raise unknown_target(name)
        backend, arch = name.split(":")
        return Target(backend, int(arch) if backend == "cuda" else arch)

    @property
    def warp_size(self) -> int:
        return 64 if len(str(self.arch)) == len("gfx942") else 32

    @property
    def shared_bytes(self) -> int:
        """Returns the most shared memory that one block can have."""
        if isinstance(self.arch, str):
            return 1024 * {"gfx950": 160, "gfx1250": 320}.get(self.arch, 64)
        usual = 227 if 90 <= self.arch < 120 else 99
        return 1024 * {70: 96, 75: 64, 80: 163, 87: 163}.get(self.arch, usual)

    def __str__(self) -> str:
        return f"{self.backend}:{self.arch}"


def lacks_tensor_memory(metadata: Mapping[str, Any]) -> bool:
    """Triton compiles a kernel that needs too many columns to a trap, and refuses it only at its launch."""
    return (metadata.get("tmem_size") or 0) > (576 if metadata.get("arch") == "sm107" else 512)


def why_no_launch(metadata: Mapping[str, Any], target: Target) -> str | None:
    """Triton compiles a kernel that is too large for its GPU, and refuses it only at its launch."""
    threads, shared = metadata.get("num_warps", 1) * target.warp_size, metadata.get("shared", 0)
    if lacks_tensor_memory(metadata):
        return NO_TENSOR_MEMORY
    if shared > target.shared_bytes:
        return f"{TOO_LARGE}: {shared:,} bytes, of {target.shared_bytes:,}"
    return f"{TOO_MANY_THREADS}: {threads:,}, of {MOST_THREADS:,}" if threads > MOST_THREADS else None


class Scope(StrEnum):
    TRITON = "triton"
    LLVM = "llvm"  # LLVM's optimiser and its two GPU backends
    ALL = "all"
    NONE = "none"  # feedback from the IR alone
