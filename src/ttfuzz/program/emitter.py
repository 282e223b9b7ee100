"""Writes a program as Triton source."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

from ttfuzz.program.op import Loop
from ttfuzz.program.ops import OPS
from ttfuzz.program.spec import Node, ProgramSpec, Region, Type, param_key

_INDENT = "    "


class Line:
    """One node, as an op's text rule sees it."""

    def __init__(self, emitter: "_Emitter", node: Node) -> None:
        self._emitter = emitter
        self.node: Node = node
        self.attrs: Mapping[str, Any] = node.attrs
        self.args: list[str] = [emitter.names[arg] for arg in node.args]
        self.arg_types: list[Type] = [emitter.types[arg] for arg in node.args]
        self.results = [emitter.names[value.id] for value in node.results]
        self.result_types = [value.type for value in node.results]
        self.params: dict[str, str] = {param_key(name): name for name in node.params}
        #: What may vary between executions of this node: the three program ids, then each loop's index.
        self.drivers = emitter.drivers
        #: The enclosing loops of this function, outermost first.
        self.loops = emitter.loops

    @property
    def type(self) -> Type:
        return self.result_types[0]

    def optional(self, name: str) -> str | None:
        return self.args[self.attrs[f"{name}_at"]] if self.attrs.get(name) else None

    def write(self, text: str) -> None:
        self._emitter.lines.append(text)

    def name(self, stem: str) -> str:
        return f"{stem}{next(self._emitter.numbers)}"

    def local(self, stem: str, expression: str) -> str:
        """Names a subexpression."""
        self.write(f"{(name := self.name(stem))} = {expression}")
        return name

    def helper(self, name: str, parameters: str, *body: str, decorator: str = "@triton.jit") -> str:
        """Defines a function beside the kernel, once."""
        self._emitter.helpers[name] = f"\n{_INDENT}".join((f"{decorator}\ndef {name}({parameters}):", *body))
        return name

    def assign(self, names: Sequence[str], values: Sequence[str]) -> None:
        if names:
            self.write(f"{', '.join(names)} = {', '.join(values)}")

    @contextmanager
    def writing_to(self, lines: list[str]) -> Iterator[None]:
        usual, self._emitter.lines = self._emitter.lines, lines
        yield
        self._emitter.lines = usual

    @contextmanager
    def indented(self, header: str) -> Iterator[None]:
        with self.writing_to(body := list[str]()):
            yield
        self._emitter.lines += [header, *(_INDENT + text for text in body or ["pass"])]

    def block(self, header: str, region: Region, loop: Loop | None = None, first: Sequence[str] = ()) -> None:
        """Writes a region under `header` and the `first` lines. It assigns the node's results, which a loop carries."""
        emitter, position = self._emitter, len(self._emitter.lines)
        if loop:
            emitter.names.update(zip((value.id for value in region.params), (loop.index, *self.results), strict=True))
            emitter.drivers, emitter.loops = (*self.drivers, loop.index), (*self.loops, loop)
        with self.indented(header):
            emitter.lines += first
            self.assign(self.results, emitter.emit(region))
            emitter.lines += loop.at_end if loop else []
        emitter.lines[position:position] = loop.before if loop else []
        emitter.drivers, emitter.loops = self.drivers, self.loops

    def call(self, region: Region, decorator: str) -> str:
        """Writes a region as a function that takes all it uses, and returns the call."""
        emitter, inside = self._emitter, {value.id for value in region.values()}
        regions = [region, *(inner for node in region.walk() for inner in node.regions)]
        used = [each for node in region.walk() for each in node.args] + [each for r in regions for each in r.yields]
        captured = [emitter.names[each] for each in used if each not in inside]
        params = [name for node in region.walk() for name in node.params]
        arguments = ", ".join(dict.fromkeys((*captured, *self.drivers[3:], *params)))
        emitter.loops = ()
        with self.writing_to(body := list[str]()):
            results = emitter.emit(region)
        emitter.loops = self.loops
        ending = f"return {', '.join(results)}".strip()
        return f"{self.helper(self.name('function'), arguments, *body, ending, decorator=decorator)}({arguments})"


class _Emitter:
    def __init__(self, spec: ProgramSpec) -> None:
        self.types = spec.types
        self.names = {value_id: f"v{value_id}" for value_id in self.types}
        self.numbers = count()
        self.helpers: dict[str, str] = {}
        self.lines: list[str] = []
        self.drivers: tuple[str, ...] = tuple(f"tl.program_id({axis})" for axis in range(3))
        self.loops: tuple[Loop, ...] = ()

    def emit(self, region: Region) -> list[str]:
        """Returns the names of what the region yields."""
        for node in region.body:
            line = Line(self, node)
            expression = OPS[node.op].text(line)
            if expression is not None:
                line.write(f"{', '.join(line.results)} = {expression}" if line.results else expression)
        return [self.names[each] for each in region.yields]


def emit_functions(spec: ProgramSpec) -> str:
    """The function `kernel`, after the helpers that it calls."""
    emitter = _Emitter(spec)
    emitter.emit(spec.main)
    kernel = f"\n{_INDENT}".join((f"@triton.jit\ndef kernel({', '.join(spec.params)}):", *emitter.lines))
    return "\n\n\n".join((*emitter.helpers.values(), kernel)) + "\n"
