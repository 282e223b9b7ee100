"""Other ways in which `tl` says what an op says. The op keeps its type rule and its meaning."""

import dataclasses
from collections.abc import Callable
from typing import NamedTuple

from ttfuzz.program.op import FeatureTest, Line, Op, Site
from ttfuzz.program.ops.common import keywords, narrowed, tl_dtype
from ttfuzz.store.records import Language

_USUAL_WEIGHT = 3


class _Synonym(NamedTuple):
    op: str
    name: str  # stored in corpora
    trial: str
    text: str | Callable[[Line], str]  # a string is filled with the operands, the attributes and `dtype`
    fits: Callable[[Site], object] = lambda site: True


def _is_last_axis(site: Site) -> bool:
    return site.attrs["axis"] == site.type.rank - 1


def _unit_axis(before: tuple[int, ...], after: tuple[int, ...]) -> int | None:
    return next((at for at, size in enumerate(before) if size == 1 and before[:at] + before[at + 1 :] == after), None)


def _fold(function: str, option: str) -> Callable[[Line], str]:
    def text(line: Line) -> str:
        options = keywords(**{option: line.attrs[option]})
        return narrowed(f"tl.{function}({line.args[0]}, {line.attrs['axis']}{options})", line.type)

    return text


def _with_indices(function: str) -> _Synonym:
    def text(line: Line) -> str:
        options = f"return_indices_tie_break_left={not line.attrs['any_tie']}, keep_dims={line.attrs['keep_dims']}"
        return f"tl.{function}({line.args[0]}, {line.attrs['axis']}, return_indices=True, {options})[1]"

    return _Synonym(f"arg{function}", "return_indices", f"tl.{function}", text)


_FLOATS = "v.to(tl.float32), v.to(tl.float32)"
_SYNONYMS = (
    *(
        _Synonym(op, "function", f"tl.{name}(v, v)", f"tl.{name}({{0}}, {{1}}, sanitize_overflow=False)")
        for op, name in (("add", "add"), ("subtract", "sub"), ("multiply", "mul"))
    ),
    _Synonym("fdiv", "ieee", f"tl.fdiv({_FLOATS}, True)", "tl.fdiv({0}, {1}, ieee_rounding=True)"),
    _Synonym(
        "fdiv",
        "approx",
        f"tl.fdiv({_FLOATS}, approx=True)",
        "tl.fdiv({0}, {1}, approx=True)",
        lambda site: site.type.dtype == "fp32",
    ),
    _Synonym("permute", "trans", "tl.trans", "tl.trans({0}, {order})"),
    _Synonym("expand_dims", "unsqueeze", "tl.unsqueeze", "tl.unsqueeze({0}, {axis})", lambda site: site.type.rank > 1),
    _Synonym("reshape", "ravel", "tl.ravel", "tl.ravel({0}, can_reorder=False)", lambda site: site.type.rank == 1),
    _Synonym(
        "reshape",
        "squeeze",
        "tl.squeeze",
        lambda line: f"tl.squeeze({line.args[0]}, {_unit_axis(line.arg_types[0].shape, line.type.shape)})",
        lambda site: _unit_axis(site.args[0].type.shape, site.type.shape) is not None,
    ),
    _Synonym("reduce_xor", "xor_sum", "tl.xor_sum", _fold("xor_sum", "keep_dims")),
    _Synonym("reduce_or", "reduce_or", "tl.reduce_or", _fold("reduce_or", "keep_dims")),
    _Synonym("reduce_sum", "dtype", "tl.sum", "tl.sum({0}, {axis}, {keep_dims}, dtype={dtype})"),
    *(
        _Synonym(op, "dtype", f"tl.{name}(v, dtype=tl.int32)", f"tl.{name}({{0}}, {{axis}}, {{reverse}}, {{dtype}})")
        for op, name in (("scan_sum", "cumsum"), ("scan_product", "cumprod"))
    ),
    *map(_with_indices, ("max", "min")),
    _Synonym("flip", "last", "tl.flip(v)", "tl.flip({0})", _is_last_axis),
    _Synonym("flip", "negative", "tl.flip(v, -1)", "tl.flip({0}, -1)", _is_last_axis),
    _Synonym(
        "sort",
        "dim",
        "tl.sort",
        lambda line: f"tl.sort({line.args[0]}, {line.type.rank - 1}, {line.attrs['descending']})",
    ),
    _Synonym(
        "topk",
        "dim",
        "tl.topk",
        lambda line: f"tl.topk({line.args[0]}, {line.type.shape[-1]}, {line.type.rank - 1})",
        lambda site: not site.attrs["least"],
    ),
    _Synonym("softmax", "ieee", "tl.softmax", "tl.softmax({0}, {axis}, keep_dims=True, ieee_rounding=True)"),
    *(
        _Synonym(name, "four", f"tl.{name}4x", f"tl.{name}4x({{0}}, {{1}}, {{rounds}})[0]")
        for name in ("randint", "rand", "randn")
    ),
    _Synonym(
        "device_assert",
        "masked",
        "tl.device_assert(v > 0, mask=v > 0)",
        'tl.device_assert({0} != 0, "it is zero", mask={0} > 0)',
    ),
)


def with_synonyms(op: Op) -> Op:
    synonyms = {each.name: each for each in _SYNONYMS if each.op == op.name}
    trials = {f"{op.name} as {name}": FeatureTest(each.trial) for name, each in synonyms.items()}

    def build(site: Site) -> None:
        op.build(site)
        if site.capabilities.language == Language.TRITON:
            known = (name for name in synonyms if site.builder.supports(f"{op.name} as {name}"))
            site.pick("synonym", (*[None] * _USUAL_WEIGHT, *(name for name in known if synonyms[name].fits(site))))

    def text(line: Line) -> str | None:
        if not (name := line.attrs.get("synonym")):
            return op.text(line)
        form, dtype = synonyms[name].text, line.result_types and tl_dtype(line.type)
        return form.format(*line.args, **line.attrs, dtype=dtype) if isinstance(form, str) else form(line)

    return dataclasses.replace(op, build=build, text=text, spellings={**op.spellings, **trials}) if synonyms else op
