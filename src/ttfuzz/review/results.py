"""What each function of `tl` gives, as far as the rules care."""

from collections.abc import Callable
from dataclasses import replace

from ttfuzz.review.facts import (
    ARRAY,
    MAXIMUM,
    PROGRAM_ID,
    RAW_EXP,
    RAW_EXP_SUM,
    RUN_TIME,
    SHIFTED,
    Call,
    Fact,
    Shape,
    merged,
)


def shape_in(fact: Fact | None) -> Shape | None:
    if fact and fact.items:
        return tuple(each.value if isinstance(each.value, int) else None for each in fact.items)
    return None


def dtype_in(fact: Fact | None) -> str | None:
    return fact.value if fact and isinstance(fact.value, str) else None


def order_of(call: Call) -> Shape | None:
    return shape_in(call.argument(1, "dims")) or shape_in(Fact(value=call.args[1:]))


def _all(call: Call) -> Fact:
    return merged(*(each for each in (*call.args, *call.keywords.values()) if not isinstance(each.value, str | tuple)))


def _arange(call: Call) -> Fact:
    start, end = ((call.argument(at, name) or Fact()).value for at, name in enumerate(("start", "end")))
    size = end - start if isinstance(start, int) and isinstance(end, int) else None
    return Fact(_all(call).tags | {ARRAY}, "i32", (size,), steps=("unit",))


def _filled(position: int) -> Callable[[Call], Fact]:
    return lambda call: Fact(frozenset([ARRAY]), dtype_in(call.argument(position, "dtype")), shape_in(call.first))


def _block(position: int) -> Callable[[Call], Fact]:
    def result(call: Call) -> Fact:
        base, shape = call.argument(0, "base") or Fact(), shape_in(call.argument(position, "block_shape"))
        return Fact(base.tags, base.dtype, shape, bases=base.bases, is_block=True)

    return result


def _load(call: Call) -> Fact:
    return Fact(frozenset([RUN_TIME]), call.first.dtype, call.first.shape)


def _cast(call: Call) -> Fact:
    return replace(call.first, dtype=dtype_in(call.argument(1, "dtype")), value=None)


def _permute(call: Call) -> Fact:
    shape, order = call.first.shape or (), order_of(call)
    is_known = order and sorted(map(str, order)) == sorted(map(str, range(len(shape))))
    return replace(
        call.first,
        shape=tuple(shape[at or 0] for at in order or ()) if is_known else shape[::-1] if len(shape) == 2 else None,
    )


def _dot(call: Call) -> Fact:
    left, right = (each.shape or (None, None) for each in (call.first, call.argument(1, "other") or Fact()))
    given = call.argument(2, "acc")
    dtype = dtype_in(call.keywords.get("out_dtype")) or (given and given.dtype)
    default = call.first.dtype and {"i8": "i32", "fp64": "fp64"}.get(call.first.dtype, "fp32")
    return Fact(frozenset([RUN_TIME]), dtype or default, (*left[:-1], right[-1]))


def _sum(call: Call) -> Fact:
    tags = call.first.tags | ({RAW_EXP_SUM} if RAW_EXP in call.first.tags else set())
    return Fact(tags, dtype_in(call.keywords.get("dtype")) or call.first.dtype)


def _where(call: Call) -> Fact:
    steps = max((each.steps for each in call.args[1:]), default=())
    return replace(merged(*call.args[1:]), steps=steps).tagged(*call.first.tags)


def _exp(call: Call) -> Fact:
    result = replace(call.first, value=None)
    return result if SHIFTED in result.tags else result.tagged(RAW_EXP)


_RESULTS: dict[str, Callable[[Call], Fact]] = {
    "program_id": lambda call: Fact(frozenset([PROGRAM_ID, RUN_TIME]), "i32", ()),
    "arange": _arange,
    "zeros": _filled(1),
    "full": _filled(2),
    "make_block_ptr": _block(4),
    "make_tensor_descriptor": _block(3),
    "dot": _dot,
    "sum": _sum,
    "where": _where,
    "max": lambda call: Fact(call.first.tags | {MAXIMUM}),
    **dict.fromkeys(("load", "load_tensor_descriptor"), _load),
    **dict.fromkeys(("to", "cast"), _cast),
    **dict.fromkeys(("trans", "permute"), _permute),
    **dict.fromkeys(("exp", "exp2"), _exp),
    **dict.fromkeys(
        ("advance", "multiple_of", "max_contiguous", "max_constancy", "constexpr"), lambda call: call.first
    ),
    **dict.fromkeys(("reshape", "view", "broadcast_to"), lambda call: replace(call.first, shape=order_of(call))),
    **dict.fromkeys(
        ("expand_dims", "ravel", "flip", "sort", "gather", "split", "join"),
        lambda call: replace(call.first, shape=None),
    ),
    **dict.fromkeys(("maximum", "minimum", "abs", "sqrt", "fma", "clamp", "zeros_like"), _all),
}


def result_of(call: Call) -> Fact:
    if call.name.startswith("atomic_"):
        return _load(call)
    return _RESULTS[call.name](call) if call.name in _RESULTS else Fact(_all(call).tags)
