"""Kernels as people write them, since optimisation passes match on those shapes.

An idiom is only a sketch: the builder draws every attribute that it leaves open, and mutation then bends it.
"""

from collections.abc import Callable

from ttfuzz.program.drafting import offsets, products
from ttfuzz.program.drafting.sketch import Sketch
from ttfuzz.program.ops.access import BASE
from ttfuzz.program.ops.common import INDEX
from ttfuzz.program.spec import Attr, Type, Value


def softmax(s: Sketch) -> None:
    value = s.cast(s.load(tile := s.rows(), other="-inf"), "fp32")
    powers = s.like("exp", s.like("subtract", value, s.expand(s.reduce("max", value, 1), 1)))
    s.store(s.cast(s.like("divide", powers, s.expand(s.reduce("sum", powers, 1), 1)), tile.dtype))


def layer_norm(s: Sketch) -> None:
    value = s.cast(s.load(tile := s.rows()), "fp32")
    share = s.op("constant", Type("fp32"), value="0.5")
    centred = s.like("subtract", value, s.expand(s.like("multiply", s.reduce("sum", value, 1), share), 1))
    scale = s.like("rsqrt", s.like("add", s.reduce("sum", s.like("multiply", centred, centred), 1), share))
    weights = s.expand(s.load(Type("fp32", tile.shape[1:])), 0)
    s.store(s.cast(s.like("multiply", s.like("multiply", centred, s.expand(scale, 1)), weights), tile.dtype))


def accumulated_reduction(s: Sketch) -> None:
    tile, axis = s.rows(), s.choices.pick((1, 1, 1, 0))
    fold, update = s.choices.pick((("sum", "add"), ("sum", "add"), ("max", "maximum"), ("min", "minimum")))
    if s.choices.percent(40):
        update = s.choices.pick(("add", "multiply", "subtract", "maximum", "minimum"))
    result = tile.with_shape((tile.shape[1 - axis],))

    def step(total: Value) -> Value:
        role: Attr = axis if s.choices.percent(50) else BASE
        return s.like(update, total, s.reduce(fold, s.load(tile, **{s.loop: role}), axis))

    starts = [s.initial(result) for _ in range(s.choices.pick((1, 1, 2)))]
    for total in s.repeat(lambda *totals: [*map(step, totals)], *starts):
        s.store(total)


def multiply_then_sum(s: Sketch) -> None:
    dtype = s.choices.pick(("fp32", "fp32", "fp16"))
    rows, depth, columns = (s.choices.pick((16, 16, 32, 8)) for _ in "mkn")
    cube = Type(dtype, (rows, depth, columns))
    left, right = s.expand(s.load(Type(dtype, (rows, depth))), 2), s.expand(s.load(Type(dtype, (depth, columns))), 0)
    product = s.like("multiply", s.op("broadcast", cube, left), s.op("broadcast", cube, right))
    s.store(s.reduce("sum", product, s.choices.pick((1, 1, 0, 2))))


def select_beside_if(s: Sketch) -> None:
    """Drafts a choice and a branch on one condition, which a pass merges."""
    tile, condition = s.rows(), s.condition()
    first, second = s.load(tile), s.load(tile)
    chosen = s.op("where", tile, condition, first, second)
    inner = chosen if s.choices.percent(30) else first
    branched = s.branch(condition, lambda: s.like("add", inner, s.load(tile)), lambda: second)
    s.store(s.like("subtract", chosen, branched))


def fold_of_a_view(s: Sketch) -> None:
    """Drafts a fold over a whole tile. A pass lets its elements come in any order, which not every fold can bear."""
    tile = s.rows().with_dtype("i32").with_shape((s.choices.pick((4, 16, 32)), s.choices.pick((8, 16, 32))))
    flat = s.op("reshape", tile.with_shape((tile.size,)), s.load(tile, order=s.choices.pick(((0, 1), (1, 0)))))
    name = s.choices.pick(("argmax", "argmin", "reduce_sum", "histogram", "histogram", "scan_sum"))
    shape = {"histogram": (32,), "scan_sum": flat.type.shape}.get(name, ())
    s.store(s.op(name, tile.with_shape(shape), flat))


def flattened_nest(s: Sketch) -> None:
    """Drafts two loops that a pass fuses into one, with values that each part of the outer one reads and gives."""
    type = s.choices.pick((INDEX, INDEX, Type("i32", (128,))))

    def outer(*carried: Value) -> list[Value]:
        values = [*carried, *[s.index] * (type == INDEX)]

        def step(*more: Value) -> Value:
            return s.like("add", s.choices.pick((*more, *more, *values)), s.load(type))

        values += [step() for _ in range(s.choices.below(2))]
        values += s.repeat(lambda total: [step(total)], s.choices.pick(values), flatten=False)
        s.store(s.choices.pick(values))
        values += [step() for _ in range(s.choices.below(2))]
        return [s.choices.pick(values[::-1]) for _ in carried]

    for each in s.repeat(outer, *(s.initial(type) for _ in range(1 + s.choices.below(2))), flatten=True):
        s.store(each)


IDIOMS: dict[Callable[[Sketch], None], int] = {
    products.gemm: 8,
    products.persistent_gemm: 4,
    products.split_k: 1,
    products.expert_gather: 2,
    products.scaled_gemm: 4,
    products.attention: 3,
    products.warp_specialised: 5,
    products.restarted_accumulator: 4,
    products.shared_addend: 2,
    products.gemm_with_statistics: 2,
    softmax: 1,
    layer_norm: 1,
    accumulated_reduction: 4,
    multiply_then_sum: 1,
    select_beside_if: 1,
    fold_of_a_view: 2,
    flattened_nest: 2,
    offsets.indexed_copy: 4,
    offsets.combined_offsets: 6,
    offsets.masked_select: 1,
    offsets.strided_walk: 2,
    offsets.counters: 3,
    offsets.scatter_update: 1,
}
