"""Writes a live JIT function, with all that it uses, as a kernel file."""

import ast
import dataclasses
import inspect
import itertools
import re
import sys
import textwrap
from collections import ChainMap
from enum import Enum
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
import triton.language as tl
from triton.runtime.jit import ConstexprFunction, JITFunction

from ttfuzz.store.errors import InputError

_DECORATOR_OPTIONS = ("noinline",)
_TABLES = ("TARGET", "SIGNATURE", "CONSTEXPRS", "ATTRS", "OPTIONS", "LAUNCH", "PROVENANCE", "VARIANT", "SPEC")


def _is_everywhere(module_name: str) -> bool:
    """A kernel file may import these, and must carry its own copy of anything else."""
    return module_name.partition(".")[0] in ("triton", *sys.stdlib_module_names)


class _Renamer(ast.NodeTransformer):
    """Has the writer define each global that a definition uses, and gives it the name that it got there."""

    def __init__(self, writer: "_Writer", scope: dict[str, Any], own: set[str]) -> None:
        self._writer, self._own = writer, own
        self._scope = {name: value for name, value in scope.items() if name not in own}

    def _library_in(self, node: ast.expr) -> ModuleType | None:
        value = self._scope.get(node.id) if isinstance(node, ast.Name) else None
        if isinstance(node, ast.Attribute):
            value = getattr(self._library_in(node.value), node.attr, None)
        return value if isinstance(value, ModuleType) and not _is_everywhere(value.__name__) else None

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self._scope:
            return ast.Name(self._writer.define(node.id, self._scope[node.id], self._own))
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if hasattr(library := self._library_in(node.value), node.attr) and library:
            return ast.Name(self._writer.define(node.attr, getattr(library, node.attr), self._own))
        return self.generic_visit(node)


