"""Tells which of several programs is likely to reach the most that is new, without compiling them.

Making a program takes a fiftieth of the time that compiling it does, so it pays to make several and choose. A program
is described by facts, such as "a `dot` of fp16 on cuda:90". A fact scores high while few inputs have had it, and each
kind of fact is weighted by the new coverage that its rare facts have brought.
"""

import math
from collections.abc import Hashable, Iterator
from typing import Any

from ttfuzz.program.capabilities import destination
from ttfuzz.program.spec import Node, ProgramSpec, Region, Type
from ttfuzz.search.state import State

Kind = tuple[str, str]  # an op, and which side of it
Fact = tuple[Kind, Hashable]

_PRIOR = 2  # each kind starts as if this many of its facts had brought the average
_MOST_FACTS = 200_000  # past which those that only one input had are forgotten
_TALL_TILE = 128  # rows, from which two warp groups or tensor memory can take a product
_MEMORY_INPUTS = 200  # over which the average is taken, since all yields fall with time


def _facts_of(node: Node, spec: ProgramSpec, producers: dict[int, Node], types: dict[int, Type]) -> Iterator[Fact]:
    backend = f"{spec.language} {spec.target.partition(':')[0]}"
    dtypes = tuple(value.type.dtype for value in node.results)
    yield (node.op, "target"), destination(spec)
    yield (node.op, "shapes"), tuple(types[each].shape for each in (*node.args, *(value.id for value in node.results)))
    for name, value in node.attrs.items():
        if not isinstance(value, tuple) and not name.endswith(("_variant", "_text")):  # which nearly always differ
            yield (node.op, name), (backend, value)
    for name, value in spec.options.items():
        if name.startswith("num_"):
            yield (node.op, name), (backend, value)
    for source in filter(None, map(producers.get, node.args)):
        dtypes += tuple(value.type.dtype for value in source.results)
        yield (node.op, "after"), source.op
    yield (node.op, "types"), (backend, dtypes)
    yield (node.op, "types on the target"), (destination(spec), dtypes)
    flags = [name for name, value in node.attrs.items() if value is True] if node.regions else []
    for inner in (inner for region in node.regions for inner in region.walk()):
        yield (node.op, "around"), (backend, inner.op)
        yield from (((node.op, f"{flag} around"), (destination(spec), inner.op)) for flag in flags)


def _facts_of_products(
    region: Region, spec: ProgramSpec, producers: dict[int, Node], types: dict[int, Type], nest: Hashable = ()
) -> Iterator[Fact]:
    """Whole passes apply only to a product with the right target, tile, operands and loops, all at once."""
    warps, ctas, stages = map(spec.options.get, ("num_warps", "num_ctas", "num_stages"))
    for node in region.body:
        if node.op.startswith("dot"):
            rows, operands = node.results[0].type.shape[-2], node.args[:2]
            sources = tuple(producers[each].op if each in producers else "" for each in operands)
            dtypes = tuple(types[each].dtype for each in operands)
            yield (node.op, "tile"), (destination(spec), rows, warps, ctas)
            yield (node.op, "feeding"), (destination(spec), sources, nest)
            yield (node.op, "operands"), (destination(spec), dtypes, rows >= _TALL_TILE, len(node.args))
            yield (node.op, "pipeline"), (destination(spec), nest, stages, ctas)
        for inner in node.regions:
            level = node.op, node.attrs.get("warp_specialize"), node.attrs.get("flatten")
            yield from _facts_of_products(inner, spec, producers, types, (nest, level))


def facts(spec: ProgramSpec) -> set[Fact]:
    nodes, types = list(spec.main.walk()), spec.types
    producers = {value.id: node for node in nodes for value in node.results}
    found = {fact for node in nodes for fact in _facts_of(node, spec, producers, types)}
    found.update(_facts_of_products(spec.main, spec, producers, types))
    return found | {(("option", name), (destination(spec), value)) for name, value in spec.options.items()}


class Novelty(State):
    counts: dict[Any, int] = {}  # by Fact
    gains: dict[Kind, float] = {}
    expected: dict[Kind, float] = {}
    recent_gain: float = 0
    recent_score: float = 0
    usual_seconds: float = 0  # of one compilation

    def _scores(self, found: set[Fact]) -> Iterator[tuple[Kind, float, float]]:
        """Yields each fact's kind, rarity and weight."""
        for fact in found:
            kind, count = fact[0], self.counts.get(fact, 0)
            yield kind, (1 + count) ** -2, self.gains.get(kind, _PRIOR) / self.expected.get(kind, _PRIOR)

    def score(self, found: set[Fact]) -> float:
        return sum(rarity * weight for _, rarity, weight in self._scores(found))

    def record(self, found: set[Fact], new_coverage: int) -> None:
        """Shares what an input reached among its facts, each by its part of the score."""
        scores, gain = list(self._scores(found)), math.sqrt(new_coverage)
        score, kept = sum(rarity * weight for _, rarity, weight in scores), 1 - 1 / _MEMORY_INPUTS
        self.recent_gain = self.recent_gain * kept + gain
        self.recent_score = self.recent_score * kept + score
        if self.recent_gain:
            surprise = gain / score * self.recent_score / self.recent_gain
            for kind, rarity, weight in scores:
                self.gains[kind] = self.gains.get(kind, _PRIOR) + rarity * weight * surprise
                self.expected[kind] = self.expected.get(kind, _PRIOR) + rarity
        if len(self.counts) > _MOST_FACTS:
            self.counts = {fact: count // 2 for fact, count in self.counts.items() if count > 1}
        for fact in found:
            self.counts[fact] = self.counts.get(fact, 0) + 1
