"""Writes a live JIT function, with all that it uses, as a kernel file."""

import ast
import dataclasses
import inspect
import sys
import textwrap
from types import ModuleType
from typing import Any

import triton.language as tl
from triton.runtime.jit import ConstexprFunction, JITFunction

from ttfuzz.store.errors import InputError

_DECORATOR_OPTIONS = ("noinline",)


class _Writer:
    def __init__(self) -> None:
        self.imports = {"import triton": None, "import triton.language as tl": None}
        self.constants: dict[str, str] = {}
        self.functions: dict[str, str] = {}

    def literal(self, value: Any) -> str:
        if isinstance(value, tl.constexpr):
            return f"tl.constexpr({self.literal(value.value)})"
        if isinstance(value, tl.dtype):
            return "tl." + next(name for name, each in vars(tl).items() if isinstance(each, tl.dtype) and each == value)
        if isinstance(value, JITFunction):
            self.function(value, value.fn.__name__)
            return str(value.fn.__name__)
        if dataclasses.is_dataclass(value) and type(value).__module__.startswith("triton."):
            return self._layout(value)
        if isinstance(value, tuple | list):
            return f"({''.join(self.literal(each) + ', ' for each in value).rstrip()})"
        if isinstance(value, dict):
            return "{" + ", ".join(f"{self.literal(key)}: {self.literal(each)}" for key, each in value.items()) + "}"
        if isinstance(value, float):
            return f'float("{value}")' if value - value else repr(value)
        if value is None or isinstance(value, int | str):
            return repr(value)
        raise InputError(f"the kernel uses a {type(value).__name__}, which cannot be written into a kernel file")

    def _layout(self, layout: Any) -> str:
        def text(value: Any) -> str:  # Gluon compares layouts by their fields, so a list must stay one
            return f"[{', '.join(map(text, value))}]" if isinstance(value, list) else self.literal(value)

        self._define(name := type(layout).__name__, type(layout))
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
        scope = function.fn.__globals__ | inspect.getclosurevars(function.fn).nonlocals
        self._copy(name, f"@{decorator}{options}\n", function.src, scope)

    def _copy(self, name: str, decorator: str, source: str, scope: dict[str, Any]) -> None:
        """Writes a function or a class, after what it uses."""
        if name in self.functions:
            return
        self.functions[name] = ""
        definition = ast.parse(textwrap.dedent(source)).body[0]
        assert isinstance(definition, ast.FunctionDef | ast.ClassDef)
        names = [node for node in ast.walk(definition) if isinstance(node, ast.Name)]
        own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        own |= {node.arg for node in ast.walk(definition) if isinstance(node, ast.arg)}
        for used in dict.fromkeys(node.id for node in names if node.id in scope and node.id not in own):
            self._define(used, scope[used])
        definition.name = name
        del self.functions[name]  # so that it follows those that it calls
        self.functions[name] = decorator + ast.unparse(definition)

    def _define(self, name: str, value: Any) -> None:
        home = getattr(getattr(value, "fn", value), "__module__", None) or ""
        if isinstance(value, ModuleType):
            self.imports[f"import {value.__name__}" + (f" as {name}" if name != value.__name__ else "")] = None
        elif callable(value) and home.startswith("triton.") and hasattr(value, "__name__"):
            self.imports[f"from {home} import {value.__name__}" + (f" as {name}" if name != value.__name__ else "")] = (
                None
            )
        elif isinstance(value, JITFunction | ConstexprFunction):
            self.function(value, name)
        elif isinstance(value, type) and hasattr(value, "__triton_aggregate__"):
            self._copy(name, "", inspect.getsource(value), vars(sys.modules[value.__module__]))
        else:
            self.constants[name] = self.literal(value)


def kernel_text(
    function: Any,
    signature: dict[str, Any],
    constants: dict[tuple[int, ...], Any],
    attrs: dict[tuple[int, ...], Any],
    options: dict[str, Any],
    target: str,
) -> str:
    """The other arguments are as `ASTSource` and `triton.compile` take them."""
    writer, names = _Writer(), function.arg_names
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
