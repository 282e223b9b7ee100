"""What a launch must leave in memory."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from ttfuzz.ir import mlir_parser
from ttfuzz.ir.interpreter import ProgramIds, UnjudgedError, interpret, kernel_of, launch_for, sample_of
from ttfuzz.ir.interpreter.hints import false_hint
from ttfuzz.ir.mlir import Operation
from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Allowed

_INVENTED_SCALARS = (3, 1)


class Expectation(NamedTuple):
    launch: Launch
    contents: dict[str, Allowed]
    trips: list[int] | None = None
    programs: list[tuple[int, ...]] | None = None  # that have run, if not all of the grid's
    false_hint: str | None = None  # which leaves the results of its lowering undefined
    is_invented: bool = False  # whether any of its arguments was made up
    inexact_outputs: int = 0  # written elements of which nothing is known
    may_stray: bool = False  # so a stray access of the lowered code may be the kernel's own


def module_from(generic_text: str) -> Operation:
    try:
        return mlir_parser.parse_module(generic_text).root
    except mlir_parser.IrSyntaxError:
        raise UnjudgedError("a module that is too large or too deep") from None


_shared_module = lru_cache(1)(module_from)  # several launches may follow, and none changes it


def _note_false_hint(found: list[str], op: Operation, results: list[Any]) -> None:
    found += filter(None, [false_hint(op, results)])


def whole_grid(grid: tuple[int, int, int]) -> None:
    """Chooses no sample."""


def require_plain(options: Mapping[str, object]) -> None:
    """fpsan changes what floats mean, and the other sanitizers need memory that only Triton's own launcher gives."""
    if mode := options.get("instrumentation_mode"):
        raise UnjudgedError(f"instrumentation by {mode}")


def expectation_from(
    text: str,
    known: Launch | None,
    most_steps: int,
    *,
    names: Sequence[str] = (),
    choose: Callable[[tuple[int, int, int]], list[ProgramIds] | None] = sample_of,
    is_variant: bool = False,
) -> Expectation:
    """Returns what a module in generic form computes, on a launch under which it stays inside its buffers.

    `choose` names the programs of a grid that are run, or None for all. Nobody has vouched for a variant, so
    it must also be free of races and true to its hints.
    """
    module = _shared_module(text)
    launches = [launch_for(kernel_of(module), known, scalar, names) for scalar in _INVENTED_SCALARS]
    for launch in launches[:1] if launches[0].args == launches[1].args else launches:
        programs, false_hints = choose(launch.grid), list[str]()
        watch = partial(_note_false_hint, false_hints)
        run = interpret(module, launch, most_steps, programs, watch, finds_races=is_variant)
        if run.strays or (is_variant and run.wild_gather):
            continue
        if is_variant and (run.races or false_hints):
            raise UnjudgedError("it races in global memory before any pass" if run.races else false_hints[0])
        is_invented = not known or not set(map(id, launch.args.values())) <= set(map(id, known.args.values()))
        hint, inexact = next(iter(false_hints), None), run.inexact_outputs()
        return Expectation(launch, run.contents, run.trips, programs, hint, is_invented, inexact, run.may_stray)
    raise UnjudgedError("it strays outside its buffers before any pass")