class _Writer:
    def __init__(self, kernel: Any) -> None:
        self.imports = {"import triton": None, "import triton.language as tl": None}
        self.constants: dict[str, str] = {}
        self.functions: dict[str, str] = {}
        self._values = {"triton": sys.modules["triton"], "tl": tl, "kernel": kernel, **dict.fromkeys(_TABLES, self)}

    def literal(self, value: Any) -> str:
        if isinstance(value, tl.constexpr):
            return f"tl.constexpr({self.literal(value.value)})"
        if isinstance(value, tl.pointer_type):
            return f"tl.pointer_type({self.literal(value.element_ty)})"
        if isinstance(value, tl.dtype):
            return "tl." + next(name for name, each in vars(tl).items() if isinstance(each, tl.dtype) and each == value)
        if isinstance(value, JITFunction | FunctionType | type):
            return self.define(re.sub(r"\W", "_", value.__name__), value)
        if dataclasses.is_dataclass(value) and type(value).__module__.startswith("triton."):
            return self._layout(value)
        if isinstance(value, tuple | list):
            return f"({''.join(self.literal(each) + ', ' for each in value).rstrip()})"
        if isinstance(value, dict):
            return "{" + ", ".join(f"{self.literal(key)}: {self.literal(each)}" for key, each in value.items()) + "}"
        if isinstance(value, np.generic) or (isinstance(value, Enum) and isinstance(value, int | str)):
            return self.literal(value.item() if isinstance(value, np.generic) else value.value)
        if isinstance(value, float):
            return f'float("{value}")' if value - value else repr(value)
        if value is None or isinstance(value, int | str):
            return repr(value)
        raise InputError(f"the kernel uses a {type(value).__name__}, which cannot be written into a kernel file")

    def _layout(self, layout: Any) -> str:
        def text(value: Any) -> str:  # Gluon compares layouts by their fields, so a list must stay one
            return f"[{', '.join(map(text, value))}]" if isinstance(value, list) else self.literal(value)

        name = self.define(type(layout).__name__, type(layout))
        fields = (
            field.name
            for field in dataclasses.fields(layout)
            if field.name in inspect.signature(type(layout)).parameters
        )
        return f"{name}({', '.join(f'{field}={text(getattr(layout, field))}' for field in fields)})"

    def function(self, function: Any, name: str) -> None:
        options = "".join(f"({option}=True)" for option in _DECORATOR_OPTIONS if getattr(function, option, None))
        decorator = "triton.constexpr_function" if isinstance(function, ConstexprFunction) else "triton.jit"
        if isinstance(function, JITFunction) and function.is_gluon():
            self.imports["from triton.experimental import gluon"], decorator = None, "gluon.jit"
        self._copy(name, f"@{decorator}{options}\n", function.src, _scope_of(function.fn), function.fn.__defaults__)

    def _copy(
        self, name: str, decorator: str, source: str, scope: dict[str, Any], defaults: tuple[Any, ...] | None = None
    ) -> None:
        """Writes a function or a class, after what it uses."""
        definition = ast.parse(textwrap.dedent(source)).body[0]
        if not isinstance(definition, ast.FunctionDef | ast.ClassDef):
            raise InputError(f"the kernel uses {name}, whose source cannot be written into a kernel file")
        nodes = list(ast.walk(definition))
        own = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        if isinstance(definition, ast.FunctionDef):  # other annotations mean nothing here, and may name anything
            definition.returns = None
            for arg in (node for node in nodes if isinstance(node, ast.arg) and node.annotation):
                arg.annotation = arg.annotation if "constexpr" in ast.unparse(arg).partition(":")[2] else None
        definition.name = name
        if defaults and isinstance(definition, ast.FunctionDef):
            # Python has evaluated them already, perhaps from names that are gone or that no kernel file can hold.
            definition.args.defaults = []
            _Renamer(self, scope, own).visit(definition)
            definition.args.defaults = [ast.parse(self.literal(each), mode="eval").body for each in defaults]
        else:
            _Renamer(self, scope, own).visit(definition)
        self.functions[name] = decorator + ast.unparse(definition)

    def define(self, wanted: str, value: Any, hidden: set[str] | None = None) -> str:
        """Returns its name in the file. Two modules may have one name for different things."""
        names = itertools.chain([wanted], (f"{wanted}_{number}" for number in itertools.count(2)))
        name = next(each for each in names if self._values.get(each, value) is value and each not in (hidden or ()))
        if name not in self._values:
            self._values[name] = value
            self._write(name, value)
        return name

    def _write(self, name: str, value: Any) -> None:
        home = getattr(getattr(value, "fn", value), "__module__", None) or ""
        own_name = getattr(value, "__name__", None)
        alias = f" as {name}" if name != own_name else ""
        if isinstance(value, ModuleType):
            self.imports[f"import {own_name}{alias}"] = None
        elif callable(value) and own_name and _is_everywhere(home) and hasattr(sys.modules.get(home), own_name):
            self.imports[f"from {home} import {own_name}{alias}"] = None
        elif isinstance(value, JITFunction | ConstexprFunction):
            self.function(value, name)
        elif isinstance(value, FunctionType):
            plain = inspect.unwrap(value)
            self._copy(name, "", _source_of(value), _scope_of(plain), plain.__defaults__)
        elif isinstance(value, type):
            methods = (getattr(each, "fn", each) for each in vars(value).values())
            closures = (
                dict(inspect.getclosurevars(each).nonlocals) for each in methods if isinstance(each, FunctionType)
            )
            self._copy(name, "", _source_of(value), dict(ChainMap(*closures, vars(sys.modules[value.__module__]))))
        else:
            self.constants[name] = self.literal(value)


def _scope_of(function: Any) -> dict[str, Any]:
    return {**function.__globals__, **inspect.getclosurevars(function).nonlocals}


def _source_of(value: Any) -> str:
    try:
        return inspect.getsource(value)
    except (OSError, TypeError):
        raise InputError(f"the kernel uses {value.__name__}, which has no source to write into a kernel file") from None


def kernel_text(
    function: Any,
    signature: dict[str, Any],
    constants: dict[tuple[int, ...], Any],
    attrs: dict[tuple[int, ...], Any],
    options: dict[str, Any],
    target: str,
) -> str:
    """The other arguments are as `ASTSource` and `triton.compile` take them."""
    writer, names = _Writer(function), function.arg_names
    if any(len(path) > 1 and signature.get(names[path[0]]) != "constexpr" for path in (*constants, *attrs)):
        raise InputError("the kernel takes a tuple with specialised members, which a kernel file cannot express")
    tables = {
        "TARGET": target,
        "SIGNATURE": signature,
        "CONSTEXPRS": {names[path[0]]: value for path, value in constants.items()},
        "ATTRS": {names[path[0]]: dict(hints) for path, hints in attrs.items() if hints},
        "OPTIONS": options,
    }
    settings = [f"{name} = {writer.literal(value)}" for name, value in tables.items() if value or name == "SIGNATURE"]
    writer.function(function, "kernel")
    constants_text = [f"{name} = {text}" for name, text in writer.constants.items()]
    head = "\n".join([*writer.imports, *([""] if constants_text else []), *constants_text])
    return "\n\n\n".join([head, *writer.functions.values(), "\n".join(settings)]) + "\n"
