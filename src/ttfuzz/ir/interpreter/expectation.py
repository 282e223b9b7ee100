"""What a launch must leave in memory."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from ttfuzz.ir import mlir_parser
from ttfuzz.ir.interpreter import UnjudgedError, interpret, kernel_of, launch_for, sample_of
from ttfuzz.ir.interpreter.hints import false_hint
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.launch import Launch

_INVENTED_SCALARS = (3, 1)
_PROGRAMS_OF_A_VARIANT = 4


class Expectation(NamedTuple):
    launch: Launch
    contents: dict[str, Allowed]
    trips: list[int] | None = None
    programs: list[tuple[int, ...]] | None = None  # that have run, if not all of the grid's
    false_hint: str | None = None  # which leaves the results of its lowering undefined


def module_from(generic_text: str) -> Operation:
    try:
        return mlir_parser.parse_module(generic_text).root
    except mlir_parser.IrSyntaxError:
        raise UnjudgedError("a module that is too large or too deep") from None


def _note_false_hint(found: list[str], op: Operation, results: list[Any]) -> None:
    found += filter(None, [false_hint(op, results)])


def require_plain(options: Mapping[str, object]) -> None:
    """fpsan changes what floats mean, and the other sanitizers need memory that only Triton's own launcher gives."""
    if mode := options.get("instrumentation_mode"):
        raise UnjudgedError(f"instrumentation by {mode}")


def expectation_from(
    text: str, known: Launch | None, most_steps: int, *, whole_grid: bool = False, is_variant: bool = False
) -> Expectation:
    """Returns what a module in generic form computes, on a launch under which it stays inside its buffers.

    Nobody has vouched for a variant, so it must also be free of races and true to its hints.
    """
    module = module_from(text)
    launches = [launch_for(kernel_of(module), known, scalar) for scalar in _INVENTED_SCALARS]
    for launch in launches[:1] if launches[0].args == launches[1].args else launches:
        sample = sample_of(launch.grid, _PROGRAMS_OF_A_VARIANT) if is_variant else sample_of(launch.grid)
        programs, false_hints = None if whole_grid else sample, list[str]()
        watch = partial(_note_false_hint, false_hints)
        if (run := interpret(module, launch, most_steps, programs, watch, finds_races=is_variant)).strays:
            continue
        if is_variant and (run.races or false_hints):
            raise UnjudgedError("it races in global memory before any pass" if run.races else false_hints[0])
        return Expectation(launch, run.contents, run.trips, programs, next(iter(false_hints), None))
    raise UnjudgedError("it strays outside its buffers before any pass")
