"""The GPUs to compile for. Importing this module does not import Triton."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ttfuzz.store.errors import InputError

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


def unknown_target(name: object) -> InputError:
    return InputError(f"unknown target {name!r}; choose from {', '.join(TARGETS)}, or another that this Triton has")


def main_targets(targets: Sequence[str]) -> Sequence[str]:
    """Leaves out the rare ones, if they stand beside all the default ones."""
    return [each for each in targets if each not in RARE_TARGETS] if set(DEFAULT_TARGETS) < set(targets) else targets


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


class Scope(StrEnum):
    TRITON = "triton"
    LLVM = "llvm"  # LLVM's optimiser and its two GPU backends
    ALL = "all"
    NONE = "none"  # feedback from the IR alone
