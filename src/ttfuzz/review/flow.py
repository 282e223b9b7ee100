"""Follows the values through a kernel and the functions that it calls, and lists what it does."""

import ast
import re
from dataclasses import dataclass, field, replace
from typing import Any

from ttfuzz.review.facts import ARRAY, NONE, PROGRAM_ID, RUN_TIME, TILE_LOOP, Call, Fact, binary, merged
from ttfuzz.review.results import result_of
from ttfuzz.review.script import Kernel, Launch, Script, constant, dtype_named

_MOST_DEPTH, _MOST_CALLS, _MOST_BINDINGS = 6, 5000, 6
_HARMLESS = re.compile(r"(tl|triton\w*|typing)\.")


@dataclass
class Flow:
    script: Script
    kernel: Kernel
    calls: list[Call] = field(default_factory=list)
    foreign: list[tuple[ast.Call, str, bool]] = field(default_factory=list)  # and whether it gets run-time values
    operations: list[tuple[ast.expr, ast.AST, Fact, Fact]] = field(default_factory=list)  # binary, and comparisons

    def named(self, *names: str) -> list[Call]:
        return [call for call in self.calls if call.name in names]


def is_constexpr(script: Script, parameter: ast.arg) -> bool:
    return bool(
        parameter.annotation
        and "constexpr" in (script.qualified(parameter.annotation) or ast.unparse(parameter.annotation))
    )


