"""The oracles by name."""

from ttfuzz.execution.oracle import Oracle
from ttfuzz.execution.plugins import by_name
from ttfuzz.oracles.determinism import Determinism
from ttfuzz.oracles.emulation import Emulation, Validation
from ttfuzz.oracles.heap import HeapCheck
from ttfuzz.oracles.on_gpu import GpuLaunch
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import OracleName


def oracles() -> dict[str, type[Oracle]]:
    return by_name(Oracle, Validation, Emulation, Determinism, HeapCheck, GpuLaunch)


def oracle_named(name: str) -> type[Oracle] | None:
    """Returns None for the names under which a compiler's or a tool's own failures are filed."""
    if name not in (known := oracles()) and name not in (OracleName.COMPILER, OracleName.TOOL):
        raise InputError(f"it needs the {name} oracle, whose plug-in is not in TTFUZZ_PLUGINS")
    return known.get(name)
