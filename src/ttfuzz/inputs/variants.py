"""Programs that are near another: under other options, hints and memory layouts, with dead code, or its dots alone."""

from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from ttfuzz.compiler.capabilities import measure_capabilities
from ttfuzz.numerics.allowed import Array
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.builder import rebuild
from ttfuzz.program.choices import ByteChoices, Choices
from ttfuzz.program.data import buffer_data
from ttfuzz.program.drafting.edits import map_nodes, map_values, unused_id
from ttfuzz.program.languages import ops_of
from ttfuzz.program.launch import Launch, Memory, Pointer, data_origin
from ttfuzz.program.spec import Buffer, Node, ProgramSpec, Type, Value
from ttfuzz.shrink.programs import neighbours, repaired

_OPTIONS = {"num_warps": (4, 8, 2, 1), "num_stages": (1, 2, 3, 4), "num_ctas": (None, 2)}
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


def retargeted(spec: ProgramSpec, target: str) -> ProgramSpec:
    return (
        spec
        if spec.target == target
        else rebuild(spec, ByteChoices(b""), measure_capabilities(target, spec.language), fuel=0)
    )


def _doubled(spec: ProgramSpec, size: int) -> ProgramSpec:
    def grow(value: Value) -> Value:
        return Value(value.id, value.type.with_shape(tuple(each * (1 + (each == size)) for each in value.type.shape)))

    return repaired(replace(spec, main=map_values(spec.main, grow)))


def nearest(spec: ProgramSpec, target: str) -> list[ProgramSpec]:
    """Returns programs that differ in one respect, first those that keep the most of its ops."""
    sizes = sorted({size for type in spec.types.values() for size in type.shape if size < 1024})
    near = [retargeted(spec, target), *(_doubled(spec, size) for size in sizes), *other_options(spec)]
    ops = {node.op for node in spec.main.walk()}
    return sorted([*near, *neighbours(spec)], key=lambda each: len(ops - {node.op for node in each.main.walk()}))


def other_options(spec: ProgramSpec) -> Iterator[ProgramSpec]:
    allowed = measure_capabilities(spec.target, spec.language).options
    for name, values in _OPTIONS.items():
        for value in (each for each in values if each != spec.options.get(name) and each in allowed.get(name, ())):
            yield repaired(replace(spec, options={**spec.options, name: value}))


def _with_nodes(spec: ProgramSpec, change: Callable[[Node], Node]) -> ProgramSpec:
    return replace(spec, main=map_nodes(spec.main, change))


def without_hints(spec: ProgramSpec) -> ProgramSpec:
    """Telling the compiler less is always true."""

    def plain(node: Node) -> Node:
        params = {
            name: each if isinstance(each, Buffer) else replace(each, hinted=False)
            for name, each in node.params.items()
        }
        if node.op in ("load", "store") and not any(
            isinstance(each, Buffer) and each.alias_of for each in params.values()
        ):
            params = {k: replace(v, aligned=False) if isinstance(v, Buffer) else v for k, v in params.items()}
        return replace(node, params=params)

    uses_descriptors = any("descriptor" in node.op for node in spec.main.walk())
    return spec if uses_descriptors else _with_nodes(spec, plain)


def other_layouts(spec: ProgramSpec, choices: Choices) -> ProgramSpec:
    """The builder draws each load's and store's strides, offsets and masks anew."""
    draft = _with_nodes(spec, lambda node: replace(node, attrs={}) if node.op in ("load", "store") else node)
    return rebuild(draft, choices, measure_capabilities(spec.target, spec.language), fuel=0)


def with_dead_code(spec: ProgramSpec, choices: Choices) -> ProgramSpec:
    """Adds copies of pure nodes whose results nothing uses."""
    body, fresh = list(spec.main.body), unused_id(spec.main)
    pure = [node for node in body if len(node.results) == 1 and node.args and not node.params and not node.regions]
    for offset, node in enumerate(
        choices.shuffled(node for node in pure if not ops_of(spec.language)[node.op].has_effect)[:3]
    ):
        body.insert(body.index(node) + 1, replace(node, results=(Value(fresh + offset, node.results[0].type),)))
    return replace(spec, main=replace(spec.main, body=tuple(body)))


def _memory(type: Type, style: str, seed: int, values: Array | None = None) -> Memory:
    data = buffer_data(Buffer(type.dtype, type.size, False, style, True, True), seed, 0)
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


def variants_of(spec: ProgramSpec, choices: Choices) -> list[ProgramSpec]:
    """Returns one or two programs of each kind."""
    near = [*choices.shuffled(other_options(spec))[:2], without_hints(spec), other_layouts(spec, choices)]
    return [each for each in (*near, with_dead_code(spec, choices)) if each != spec]
