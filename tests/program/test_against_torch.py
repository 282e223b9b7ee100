"""Each op's meaning must allow what PyTorch computes on the CPU, for ordinary and for special values."""

import functools
import itertools
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from tests.program.validity import programs_with
from ttfuzz.numerics import casts
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.numerics.libdevice import meaning_of
from ttfuzz.program.ops import OPS
from ttfuzz.program.step import Step

TORCH_TYPES = {
    "i1": torch.bool, "u8": torch.uint8, "i8": torch.int8, "i16": torch.int16, "i32": torch.int32, "i64": torch.int64,
    "fp16": torch.float16, "bf16": torch.bfloat16, "fp32": torch.float32, "fp64": torch.float64,
    "fp8e4nv": torch.float8_e4m3fn, "fp8e5": torch.float8_e5m2,
    "fp8e4b8": torch.float8_e4m3fnuz, "fp8e5b16": torch.float8_e5m2fnuz,
}  # fmt: skip
RELATIONS = {"<": torch.lt, "<=": torch.le, ">": torch.gt, ">=": torch.ge, "==": torch.eq, "!=": torch.ne}


def special_values(dtype):
    if dtype.is_bool:
        return np.array([False, True])
    if not dtype.is_float:
        return np.array([0, 1, 2, 3, 7, -1, -8, dtype.min, dtype.min + 1, dtype.max], np.int64).astype(dtype.storage)
    tiny, step = dtype.smallest_normal, 2.0 ** (1 - dtype.precision)
    ties = [1 + 2.0**-bits * odd for bits in (3, 4, 8, 11, 24) for odd in (1, 3) if 2.0**-bits >= step]
    finite = [0.0, -0.0, 1, -1, 0.5, 1.5, 2.5, -3, 1 + step, step / 2, tiny, tiny / 2, -tiny / 4, dtype.max, dtype.min]
    return dtype.encode(np.array([*finite, *ties, np.nan, *[np.inf, -np.inf] * (not dtype.is_fp8)]))


def to_torch(array, dtype):
    raw = torch.from_numpy(np.array(array).reshape(-1).view(np.uint8))
    return raw.view(TORCH_TYPES[dtype.name]).reshape(array.shape)


def from_torch(tensor, dtype, shape):
    flat = tensor.to(TORCH_TYPES[dtype.name]).broadcast_to(shape).flatten().clone(memory_format=torch.contiguous_format)
    return flat.view(torch.uint8).numpy().view(dtype.storage).reshape(shape)


def nonzero(divisor, stand_in):
    return torch.where((divisor == 0) | ((divisor == -1) & divisor.dtype.is_signed), stand_in, divisor)


def bits_of(tensor):
    return 8 * tensor.element_size()


def fold(function):
    return lambda n, x: function(x, n.axis if n.axis is not None else tuple(range(x.ndim)), keepdim=n.keep_dims)


def scan(function):
    return lambda n, x: function(x.flip(n.axis), n.axis).flip(n.axis) if n.reverse else function(x, n.axis)


def stepwise(function):
    return lambda x, axis: torch.stack(list(itertools.accumulate(x.unbind(axis), function)), axis)


def whole(function):
    def reduce(x, axis, keepdim):
        x, axis = (x.flatten(), 0) if isinstance(axis, tuple) else (x, axis)
        return stepwise(function)(x, axis).narrow(axis, -1, 1).squeeze(() if keepdim else axis)

    return fold(reduce)


def inverse_length(*sides):
    return 1 / functools.reduce(torch.hypot, sides)


