"""A coverage-guided native fuzzer for the Triton GPU compiler. These names are its public API; see docs/api.md."""

from importlib import import_module
from typing import Any

_HOMES = {
    **dict.fromkeys(("generate", "load", "compile", "judge", "reduce", "read_campaign", "Campaign"), "api"),
    **dict.fromkeys(("Outcome", "Verdict", "Failure", "Judgement", "Finding"), "store.records"),
    **dict.fromkeys(("Input", "Shrinking"), "execution.input"),
    **dict.fromkeys(("Oracle", "AGREES"), "execution.oracle"),
    **dict.fromkeys(("Artefact", "Compilation"), "execution.compilation"),
    "CompilerError": "execution.task",
    "register": "execution.plugins",
    "InputKind": "inputs.kinds.kind",
    "Program": "inputs.program",
    "InputError": "store.errors",
    "Limits": "isolation.limits",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    """Importing Triton takes a second, and a GPU host may have none, so each name is loaded on first use."""
    if name not in _HOMES:
        raise AttributeError(f"module 'ttfuzz' has no attribute {name!r}")
    from ttfuzz.compiler.wheels import with_triton

    return getattr(with_triton(lambda: import_module(f"ttfuzz.{_HOMES[name]}")), name)
