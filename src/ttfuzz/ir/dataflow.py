"""Where each op's operands come from, and by which way through loops and branches."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from ttfuzz.ir.mlir import Block, Operation, Value

FOR, WHILE, IF = "scf.for", "scf.while", "scf.if"
#: These only move or repeat their first operand's elements.
_TRANSPARENT = ("tt.splat", "tt.broadcast", "tt.expand_dims", "ttg.convert_layout", "arith.bitcast")


class Hop(StrEnum):
    """A step on a value's way to its user."""

    INTO_IF = "into an if"
    OUT_OF_IF = "out of an if"
    INTO_LOOP = "into a loop"  # as it is in each trip
    FIRST_TRIP = "to the first trip"
    NEXT_TRIP = "to the next trip"
    SWAPPED = "to another carried value"
    OUT_OF_LOOP = "out of a loop"


class Source(NamedTuple):
    op: Operation  # for a loop's index or a function's argument, the op that has the block
    hops: frozenset[Hop]
    value: Value


class Dataflow:
    def __init__(self, module: Operation) -> None:
        self._owners = {block: op for op in module.walk() for region in op.regions for block in region}
        self._blocks = {op: block for block in self._owners for op in block.ops}
        self._definers: dict[Value, Operation | Block] = {value: op for op in self._blocks for value in op.results}
        self._definers |= {value: block for block in self._owners for value in block.args}

    def around(self, op: Operation) -> list[Operation]:
        """Lists the ops that hold it, innermost first."""
        block = self._blocks.get(op)
        return [self._owners[block], *self.around(self._owners[block])] if block else []

    def sources(self, user: Operation, value: Value) -> set[Source]:
        found, seen = set[Source](), set[tuple[Value, frozenset[Hop]]]()
        waiting = [(value, self._way_in(value, user))]
        while waiting:
            if (step := waiting.pop()) in seen:
                continue
            seen.add(step)
            value, hops = step
            earlier = list(self._passed_on(value))
            waiting += [(each, hops | way | self._way_in(each, by)) for each, by, way in earlier]
            if not earlier:
                definer = self._definers[value]
                found.add(Source(self._owners[definer] if isinstance(definer, Block) else definer, hops, value))
        return found

    def _way_in(self, value: Value, user: Operation) -> frozenset[Hop]:
        """A branch that only yields a value does not use it."""
        definer, hops = self._definers[value], set[Hop]()
        home = self._owners[definer if isinstance(definer, Block) else self._blocks[definer]]
        for holder in self.around(user):
            if holder is home:
                break
            if holder.name in (FOR, WHILE):
                hops.add(Hop.INTO_LOOP)
            elif holder.name == IF and user.name != "scf.yield":
                hops.add(Hop.INTO_IF)
        return frozenset(hops)

    def _passed_on(self, value: Value) -> Iterator[tuple[Value, Operation, set[Hop]]]:
        """Yields each value that this one may be a copy of, with the op that hands it on and the way that it takes."""
        definer = self._definers[value]
        if isinstance(definer, Block):
            yield from self._carried(definer, definer.args.index(value))
            return
        at = definer.results.index(value)
        if definer.name in _TRANSPARENT:
            yield definer.operands[0], definer, set()
        elif definer.name == "arith.select" and definer.operands[0].type == "i1":
            yield from ((each, definer, {Hop.OUT_OF_IF}) for each in definer.operands[1:])
        elif definer.name == IF:
            ends = (region[0].ops[-1] for region in definer.regions)
            yield from ((end.operands[at], end, {Hop.OUT_OF_IF}) for end in ends)
        elif definer.name in (FOR, WHILE):
            end = definer.regions[0][0].ops[-1]
            yield end.operands[at + (definer.name == WHILE)], end, {Hop.OUT_OF_LOOP}

    def _carried(self, block: Block, at: int) -> Iterator[tuple[Value, Operation, set[Hop]]]:
        loop = self._owners[block]
        if loop.name == WHILE and block is loop.regions[1][0]:
            condition = loop.regions[0][0].ops[-1]
            yield condition.operands[at + 1], condition, set()
        elif loop.name == WHILE or (loop.name == FOR and at):
            slot, end = at - len(block.args), loop.regions[-1][0].ops[-1]  # counted from the last
            yield loop.operands[slot], loop, {Hop.FIRST_TRIP}
            carried = block.args[loop.name == FOR :]
            is_swapped = end.operands[slot] in carried and end.operands[slot] is not block.args[at]
            yield end.operands[slot], end, {Hop.NEXT_TRIP, Hop.SWAPPED} if is_swapped else {Hop.NEXT_TRIP}
