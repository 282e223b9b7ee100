"""Idioms of index arithmetic, on which the analyses of alignment, contiguity and range work."""

from ttfuzz.program.drafting.sketch import Sketch
from ttfuzz.program.ops.common import INDEX
from ttfuzz.program.spec import Type, Value

_BINARY_INTEGER_OPS = (
    *("add", "subtract", "multiply", "floordiv", "mod", "and", "or", "xor"),
    *("shift_left", "shift_right", "maximum", "minimum"),
)


def _gathered(s: Sketch, offsets: Value, *mask: Value) -> Value:
    type = offsets.type.with_dtype(s.choices.pick(("fp32", "fp32", "fp16", "i32", "i8")))
    return s.op("indexed_load", type, offsets, *mask, in_rows=False, **({"masked": True} if mask else {}))


def _tile_of_offsets(s: Sketch) -> Type:
    tile = s.rows().with_dtype(s.choices.pick(("i32", "i32", "i32", "i64")))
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
    starts, in_rows = s.rows().with_dtype("i32"), s.choices.percent(60)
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
    s.store(s.op("where", loaded.type, mask, loaded, s.initial(loaded.type)))


def strided_walk(s: Sketch) -> None:
    """Drafts offsets that a loop carries, whose alignment and range the compiler must find as a fixed point."""
    tile = _tile_of_offsets(s)

    def body(offsets: Value) -> list[Value]:
        s.store(_gathered(s, offsets))
        step = s.choices.pick(("add_literal", "add_literal", "add", "subtract", "multiply_by", "xor_literal"))
        return [s.like(step, offsets)]

    s.store(_gathered(s, s.repeat(body, s.op("index", tile))[0]))


def counters(s: Sketch) -> None:
    """Drafts counters that loops advance in turn, and comparisons of them, which a range analysis may decide."""
    counts = [s.op(s.choices.pick(("constant", "argument", "program_id")), INDEX, value="0")]

    def body(count: Value) -> list[Value]:
        if s.choices.percent(60):
            s.store(count)
        if s.choices.percent(60):
            return [s.op("add_literal", INDEX, count, literal=s.choices.pick((1, 1, 1, 3, -1)))]
        return [
            s.like(s.choices.pick(("add", "add", "subtract", "maximum")), count, s.choices.pick((s.index, *counts)))
        ]

    def compared() -> Value:
        return s.op("compare_with", Type("i1"), s.choices.pick(counts[-2:]))

    for _ in range(s.choices.below(4)):
        trips = {"range": (0, 17, 1)} if s.choices.percent(35) else {}
        counts += s.repeat(body, s.choices.pick(counts[-2:]), runtime_stop=s.choices.percent(25), **trips)
    if s.choices.percent(40):
        early = compared() if s.choices.percent(50) else None
        s.unreached(lambda: s.statement("unreached_assume", early or compared()))
    for _ in range(4):
        s.store(compared())


def scatter_update(s: Sketch) -> None:
    """Drafts atomics on runs of equal offsets, which a back end combines before they go to memory."""
    vector = Type("i32", (s.choices.pick((64, 128, 256)),))
    dtype = s.choices.pick(("i32", "i32", "i64", "u32"))
    s.statement("indexed_update", _regular(s, vector), s.load(vector.with_dtype(dtype)), dtype=dtype, masked=False)
