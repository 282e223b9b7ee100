"""Writes a program as Triton source."""

from collections.abc import Mapping, Sequence
from typing import Any

from ttfuzz.program.ops import OPS
from ttfuzz.program.spec import Node, ProgramSpec, Region, Type, param_key


class Line:
    """One node, as an op's text rule sees it."""

    def __init__(self, emitter: "_Emitter", node: Node) -> None:
        self._emitter = emitter
        self.node = node
        self.attrs: Mapping[str, Any] = node.attrs
        self.args: list[str] = [emitter.names[arg] for arg in node.args]
        self.arg_types = [emitter.types[arg] for arg in node.args]
        self.results = [emitter.names[value.id] for value in node.results]
        self.result_types = [value.type for value in node.results]
        self.params: dict[str, str] = {param_key(name): name for name in node.params}
        #: What may vary between executions of this node: the three program ids, then each loop's index.
        self.drivers = emitter.drivers

    @property
    def type(self) -> Type:
        return self.result_types[0]

    def write(self, text: str) -> None:
        self._emitter.lines.append("    " * self._emitter.depth + text)

    def local(self, stem: str, expression: str) -> str:
        """Names a subexpression."""
        name = f"{stem}{len(self._emitter.lines)}"
        self.write(f"{name} = {expression}")
        return name

    def helper(self, name: str, parameters: str, *body: str) -> str:
        """Defines a `@triton.jit` function beside the kernel, once."""
        self._emitter.helpers[name] = "\n    ".join((f"@triton.jit\ndef {name}({parameters}):", *body))
        return name

    def assign(self, names: Sequence[str], values: Sequence[str]) -> None:
        if names:
            self.write(f"{', '.join(names)} = {', '.join(values)}")

    def block(self, header: str, region: Region, params: Sequence[str] = (), *, is_loop: bool = False) -> None:
        """Writes a region under `header`. Its parameters get these names, and it assigns the node's results."""
        emitter = self._emitter
        emitter.names.update(zip((value.id for value in region.params), params, strict=True))
        self.write(header)
        start, emitter.depth = len(emitter.lines), emitter.depth + 1
        emitter.drivers = (*self.drivers, params[0]) if is_loop else self.drivers
        emitter.emit(region)
        self.assign(self.results, [emitter.names[each] for each in region.yields])
        if len(emitter.lines) == start:
            self.write("pass")
        emitter.depth, emitter.drivers = emitter.depth - 1, self.drivers


class _Emitter:
    def __init__(self, spec: ProgramSpec) -> None:
        self.types = spec.types
        self.names = {value_id: f"v{value_id}" for value_id in self.types}
        self.helpers: dict[str, str] = {}
        self.lines: list[str] = []
        self.depth = 1
        self.drivers: tuple[str, ...] = tuple(f"tl.program_id({axis})" for axis in range(3))

    def emit(self, region: Region) -> None:
        for node in region.body:
            line = Line(self, node)
            expression = OPS[node.op].text(line)
            if expression is not None:
                line.write(f"{', '.join(line.results)} = {expression}" if line.results else expression)


def emit_functions(spec: ProgramSpec) -> str:
    """The function `kernel`, after the helpers that it calls."""
    emitter = _Emitter(spec)
    emitter.emit(spec.main)
    kernel = "\n".join((f"@triton.jit\ndef kernel({', '.join(spec.params)}):", *emitter.lines))
    return "\n\n\n".join((*emitter.helpers.values(), kernel)) + "\n"
