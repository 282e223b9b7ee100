"""The GPUs to compile for. Importing this module does not import Triton."""

from dataclasses import dataclass
from enum import StrEnum

from ttfuzz.store.errors import InputError

DEFAULT_TARGETS = ("cuda:80", "cuda:90", "cuda:100", "cuda:120", "hip:gfx942", "hip:gfx950", "hip:gfx1100")
_OTHER_TARGETS = (
    *(f"cuda:{arch}" for arch in (70, 75, 86, 87, 89, 103, 121)),
    *(f"hip:gfx{arch}" for arch in ("908", "90a", "1101", "1150", "1151", "1200", "1201", "1250")),
)
TARGETS = DEFAULT_TARGETS + _OTHER_TARGETS
#: For an input that names no target.
FALLBACK_TARGET = "cuda:90"


@dataclass(frozen=True)
class Target:
    backend: str
    arch: int | str

    @staticmethod
    def parse(name: object) -> "Target":
        if not isinstance(name, str) or name not in TARGETS:
            raise InputError(f"unknown target {name!r}; choose from {', '.join(TARGETS)}")
        backend, arch = name.split(":")
        return Target(backend, int(arch) if backend == "cuda" else arch)

    @property
    def warp_size(self) -> int:
        return 64 if str(self.arch).startswith("gfx9") else 32

    def __str__(self) -> str:
        return f"{self.backend}:{self.arch}"


class Scope(StrEnum):
    TRITON = "triton"
    LLVM = "llvm"  # LLVM's optimiser and its two GPU backends
    ALL = "all"
    NONE = "none"  # feedback from the IR alone
