"""Turns the text of a kernel file into what Triton compiles."""

import linecache
import re
import sys
import traceback
import types
from dataclasses import dataclass
from typing import Any, NamedTuple

from triton.compiler import ASTSource
from triton.experimental.gluon._runtime import GluonASTSource
from triton.runtime.jit import JITFunction

from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.store.errors import InputError

_MODULE_NAME = "kernel_file"


@dataclass(frozen=True)
class Kernel:
    source: Any  # an ASTSource, which names its language
    target: Target
    options: dict[str, Any]

    @property
    def arguments(self) -> tuple[str, ...]:
        """Names those that a launch passes. A tuple is passed as its members, which have no names."""
        passed = {name: type for name, type in self.source.signature.items() if type != "constexpr"}
        return tuple(passed) if all(isinstance(each, str) for each in passed.values()) else ()


class Specialised(NamedTuple):
    """A live kernel as `ASTSource` and `triton.compile` take it."""

    function: Any
    signature: dict[str, Any]
    constants: dict[tuple[int, ...], Any]
    attrs: dict[tuple[int, ...], Any]
    options: dict[str, Any]

    def source(self) -> Any:
        kind = GluonASTSource if self.function.is_gluon() else ASTSource
        return kind(self.function, self.signature, self.constants, self.attrs)


def _execute(text: str, filename: str) -> dict[str, Any]:
    # `triton.jit` reads a function's text through `inspect`, which looks in these two places.
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
    module = sys.modules[_MODULE_NAME] = types.ModuleType(_MODULE_NAME)
    module.__file__ = filename
    try:
        exec(compile(text, filename, "exec", dont_inherit=True), module.__dict__)
    except SyntaxError as error:
        raise InputError(f"line {error.lineno}: {error.msg}" if error.lineno else str(error.msg)) from None
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == filename]
        where = f"line {lines[-1]}: " if lines else ""
        raise InputError(f"{where}{type(error).__name__}: {error}") from None
    return module.__dict__


def _table(names: dict[str, Any], name: str, arguments: list[str] | None = None) -> dict[str, Any]:
    table = names.get(name, {})
    if not isinstance(table, dict):
        raise InputError(f"{name} must be a dict")
    for key in table:
        if arguments is not None and key not in arguments:
            raise InputError(f"{name} names {key!r}, which is no argument of the kernel")
    return table


def line_of_def(function: Any) -> int:
    """Takes a JIT function, whose code starts at its first decorator."""
    offset = next((at for at, each in enumerate(function.raw_src) if re.match(r"\s*def ", each)), 0)
    return int(function.fn.__code__.co_firstlineno + offset)


def refused_line(error: BaseException, function: Any) -> int | None:
    """Returns the line of the kernel's file at which the front end gave up."""
    line = getattr(getattr(error, "node", None), "lineno", None)
    return line_of_def(function) + line - 1 if line and getattr(error, "src", None) == function.src else None


def load_kernel(text: str, filename: str, target: str | None = None) -> Kernel:
    """Executes the text. `target` overrides the file's."""
    names = _execute(text, filename)
    function = names.get("kernel")
    if not isinstance(function, JITFunction):
        raise InputError("not a kernel file: it defines no @triton.jit or @gluon.jit function named `kernel`")
    arguments = function.arg_names
    constexprs, types_by_name = _table(names, "CONSTEXPRS", arguments), _table(names, "SIGNATURE", arguments)
    defaults = {each.name: each.default for each in function.params if each.is_constexpr and each.has_default}
    constexprs = defaults | constexprs
    for name in arguments:
        if name not in constexprs and types_by_name.get(name, "constexpr") == "constexpr":
            raise InputError(f"neither SIGNATURE nor CONSTEXPRS covers the argument {name!r}")
    signature = {name: "constexpr" if name in constexprs else types_by_name[name] for name in arguments}

    attrs = {}
    for name, hints in _table(names, "ATTRS", arguments).items():
        if not isinstance(hints, dict):
            raise InputError(f'ATTRS[{name!r}] must be a dict such as {{"tt.divisibility": 16}}')
        attrs[arguments.index(name),] = [list(hint) for hint in hints.items()]
    chosen = Target.parse(target or names.get("TARGET", FALLBACK_TARGET))
    source = (GluonASTSource if function.is_gluon() else ASTSource)(function, signature, constexprs, attrs)
    return Kernel(source, chosen, _table(names, "OPTIONS"))