ON_DOUBLES = {
    "normcdf": lambda x: torch.erfc(-x / 2**0.5) / 2,
    "normcdfinv": torch.special.ndtri,
    "erfcinv": lambda x: -torch.special.ndtri(x / 2) / 2**0.5,
    "erfcx": torch.special.erfcx,
    "cyl": torch.special.i0,
    "sinpi": lambda x: torch.sin(torch.pi * x),
    "cospi": lambda x: torch.cos(torch.pi * x),
    "exp10f": lambda x: 10**x,
    "tgamma": lambda x: torch.lgamma(x).exp() * torch.where((x < 0) & (x.floor() % 2 == 1), -1, 1),
    "rcbrt": lambda x: x.sign() * x.abs() ** (-1 / 3),
    "logb": lambda x: torch.frexp(x).exponent - 1,
    "remainder": lambda x, y: x - (x / y).round() * y if (x / y).abs().nan_to_num().max() < 9 else None,
    **dict.fromkeys(("ldexp", "scalbn"), lambda x, power: x * 2**power if power.abs().max() < 999 else None),
    **dict.fromkeys(("norm3d", "norm4d"), lambda *sides: functools.reduce(torch.hypot, sides)),
    **dict.fromkeys(("rhypot", "rnorm3d", "rnorm4d"), inverse_length),
    **{name: getattr(torch, name) for name in ("pow", "fmod", "atan2", "lgamma", "erfinv", "tan")},
}
ON_LONGS = {
    "mulhi": lambda a, b: a * b >> 32,
    "hadd": lambda a, b: a + b >> 1,
    "rhadd": lambda a, b: a + b + 1 >> 1,
    "sad": lambda a, b, addend: (a - b).abs() + addend,
    "byte": lambda a, b, picks: sum(
        ((b << 32 | a % 2**32) >> 8 * (picks >> 4 * at & 7) & 255) << 8 * at for at in range(4)
    ),
}


def root_of(x):
    """On some CPUs PyTorch's own root of a double is not correctly rounded."""
    with np.errstate(invalid="ignore"):
        return torch.as_tensor(np.sqrt(x.double().numpy()))


def libdevice(n, *args):
    name, _, direction = n.function.removeprefix("fast_").partition("_")
    if not meaning_of(n.function, n.operands, n.dtype.name):
        return None
    x = args[0]
    if name in ("popc", "clz", "brev", "ffs"):
        places = torch.arange(bits_of(x))
        bits = (x.long()[..., None] >> places) & 1
        counts = {"popc": bits, "clz": (1 - bits).flip(-1).cumprod(-1), "brev": bits.flip(-1) << places}
        return counts[name].sum(-1) if name in counts else ((1 - bits).cumprod(-1).sum(-1) + 1) % (len(places) + 1)
    if direction.startswith("as_"):
        return x.view(TORCH_TYPES[n.dtype.name])
    if name in ON_DOUBLES:
        return ON_DOUBLES[name](*(each.double() for each in args))
    if name in ON_LONGS:
        return ON_LONGS[name](*(each.long() for each in args)) if bits_of(x) == 32 else None
    if name.startswith(("float2", "double2")) and n.dtype.is_int:
        return {"rn": torch.round, "rz": torch.trunc, "rd": torch.floor, "ru": torch.ceil}[direction](x).long()
    others = {
        "cbrt": lambda: x.sign() * x.double().abs() ** (1 / 3),
        "exp10": lambda: 10 ** x.double(),
        "sqrt": lambda: root_of(x),
        "round": lambda: x.sign() * (x.abs().floor() + (x.abs().frac() >= 0.5)),
        "fdim": lambda: (x - args[1]).clamp(min=0),
        "saturatef": lambda: x.clamp(0, 1),
        "fma": lambda: x * args[1] + args[2],
    }
    if name in others or name.endswith(("2float", "2double")):
        return others[name]() if name in others else x.double()
    names = {"rint": "round", "nearbyint": "round", "llrint": "round", "rcp": "reciprocal", "dividef": "div"}
    name = name.removesuffix("f") if n.function.startswith("fast_") and name not in names else name
    return getattr(torch, "isfinite" if "finite" in name else names.get(name, name))(*args)


def dot(n, left, right, addend=0):
    wide = torch.float64 if left.is_floating_point() else torch.int64
    return left.to(wide) @ right.to(wide) + addend


def cast(n, x):
    if x.is_floating_point() and n.dtype.is_int:  # the op's text sends what may not fit to 0
        limit = 2.0 ** min(n.dtype.bits - 1, 15 if x.dtype == torch.float16 else 62)
        return torch.where((x.double() > (-limit if n.dtype.is_signed else -1)) & (x.double() < limit), x.double(), 0)
    return x if getattr(n, "rounding", None) != "rtz" else None


