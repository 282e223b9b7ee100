"""Tells a kernel that Triton's stages can take from a fragment, such as a lit test writes to try one pass.

The stages take for granted much that the verifier does not ask for, so their failure on a fragment is no bug.
"""

import re
from collections.abc import Iterator

from ttfuzz.ir.mlir import Operation
from ttfuzz.ir.places import FUNCTION

_FRONT_END_OP = re.compile(r"(tt|arith|math|scf|cf|ub)\.|(gpu|ttg)\.barrier|llvm\.intr\.assume|builtin\.module")
_FINAL_OP = re.compile(rf"{_FRONT_END_OP.pattern}|(ttg|ttng|amdg|rocdl)\.")
#: The `ttir` and `ttgir` stages rewrite all of these.
_REWRITTEN_OP = re.compile(r"tt\.(descriptor_|make_tensor_descriptor|make_tensor_ptr|advance|dot_scaled)")
_ARGUMENT = re.compile(r"!tt\.ptr<(?!tensor)|!tt\.tensordesc<|(i|b?f)\d+\w*$")
_TENSOR_WITHOUT_LAYOUT = re.compile(r"tensor<[^#]*$")
_LAUNCH_ATTRIBUTES = ("ttg.num-warps", "ttg.num-ctas", "ttg.threads-per-warp", "ttg.target")


def _flaws_of_kernel(module: Operation) -> Iterator[str]:
    functions = [op for region in module.regions for block in region for op in block.ops]
    kernels = [op for op in functions if op.properties.get("sym_visibility") != '"private"']
    if len(kernels) != 1 or any(op.name != FUNCTION or not op.regions[0] for op in functions):
        yield "it is not exactly one kernel and its helpers"
        return
    if not (kernels[0].properties.get("function_type") or "").endswith("-> ()"):
        yield "its function returns a value"
    if not all(_ARGUMENT.match(arg.type) for arg in kernels[0].regions[0][0].args):
        yield "its function takes an argument that no launch can pass"


def _flaws_of_ttgir(module: Operation) -> Iterator[str]:
    stated = {name.strip('"') for name in module.attributes}
    yield from (f"it does not state {name}" for name in _LAUNCH_ATTRIBUTES if name not in stated)
    if any(_TENSOR_WITHOUT_LAYOUT.match(value.type) for value in module.defined_values()):
        yield "it has a tensor without a layout"
    for op in module.walk():
        if not _FINAL_OP.match(op.name) or _REWRITTEN_OP.match(op.name):
            yield f"final TTGIR has no {op.name}"
        if "ttg.partition" in op.attributes or "loop.stage" in op.attributes:
            yield "it is partly scheduled"


def flaw_of(module: Operation, *, is_ttgir: bool) -> str | None:
    """Returns why the module is no whole kernel for the `ttir` stage, or as TTGIR for the `llir` stage."""
    foreign = (f"the front end makes no {op.name}" for op in module.walk() if not _FRONT_END_OP.match(op.name))
    return next(_flaws_of_kernel(module), None) or next(_flaws_of_ttgir(module) if is_ttgir else foreign, None)
