"""Converts a value to a type that an operand needs, so that an edit keeps the data flowing."""

from collections.abc import Sequence

from ttfuzz.program.context import Context
from ttfuzz.program.spec import Shape, Type, Value


def adapt(builder: Context, value: Value, types: Sequence[Type]) -> Value | None:
    """Returns None if no short chain of ops gets there."""
    have = value.type
    want = max(types, key=lambda type: (type.shape == have.shape, type.size == have.size, type.dtype == have.dtype))
    if have.dtype != want.dtype and (have.element.is_pointer or want.element.is_pointer):
        return None
    reshaped = value if have.shape == want.shape else _to_shape(builder, value, want.shape)
    if reshaped is None or have.dtype == want.dtype:
        return reshaped
    if have.element.is_fp8 or want.element.is_fp8:  # fp8 converts only to and from other floats
        reshaped = reshaped if have.dtype == "fp32" else builder.apply("cast", want.with_dtype("fp32"), reshaped)
    return reshaped if reshaped.type == want else builder.apply("cast", want, reshaped)


def _to_shape(builder: Context, value: Value, shape: Shape) -> Value | None:
    have, want = value.type, value.type.with_shape(shape)
    if have.rank and shape and have.size == want.size:
        return builder.apply("reshape", want, value)
    if not have.rank or (have.rank == want.rank and all(a in (1, b) for a, b in zip(have.shape, shape, strict=True))):
        return builder.apply("broadcast", want, value)
    for axis in range(want.rank):
        if shape[:axis] + shape[axis + 1 :] == have.shape:
            expanded = builder.apply("expand_dims", want.with_extent(axis, 1), value, axis=axis)
            return builder.apply("broadcast", want, expanded)
    for axis in range(have.rank):
        if have.shape[:axis] + have.shape[axis + 1 :] == shape and not (have.element.is_fp8 or have.element.is_pointer):
            op = "reduce_xor" if have.element.is_bool else "reduce_sum"
            return builder.apply(op, want, value, axis=axis, keep_dims=False)
    return None
