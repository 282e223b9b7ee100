"""The input kinds by name."""

from typing import Any

from ttfuzz.execution.plugins import by_name
from ttfuzz.inputs.kinds.kind import InputKind
from ttfuzz.inputs.kinds.llvm import LlvmKind
from ttfuzz.inputs.kinds.mlir import MlirKind
from ttfuzz.inputs.kinds.near import NearKind
from ttfuzz.inputs.kinds.program import ProgramKind
from ttfuzz.inputs.kinds.text import TextKind
from ttfuzz.inputs.kinds.tool import ToolKind
from ttfuzz.inputs.kinds.variant import VariantKind
from ttfuzz.store.errors import InputError

AnyKind = InputKind[Any]


def input_kinds() -> dict[str, type[AnyKind]]:
    kinds = by_name(InputKind, ProgramKind, NearKind, TextKind, MlirKind, LlvmKind, ToolKind, VariantKind)
    if long := next((name for name in kinds if len(name.encode()) > 8), None):
        raise InputError(f"the name of the input kind {long!r} is longer than eight bytes")
    return kinds


def kind_named(name: str) -> type[AnyKind]:
    if name not in (kinds := input_kinds()):
        raise InputError(f"this is input for the {name} harness, which needs its plug-in in TTFUZZ_PLUGINS")
    return kinds[name]
