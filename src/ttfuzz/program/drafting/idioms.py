"""Kernels as people write them, since optimisation passes match on those shapes.

An idiom is only a sketch: the builder draws every attribute that it leaves open, and mutation then bends it.
"""

from collections.abc import Callable

from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.drafting.sketch import Sketch
from ttfuzz.program.ops.access import BASE, PLAIN_ACCESS
from ttfuzz.program.spec import Attr, Shape, Type, Value


def _matrix(s: Sketch, dtype: str, shape: Shape, depth_axis: int) -> Value:
    """Adds an operand of a product, perhaps stored transposed, or in a narrower type."""
    narrower = [name for name in ("fp16", "bf16", "fp8e5", "i8") if DTYPES[name].bits < DTYPES[dtype].bits]
    stored = s.choices.pick(narrower) if narrower and s.choices.percent(15) else dtype
    if s.choices.percent(25):
        tile = s.load(Type(stored, shape[::-1]), **{s.loop: 1 - depth_axis})
        return s.cast(s.op("permute", Type(stored, shape), tile), dtype)
    return s.cast(s.load(Type(stored, shape), **{s.loop: depth_axis}), dtype)


def _product_types(s: Sketch) -> tuple[str, Type, int]:
    """Chooses the operands' element type, the result, and K."""
    dtype = s.choices.pick(["fp16"] * 7 + ["bf16", "fp32", *s.capabilities.smallest_dot])
    rows, columns = s.choices.pick(s.heights), s.choices.pick((32, 32, 64, 64, 16, 16, 128, 8))
    result = {"i8": "i32", "fp64": "fp64"}.get(dtype, "fp16" if dtype == "fp16" and s.choices.percent(10) else "fp32")
    depth = max(s.choices.pick((16, 32, 32, 64)), s.capabilities.smallest_dot[dtype][2])
    return dtype, Type(result, (min(rows, 32), min(columns, 32)) if dtype == "fp64" else (rows, columns)), depth


def _product(s: Sketch, rows: Callable[[Type], Value] | None = None) -> Value:
    dtype, result, depth = _product_types(s)

    def body(total: Value) -> list[Value]:
        left = rows(Type(dtype, (result.shape[0], depth))) if rows else _matrix(s, dtype, (result.shape[0], depth), 1)
        right = _matrix(s, dtype, (depth, result.shape[1]), 0)
        if s.choices.percent(25):
            return [s.like("add", total, s.op("dot", result, left, right, accumulates=False))]
        return [s.op("dot", result, left, right, total, accumulates=True)]

    return s.repeat(body, s.load(result) if s.choices.percent(10) else s.zeros(result))[0]


def _epilogue(s: Sketch, total: Value) -> None:
    if s.choices.percent(25):
        total = s.like("add", total, s.expand(s.load(total.type.with_shape(total.type.shape[1:])), 0))
    if s.choices.percent(15):
        total = s.like("maximum", total, s.zeros(total.type))
    s.store(s.cast(total, "fp16") if total.type.dtype == "fp32" and s.choices.percent(50) else total)


def gemm(s: Sketch) -> None:
    _epilogue(s, _product(s))


def persistent_gemm(s: Sketch) -> None:
    s.repeat(lambda: gemm(s), range=(0, 4, 1), persistent=True, flatten=s.choices.percent(70))


def split_k(s: Sketch) -> None:
    s.store(_product(s), s.choices.pick(("atomic_add", "atomic_add", "descriptor_reduce")))


def expert_gather(s: Sketch) -> None:
    """Drafts a mixture of experts: a product whose rows a table chooses."""
    has_gather = s.has("descriptor_gather")

    def rows(type: Type) -> Value:
        table = s.op("load", Type("i32", type.shape[:1]), data="dense", **{s.loop: None})
        name = s.choices.pick(("load", "descriptor_gather")[: 1 + has_gather])
        return s.op(name, type, table, **PLAIN_ACCESS | {"rows": True, s.loop: 1})

    s.store(_product(s, rows), s.choices.pick((None, "descriptor_scatter")[: 1 + has_gather]))


def scaled_gemm(s: Sketch) -> None:
    result = Type("fp32", (s.choices.pick((128, 128, 128, 64, 32)), s.choices.pick((16, 32, 32, 64, 128))))
    attrs: dict[str, Attr] = {"accumulates": False}
    if s.choices.percent(70):  # matrix units take only narrow formats with both scales
        for side in ("lhs", "rhs"):
            attrs |= {side: s.choices.pick(("e2m1", "e4m3", "e5m2")), f"{side}_scale": True}

    def body(total: Value) -> list[Value]:
        return [s.like("add", total, s.op("dot_scaled", result, **attrs))]  # which a pass folds into it

    _epilogue(s, s.repeat(body, s.zeros(result))[0])


