"""What a launch must leave in memory."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ttfuzz.ir import mlir_parser
from ttfuzz.ir.interpreter import (
    ProgramIds,
    UnjudgedError,
    every_program,
    interpret,
    kernel_of,
    launch_for,
    programs_talk,
    sample_of,
)
from ttfuzz.ir.interpreter.copies import copies_in
from ttfuzz.ir.interpreter.hints import false_hint
from ttfuzz.ir.mlir import Operation
from ttfuzz.launch.arguments import Launch
from ttfuzz.numerics.allowed import Allowed, Array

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
    is_settled: bool = False  # whether it is known that no read races with a write before it
    pauses: tuple[int, ...] | None = None  # if programs talk; the contents then hold only for these turns
    must_wait: bool = False  # whether one of them cannot end before another has run
    has_races: bool = False  # as far as they were looked for
    copies: Mapping[str, Array] = {}  # for some buffers, a number that inexact elements share if they must be equal
    extents: Mapping[str, int] = {}  # for some buffers, how far from its start it is read or written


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
        self.may_be_undefined = self.has_poison = False

    def watch(self, op: Operation, results: list[Any]) -> None:
        self.false_hints += filter(None, [false_hint(op, results)])
        self.has_poison |= op.name == "ub.poison"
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
    in_turns: bool = False,
) -> Expectation:
    """Returns what a module in generic form computes, on a launch under which it stays inside its buffers.

    `choose` names the programs of a grid that are run, or None for all. Nobody has vouched for a variant, so
    it must also be free of races and true to its hints. With `in_turns`, programs that talk all run, in an order
    that a GPU would not keep to.
    """
    module = _shared_module(text)
    talks = programs_talk(module)
    launches = [launch_for(kernel_of(module), known, scalar, names) for scalar in _INVENTED_SCALARS]
    for launch in launches[:1] if launches[0].args == launches[1].args else launches:
        programs, doubts = None if talks and in_turns else choose(launch.grid), _Doubts()
        named = programs or (every_program(launch.grid) if talks and not in_turns else None)
        run = interpret(module, launch, most_steps, named, doubts.watch, finds_races=is_variant)
        false_hints = doubts.false_hints
        if run.has_doubtful_assumption and doubts.has_poison:
            false_hints.append("it may assume something of poison, such as a loop's index after the loop")
        if run.strays or (is_variant and run.wild_gather):
            continue
        if is_variant and (run.races or false_hints):
            raise UnjudgedError("it races in global memory before any pass" if run.races else false_hints[0])
        is_invented = not known or not set(map(id, launch.args.values())) <= set(map(id, known.args.values()))
        return Expectation(
            launch,
            run.contents,
            run.trips,
            programs,
            false_hint=next(iter(false_hints), None),
            is_invented=is_invented,
            inexact_outputs=run.inexact_outputs(),
            may_stray=run.may_stray,
            may_be_undefined=doubts.may_be_undefined or run.has_doubtful_assumption,
            is_settled=not run.has_unsettled_read,
            pauses=run.pauses,
            must_wait=run.must_wait,
            has_races=bool(run.races),
            copies=copies_in(module, launch, most_steps, named, run),
            extents={} if run.may_stray else run.extents(),
        )
    raise UnjudgedError("it strays outside its buffers before any pass")
