"""What a Python file says of its kernels: their definitions, tuning and launches."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

_ALIASES = {"triton.language.core": "tl", "triton.language.standard": "tl", "triton.language.math": "tl"}
_ALIASES |= {"triton.language": "tl", "triton.runtime.autotuner": "triton", "triton.runtime.jit": "triton"}
_ALIASES |= {"triton.experimental.gluon.language": "tl", "triton.experimental.gluon": "triton"}
_DTYPES = {"half": "fp16", "float": "fp32", "double": "fp64", "long": "i64", "int": "i32", "short": "i16", "bool": "i1"}
_MOST_STEPS = 8  # from name to name


def dtype_named(name: str) -> str | None:
    """Turns Triton's or PyTorch's name into a signature's."""
    for long, short in (("bfloat", "bf"), ("float", "fp"), ("uint", "u"), ("int", "i")):
        if name.startswith(long) and name[len(long) :][:1].isdigit():
            return short + name[len(long) :]
    return _DTYPES.get(name)


def constant(node: ast.AST | None) -> Any:
    try:
        return ast.literal_eval(node) if isinstance(node, ast.expr) else None
    except (ValueError, TypeError):
        return None


def keyword(call: ast.Call, name: str) -> ast.expr | None:
    return next((each.value for each in call.keywords if each.arg == name), None)


@dataclass
class Tuning:
    node: ast.Call
    restored: set[str] | None  # None if it cannot be read
    configurations: list[dict[str, Any]]

    @property
    def names(self) -> set[str]:
        """Lists those that take more than one value, or one that cannot be read."""
        values = {
            name: {repr(each.get(name)) for each in self.configurations} for one in self.configurations for name in one
        }
        return {name for name, seen in values.items() if len(seen) > 1 or seen == {"None"}}


@dataclass
class Launch:
    node: ast.Call
    grid: ast.expr  # with a name followed to its value
    scope: ast.AST
    arguments: dict[str, ast.expr]


@dataclass
class Kernel:
    node: ast.FunctionDef
    tuning: Tuning | None = None
    launches: list[Launch] = field(default_factory=list)

    @property
    def parameters(self) -> list[ast.arg]:
        return [*self.node.args.posonlyargs, *self.node.args.args, *self.node.args.kwonlyargs]


