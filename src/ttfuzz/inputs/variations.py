"""Kernels that differ from one in a single respect: a type, an option, an op, the warps or the target."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from ttfuzz.compiler.targets import DEFAULT_TARGETS, MissingToolError
from ttfuzz.inputs.variants import retargeted
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.drafting.edits import edit_node, map_values
from ttfuzz.program.spec import Node, ProgramSpec, Value
from ttfuzz.shrink.programs import repaired
from ttfuzz.shrink.sources import unparse

TARGET, WARPS, FEATURE = "target", "num_warps", "feature"
Kernel = TypeVar("Kernel")
Varied = tuple[str, str, str, Kernel]  # as in a Variation
_PLAIN_DTYPES = ("fp32", "i32", "i1")
_PLAIN_OPS = re.compile("load|store|constant|arange|argument|add|broadcast.*|expand_dims|program_id")
_PLAIN_OPTIONS = {"enable_fp_fusion": True, "sanitize_overflow": False}
_PLAIN_CALLS = re.compile("load|store|arange|program_id|to|zeros|full|constexpr|range")
_MOST_OPS = 5


def other_warps(own: int) -> list[int]:
    return [each for each in (1, 2, 4, 8, 16) if each != own and (each <= 8 or own >= 8)]


def _plain_dtype(name: str) -> str:
    return "fp32" if DTYPES[name].is_float else "i32"


def _ops(spec: ProgramSpec) -> set[str]:
    return {node.op for node in spec.main.walk()}


def _retyped(old: str, value: Value) -> Value:
    return Value(value.id, value.type.with_dtype(_plain_dtype(old))) if value.type.dtype == old else value


def of_program(spec: ProgramSpec) -> Iterator[Varied[ProgramSpec]]:
    """Leaves out those for which the builder has had to change the ops too."""
    for node in [node for node in spec.main.walk() if not _PLAIN_OPS.fullmatch(node.op)][::-1][:_MOST_OPS]:
        loads = [Node("load", (value,)) for value in node.results]
        if node.op not in _ops(without := repaired(replace(spec, main=edit_node(spec.main, node, loads)))):
            yield FEATURE, f"`{node.op}`", "", without
    drafts = list[Varied[ProgramSpec]]()
    for dtype in sorted({each.dtype for each in spec.types.values() if each.dtype in DTYPES} - set(_PLAIN_DTYPES)):
        drafts.append((FEATURE, dtype, "", replace(spec, main=map_values(spec.main, partial(_retyped, dtype)))))
    for node in spec.main.walk():
        for name in (name for name, value in node.attrs.items() if value is True and node.regions):
            plain = replace(node, attrs={**node.attrs, name: False})
            drafts.append((FEATURE, f"{name}=True", "", replace(spec, main=edit_node(spec.main, node, [plain]))))
    for name, value in spec.options.items():
        if name != WARPS and value not in (None, _PLAIN_OPTIONS.get(name)):
            rest = {key: each for key, each in spec.options.items() if key != name}
            drafts.append((FEATURE, f"{name}={value}", "", replace(spec, options=rest)))
    warps = spec.options.get(WARPS)
    for count in other_warps(warps) if isinstance(warps, int) else ():
        drafts.append((WARPS, str(warps), str(count), replace(spec, options={**spec.options, WARPS: count})))
    for aspect, own, value, draft in drafts:
        if (varied := repaired(draft)) != spec and _ops(varied) >= _ops(spec) - {"cast"}:
            yield aspect, own, value, varied
    for target in (each for each in DEFAULT_TARGETS if each != spec.target):
        with suppress(MissingToolError):
            if _ops(varied := retargeted(spec, target)) >= _ops(spec):
                yield TARGET, spec.target, target, varied


def _calls(tree: ast.Module) -> list[ast.Call]:
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    return [
        node
        for function in functions
        for each in function.body
        for node in ast.walk(each)
        if isinstance(node, ast.Call)
    ]


def _bypassed(text: str, number: int) -> str:
    """One call gives way to its first argument."""
    call = _calls(tree := ast.parse(text))[number]

    class Bypass(ast.NodeTransformer):
        def visit_Call(self, node: ast.Call) -> ast.AST:
            return node.args[0] if node is call else self.generic_visit(node)

    return unparse(Bypass().visit(tree))


def of_text(text: str) -> Iterator[Varied[str]]:
    """Some of these do not compile, and then say nothing."""
    names = {at: getattr(call.func, "attr", "") for at, call in enumerate(_calls(ast.parse(text))) if call.args}
    for at in [at for at, name in names.items() if name and not _PLAIN_CALLS.fullmatch(name)][:_MOST_OPS]:
        yield FEATURE, f"`{names[at]}`", "", _bypassed(text, at)
    for name, dtype in DTYPES.items():
        plain = DTYPES[_plain_dtype(name)]
        edited = re.sub(rf"""(?<=["'*<]){name}(?=["'\[])""", plain.name, text)
        edited = re.sub(rf"(?<=\.){dtype.language_name}\b", plain.language_name, edited)
        if name not in _PLAIN_DTYPES and edited != text:
            yield FEATURE, name, "", re.sub("(?m)^LAUNCH = .*", "", edited)
    for flag in dict.fromkeys(re.findall(r"\b(\w+)=True\b", text)):
        yield FEATURE, f"{flag}=True", "", re.sub(rf"\b{flag}=True\b", f"{flag}=False", text)
