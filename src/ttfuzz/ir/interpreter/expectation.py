"""What a launch must leave in memory."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ttfuzz.ir import mlir_parser
from ttfuzz.ir.interpreter import ProgramIds, UnjudgedError, interpret, kernel_of, launch_for, sample_of
from ttfuzz.ir.interpreter.hints import false_hint
from ttfuzz.ir.mlir import Operation
from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Allowed

_INVENTED_SCALARS = (3, 1)
#: These have no result for some operands.
_PARTIAL_OPS = {
    f"arith.{name}" for name in ("divsi", "divui", "remsi", "remui", "shli", "shrsi", "shrui", "fptosi", "fptoui")
}


class Expectation(NamedTuple):
    launch: Launch
    contents: dict[str, Allowed]
    trips: list[int] | None = None
    programs: list[tuple[int, ...]] | None = None  # that have run, if not all of the grid's
    false_hint: str | None = None  # which leaves the results of its lowering undefined
    is_invented: bool = False  # whether any of its arguments was made up
    inexact_outputs: int = 0  # written elements of which nothing is known
    may_stray: bool = False  # so a stray access of the lowered code may be the kernel's own
    may_be_undefined: bool = False  # so poison in the lowered code may be the kernel's own


def module_from(generic_text: str) -> Operation:
    try:
        return mlir_parser.parse_module(generic_text).root
    except mlir_parser.IrSyntaxError:
        raise UnjudgedError("a module that is too large or too deep") from None


_shared_module = lru_cache(1)(module_from)  # several launches may follow, and none changes it


class _Doubts:
    """Watches for what leaves the lowered code free to do anything."""

    def __init__(self) -> None:
        self.false_hints: list[str] = []
        self.may_be_undefined = False

    def watch(self, op: Operation, results: list[Any]) -> None:
        self.false_hints += filter(None, [false_hint(op, results)])
        if op.name in _PARTIAL_OPS:
            self.may_be_undefined |= not results[0].known.all()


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
        programs, doubts = choose(launch.grid), _Doubts()
        run = interpret(module, launch, most_steps, programs, doubts.watch, finds_races=is_variant)
        false_hints = doubts.false_hints
        if run.strays or (is_variant and run.wild_gather):
            continue
        if is_variant and (run.races or false_hints):
            raise UnjudgedError("it races in global memory before any pass" if run.races else false_hints[0])
        is_invented = not known or not set(map(id, launch.args.values())) <= set(map(id, known.args.values()))
        hint, inexact = next(iter(false_hints), None), run.inexact_outputs()
        is_doubtful = doubts.may_be_undefined or run.has_doubtful_assumption
        return Expectation(
            launch, run.contents, run.trips, programs, hint, is_invented, inexact, run.may_stray, is_doubtful
        )
    raise UnjudgedError("it strays outside its buffers before any pass")
