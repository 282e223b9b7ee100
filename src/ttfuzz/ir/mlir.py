"""A module as a mutable tree. Attributes and types stay text, so no constant is ever reinterpreted."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count

from ttfuzz.ir.syntax import GROUP

Attributes = dict[str, str | None]  # None for a unit attribute
_LAYOUT_START = re.compile(r"#tt\w*\.(\w+)(?=<)")
_GROUP = re.compile(GROUP)


@dataclass(eq=False)
class Value:
    type: str


@dataclass(eq=False)
class Block:
    args: list[Value] = field(default_factory=list)
    ops: list["Operation"] = field(default_factory=list)


@dataclass(eq=False)
class Operation:
    name: str
    operands: list[Value] = field(default_factory=list)
    results: list[Value] = field(default_factory=list)
    properties: Attributes = field(default_factory=dict)
    attributes: Attributes = field(default_factory=dict)
    regions: list[list[Block]] = field(default_factory=list)
    successors: list[Block] = field(default_factory=list)
    location: str = ""  # as it was parsed, in parentheses

    def blocks(self) -> Iterator[Block]:
        """Yields those at any depth."""
        for region in self.regions:
            for block in region:
                yield block
                for op in block.ops:
                    yield from op.blocks()

    def walk(self) -> Iterator["Operation"]:
        """This op, and all inside it."""
        yield self
        for block in self.blocks():
            yield from block.ops

    def defined_values(self) -> list[Value]:
        return [v for op in self.walk() for v in op.results] + [v for block in self.blocks() for v in block.args]

    def clone(self, replacements: dict[Value, Value] | None = None) -> "Operation":
        """Values from outside stay as they are, unless `replacements` has them."""
        values = (replacements or {}) | {value: Value(value.type) for value in self.defined_values()}
        blocks = {block: Block([values[arg] for arg in block.args]) for block in self.blocks()}

        def copy(op: Operation) -> Operation:
            for block in (block for region in op.regions for block in region):
                blocks[block].ops = [copy(inner) for inner in block.ops]
            return Operation(
                op.name,
                [values.get(operand, operand) for operand in op.operands],
                [values[result] for result in op.results],
                dict(op.properties),
                dict(op.attributes),
                [[blocks[block] for block in region] for region in op.regions],
                [blocks.get(block, block) for block in op.successors],
            )

        return copy(self)

    def replace_uses(self, old: Value, new: Value) -> None:
        for op in self.walk():
            op.operands = [new if operand is old else operand for operand in op.operands]

    def rewrite_text(self, rewrite: Callable[[str], str]) -> None:
        """Applies an edit to every type and attribute."""
        for value in self.defined_values():
            value.type = rewrite(value.type)
        for op in self.walk():
            for table in (op.properties, op.attributes):
                table.update({name: rewrite(text) for name, text in table.items() if text})


@dataclass
class Module:
    root: Operation
    aliases: dict[str, str] = field(default_factory=dict)  # `#name` and `!name`, where the text defined any


def print_module(module: Module, locate: Callable[[Operation], str] | None = None) -> str:
    """Generic form. Values and blocks are numbered anew, and an op has no location unless `locate` gives one."""
    names: dict[Value | Block, str] = {}
    numbers = count()
    for block in module.root.blocks():
        names[block] = f"^bb{next(numbers)}"
    for value in module.root.defined_values():
        names[value] = f"%{next(numbers)}"
    lines = [f"{name} = {text}" for name, text in module.aliases.items()]

    def table(attributes: Attributes) -> str:
        return ", ".join(name if text is None else f"{name} = {text}" for name, text in attributes.items())

    def write(op: Operation, indent: str) -> None:
        line = indent + "".join(f"{names[each]}{' = ' if each is op.results[-1] else ', '}" for each in op.results)
        line += f'"{op.name}"({", ".join(names[each] for each in op.operands)})'
        line += f"[{', '.join(names[each] for each in op.successors)}]" if op.successors else ""
        line += f" <{{{table(op.properties)}}}>" if op.properties else ""
        for index, region in enumerate(op.regions):
            lines.append(line + (", {" if index else " ({"))
            for block in region:
                if block.args or block is not region[0] or not block.ops:
                    args = ", ".join(f"{names[arg]}: {arg.type}" for arg in block.args)
                    lines.append(f"{indent}{names[block]}{f'({args})' if args else ''}:")
                for inner in block.ops:
                    write(inner, indent + "  ")
            line = indent + "}"
        line += (")" if op.regions else "") + (f" {{{table(op.attributes)}}}" if op.attributes else "")
        operands, results = (", ".join(value.type for value in values) for values in (op.operands, op.results))
        is_bare = len(op.results) == 1 and not results.startswith("(")
        location = f" loc({locate(op)})" if locate else ""
        lines.append(f"{line} : ({operands}) -> {results if is_bare else f'({results})'}{location}")

    write(module.root, "")
    return "\n".join(lines) + "\n"


def with_layout_aliases(text: str) -> str:
    """Names each layout once at the top, as Triton's own printer does, in text that has no aliases yet."""
    if text.lstrip().startswith("#") or "\n#" in text:
        return text
    aliases: dict[str, str] = {}
    pieces, position = [], 0
    for start in _LAYOUT_START.finditer(text):
        if start.start() >= position and (group := _GROUP.match(text, start.end())):
            alias = aliases.setdefault(text[start.start() : group.end()], f"#{start[1]}{len(aliases)}")
            pieces += [text[position : start.start()], alias]
            position = group.end()
    return "".join([*(f"{alias} = {layout}\n" for layout, alias in aliases.items()), *pieces, text[position:]])
