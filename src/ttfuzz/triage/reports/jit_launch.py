"""What Triton's JIT makes of a launch's arguments, so that a script can launch its kernel as people do."""

import ast
from collections.abc import Mapping
from typing import Any

from ttfuzz.inputs.scripts import is_gluon
from ttfuzz.launch.arguments import Launch, Number, Pointer
from ttfuzz.launch.hints import alignment_hint, small_tensor_hint
from ttfuzz.source.simplifying import tables_in

Hints = dict[str, dict[str, int]]


def _literal_signature(text: str) -> dict[str, Any] | None:
    tables = tables_in(ast.parse(text), ("SIGNATURE",))
    try:
        return ast.literal_eval(tables[0]) if tables else None
    except (ValueError, TypeError):
        return None


def _number_hints(number: Number, type: str) -> dict[str, int] | None:
    """The JIT takes a type from the value, and makes a constant of 1."""
    if type == "fp32":
        return {} if isinstance(number.value, float) else None
    if type != "i32" or number.value == 1:
        return None
    return alignment_hint(number.value)


def _pointer_hints(pointer: Pointer, type: str, launch: Launch, target: str) -> dict[str, int] | None:
    memory = launch.memories[pointer.memory]
    if memory.dtype == "fp8e4b15":  # PyTorch has no such type
        return None
    if pointer.view:
        return None if pointer.rounds_to_tf32 else {}
    if type != f"*{memory.dtype}":
        return None
    return alignment_hint((pointer.offset + (not memory.aligned)) * memory.array.itemsize) | small_tensor_hint(target)


def hints_of_the_jit(text: str, launch: Launch, target: str) -> tuple[Mapping[str, str], Hints] | None:
    """Returns the kernel's signature and those hints, or None if the JIT would give an argument another type."""
    signature, hints = _literal_signature(text), Hints()
    if not signature or "do_not_specialize" in text or (is_gluon(text) and "tensordesc" in str(signature)):
        return None
    for name, argument in launch.args.items():
        type = str(signature.get(name))
        if isinstance(argument, Number):
            own = _number_hints(argument, type)
        else:
            own = _pointer_hints(argument, type, launch, target)
        if own is None:
            return None
        hints |= {name: own} if own else {}
    return signature, hints
