"""Sizes the buffers of indexed accesses, by evaluating their offsets in every iteration and program instance.

It reads no memory, so the bounds hold for any data. An access whose offsets depend on data, or lie too far apart, gets
a mask that compares them with the buffer's ends.
"""

import itertools
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.drafting.tree import map_nodes
from ttfuzz.program.languages import meaning_in
from ttfuzz.program.ops import indexed
from ttfuzz.program.ops.common import bit_patterns
from ttfuzz.program.spec import Buffer, Node, ProgramSpec, Region
from ttfuzz.program.step import Evaluator, Step, UndecidedError

_INDEXED = {op.name for op in indexed.OPS}
_MOST_OFFSET = 2**16
_ALIGNMENT = 64  # of a buffer's start, in elements, so that adding it hides nothing
_UNFIT_SIZE = 2**10


class _Measurer(Evaluator):
    """Computes integers alone. Early returns are ignored, which can only widen the bounds."""

    def __init__(self, spec: ProgramSpec) -> None:
        super().__init__(spec, meaning_in(spec.language), has_memory=False)
        self._types = spec.types
        #: The least and the greatest offset, by the identity of the node.
        self.spans: dict[int, tuple[int, int]] = {}
        self.unfit: set[int] = set()

    def execute(self, node: Node, drivers: tuple[int, ...]) -> Sequence[Allowed]:
        if node.op in _INDEXED:
            offsets, active, certain = indexed.wanted_lanes(Step(self, node, drivers))
            low, high = self.spans.get(id(node), (0, 0))
            self.spans[id(node)] = int(offsets[active].min(initial=low)), int(offsets[active].max(initial=high))
            self.unfit.update([] if certain.all() else [id(node)])
        elif node.regions or self._is_integer_arithmetic(node):
            try:
                return super().execute(node, drivers)
            except UndecidedError:
                self.unfit.update(map(id, Region(body=(node,)).walk()))
        return [Allowed.exactly(each.type.element, np.zeros(each.type.shape), False) for each in node.results]

    def _is_integer_arithmetic(self, node: Node) -> bool:
        types = [*(each.type for each in node.results), *(self._types[each] for each in node.args)]
        uses_memory = any(isinstance(each, Buffer) for each in node.params.values())
        return bool(node.results) and not uses_memory and all(bit_patterns(each.element) for each in types)


def fitted(spec: ProgramSpec, *, masks_everything: bool) -> ProgramSpec:
    if not any(node.op in _INDEXED for node in spec.main.walk()):
        return spec
    measurer = _Measurer(spec)
    with np.errstate(all="ignore"):
        for program_ids in itertools.product(*map(range, spec.grid)):
            measurer.run(spec.main, (), program_ids)

    def fit(node: Node) -> Node:
        if node.op not in _INDEXED:
            return node
        low, high = measurer.spans.get(id(node), (0, 0))
        is_unfit = id(node) in measurer.unfit or max(-low, high) > _MOST_OFFSET
        start = 0 if is_unfit else -(low // _ALIGNMENT) * _ALIGNMENT
        size = _UNFIT_SIZE if is_unfit else start + high + 1
        bounded = is_unfit or masks_everything or bool(node.attrs["checks_bounds"])
        params = {name: replace(each, size=size) for name, each in node.params.items()}
        return replace(node, attrs={**node.attrs, "start": start, "size": size, "bounded": bounded}, params=params)

    return replace(spec, main=map_nodes(spec.main, fit))