def attention(s: Sketch) -> None:
    dtype, rows = s.choices.pick(("fp16", "fp16", "bf16")), s.choices.pick(s.heights)
    width, keys = s.choices.pick((16, 32, 32, 64)), s.choices.pick((16, 32, 32, 64))
    queries, output = s.load(Type(dtype, (rows, width)), data="small"), Type("fp32", (rows, width))

    def body(total: Value, top: Value, mass: Value) -> list[Value]:
        transposed = s.op("permute", Type(dtype, (width, keys)), s.load(Type(dtype, (keys, width)), **{s.loop: 0}))
        scores = s.op("dot", Type("fp32", (rows, keys)), queries, transposed, accumulates=False)
        new_top = s.like("maximum", top, s.reduce("max", scores, 1))
        weights = s.like("exp2", s.like("subtract", scores, s.expand(new_top, 1)))
        decay = s.like("exp2", s.like("subtract", top, new_top))
        mass = s.like("add", s.like("multiply", mass, decay), s.reduce("sum", weights, 1))
        values, total = s.load(Type(dtype, (keys, width)), **{s.loop: 0}), s.like("multiply", total, s.expand(decay, 1))
        return [s.op("dot", output, s.cast(weights, dtype), values, total, accumulates=True), new_top, mass]

    vector = Type("fp32", (rows,))
    total, _, mass = s.repeat(body, s.zeros(output), s.zeros(vector), s.op("constant", vector, value="1.0"))
    s.store(s.cast(s.like("divide", total, s.expand(mass, 1)), dtype))


def warp_specialised(s: Sketch) -> None:
    idiom = s.choices.pick((gemm, gemm, persistent_gemm, persistent_gemm, attention, scaled_gemm, split_k))
    if s.capabilities.target.startswith("cuda"):  # the others ignore the request
        s.specialise(depth=int(idiom is persistent_gemm and s.choices.percent(30)))
    idiom(s)


def _rows(s: Sketch) -> Type:
    dtype = s.choices.pick(("fp32", "fp32", "fp32", "fp16", "bf16", "i32"))
    return Type(dtype, (s.choices.pick((4, 8, 16, 32, 1)), s.choices.pick((32, 64, 128, 128, 256))))


def softmax(s: Sketch) -> None:
    value = s.cast(s.load(tile := _rows(s), other="-inf"), "fp32")
    powers = s.like("exp", s.like("subtract", value, s.expand(s.reduce("max", value, 1), 1)))
    s.store(s.cast(s.like("divide", powers, s.expand(s.reduce("sum", powers, 1), 1)), tile.dtype))


def layer_norm(s: Sketch) -> None:
    value = s.cast(s.load(tile := _rows(s)), "fp32")
    share = s.op("constant", Type("fp32"), value="0.5")
    centred = s.like("subtract", value, s.expand(s.like("multiply", s.reduce("sum", value, 1), share), 1))
    scale = s.like("rsqrt", s.like("add", s.reduce("sum", s.like("multiply", centred, centred), 1), share))
    weights = s.expand(s.load(Type("fp32", tile.shape[1:])), 0)
    s.store(s.cast(s.like("multiply", s.like("multiply", centred, s.expand(scale, 1)), weights), tile.dtype))


def _initial(s: Sketch, type: Type) -> Value:
    return s.zeros(type) if s.choices.percent(50) else s.op(s.choices.pick(("constant", "constant", "load")), type)


def accumulated_reduction(s: Sketch) -> None:
    tile, axis = _rows(s), s.choices.pick((1, 1, 1, 0))
    fold, update = s.choices.pick((("sum", "add"), ("sum", "add"), ("max", "maximum"), ("min", "minimum")))
    if s.choices.percent(40):
        update = s.choices.pick(("add", "multiply", "subtract", "maximum", "minimum"))
    result = tile.with_shape((tile.shape[1 - axis],))

    def body(total: Value) -> list[Value]:
        role: Attr = axis if s.choices.percent(50) else BASE
        return [s.like(update, total, s.reduce(fold, s.load(tile, **{s.loop: role}), axis))]

    s.store(s.repeat(body, _initial(s, result))[0])


def multiply_then_sum(s: Sketch) -> None:
    dtype, (rows, depth, columns) = (
        s.choices.pick(("fp32", "fp32", "fp16")),
        (s.choices.pick((16, 16, 32, 8)) for _ in "mkn"),
    )
    cube = Type(dtype, (rows, depth, columns))
    left, right = s.expand(s.load(Type(dtype, (rows, depth))), 2), s.expand(s.load(Type(dtype, (depth, columns))), 0)
    product = s.like("multiply", s.op("broadcast", cube, left), s.op("broadcast", cube, right))
    s.store(s.reduce("sum", product, s.choices.pick((1, 1, 0, 2))))


