"""Makes a kernel of a lit test's function. It loads the tensors that the function takes, and stores its results."""

from dataclasses import dataclass, field

from ttfuzz.ir.layouts import sliced
from ttfuzz.ir.mlir import Block, Operation, Value
from ttfuzz.ir.places import FUNCTION, add_argument
from ttfuzz.ir.syntax import split_commas
from ttfuzz.ir.types import Tile, tile_of

_ALIGNED = "{tt.divisibility = 16 : i32}"


@dataclass
class _Builder:
    ops: list[Operation] = field(default_factory=list)

    def add(self, name: str, operands: list[Value], result: Tile, **properties: str) -> Value:
        self.ops.append(Operation(name, operands, [value := Value(str(result))], {**properties}))
        return value

    def _indices(self, tile: Tile, axis: int) -> Value:
        """Gives each element its index on one axis."""
        others, layouts = [each for each in range(len(tile.shape)) if each != axis], [tile.layout]
        for other in reversed(others):
            layouts.append(layouts[-1] and sliced(other, layouts[-1]))
        shape = [size := tile.shape[axis]]
        value = self.add("tt.make_range", [], Tile((size,), "i32", layouts.pop()), start="0 : i32", end=f"{size} : i32")
        for other in others:
            shape.insert(other, 1)
            value = self.add("tt.expand_dims", [value], Tile(tuple(shape), "i32", layouts.pop()), axis=f"{other} : i32")
        return self.add("tt.broadcast", [value], tile._replace(element="i32")) if others else value

    def pointers(self, base: Value, tile: Tile) -> Value:
        """Points at a buffer's elements in order."""
        if not tile.shape:
            return base
        of_pointers, of_offsets, stride = tile._replace(element=base.type), tile._replace(element="i32"), 1
        value = self.add("tt.splat", [base], of_pointers)
        for axis in reversed(range(len(tile.shape))):
            step = self.add("arith.constant", [], of_offsets, value=f"dense<{stride}> : {of_offsets}")
            offsets = self.add("arith.muli", [self._indices(tile, axis), step], of_offsets)
            value, stride = self.add("tt.addptr", [value, offsets], of_pointers), stride * tile.shape[axis]
        return value

    def load(self, base: Value, tile: Tile) -> Value:
        stored = _in_memory(tile)
        value = self.add("tt.load", [self.pointers(base, tile)], stored, operandSegmentSizes="array<i32: 1, 0, 0>")
        return value if stored == tile else self.add("arith.trunci", [value], tile)

    def store(self, base: Value, value: Value) -> None:
        stored = _in_memory(tile := tile_of(value.type))
        value = value if stored == tile else self.add("arith.extui", [value], stored)
        self.ops.append(Operation("tt.store", [self.pointers(base, tile), value]))


def _in_memory(tile: Tile) -> Tile:
    return tile._replace(element="i8") if tile.element == "i1" else tile


def _is_data(tile: Tile) -> bool:
    return not tile.element.startswith(("!", "index", "tensor"))


def _pointer_to(tile: Tile) -> str:
    return f"!tt.ptr<{_in_memory(tile).element}>" if _is_data(tile) else tile.element


def _take_pointers(function: Operation) -> None:
    entry, builder = function.regions[0][0], _Builder()
    hints = split_commas((function.properties.get("arg_attrs") or "")[1:-1]) or ["{}"] * len(entry.args)
    for at, tile in enumerate(tile_of(each.type) for each in entry.args):
        if tile.shape:
            base = Value(_pointer_to(tile))
            made = builder.load(base, tile) if _is_data(tile) else builder.pointers(base, tile)
            function.replace_uses(entry.args[at], made)
            entry.args[at], hints[at] = base, _ALIGNED
    entry.ops[:0] = builder.ops
    function.properties["arg_attrs"] = f"[{', '.join(hints)}]"


def _store_results(function: Operation) -> None:
    """A result that is no data, such as a pointer, is dropped."""
    ends = [block for block in function.regions[0] if block.ops[-1].name == "tt.return"]
    tiles = [tile_of(each.type) for block in ends[:1] for each in block.ops[-1].operands]
    outputs = {at: add_argument(function, _pointer_to(tile)) for at, tile in enumerate(tiles) if _is_data(tile)}
    for block in ends:
        builder = _Builder()
        for at, output in outputs.items():
            builder.store(output, block.ops[-1].operands[at])
        block.ops[-1:] = [*builder.ops, Operation("tt.return")]


def as_kernel(module: Operation, name: str) -> Operation | None:
    """Gives a module that has only this function and those that it calls. It need not verify."""
    for home in (each for each in module.clone().walk() if each.name == "builtin.module"):
        functions = {op.properties["sym_name"]: op for op in home.regions[0][0].ops if op.name == FUNCTION}
        if (kernel := functions.pop(f'"{name}"', None)) and kernel.regions[0]:
            break
    else:
        return None
    kept = [kernel]
    for function in kept:
        callees = (f'"{(op.properties["callee"] or "")[1:]}"' for op in function.walk() if op.name == "tt.call")
        kept += [functions.pop(each) for each in dict.fromkeys(callees) if each in functions]
        function.properties["sym_visibility"] = '"public"' if function is kernel else '"private"'
    _take_pointers(kernel)
    _store_results(kernel)
    kernel.properties.pop("res_attrs", None)
    kernel.properties["function_type"] = f"({', '.join(each.type for each in kernel.regions[0][0].args)}) -> ()"
    return Operation("builtin.module", attributes=home.attributes, regions=[[Block([], kept)]])
