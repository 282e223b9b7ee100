"""Guards and bits of text that several ops share."""

from collections.abc import Callable

from ttfuzz.numerics.dtypes import DTYPES, DType
from ttfuzz.program.op import Context, Line
from ttfuzz.program.spec import Node, Type

Kinds = Callable[[DType], bool]
INDEX = Type("i32")
#: Suggested operands.
INDICES, RANGE = Node("load", attrs={"data": "dense"}), Node("index")


def anything(dtype: DType) -> bool:
    """Takes any element type that is no pointer."""
    return not dtype.is_pointer


def movable(dtype: DType) -> bool:
    return True


def numbers(dtype: DType) -> bool:
    return dtype.is_int or floats(dtype)


def integers(dtype: DType) -> bool:
    return dtype.is_int


def bit_patterns(dtype: DType) -> bool:
    return dtype.is_int or dtype.is_bool


def floats(dtype: DType) -> bool:
    """That have arithmetic."""
    return dtype.is_float and not dtype.is_fp8


def native_fp8(dtype: DType) -> bool:
    """Leaves out fp8e4b15, which the IR holds as bytes."""
    return dtype.is_fp8 and dtype.scale == 1


def wide_floats(dtype: DType) -> bool:
    """What `tl`'s math functions take."""
    return dtype.is_float and dtype.bits >= 32


def of_kind(kinds: Kinds, least_rank: int = 0) -> Callable[[Context, Type], bool]:
    return lambda builder, type: type.rank >= least_rank and kinds(type.element)


def supported(trial: str) -> Callable[[Context, Type], bool]:
    return lambda builder, type: type.dtype in builder.supports(trial)


def dtypes_of(builder: Context, kinds: Kinds) -> list[str]:
    return [name for name in builder.capabilities.dtypes if kinds(DTYPES[name])]


def tl_dtype(type: Type) -> str:
    return f"tl.{type.element.language_name}"


def narrowed(expression: str, type: Type) -> str:
    """Undoes the widening of narrow types that some `tl` functions do, differently in each release."""
    return f"{expression}.to({tl_dtype(type)})" if type.element.bits < 32 else expression


def keywords(**values: object) -> str:
    """The keyword arguments that are set, each after a comma."""
    texts = {name: f'"{value}"' if isinstance(value, str) else value for name, value in values.items()}
    return "".join(f", {name}={text}" for name, text in texts.items() if text is not None and text is not False)


def along(vector: str, axis: int, rank: int) -> str:
    """Lays a vector along one axis of a tile."""
    return vector + (f"[{', '.join(':' if each == axis else 'None' for each in range(rank))}]" if rank > 1 else "")


def full(line: Line, value: object) -> str:
    """Fills a tile of the node's type."""
    layout = f", {line.layout}" if line.layout else ""
    return f"tl.full({list(line.type.shape)}, {value}, {tl_dtype(line.type)}{layout})"


def broadcast(line: Line, value: str) -> str:
    """Stretches it to the node's shape. Gluon can do that only beside another tensor."""
    if line.layout:
        return f"tl.broadcast({value}, tl.full({list(line.type.shape)}, 0, tl.int1, {line.layout}))[0]"
    return f"tl.broadcast_to({value}, {list(line.type.shape)})"


def broadcastable_to(type: Type) -> list[Type]:
    """The type itself, most often, and smaller ones that Triton stretches to it."""
    return [*[type] * 6, type.with_shape(()), *(type.with_extent(axis, 1) for axis in range(type.rank))]