def restarted_accumulator(s: Sketch) -> None:
    """Drafts a product whose sum starts again in some iterations, which a pass turns into a flag of the instruction."""
    dtype, result, depth = _product_types(s)

    def restarted(total: Value) -> Value:
        arms: list[Callable[[], Value]] = s.choices.shuffled((lambda: s.zeros(result), lambda: total))
        if s.choices.percent(50):
            return s.branch(s.condition(), *arms)
        return s.op("where", result, s.condition(), *(each() for each in arms))

    def body(total: Value) -> list[Value]:
        left, right = _matrix(s, dtype, (result.shape[0], depth), 1), _matrix(s, dtype, (depth, result.shape[1]), 0)
        is_before = s.choices.percent(50)
        total = s.op("dot", result, left, right, restarted(total) if is_before else total, accumulates=True)
        if s.choices.percent(40):
            s.store(total)
        return [total if is_before else restarted(total)]

    s.store(s.repeat(body, _initial(s, result))[0])


def select_beside_if(s: Sketch) -> None:
    """Drafts a choice and a branch on one condition, which a pass merges."""
    tile, condition = _rows(s), s.condition()
    first, second = s.load(tile), s.load(tile)
    chosen = s.op("where", tile, condition, first, second)
    inner = chosen if s.choices.percent(30) else first
    branched = s.branch(condition, lambda: s.like("add", inner, s.load(tile)), lambda: second)
    s.store(s.like("subtract", chosen, branched))


_BINARY_INTEGER_OPS = (
    *("add", "subtract", "multiply", "floordiv", "mod", "and", "or", "xor"),
    *("shift_left", "shift_right", "maximum", "minimum"),
)


def _gathered(s: Sketch, offsets: Value, *mask: Value) -> Value:
    type = offsets.type.with_dtype(s.choices.pick(("fp32", "fp32", "fp16", "i32", "i8")))
    return s.op("indexed_load", type, offsets, *mask, in_rows=False, **({"masked": True} if mask else {}))


def _tile_of_offsets(s: Sketch) -> Type:
    tile = _rows(s).with_dtype(s.choices.pick(("i32", "i32", "i32", "i64")))
    return tile if s.choices.percent(35) else tile.with_shape((s.choices.pick((128, 256, 512, 1024)),))


def indexed_copy(s: Sketch) -> None:
    """Leaves the offsets to the builder, in a tile so long that each thread may load vectors."""
    s.store(s.op("indexed_load", _tile_of_offsets(s).with_dtype(s.choices.pick(("fp32", "fp16", "i32", "i8")))))


def _regular(s: Sketch, vector: Type) -> Value:
    """Drafts a vector of which the compiler knows much: its contiguity, constancy or divisibility."""
    if s.choices.percent(15):
        return s.op("constant", vector)
    index = s.op("index", vector)
    if s.choices.percent(50):
        return index
    return s.op(s.choices.pick(("multiply_by", "multiply_by", "shift_left_by", "floordiv_by", "mod_by")), vector, index)


def combined_offsets(s: Sketch) -> None:
    """Drafts any integer op on two regular vectors, as offsets or as the starts of rows. Each op has its own rule."""
    starts, in_rows = _rows(s).with_dtype("i32"), s.choices.percent(60)
    vector = starts.with_shape(starts.shape[:1] if in_rows else (s.choices.pick((512, 1024)),))
    for _ in range(3):
        offsets = s.like(s.choices.pick(_BINARY_INTEGER_OPS), _regular(s, vector), _regular(s, vector))
        tile, offsets = (starts, s.expand(offsets, 1)) if in_rows else (vector, offsets)
        loaded = s.op("indexed_load", tile.with_dtype("fp32"), offsets, in_rows=in_rows, masked=False, unaligned=False)
        s.store(loaded)


def masked_select(s: Sketch) -> None:
    """Drafts `where(m, load(p, m), other)`, which a pass folds into the load."""
    tile = _tile_of_offsets(s)
    offsets = s.op("index", tile)
    mask = s.op("compare_with", tile.with_dtype("i1"), offsets)
    loaded = _gathered(s, offsets, s.like(s.choices.pick(("and", "or")), mask) if s.choices.percent(40) else mask)
    s.store(s.op("where", loaded.type, mask, loaded, _initial(s, loaded.type)))


def strided_walk(s: Sketch) -> None:
    """Drafts offsets that a loop carries, whose alignment and range the compiler must find as a fixed point."""
    tile = _tile_of_offsets(s)

    def body(offsets: Value) -> list[Value]:
        s.store(_gathered(s, offsets))
        step = s.choices.pick(("add_literal", "add_literal", "add", "subtract", "multiply_by", "xor_literal"))
        return [s.like(step, offsets)]

    s.store(_gathered(s, s.repeat(body, s.op("index", tile))[0]))


IDIOMS: dict[Callable[[Sketch], None], int] = {
    gemm: 8,
    persistent_gemm: 4,
    split_k: 1,
    expert_gather: 2,
    scaled_gemm: 4,
    attention: 3,
    warp_specialised: 5,
    softmax: 1,
    layer_norm: 1,
    accumulated_reduction: 4,
    multiply_then_sum: 1,
    restarted_accumulator: 2,
    select_beside_if: 1,
    indexed_copy: 4,
    combined_offsets: 6,
    masked_select: 1,
    strided_walk: 2,
}
