"""Kernels as people write them, since optimisation passes match on those shapes.

An idiom is only a sketch: the builder draws every attribute that it leaves open, and mutation then bends it.
"""

from collections.abc import Callable, Sequence
from itertools import count

from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.choices import Choices
from ttfuzz.program.drafting.palette import is_supported
from ttfuzz.program.languages import ops_of
from ttfuzz.program.ops.access import BASE, FIRST_LOOP, PLAIN_ACCESS
from ttfuzz.program.ops.common import INDEX
from ttfuzz.program.spec import Attr, Node, Region, Shape, Type, Value


class Sketch:
    def __init__(self, choices: Choices, capabilities: Capabilities) -> None:
        self.choices = choices
        self.capabilities = capabilities
        self.nodes: list[Node] = []
        self._ids = count()
        self._depth = 0
        styles = ("", "", "", "descriptor_", "descriptor_", "descriptor_", "block_")
        self._styles = [each for each in styles if self.has(f"{each}load")]
        self._style = choices.pick(self._styles)
        self.options: dict[str, Attr] = {"num_warps": choices.pick((4, 4, 8))} if choices.percent(85) else {}
        self.heights: Shape = (64, 64, 128, 128, 32, 16)  # of a product's tile
        self._specialised_depth: int | None = None

    def has(self, name: str) -> bool:
        op = ops_of(self.capabilities.language).get(name)
        return bool(op and is_supported(op, self.capabilities))

    def specialise(self, depth: int) -> None:
        """Has the loops this deep split into warps that load and warps that compute, with what that takes."""
        self._specialised_depth, self.heights = depth, (128, 128, 128, 64)
        self._styles = [each for each in self._styles if each == "descriptor_"] or self._styles
        self._style, self.options = self._styles[0], {"num_warps": self.choices.pick((4, 4, 4, 8))}

    @property
    def loop(self) -> str:
        """Returns the attribute for the role of the innermost loop's index."""
        return f"role{FIRST_LOOP + self._depth - 1}"

    def op(self, name: str, type: Type, *args: Value, **attrs: Attr) -> Value:
        self.nodes.append(Node(name, (result := Value(next(self._ids), type),), tuple(arg.id for arg in args), attrs))
        return result

    def like(self, name: str, *args: Value) -> Value:
        return self.op(name, args[0].type, *args)

    def cast(self, value: Value, dtype: str) -> Value:
        return (
            value if value.type.dtype == dtype else self.op("cast", value.type.with_dtype(dtype), value, rounding=None)
        )

    def zeros(self, type: Type) -> Value:
        return self.op("constant", type, value="0.0" if type.element.is_float else "0")

    def reduce(self, kind: str, value: Value, axis: int) -> Value:
        shape = value.type.shape[:axis] + value.type.shape[axis + 1 :]
        return self.op(
            f"reduce_{kind}", value.type.with_shape(shape), value, axis=axis, keep_dims=False, all_axes=False
        )

    def expand(self, value: Value, axis: int) -> Value:
        shape = (*value.type.shape[:axis], 1, *value.type.shape[axis:])
        return self.op("expand_dims", value.type.with_shape(shape), value, axis=axis)

    def load(self, type: Type, *args: Value, **attrs: Attr) -> Value:
        name, plain = self._access("load", type)
        return self.op("load" if args else name, type, *args, **plain | attrs)

    def store(self, value: Value, name: str | None = None) -> None:
        usual, plain = self._access("store", value.type)
        self.nodes.append(Node(name or usual, args=(value.id,), attrs=plain))

    def repeat(self, body: Callable[..., Sequence[Value] | None], *initial: Value, **attrs: Attr) -> tuple[Value, ...]:
        outer, self.nodes, self._depth = self.nodes, [], self._depth + 1
        params = tuple(Value(next(self._ids), type) for type in (INDEX, *(each.type for each in initial)))
        yields = tuple(each.id for each in body(*params[1:]) or ())
        region, self.nodes, self._depth = Region(params, tuple(self.nodes), yields), outer, self._depth - 1
        results = tuple(Value(next(self._ids), each.type) for each in initial)
        attrs = {"carried": len(initial) - 1, "static": False, **attrs}
        if self._specialised_depth is not None:
            attrs["warp_specialize"] = self._depth == self._specialised_depth
        self.nodes.append(Node("for", results, tuple(each.id for each in initial), attrs, regions=(region,)))
        return results

    def _access(self, verb: str, type: Type) -> tuple[str, dict[str, Attr]]:
        style = self.choices.pick(self._styles) if self.choices.percent(15) else self._style
        is_wide = type.rank and type.shape[-1] * type.element.bits >= 128
        plain = {} if self.choices.percent(15) else PLAIN_ACCESS
        order = {"order": tuple(range(type.rank))} if self.choices.percent(75) else {}
        return (style if is_wide else "") + verb, {**plain, **order}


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


def accumulated_reduction(s: Sketch) -> None:
    tile, axis = _rows(s), s.choices.pick((1, 1, 1, 0))
    fold, update = s.choices.pick((("sum", "add"), ("sum", "add"), ("max", "maximum"), ("min", "minimum")))

    def body(total: Value) -> list[Value]:
        role: Attr = axis if s.choices.percent(50) else BASE
        return [s.like(update, total, s.reduce(fold, s.load(tile, **{s.loop: role}), axis))]

    s.store(s.repeat(body, s.zeros(tile.with_shape((tile.shape[1 - axis],))))[0])


def multiply_then_sum(s: Sketch) -> None:
    dtype, (rows, depth, columns) = (
        s.choices.pick(("fp32", "fp32", "fp16")),
        (s.choices.pick((16, 16, 32, 8)) for _ in "mkn"),
    )
    cube = Type(dtype, (rows, depth, columns))
    left, right = s.expand(s.load(Type(dtype, (rows, depth))), 2), s.expand(s.load(Type(dtype, (depth, columns))), 0)
    product = s.like("multiply", s.op("broadcast", cube, left), s.op("broadcast", cube, right))
    s.store(s.reduce("sum", product, s.choices.pick((1, 1, 0, 2))))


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
}
