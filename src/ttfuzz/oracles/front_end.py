"""Reports a kernel whose first IR does not compute what its Python says."""

import ast
from collections.abc import Iterator

from triton.language import tensor

from ttfuzz.compiler.second_opinion import disagreement
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.near.editing import IDIOMS
from ttfuzz.ir.dataflow import FOR, Dataflow
from ttfuzz.ir.interpreter.expectation import Expectation, module_from
from ttfuzz.ir.interpreter.verdict import short_name, with_article
from ttfuzz.ir.mlir import Operation
from ttfuzz.store.records import THE_FRONT_END, Failure, OracleName, Shape, Verdict

_MISREAD = "a value is not what Triton's interpreter computes"
_SHARE = 0.3  # of the time that is left
_OF_TENSORS = {*dir(tensor), "dtype", "type", "shape", "numel"}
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
    if _hides_a_name(function):
        yield "a name that hides another"
    if _reads_a_field(function):
        yield "a field"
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


def _reads_a_field(function: ast.FunctionDef) -> bool:
    """Tells whether it reads an attribute of an argument that tensors lack."""
    arguments = {each.arg for each in function.args.args}
    reads = (node for node in ast.walk(function) if isinstance(node, ast.Attribute))
    return any(ast.unparse(each.value) in arguments and each.attr not in _OF_TENSORS for each in reads)


def _hides_a_name(function: ast.FunctionDef) -> bool:
    """Tells whether a comprehension's variable has the name of one outside it."""
    own = [name for node in ast.walk(function) if isinstance(node, ast.comprehension) for name in ast.walk(node.target)]
    names = (node for node in ast.walk(function) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    outer = {each.id for each in names if each not in own} | {each.arg for each in function.args.args}
    return any(isinstance(each, ast.Name) and each.id in outer for each in own)


def _casts_of_bounds(module: Operation) -> Iterator[str]:
    """The source does not say which types a loop's bounds have, and so which casts the front end gives them."""
    flow = Dataflow(module)
    for loop in (op for op in module.walk() if op.name == FOR):
        makers = (source.op for bound in loop.operands[:3] for source in flow.sources(loop, bound))
        yield from (f"a bound from {with_article(short_name(op))}" for op in makers if op.name.startswith("arith.ext"))


def _shape_of(text: str, module: Operation) -> Shape:
    """It is mostly the Python that a kernel is written in that tells two misreadings apart."""
    functions = [node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)]
    found = {*_casts_of_bounds(module), *(each for function in functions for each in _constructs(function))}
    constructs = tuple(sorted(found))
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
        shape=_shape_of(subject.text, first),
    )