#: By op: a function of the node's attributes and its operands. None passes over a case.
MEANINGS = {
    **{
        name: lambda n, *args, function=function: function(*args)
        for name, function in {
            "add": torch.add, "subtract": torch.sub, "multiply": torch.mul, "negate": torch.neg, "abs": torch.abs,
            "and": torch.bitwise_and, "or": torch.bitwise_or, "xor": torch.bitwise_xor, "not": torch.bitwise_not,
            "divide": torch.div, "div_rn": torch.div, "fmod": torch.fmod, "where": torch.where,
            **{name: getattr(torch, name) for name in ("sin", "cos", "exp", "exp2", "log", "log2")},
            **{name: getattr(torch, name) for name in ("rsqrt", "erf", "sigmoid", "floor", "ceil")},
        }.items()
    },
    "sqrt": lambda n, x: root_of(x.abs()),
    "sqrt_rn": lambda n, x: root_of(x.abs()),
    "fma": lambda n, a, b, c: a.double() * b + c,
    "maximum": lambda n, a, b: (torch.maximum if getattr(n, "propagate_nan", False) else torch.fmax)(a, b),
    "minimum": lambda n, a, b: (torch.minimum if getattr(n, "propagate_nan", False) else torch.fmin)(a, b),
    "clamp": lambda n, x, limit: torch.clamp(x, -limit.abs() if n.symmetric else torch.zeros_like(limit), limit.abs()),
    "floordiv": lambda n, a, b: torch.div(a, nonzero(b, n.stand_in), rounding_mode="trunc"),
    "mod": lambda n, a, b: torch.fmod(a, nonzero(b, n.stand_in)),
    "shift_left": lambda n, a, b: a << (b & bits_of(b) - 1),
    "shift_right": lambda n, a, b: a >> (b & bits_of(b) - 1),
    "umulhi": lambda n, a, b: (a.long() % 2**32) * (b.long() % 2**32) >> 32 if bits_of(a) == 32 else None,
    "mixed": lambda n, a, b: {"+": torch.add, "-": torch.sub, "*": torch.mul}[n.symbol](a.to(b.dtype), b),
    "fp8_arithmetic": lambda n, a, b: {"+": torch.add, "-": torch.sub, "*": torch.mul}[n.symbol](a.float(), b.float()),
    "compare": lambda n, a, b: RELATIONS[n.relation](a, b),
    "compare_with": lambda n, x: RELATIONS[n.relation](x, n.literal),
    "floordiv_by": lambda n, x: torch.div(x, n.literal, rounding_mode="trunc"),
    "mod_by": lambda n, x: torch.fmod(x, n.literal),
    "cdiv_by": lambda n, x: torch.div(x + (n.literal - 1), n.literal, rounding_mode="trunc"),
    "multiply_by": lambda n, x: x * n.literal,
    "add_literal": lambda n, x: x + n.literal,
    "subtract_from": lambda n, x: n.literal - x,
    "and_literal": lambda n, x: x & n.literal,
    "xor_literal": lambda n, x: x ^ n.literal,
    "shift_left_by": lambda n, x: x << n.literal,
    "shift_right_by": lambda n, x: x >> n.literal,
    "multiple_of": lambda n, x: x * n.factor,
    "cast": cast,
    "bitcast": lambda n, x: x.view(TORCH_TYPES[n.dtype.name]),
    "libdevice": libdevice,
    "inline_asm": lambda n, a, b: getattr(torch, f"bitwise_{n.operation}")(a, b),
    "map_elementwise": lambda n, a, b: a + 3 * b if n.loops else torch.where(a < b, b - a, a - b),
    "softmax": lambda n, x: x.softmax(n.axis),
    "dot": dot,
    "reduce_sum": fold(torch.sum),
    "reduce_max": fold(torch.amax),
    "reduce_min": fold(torch.amin),
    "reduce_product": whole(torch.mul),
    **{f"reduce_{name}": whole(getattr(torch, f"bitwise_{name}")) for name in ("and", "or", "xor")},
    "scan_sum": scan(torch.cumsum),
    "scan_product": scan(torch.cumprod),
    "scan_max": scan(lambda x, axis: x.cummax(axis).values),
    "scan_min": scan(lambda x, axis: x.cummin(axis).values),
    **{f"scan_{name}": scan(stepwise(getattr(torch, f"bitwise_{name}"))) for name in ("and", "or", "xor")},
    "argmax": fold(torch.argmax),
    "argmin": fold(torch.argmin),
    "sort": lambda n, x: x.sort(descending=n.descending).values,
    "topk": lambda n, x: x.topk(n.shape[-1], largest=not n.least).values,
    "flip": lambda n, x: x.double().flip(n.axis) if x.is_floating_point() else x.flip(n.axis),
    "histogram": lambda n, x, *mask: torch.bincount((x[mask[0]] if mask else x) & n.shape[0] - 1, minlength=n.shape[0]),
    "gather": lambda n, x, at: None if x.element_size() == 1 else x.gather(n.axis, at.long() & x.shape[n.axis] - 1),
    "join": lambda n, a, b: torch.stack((a, b), -1),
    "split": lambda n, x: x[..., int(n.second_first)],
    "interleave": lambda n, a, b: torch.stack((a, b), -1).flatten(-2),
    "cat": lambda n, a, b: torch.cat((a, b), n.axis),
    "permute": lambda n, x: x.permute(n.order),
    "reshape": lambda n, x: x.reshape(n.shape),
    "expand_dims": lambda n, x: x.unsqueeze(n.axis),
    "broadcast": lambda n, x: x,
}  # fmt: skip


