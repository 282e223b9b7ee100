"""Where each op of a module stands, and which values it can see from there."""

from collections.abc import Iterator
from dataclasses import dataclass

from ttfuzz.ir.mlir import Block, Operation, Value
from ttfuzz.ir.syntax import split_commas

FUNCTION = "tt.func"
_ISOLATED = (FUNCTION, "builtin.module", "llvm.func", "ttg.warp_specialize.partitions")


@dataclass(frozen=True)
class Place:
    op: Operation
    block: Block
    parent: "Place | None"  # of the op that holds the block

    @property
    def index(self) -> int:
        return self.block.ops.index(self.op)

    @property
    def is_terminator(self) -> bool:
        return self.op is self.block.ops[-1]

    @property
    def function(self) -> Operation | None:
        """The `tt.func` whose arguments are visible here."""
        if self.parent is None or self.parent.op.name in _ISOLATED:
            return self.parent.op if self.parent and self.parent.op.name == FUNCTION else None
        return self.parent.function

    def visible(self) -> list[Value]:
        """Values that dominate the op. Of a region's other blocks only the entry counts."""
        values = _defined_in(self.block, self.index)
        if self.parent:
            entry = next(region[0] for region in self.parent.op.regions if self.block in region)
            values += _defined_in(entry, len(entry.ops)) if entry is not self.block else []
            values += self.parent.visible() if self.parent.op.name not in _ISOLATED else []
        return values

    def insert_before(self, *ops: Operation) -> None:
        index = self.index
        self.block.ops[index:index] = ops

    def insert_after(self, *ops: Operation) -> None:
        index = self.index + 1
        self.block.ops[index:index] = ops


def _defined_in(block: Block, stop: int) -> list[Value]:
    return [*block.args, *(result for op in block.ops[:stop] for result in op.results)]


def places(root: Operation, parent: Place | None = None) -> Iterator[Place]:
    """Lists that of every op inside a function, in the order of the text."""
    for block in (block for region in root.regions for block in region):
        for op in block.ops:
            place = Place(op, block, parent)
            if root.name != "builtin.module":
                yield place
            yield from places(op, place)


def captured_values(op: Operation) -> list[Value]:
    """Lists what the op and those inside it use from outside, each once."""
    inside = set(op.defined_values())
    return list(dict.fromkeys(value for inner in op.walk() for value in inner.operands if value not in inside))


def add_argument(function: Operation, type: str) -> Value:
    """The function must be one that nothing calls."""
    args = function.regions[0][0].args
    args.append(Value(type))
    results = (function.properties["function_type"] or "").rpartition(") -> ")[2]
    function.properties["function_type"] = f"({', '.join(arg.type for arg in args)}) -> {results}"
    if hints := function.properties.get("arg_attrs"):
        function.properties["arg_attrs"] = f"[{', '.join([*split_commas(hints[1:-1]), '{}'])}]"
    return args[-1]


def function_around(op: Operation, module: Operation) -> Operation:
    """A module like `module` that holds only a copy of `op`, in a function that takes what the op uses."""
    args = {value: Value(value.type) for value in captured_values(op)}
    properties = {"function_type": f"({', '.join(arg.type for arg in args)}) -> ()", "sym_name": '"kernel"'}
    body = Block(list(args.values()), [op.clone(args), Operation("tt.return")])
    function = Operation(FUNCTION, properties={**properties}, regions=[[body]])
    return Operation("builtin.module", attributes=dict(module.attributes), regions=[[Block([], [function])]])
