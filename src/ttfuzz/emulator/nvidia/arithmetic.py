"""PTX statements that only compute."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from ttfuzz.emulator import floats
from ttfuzz.emulator.floats import FORMATS, exactly
from ttfuzz.emulator.llvm.instructions import RELATIONS, compare_floats, quotient, remainder
from ttfuzz.emulator.nvidia.ptx import Meaning, Ptx
from ttfuzz.emulator.values import raw, unsigned, word
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.types import UNSIGNED
from ttfuzz.numerics.allowed import Array

_INTEGER = r"\.(?P<type>[bsu](16|32|64))"
_BITS = r"\.(?P<type>[bsuf](16|32|64)|pred)"
_FLOAT = r"(\.(?P<round>r[nzmp]))?(?P<ftz>\.ftz)?(?P<sat>\.sat)?\.(?P<type>b?f16|f32|f64)(?P<pair>x2)?"
_CARRY = "carry"
_TF32_DIGITS = 11


def _sources(ptx: Ptx) -> list[Array]:
    return [ptx.typed(each[0], FORMATS[ptx.form["type"]]) for each in ptx.operands[1:]]


def _plain(function: Callable[..., Array]) -> Meaning:
    return lambda ptx: ptx.put(function(*_sources(ptx)))


def _move(ptx: Ptx) -> None:
    (targets, sources), dtype = ptx.operands, FORMATS[ptx.form["type"]]
    if len(sources) > 1:
        ptx.put(word(ptx.rows(1, dtype.itemsize // len(sources))))
    elif len(targets) > 1:
        ptx.put_rows(ptx.rows(1, dtype.itemsize))
    else:
        ptx.put(ptx.typed(sources[0], dtype))


def _shift(function: np.ufunc) -> Meaning:
    def meaning(ptx: Ptx) -> None:
        value = _sources(ptx)[0]
        ptx.put(function(value, np.minimum(ptx.get(2).astype(np.uint32), 64).astype(value.dtype)))

    return meaning


def high_half(left: Array, right: Array) -> Array:
    wide = object if left.itemsize == 8 else np.dtype(f"{left.dtype.kind}8")
    return (left.astype(wide) * right.astype(wide) >> 8 * left.itemsize).astype(left.dtype)


def _add_with_carry(ptx: Ptx, left: Array, right: Array, *, subtracts: bool = False) -> None:
    left, right = unsigned(left), unsigned(right)
    carry = ptx.term(_CARRY).astype(left.dtype) if ptx.form["carry"] else np.zeros(1, left.dtype)
    partial = left - right if subtracts else left + right
    ptx.put(total := partial - carry if subtracts else partial + carry)
    if ptx.form["cc"]:
        ptx.set(_CARRY, (left < right) | (partial < carry) if subtracts else (partial < left) | (total < partial))


def _product(ptx: Ptx) -> Array:
    left, right = _sources(ptx)[:2]
    if ptx.form["half"] == "wide":
        return left.astype(f"{left.dtype.kind}{2 * left.itemsize}") * right
    return high_half(left, right) if ptx.form["half"] == "hi" else left * right


def _multiply_add(ptx: Ptx) -> None:
    product = _product(ptx)
    _add_with_carry(ptx, product, ptx.typed(ptx.operands[3][0], product.dtype))


def permute_bytes(low: Array, high: Array, selectors: Array) -> Array:
    both, result = low.astype(np.uint64) | high.astype(np.uint64) << 32, np.zeros(1, np.uint64)
    for at in range(4):
        selector = (selectors >> 4 * at & 15).astype(np.uint64)
        byte = both >> 8 * (selector & 7) & 255
        result = result | np.where(selector & 8, (byte >> 7) * 255, byte) << 8 * at
    return result.astype(np.uint32)


def _truth_table(a: Array, b: Array, c: Array, table: Array) -> Array:
    terms = (
        (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c) * (table >> row & 1)
        for row in range(8)
    )
    return reduce(np.bitwise_or, terms)


def _extract_field(ptx: Ptx) -> None:
    value = _sources(ptx)[0]
    start, length = (ptx.number(at) & 255 for at in (2, 3))
    above = max(8 * value.itemsize - start - length, 0)
    ptx.put(value << above >> min(above + start, 64) if length else np.zeros_like(value))


def _find_top_bit(ptx: Ptx) -> None:
    place = np.frexp(value := _sources(ptx)[0])[1] - 1
    ptx.put(np.where(value == 0, -1, 31 - place if ptx.form["shift"] else place).astype(np.uint32))


def _holds(ptx: Ptx) -> Array:
    (left, right), relation = _pairs(ptx) if ptx.form["pair"] else _sources(ptx), ptx.form["relation"]
    if floats.is_float(left.dtype):
        predicate = {"num": "ord", "nan": "uno"}.get(relation, "ou"[len(relation) == 3] + relation[:2])
        return compare_floats(predicate, left, right)
    return RELATIONS[{"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}.get(relation, relation)](left, right)


def _set_predicates(ptx: Ptx) -> None:
    holds = _holds(ptx)
    for name, value in zip(ptx.operands[0], holds.T if ptx.form["pair"] else (holds, ~holds), strict=False):
        ptx.set(name, value)


def _set(ptx: Ptx) -> None:
    """True is 1.0 in a float, and all ones in an integer."""
    holds, dtype = _holds(ptx), FORMATS[ptx.form["target"]]
    if floats.is_float(dtype):
        result = holds.astype(np.float32).astype(dtype)
    else:
        result = -holds.astype(f"i{dtype.itemsize // (2 if ptx.form['pair'] else 1)}")
    ptx.put(word(result) if ptx.form["pair"] else result)


def _pairs(ptx: Ptx) -> list[Array]:
    dtype = FORMATS[ptx.form["type"]]
    return [ptx.rows(at, 2 * dtype.itemsize).view(dtype) for at in range(1, len(ptx.operands))]


def with_modifiers(function: Callable[..., Array], values: list[Array], *, ftz: object, sat: object) -> Array:
    result = floats.flushed(function(*map(floats.flushed, values))) if ftz else function(*values)
    return exactly(lambda each: np.clip(np.nan_to_num(each), 0, 1))(result) if sat else result


def _on_floats(function: Callable[..., Array], *, is_directed: bool = False) -> Meaning:
    def meaning(ptx: Ptx) -> None:
        form, direction = ptx.form, ptx.form["round"] or "rn"
        if direction != "rn" and not is_directed:
            raise UnjudgedError(f"the instruction {form[0]}")
        directed = (lambda *values: function(*values, direction)) if is_directed else function
        sources = _pairs(ptx) if form["pair"] else _sources(ptx)
        result = with_modifiers(directed, sources, ftz=form["ftz"], sat=form["sat"])
        ptx.put(word(result) if form["pair"] else result)

    return meaning


def _to_single_digits(values: Array, direction: Callable[[Array], Array]) -> Array:
    fraction, exponent = np.frexp(values)
    return np.ldexp(direction(fraction * 2**24), exponent - 24)


def _converted_source(ptx: Ptx) -> Array:
    """Returns a row for each thread. Of two sources, the first gives the upper half."""
    source, count = ptx.form["source"], 2 if ptx.form["source_pair"] else 1
    if source == "e2m1":
        return floats.numbers(ptx.rows(1, 1), source)
    dtype = FORMATS[source]
    parts = [ptx.rows(at, count * dtype.itemsize).view(dtype) for at in range(len(ptx.operands) - 1, 0, -1)]
    return np.concatenate(parts, 1)


def _convert(ptx: Ptx) -> None:
    form, values = ptx.form, _converted_source(ptx)
    dtype, direction, is_from_float = FORMATS[form["target"]], form["round"] or "rn", floats.is_float(values.dtype)
    values = floats.flushed(values) if form["ftz"] and form["source"] == "f32" else values
    if form["whole"]:
        values = exactly(floats.DIRECTIONS[direction])(values)
    if not floats.is_float(dtype):
        if form["sat"] and not is_from_float:
            clamped = np.clip(values.astype(object), np.iinfo(dtype).min, np.iinfo(dtype).max)
        else:
            clamped = values
        return ptx.put((floats.to_integer(values, dtype) if is_from_float else clamped.astype(dtype))[:, 0])
    if not is_from_float and values.itemsize == 8 and dtype.itemsize > 2:
        if direction != "rn":
            raise UnjudgedError(f"the instruction {form[0]}")
        values = values.astype(dtype)
    exact = floats.saturated(values, dtype) if form["satfinite"] else floats.wide(values)
    exact = np.clip(np.nan_to_num(exact), 0, 1) if form["sat"] else np.maximum(exact, 0) if form["relu"] else exact
    result = floats.narrowed(exact, dtype, direction, _TF32_DIGITS if form["target"] == "tf32" else 0)
    if form["target"] == "e2m1":
        return ptx.put(unsigned(result[:, 0]) | unsigned(result[:, 1]) << 4)
    # A NaN comes out with all bits set but the sign.
    all_but_sign = UNSIGNED[dtype.itemsize].type(2 ** (8 * dtype.itemsize - 1) - 1)
    result = np.where(exact != exact, all_but_sign, unsigned(result))
    return ptx.put(word(raw(result.T)))


_FORMAT = "|".join(FORMATS)
_CARRYING = r"(?P<cc>\.cc)?" + _INTEGER
_RELATION = r"(?P<relation>(eq|ne|lt|le|gt|ge)u?|lo|ls|hi|hs|num|nan)"
_COMPARED = r"\.(?P<type>[bsuf](16|32|64)|bf16)(?P<pair>x2)?"
#: The functions that have an approximate instruction.
REAL_FUNCTIONS: dict[str, Callable[..., Array]] = {
    "div": np.divide,
    "rcp": np.reciprocal,
    "sqrt": np.sqrt,
    "rsqrt": lambda value: 1 / np.sqrt(value),
    "ex2": np.exp2,
    "lg2": np.log2,
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
}
#: They err within their limits, so that one shows where it stands for an instruction that rounds as IEEE says.
APPROXIMATIONS: dict[str, Callable[..., Array]] = {
    **REAL_FUNCTIONS,
    "div": lambda dividend, divisor: dividend * _to_single_digits(1 / divisor, np.rint),
    "sqrt": lambda value: _to_single_digits(np.sqrt(value), np.trunc),
}

PTX: dict[str, Meaning] = {
    "mov" + _BITS: _move,
    "selp" + _BITS: lambda ptx: ptx.put(np.where(ptx.get(3), *_sources(ptx)[:2])),
    "and" + _BITS: _plain(np.bitwise_and),
    "or" + _BITS: _plain(np.bitwise_or),
    "xor" + _BITS: _plain(np.bitwise_xor),
    "not" + _BITS: _plain(np.invert),
    "shl" + _INTEGER: _shift(np.left_shift),
    "shr" + _INTEGER: _shift(np.right_shift),
    "lop3" + _INTEGER: _plain(_truth_table),
    "prmt" + _INTEGER: _plain(permute_bytes),
    "bfe" + _INTEGER: _extract_field,
    r"bfind(?P<shift>\.shiftamt)?\.(?P<type>u32)": _find_top_bit,
    "popc" + _INTEGER: _plain(lambda value: np.bitwise_count(value).astype(np.uint32)),
    "add(?P<carry>c)?" + _CARRYING: lambda ptx: _add_with_carry(ptx, *_sources(ptx)),
    "sub(?P<carry>c)?" + _CARRYING: lambda ptx: _add_with_carry(ptx, *_sources(ptx), subtracts=True),
    r"mul\.(?P<half>lo|hi|wide)" + _INTEGER: lambda ptx: ptx.put(_product(ptx)),
    r"mad(?P<carry>c)?\.(?P<half>lo|hi|wide)" + _CARRYING: _multiply_add,
    "div" + _INTEGER: _plain(quotient),
    "rem" + _INTEGER: _plain(remainder),
    "min" + _INTEGER: _plain(np.minimum),
    "max" + _INTEGER: _plain(np.maximum),
    "abs" + _INTEGER: _plain(np.abs),
    "neg" + _INTEGER: _plain(np.negative),
    rf"setp\.{_RELATION}{_COMPARED}": _set_predicates,
    rf"set\.{_RELATION}\.(?P<target>[suf](16|32)|bf16)(x2)?{_COMPARED}": _set,
    "add" + _FLOAT: _on_floats(floats.add, is_directed=True),
    "sub" + _FLOAT: _on_floats(lambda left, right, direction: floats.add(left, -right, direction), is_directed=True),
    "mul" + _FLOAT: _on_floats(floats.multiply, is_directed=True),
    "(fma|mad)" + _FLOAT: _on_floats(floats.fma, is_directed=True),
    "min" + _FLOAT: _on_floats(floats.least_number),
    "max" + _FLOAT: _on_floats(floats.greatest_number),
    r"min\.NaN" + _FLOAT: _on_floats(floats.minimum),
    r"max\.NaN" + _FLOAT: _on_floats(floats.maximum),
    "abs" + _FLOAT: _on_floats(np.abs),
    "neg" + _FLOAT: _on_floats(np.negative),
    **{name + r"\.(approx|full)" + _FLOAT: _on_floats(exactly(each)) for name, each in APPROXIMATIONS.items()},
    **{name + _FLOAT: _on_floats(exactly(function)) for name, function in REAL_FUNCTIONS.items()},
    r"cvt(\.(?P<round>rna|r[nzmp])(?P<whole>i)?)?((?P<ftz>\.ftz)|(?P<satfinite>\.satfinite)|(?P<sat>\.sat)|(?P<relu>\.relu))*"
    rf"\.(?P<target>{_FORMAT})(x2)?\.(?P<source>{_FORMAT})(?P<source_pair>x2)?": _convert,
}