def operands(types, random, special_share):
    arrays = []
    for type in types:
        dtype = type.element
        ordinary = dtype.encode(random.integers(-4 * dtype.is_signed, 5, type.shape) / (1 + dtype.is_float))
        is_special = random.random(type.shape) < special_share
        arrays.append(np.where(is_special, random.choice(special_values(dtype), type.shape), ordinary))
    return arrays


@pytest.mark.parametrize("name", MEANINGS)
def test_the_meaning_allows_what_torch_computes(targets, name):
    random, judged = np.random.default_rng(0), 0
    for spec in programs_with(name, targets, 150 if name == "libdevice" else 25):
        node = next(node for node in spec.main.walk() if node.op == name)
        types, result = [spec.types[arg] for arg in node.args], node.results[0].type
        if not {type.dtype for type in (*types, result)} <= TORCH_TYPES.keys():
            continue  # PyTorch has no arithmetic on wide unsigned integers
        for special_share in (0, 0.02, 1):
            arrays = operands(types, random, special_share)
            values = {
                arg: Allowed.exactly(type.element, type.element.decode(array)).with_sign()
                for arg, type, array in zip(node.args, types, arrays, strict=True)
            }
            tensors = [to_torch(value.dtype.encode(value.low), value.dtype) for value in map(values.get, node.args)]
            about = {"dtype": result.element, "shape": result.shape, "operands": tuple(each.dtype for each in types)}
            computed = MEANINGS[name](SimpleNamespace(**node.attrs, **about), *tensors)
            if computed is None:
                continue
            with np.errstate(all="ignore"):
                meaning = OPS[name].meaning(Step(SimpleNamespace(values=values, spec=spec), node, (0, 0, 0)))
                allowed = meaning[0] if isinstance(meaning, tuple) else meaning
                wrong = allowed.violations(from_torch(computed, result.element, result.shape))
            assert not wrong.any(), (node, [tensor.flatten()[:8] for tensor in tensors])
            judged += allowed.known.sum()
    assert judged > 10


@pytest.mark.parametrize("source", ["fp64", "fp32", "fp16", "bf16", "i32", "i64"])
@pytest.mark.parametrize("destination", [name for name in TORCH_TYPES if DTYPES[name].is_float])
def test_ties_subnormals_and_extremes_round_as_in_torch(source, destination):
    source, destination = DTYPES[source], DTYPES[destination]
    values = special_values(source)
    with np.errstate(all="ignore"):
        allowed = casts.cast(Allowed.exactly(source, source.decode(values)), destination)
        assert not allowed.violations(from_torch(to_torch(values, source), destination, values.shape)).any()
    assert allowed.exact.sum() >= 5