class _Walker:
    def __init__(self, flow: Flow, names: dict[str, Fact], depth: int = 0, loops: int = 0) -> None:
        self._flow, self._script = flow, flow.script
        self._names, self._depth, self._loops = names, depth, loops
        self._versions: dict[str, int] = {}
        self.returned: Fact | None = None

    def run(self, body: list[ast.stmt]) -> None:
        for node in body:
            if isinstance(node, ast.For | ast.While):
                self._loop(node)
            elif isinstance(node, ast.If):
                self._branch(node)
            elif isinstance(node, ast.AugAssign):
                updated = self._binary(node.value, node.op, self.value(node.target), self.value(node.value))
                self._assign(node.target, updated)
            elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                fact = self.value(node.value)
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    self._assign(target, fact)
            elif isinstance(node, ast.Expr):
                self._call(node.value, is_used=False) if isinstance(node.value, ast.Call) else self.value(node.value)
            elif isinstance(node, ast.Return) and node.value:
                self.returned = self.value(node.value)
            elif isinstance(node, ast.With):
                self.run(node.body)

    def _assign(self, target: ast.expr, fact: Fact) -> None:
        if isinstance(target, ast.Name):
            self._names[target.id], self._versions[target.id] = fact, self._versions.get(target.id, 0) + 1
        for at, each in enumerate(target.elts if isinstance(target, ast.Tuple | ast.List) else ()):
            self._assign(each, fact.items[at] if at < len(fact.items) else Fact(fact.tags))

    def _loop(self, node: ast.For | ast.While) -> None:
        tags = self.value(node.iter if isinstance(node, ast.For) else node.test).tags
        if isinstance(node, ast.For):
            start = self.value(node.iter.args[0]).tags if isinstance(node.iter, ast.Call) and node.iter.args[1:] else ()
            self._assign(
                node.target,
                Fact(tags - {PROGRAM_ID} | {RUN_TIME, *([TILE_LOOP] if PROGRAM_ID in start else [])}, "i32", ()),
            )
        self._loops += 1
        self.run(node.body)
        self._loops -= 1

    def _branch(self, node: ast.If) -> None:
        self.value(node.test)
        before, ends = dict(self._names), []
        for body in (node.body, node.orelse):
            self._names = dict(before)
            self._versions["<branch>"] = len(self._flow.calls) + 1  # one load in each branch is no repeat
            self.run(body)
            ends.append(self._names)
        self._versions["<branch>"] = -len(self._flow.calls)
        self._names = ends[0] | ends[1]
        self._names |= {
            name: merged(fact, ends[1][name]) for name, fact in ends[0].items() if fact != self._names[name]
        }

    def _binary(self, node: ast.expr, op: ast.operator, left: Fact, right: Fact) -> Fact:
        self._flow.operations.append((node, op, left, right))
        return binary(op, left, right)

    def value(self, node: ast.expr) -> Fact:
        if isinstance(node, ast.Constant):
            return NONE if node.value is None else Fact(shape=(), value=node.value)
        if isinstance(node, ast.Name) and node.id in self._names:
            return self._names[node.id]
        if (name := self._script.qualified(node)) and name.startswith("tl."):
            return Fact(value=dtype_named(name[3:]))
        if isinstance(node, ast.Name):
            return self._global(node)
        if isinstance(node, ast.Tuple | ast.List):
            items = tuple(map(self.value, node.elts))
            return Fact(merged(*items).tags, value=items)
        if isinstance(node, ast.BinOp):
            return self._binary(node, node.op, self.value(node.left), self.value(node.right))
        if isinstance(node, ast.Call):
            return self._call(node)
        if isinstance(node, ast.Subscript):
            return self._subscript(node)
        if isinstance(node, ast.Attribute):
            owner = self.value(node.value)
            if node.attr == "T":
                return self._record(Call(node, "trans", (owner,), in_loop=bool(self._loops)))
            return Fact(value=owner.dtype or owner.value) if node.attr in ("dtype", "element_ty") else Fact()
        parts = [self.value(each) for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
        if isinstance(node, ast.Compare):
            self._flow.operations.append((node, node.ops[0], parts[0], parts[1]))
            return replace(merged(*parts), dtype="i1", bases=frozenset())
        return merged(*parts[1:]).tagged(*parts[0].tags) if isinstance(node, ast.IfExp) else merged(*parts)

    def _global(self, node: ast.Name) -> Fact:
        value = self._script.followed(node, self._script.tree)
        value = value.args[0] if isinstance(value, ast.Call) and len(value.args) == 1 else value
        return Fact(shape=(), value=number) if isinstance(number := constant(value), int | float) else Fact()

    def _subscript(self, node: ast.Subscript) -> Fact:
        fact = self.value(node.value)
        if fact.items:
            at = constant(node.slice)
            return fact.items[at] if isinstance(at, int) and abs(at) < len(fact.items) else Fact(fact.tags)
        sizes, parts = iter(fact.shape or ()), node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        return replace(fact, shape=tuple(next(sizes, None) if isinstance(each, ast.Slice) else 1 for each in parts))

    def _record(self, call: Call) -> Fact:
        self._flow.calls.append(call)
        return result_of(call)

    def _call(self, node: ast.Call, *, is_used: bool = True) -> Fact:
        args = tuple(map(self.value, node.args))
        keywords = {str(each.arg): self.value(each.value) for each in node.keywords}
        everything, library = merged(*args, *keywords.values()), self._script.qualified(node.func)
        if callee := self._script.kernels.get(getattr(node.func, "id", "")):
            return self._enter(callee, args, keywords) or Fact(everything.tags)
        if library and not _HARMLESS.match(library):
            self._flow.foreign.append((node, library, bool(everything.tags & {RUN_TIME, ARRAY})))
            return Fact(everything.tags)
        name, place = library.rpartition(".")[2] if library else ast.unparse(node.func), node.args[:1]
        if not library and isinstance(node.func, ast.Attribute):
            name, args, place = node.func.attr, (self.value(node.func.value), *args), [node.func.value, *node.args]
        used = sorted(
            {each.id for part in place for each in ast.walk(part) if isinstance(each, ast.Name)} | {"<branch>"}
        )
        key = self, tuple(map(ast.unparse, place)), tuple(self._versions.get(each) for each in used)
        return self._record(Call(node, name, args, keywords, bool(self._loops), is_used, key))

    def _enter(self, callee: Kernel, args: tuple[Fact, ...], keywords: dict[str, Fact]) -> Fact | None:
        if self._depth >= _MOST_DEPTH or len(self._flow.calls) > _MOST_CALLS:
            return None
        names = dict.fromkeys((each.arg for each in callee.parameters), Fact())
        bound = names | dict(zip(names, args, strict=False)) | keywords
        walker = _Walker(self._flow, bound, self._depth + 1, self._loops)
        walker.run(callee.node.body)
        return walker.returned


def _parameters(script: Script, kernel: Kernel, launch: Launch | None, tuned: dict[str, Any]) -> dict[str, Fact]:
    names, signature = {}, script.table("SIGNATURE") if kernel.node.name == "kernel" else {}
    defaults = dict(
        zip([each.arg for each in kernel.node.args.args][::-1], kernel.node.args.defaults[::-1], strict=False)
    )
    constants = script.table("CONSTEXPRS") if signature else {}
    for parameter in kernel.parameters:
        name, stated = parameter.arg, str(signature.get(parameter.arg, ""))
        given = launch.arguments.get(name) if launch else None
        if is_constexpr(script, parameter) or name in constants:
            value = script.followed(given, launch.scope) if launch and given else defaults.get(name)
            known = constant(value) or (value and dtype_named((script.qualified(value) or "").removeprefix("tl.")))
            known = tuned.get(name, constants.get(name, known))
            plain = known if isinstance(known, int | float | str) else None
            names[name] = Fact(frozenset([name]), shape=(), value=plain)
            continue
        match = re.match(r"(\*k?|tensordesc<)?(\w+)", stated)
        dtype = match[2] if match else script.tensor_dtype(given, launch.scope) if launch and given else None
        is_scalar = bool(match and not match[1])
        bases = frozenset([name] if not is_scalar else [])
        names[name] = Fact(
            frozenset([name, RUN_TIME]), dtype, (), bases=bases, is_block=stated.startswith("tensordesc")
        )
    return names


def flows(script: Script) -> list[Flow]:
    """Gives one for each launch and configuration of each kernel that no other calls."""
    called = {
        node.id
        for each in script.kernels.values()
        for node in ast.walk(each.node)
        if isinstance(node, ast.Name) and node.id != each.node.name
    }
    found = []
    for kernel in (each for name, each in script.kernels.items() if each.launches or name not in called):
        launches: list[Launch | None] = [*kernel.launches[:_MOST_BINDINGS]] or [None]
        configurations = (kernel.tuning and kernel.tuning.configurations[: _MOST_BINDINGS**2]) or [{}]
        for launch, tuned in [
            *((each, configurations[0]) for each in launches),
            *((launches[0], c) for c in configurations[1:]),
        ]:
            found.append(flow := Flow(script, kernel))
            _Walker(flow, _parameters(script, kernel, launch, tuned)).run(kernel.node.body)
    return found
