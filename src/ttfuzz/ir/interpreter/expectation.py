"""What a launch must leave in memory."""

from typing import NamedTuple

from ttfuzz.ir import mlir_parser
from ttfuzz.ir.interpreter import UnjudgedError, interpret, kernel_of, launch_for, sample_of
from ttfuzz.ir.mlir import Operation
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.launch import Launch

_INVENTED_SCALARS = (3, 1)


class Expectation(NamedTuple):
    launch: Launch
    contents: dict[str, Allowed]
    trips: list[int] | None = None


def module_from(generic_text: str) -> Operation:
    try:
        return mlir_parser.parse_module(generic_text).root
    except mlir_parser.IrSyntaxError:
        raise UnjudgedError("a module that is too large or too deep") from None


def expectation_from(text: str, known: Launch | None, most_steps: int, *, whole_grid: bool = False) -> Expectation:
    """Returns what a module in generic form computes, on a launch under which it stays inside its buffers."""
    module = module_from(text)
    for scalar in _INVENTED_SCALARS:
        launch = launch_for(kernel_of(module), known, scalar)
        run = interpret(module, launch, most_steps, None if whole_grid else sample_of(launch.grid))
        if not run.strays:
            return Expectation(launch, run.contents, run.trips)
    raise UnjudgedError("it strays outside its buffers before any pass")
