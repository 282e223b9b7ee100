"""Reports a kernel whose first IR does not compute what its Python says."""

import ast
from collections.abc import Iterator

from ttfuzz.compiler.second_opinion import disagreement
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.near.editing import IDIOMS
from ttfuzz.ir.interpreter.expectation import Expectation, module_from
from ttfuzz.store.records import THE_FRONT_END, Failure, OracleName, Shape, Verdict

_MISREAD = "a value is not what Triton's interpreter computes"
_SHARE = 0.3  # of the time that is left
_CONSTRUCTS: dict[type[ast.AST], str] = {
    ast.ListComp: "a comprehension",
    ast.IfExp: "a conditional expression",
    ast.BoolOp: "a boolean operator",
    ast.While: "a while loop",
    ast.Return: "a helper",
    ast.Starred: "a star",
    ast.NamedExpr: "an assignment expression",
}


def _subtracts(access: ast.Call) -> bool:
    return any(isinstance(each, ast.BinOp) and isinstance(each.op, ast.Sub) for each in access.args[:1])


def _constructs(function: ast.FunctionDef) -> Iterator[str]:
    for node in ast.walk(function):
        if type(node) in _CONSTRUCTS:
            yield _CONSTRUCTS[type(node)]
        if isinstance(node, ast.comprehension) and node.ifs:
            yield "a filter"
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Name | ast.Tuple):
            yield "an alias" if isinstance(node.value, ast.Name) else "a tuple"
        if isinstance(node, ast.For) and "uint" in ast.unparse(node.iter):
            yield "unsigned bounds"
        if isinstance(node, ast.AnnAssign) and "constexpr" not in ast.unparse(node.annotation):
            yield "an annotation"
        if isinstance(node, ast.FunctionDef) and node is not function:
            yield "a closure"
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.keywords:
            yield "a keyword argument"
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("tl.load", "tl.store") and _subtracts(node):
            yield "a pointer minus an offset"


def _shape_of(text: str) -> Shape:
    """The Python that a kernel is written in tells two misreadings apart, and its IR does not."""
    functions = (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef))
    constructs = tuple(sorted({each for function in functions for each in _constructs(function)}))
    return Shape(ways=constructs, marks=constructs)


def has_an_idiom(subject: KernelFile) -> bool:
    """Tells whether an edit has written one, after which a campaign asks for a second opinion."""
    changes = (provenance.changes or ()) if (provenance := subject.provenance()) else ()
    return any(each.replace(" ", "_").startswith(tuple(IDIOMS)) for each in changes)


def misreading(subject: KernelFile, compilation: Compilation, expected: Expectation) -> Failure | None:
    """Raises UnjudgedError where Triton's interpreter has no opinion."""
    first, seconds = module_from(compilation.artefacts[Artefact.FIRST_MLIR]), _SHARE * compilation.seconds_left()
    assert compilation.kernel
    if not (found := disagreement(compilation.kernel, first, expected, seconds)):
        return None
    return Failure(
        oracle=OracleName.VALIDATION,
        verdict=Verdict.WRONG_RESULT,
        kind=_MISREAD,
        detail=found.detail,
        pass_name=THE_FRONT_END,
        shape=_shape_of(subject.text),
    )
