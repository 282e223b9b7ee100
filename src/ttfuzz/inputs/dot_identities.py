"""Kernels that put a program's first dot through identities of algebra."""

from collections.abc import Iterator

import numpy as np

from ttfuzz.launch.arguments import Launch, Memory, Pointer, data_origin
from ttfuzz.launch.data import sample_data
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.spec import ProgramSpec, Type

_DOT_KERNEL = """import triton
import triton.language as tl

TARGET = "{target}"
SIGNATURE = {{"a": "*{left.dtype}", "b": "*{right.dtype}", "c": "*{result.dtype}"}}
ATTRS = {{"a": {{"tt.divisibility": 16}}, "b": {{"tt.divisibility": 16}}, "c": {{"tt.divisibility": 16}}}}
OPTIONS = {options}


@triton.jit
def kernel(a, b, c):
    m, k, n = tl.arange(0, {m}), tl.arange(0, {k}), tl.arange(0, {n})
    left = tl.load(a + m[:, None] * {k} + k[None, :])
    right = tl.load(b + k[:, None] * {n} + n[None, :])
    tl.store(c + m[:, None] * {n} + n[None, :], {product})


LAUNCH = "{launch}"
"""


def _memory(type: Type, style: str, seed: int, values: Array | None = None) -> Memory:
    data = sample_data(type.element, type.size, style, seed=(seed, 0))
    return Memory(type.dtype, (data if values is None else DTYPES[type.dtype].encode(values.ravel())).tobytes())


def dot_identities(spec: ProgramSpec) -> Iterator[str]:
    """Yields kernel files for its first dot: times the identity, times zero, and by way of the transposes."""
    types = spec.types
    for node in [node for node in spec.main.walk() if node.op == "dot" and node.results[0].type.rank == 2][:1]:
        left, right, result = types[node.args[0]], types[node.args[1]], node.results[0].type
        (m, k), n, precision = left.shape, right.shape[1], node.attrs.get("precision")
        keywords = f", out_dtype=tl.{result.element.language_name}"
        if precision:
            keywords += f", input_precision={precision!r}"
        for style, values, product in (
            ("dense", np.eye(k, n), f"tl.dot(left, right{keywords})"),
            ("dense", np.zeros((k, n)), f"tl.dot(left, right{keywords})"),
            ("small", None, f"tl.trans(tl.dot(tl.trans(right), tl.trans(left){keywords}))"),
        ):
            memories = {
                "a": _memory(left, style, 0),
                "b": _memory(right, style, 1, values),
                "c": _memory(result, "dense", 2),
            }
            launch = data_origin(Launch((1, 1, 1), memories, {name: Pointer(name) for name in memories}))
            options = {name: value for name, value in spec.options.items() if value is not None}
            sizes = {"m": m, "k": k, "n": n, "left": left, "right": right, "result": result}
            yield _DOT_KERNEL.format(target=spec.target, options=options, product=product, launch=launch, **sizes)