class Script:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self._imports: dict[str, str] = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                roots = ((each.asname, each.name, each.name.partition(".")[0]) for each in node.names)
                self._imports |= {alias or root: name if alias else root for alias, name, root in roots}
            elif isinstance(node, ast.ImportFrom):
                self._imports |= {each.asname or each.name: f"{node.module}.{each.name}" for each in node.names}
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        self.kernels = {
            node.name: Kernel(node, self._tuning(node)) for node in functions if self._decorator(node, "jit")
        }
        self.host = list(self._host_nodes(tree, tree))
        for node, scope in self.host:
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Subscript):
                self._note_launch(node, node.func, scope)

    def qualified(self, node: ast.AST) -> str | None:
        """The imported name that an expression stands for, with `tl` for Triton's language."""
        parts: list[str] = []
        while isinstance(node, ast.Attribute):
            parts.insert(0, node.attr)
            node = node.value
        if not isinstance(node, ast.Name) or node.id not in self._imports:
            return None
        name = ".".join([self._imports[node.id], *parts])
        prefix = next((each for each in _ALIASES if name.startswith(f"{each}.")), None)
        return _ALIASES[prefix] + name.removeprefix(prefix) if prefix else name

    def _decorator(self, function: ast.FunctionDef, name: str) -> ast.expr | None:
        callees = ((each, each.func if isinstance(each, ast.Call) else each) for each in function.decorator_list)
        return next((each for each, callee in callees if self.qualified(callee) == f"triton.{name}"), None)

    def _host_nodes(self, node: ast.AST, scope: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
        for child in ast.iter_child_nodes(node):
            if not (isinstance(child, ast.FunctionDef) and self._decorator(child, "jit")):
                yield child, scope
                yield from self._host_nodes(child, child if isinstance(child, ast.FunctionDef) else scope)

    def definition(self, node: ast.expr, scope: ast.AST) -> ast.AST | None:
        """Finds what a name was last set to before this use, in its function or else in the module."""
        found: list[tuple[bool, bool, int, ast.AST]] = []
        for each, owner in self.host if isinstance(node, ast.Name) else ():
            targets = each.targets if isinstance(each, ast.Assign) else [getattr(each, "target", None)]
            names = [getattr(target, "id", None) for target in targets] + [getattr(each, "name", None)]
            if owner in (scope, self.tree) and getattr(node, "id", "") in names and not isinstance(each, ast.alias):
                line, is_plain = getattr(each, "lineno", 0), isinstance(each, ast.Assign | ast.AnnAssign)
                found.append(
                    (owner is scope, line <= node.lineno, line, (is_plain and getattr(each, "value", None)) or each)
                )
        best = max(found, key=lambda row: row[:3], default=None)
        own = [each.arg for each in scope.args.args] if isinstance(scope, ast.FunctionDef) else []
        return best[3] if best and (best[0] or getattr(node, "id", "") not in own) else None

    def followed(self, node: ast.expr, scope: ast.AST) -> Any:
        """Through plain assignments."""
        for _ in range(_MOST_STEPS):
            if not isinstance(value := self.definition(node, scope), ast.expr):
                return value if isinstance(value, ast.FunctionDef) else node
            node = value
        return node

    def sources(self, node: ast.AST, scope: ast.AST, steps: int = 3) -> Iterator[ast.AST]:
        """Every node of an expression, and of the definitions of the names in it."""
        for each in ast.walk(node):
            yield each
            if steps and isinstance(each, ast.Name) and (value := self.definition(each, scope)):
                yield from self.sources(value, scope, steps - 1)

    def _tuning(self, function: ast.FunctionDef) -> Tuning | None:
        if not isinstance(call := self._decorator(function, "autotune"), ast.Call):
            return None
        lists = [keyword(call, name) for name in ("restore_value", "reset_to_zero")]
        is_readable = all(each is None or constant(each) is not None or ast.unparse(each) == "None" for each in lists)
        restored = {name for each in lists for name in constant(each) or ()} if is_readable else None
        return Tuning(call, restored, self._configurations(call) or self._configurations(self.tree))

    def _configurations(self, node: ast.AST) -> list[dict[str, Any]]:
        calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
        tables = (
            [*call.args, keyword(call, "kwargs")][0] for call in calls if self.qualified(call.func) == "triton.Config"
        )
        return [
            {constant(key): constant(value) for key, value in zip(table.keys, table.values, strict=True)}
            for table in tables
            if isinstance(table, ast.Dict)
        ]

    def _note_launch(self, call: ast.Call, callee: ast.Subscript, scope: ast.AST) -> None:
        if kernel := self.kernels.get(getattr(callee.value, "id", "")):
            names = [each.arg for each in kernel.parameters]
            arguments = dict(zip(names, call.args, strict=False)) | {
                str(each.arg): each.value for each in call.keywords
            }
            is_unpacked = any(isinstance(each, ast.Starred) for each in call.args)
            kernel.launches.append(
                Launch(call, self.followed(callee.slice, scope), scope, {} if is_unpacked else arguments)
            )

    def table(self, name: str) -> dict[str, Any]:
        """Reads one of a kernel file's."""
        values = (
            node.value
            for node in self.tree.body
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name
        )
        return next((table for table in map(constant, values) if isinstance(table, dict)), {})

    def tensor_dtype(self, node: ast.expr, scope: ast.AST, steps: int = 4) -> str | None:
        """As far as the host code spells it out."""
        if not steps or not isinstance(call := self.followed(node, scope), ast.Call):
            return None
        method, library = getattr(call.func, "attr", ""), self.qualified(call.func) or ""
        for given in (self.followed(each, scope) for each in (*call.args, *(each.value for each in call.keywords))):
            if (name := self.qualified(given) or "").startswith("torch.") and (dtype := dtype_named(name[6:])):
                return dtype
        if library.endswith("_like") and call.args:
            return self.tensor_dtype(call.args[0], scope, steps - 1)
        if not library and isinstance(call.func, ast.Attribute):
            return dtype_named(method) or self.tensor_dtype(call.func.value, scope, steps - 1)
        return None
