"""One node as its text rule sees it, and the writer that applies those rules to a program."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ttfuzz.program.spec import Node, ProgramSpec, Region, Type, param_key

INDENT = "    "


@dataclass
class Loop:
    """A loop whose body is being written. Nodes inside it may add lines around it, and at the end of its body."""

    index: str
    start: str
    step: str
    before: list[str] = field(default_factory=list)
    at_end: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)


class Line:
    def __init__(self, emitter: "Emitter", node: Node) -> None:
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
        #: In Gluon, the layout of the node's tile.
        self.layout: str | None = None
        #: In Gluon, a name for each value's layout. Values with the same one need no conversion.
        self.layout_names = emitter.layout_names
        #: Is applied to what the node's regions yield, before it is assigned to the results.
        self.conform: Callable[[list[str]], list[str]] = lambda values: values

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

    def constant(self, stem: str, expression: str) -> str:
        """Names a compile-time value at the top of the function, once."""
        constants = self._emitter.constants
        return constants.get(expression) or constants.setdefault(expression, self.name(stem))

    def vector_layout(self, axis: int, rank: int) -> str | None:
        """The vector lies along one axis of the node's tile. A layout with no parameters is left to inference."""
        layout = self.layout
        for other in (each for each in reversed(range(rank)) if each != axis and layout and not layout.endswith("()")):
            layout = f"gl.SliceLayout({other}, {layout})"
        return layout

    def arange(self, size: int, axis: int = 0, rank: int = 1, start: int = 0) -> str:
        layout = self.vector_layout(axis, rank)
        return f"tl.arange({start}, {start + size}{f', {layout}' if layout else ''})"

    def helper(self, name: str, parameters: str, *body: str, decorator: str = "@triton.jit") -> str:
        """Defines a function beside the kernel, once."""
        return self.define(name, f"\n{INDENT}".join((f"{decorator}\ndef {name}({parameters}):", *body)))

    def define(self, name: str, code: str) -> str:
        """Puts any code beside the kernel, once."""
        self._emitter.helpers[name] = code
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
        self._emitter.lines += [header, *(INDENT + text for text in body or ["pass"])]

    def block(self, header: str, region: Region, loop: Loop | None = None, first: Sequence[str] = ()) -> None:
        """Writes a region under `header` and the `first` lines. It assigns the node's results, which a loop carries."""
        emitter, position = self._emitter, len(self._emitter.lines)
        if loop:
            emitter.names.update(zip((value.id for value in region.params), (loop.index, *self.results), strict=True))
            emitter.drivers, emitter.loops = (*self.drivers, loop.index), (*self.loops, loop)
        with self.indented(header):
            emitter.lines += first
            self.assign(self.results, self.conform(emitter.emit(region)))
            emitter.lines += loop.at_end if loop else []
        emitter.lines[position:position] = loop.before if loop else []
        emitter.lines += loop.after if loop else []
        emitter.drivers, emitter.loops = self.drivers, self.loops

    def call(self, region: Region, decorator: str) -> str:
        """Writes a region as a function that takes all it uses, and returns the call."""
        name, arguments = self.function(region, decorator, lambda results: [f"return {', '.join(results)}".strip()])
        return f"{name}({', '.join(arguments)})"

    def function(
        self, region: Region, decorator: str, ending: Callable[[list[str]], list[str]], also: Sequence[str] = ()
    ) -> tuple[str, list[str]]:
        """Returns its name and arguments. `ending` makes its last lines of what it yields, and may use `also`."""
        emitter, inside = self._emitter, {value.id for value in region.values()}
        regions = [region, *(inner for node in region.walk() for inner in node.regions)]
        used = [each for node in region.walk() for each in node.args] + [each for r in regions for each in r.yields]
        captured = [emitter.names[each] for each in used if each not in inside]
        params = [name for node in region.walk() for name in node.params]
        arguments = list(dict.fromkeys((*captured, *self.drivers[3:], *params, *also)))
        emitter.loops, constants, emitter.constants = (), emitter.constants, {}
        with self.writing_to(body := list[str]()):
            body += ending(emitter.emit(region))
        body[:0] = emitter.constant_lines()
        emitter.loops, emitter.constants = self.loops, constants
        return self.helper(
            self.name("function"), ", ".join(arguments), *body or ["pass"], decorator=decorator
        ), arguments


class Emitter:
    def __init__(self, spec: ProgramSpec, write: Callable[[Line], str | None]) -> None:
        self.types = spec.types
        self._write = write
        self.constants: dict[str, str] = {}  # the names of this function's, by their text
        self.layout_names: dict[str, str] = {}
        self.names = {value_id: f"v{value_id}" for value_id in self.types}
        self.numbers = count()
        self.helpers: dict[str, str] = {}
        self.lines: list[str] = []
        self.drivers: tuple[str, ...] = tuple(f"tl.program_id({axis})" for axis in range(3))
        self.loops: tuple[Loop, ...] = ()

    def constant_lines(self) -> list[str]:
        return [f"{name}: tl.constexpr = {expression}" for expression, name in self.constants.items()]

    def emit(self, region: Region) -> list[str]:
        """Returns the names of what the region yields."""
        for node in region.body:
            line = Line(self, node)
            expression = self._write(line)
            if expression is not None:
                line.write(f"{', '.join(line.results)} = {expression}" if line.results else expression)
        return [self.names[each] for each in region.yields]
