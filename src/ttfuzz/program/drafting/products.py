"""Idioms around a matrix product."""

from collections.abc import Callable

from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.drafting.sketch import Sketch
from ttfuzz.program.ops.access import PLAIN_ACCESS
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


def _operands(s: Sketch, dtype: str, result: Type, depth: int) -> tuple[Value, Value]:
    return _matrix(s, dtype, (result.shape[0], depth), 1), _matrix(s, dtype, (depth, result.shape[1]), 0)


def _addend(s: Sketch, dtype: str, result: Type, depth: int) -> Value:
    """Drafts what a sum may start from. Passes keep each kind in the accumulator's memory in their own way."""
    kind = s.choices.pick(("initial", "initial", "initial", "product", "halves"))
    if kind == "product":
        left, right = s.load(Type(dtype, (result.shape[0], depth))), s.load(Type(dtype, (depth, result.shape[1])))
        return s.op("dot", result, left, right, accumulates=False)
    if kind == "halves" and s.has("join"):
        rows, columns = result.shape[0], result.shape[1] // 2
        halves = (s.load(result.with_shape((rows, columns))) for _ in range(2))
        pairs = s.op("join", result.with_shape((rows, columns, 2)), *halves)
        return s.op("reshape", result, s.op("permute", result.with_shape((rows, 2, columns)), pairs, order=(0, 2, 1)))
    return s.initial(result)


def restarted_accumulator(s: Sketch) -> None:
    """Drafts a product whose sum starts again in some iterations, which a pass turns into a flag of the instruction."""
    types = _, result, _ = _product_types(s)

    def restarted(total: Value) -> Value:
        def start() -> Value:
            if s.choices.percent(60):
                return s.zeros(result)
            return restarted(total) if s.choices.percent(30) else _addend(s, *types)

        arms: list[Callable[[], Value]] = s.choices.shuffled((start, lambda: total))
        if s.choices.percent(50):
            return s.branch(s.condition(), *arms)
        return s.op("where", result, s.condition(), *(each() for each in arms))

    def body(total: Value) -> list[Value]:
        operands, is_before = _operands(s, *types), s.choices.percent(50)
        total = s.op("dot", result, *operands, restarted(total) if is_before else total, accumulates=True)
        if s.choices.percent(40):
            s.store(total)
        return [total if is_before else restarted(total)]

    s.store(s.repeat(body, _addend(s, *types))[0])


def shared_addend(s: Sketch) -> None:
    """Drafts products that all start from one value, which none of them may therefore overwrite."""
    types = _, result, _ = _product_types(s)
    addend = _addend(s, *types)
    s.repeat(lambda: _epilogue(s, s.op("dot", result, *_operands(s, *types), addend, accumulates=True)))
    if s.choices.percent(40):
        s.store(addend)


def gemm_with_statistics(s: Sketch) -> None:
    """Drafts a product whose operand is also summed, as for a bias's gradient, so that one buffer has two readers."""
    types = _, result, _ = _product_types(s)
    side = s.choices.below(2)
    sums = Type("fp32", (result.shape[side],))

    def body(total: Value, statistic: Value) -> list[Value]:
        operands = _operands(s, *types)
        statistic = s.like("add", statistic, s.reduce("sum", s.cast(operands[side], "fp32"), 1 - side))
        return [s.op("dot", result, *operands, total, accumulates=True), statistic]

    for each in s.repeat(body, s.zeros(result), s.zeros(sums)):
        s.store(each)
