"""Type-aware mutation of TTIR and TTGIR. Each mutator edits in place, and says whether it found something to edit."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from ttfuzz.choices import Choices
from ttfuzz.ir import layouts
from ttfuzz.ir.layouts import Geometry
from ttfuzz.ir.mlir import Attributes, Operation, Value
from ttfuzz.ir.places import FUNCTION, Place, add_argument, captured_values, places
from ttfuzz.ir.syntax import split_commas
from ttfuzz.ir.types import FLOATS, INTEGERS, Tile, element_bits, tile_of

_MOST_ELEMENTS = 2**14
_EXTENTS = (1, 2, 4, 8, 16, 16, 32, 32, 64, 64, 128, 256)
_FLOAT_OPS = ("addf", "subf", "mulf", "maxnumf", "minnumf", "maximumf", "minimumf")
_INTEGER_OPS = (
    *("addi", "subi", "muli", "divsi", "divui", "remsi", "remui", "maxsi", "minui"),
    *("andi", "ori", "xori", "shli", "shrsi", "shrui"),
)
#: Ops whose tensors only have to agree with each other in layout.
_ANY_LAYOUT = re.compile(
    r"arith\.(?!constant)|math\.|tt\.(load|store|atomic_\w+|addptr|splat|make_range|broadcast|fp_to_fp|bitcast"
    r"|clampf|scan|reduce|gather)$|ttg\.local_(load|store)$"
)
#: Ops whose attributes or neighbours spell out an extent, a width or a layout.
_FIXED_SHAPES = re.compile(
    r"tt\.(reshape|join|split|cat|histogram|dot_scaled|\w*descriptor\w*)|ttng\.|ttg\.memdesc_(sub|re)"
)
_FIXED_TYPES = re.compile(
    r"tt\.(bitcast|dot|extern_|elementwise_|precise_|fp_to_fp|\w+_to_\w+|\w*descriptor)|ttng\.|amdg"
)
_FIXED_LAYOUTS = re.compile(r"tt\.(trans|reshape|join|split|cat|dot)|ttng\.|amdg|ttg\.warp_specialize")


@dataclass
class Mutation:
    root: Operation
    choices: Choices
    donor: Operation | None = None

    @property
    def geometry(self) -> Geometry | None:
        return Geometry.of(self.root)

    def place(self, wanted: Callable[[Place], object]) -> Place | None:
        fitting = [place for place in places(self.root) if wanted(place)]
        return self.choices.pick(fitting) if fitting else None

    def like(self, place: Place, value: Value) -> Value | None:
        """Another visible value of the same type."""
        others = [each for each in place.visible() if each.type == value.type and each is not value]
        return self.choices.pick(others) if others else None

    def has(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.match(op.name) for op in self.root.walk())

    def tiles(self) -> list[Tile]:
        return [tile_of(type) for type in dict.fromkeys(value.type for value in self.root.defined_values())]

    def free_geometry(self, place: Place | None = None) -> Geometry | None:
        """The geometry, if new layouts can be written for it: clusters and warp partitions have rules of their own."""
        geometry = self.geometry
        return geometry if geometry and geometry.ctas == 1 and (place is None or place.function) else None

    def interpose(self, place: Place, old: Value, *ops: Operation) -> None:
        """Puts `ops` after the op that defines `old`; its users get their last result instead."""
        self.root.replace_uses(old, ops[-1].results[0])
        place.insert_after(*ops)


def _is_plain(value: Value) -> bool:
    """Tokens, descriptors and shared memory have protocols that a swapped value would break."""
    return not value.type.startswith("!") or value.type.startswith("!tt.ptr")


def _has_number(place: Place) -> bool:
    return bool(place.op.results) and tile_of(place.op.results[0].type).element in FLOATS + INTEGERS


def _is_movable(place: Place) -> bool:
    return not place.is_terminator and all(map(_is_plain, place.op.operands + place.op.results))


def _convert(value: Value, type: Tile | str) -> Operation:
    return Operation("ttg.convert_layout", [value], [Value(str(type))])


def rewire(m: Mutation) -> bool:
    if place := m.place(lambda place: place.op.operands):
        index = m.choices.below(len(place.op.operands))
        if _is_plain(place.op.operands[index]) and (other := m.like(place, place.op.operands[index])):
            place.op.operands[index] = other
            return True
    return False


def clone(m: Mutation) -> bool:
    """The copy takes the original's result as an operand where it can, so both stay alive."""
    if not (place := m.place(lambda place: _is_movable(place) and place.op.operands)):
        return False
    copy = place.op.clone()
    for old, new in zip(place.op.results, copy.results, strict=True):
        m.root.replace_uses(old, new)
        same = [index for index, operand in enumerate(copy.operands) if operand.type == old.type]
        if same:
            copy.operands[m.choices.pick(same)] = old
    place.insert_after(copy)
    return True


def move(m: Mutation) -> bool:
    """An op goes anywhere, in or out of a region, where its operands still reach it and it still reaches its users."""
    if not (place := m.place(_is_movable)):
        return False
    needed, results, index = set(captured_values(place.op)), set(place.op.results), place.index
    place.block.ops.remove(place.op)
    others = list(places(m.root))
    users = [other for other in others if results.intersection(other.op.operands)]
    for _ in range(12):
        target = m.choices.pick(others)
        if target.function is place.function and needed.issubset(target.visible()):
            target.insert_before(place.op)
            if all(results.issubset(user.visible()) for user in users):
                return True
            target.block.ops.remove(place.op)
    place.block.ops.insert(index, place.op)
    return False


def delete(m: Mutation) -> bool:
    if not (place := m.place(_is_movable)):
        return False
    stand_ins = [m.like(place, result) for result in place.op.results]
    if not all(stand_ins):
        return False
    for result, stand_in in zip(place.op.results, filter(None, stand_ins), strict=True):
        m.root.replace_uses(result, stand_in)
    place.block.ops.remove(place.op)
    return True


def _constant_text(choices: Choices, tile: Tile) -> str:
    floats = ("0.0", "1.0", "-1.0", "-0.0", "0.5", "3.0")
    integers = ("0", "1", "-1", "2", "3", "8", "16", "64", "-128", "127")
    literal = choices.pick(floats if tile.element in FLOATS else integers)
    return f"dense<{literal}> : {tile}" if tile.shape else f"{literal} : {tile}"


def insert_arithmetic(m: Mutation) -> bool:
    if not (place := m.place(_has_number)):
        return False
    old = place.op.results[0]
    tile, other, ops = tile_of(old.type), m.like(place, old), []
    if other is None or m.choices.percent(40):
        other = Value(old.type)
        ops.append(Operation("arith.constant", [], [other], {"value": _constant_text(m.choices, tile)}))
    name = m.choices.pick(_FLOAT_OPS if tile.element in FLOATS else _INTEGER_OPS)
    m.interpose(place, old, *ops, Operation(f"arith.{name}", m.choices.shuffled((old, other)), [Value(old.type)]))
    return True


def change_constant(m: Mutation) -> bool:
    if place := m.place(lambda place: place.op.name == "arith.constant" and _has_number(place)):
        place.op.properties["value"] = _constant_text(m.choices, tile_of(place.op.results[0].type))
    return bool(place)


def change_op(m: Mutation) -> bool:
    """Another op of the same family, or another comparison."""
    families = {name: family for family in (_FLOAT_OPS, _INTEGER_OPS) for name in family}
    if not (place := m.place(lambda place: place.op.name.removeprefix("arith.") in (*families, "cmpi", "cmpf"))):
        return False
    if family := families.get(place.op.name.removeprefix("arith.")):
        place.op.name, place.op.properties = f"arith.{m.choices.pick(family)}", {}
    else:
        place.op.properties["predicate"] = f"{m.choices.below(10 if place.op.name == 'arith.cmpi' else 16)} : i64"
    return True


def splice(m: Mutation) -> bool:
    """Copies in one of the donor's ops. Operands that nothing here fits become new arguments of the kernel."""
    donor = m.donor if m.donor and Geometry.of(m.donor) == m.geometry else m.root
    sources = [
        p.op for p in places(donor) if p.function and _is_movable(p) and p.op.operands and p.op.name != "tt.call"
    ]
    sources = [op for op in sources if all(map(_is_plain, captured_values(op))) and not op.successors]
    place = m.place(lambda place: place.function and place.function.properties.get("sym_visibility") != '"private"')
    if not (sources and place and (function := place.function)):
        return False
    source = m.choices.pick(sources)
    operands = {old: m.like(place, old) or add_argument(function, old.type) for old in captured_values(source)}
    copy = source.clone(operands)
    place.insert_before(copy)
    for result in copy.results:
        tile = tile_of(result.type)
        if same := [index for index, operand in enumerate(place.op.operands) if operand.type == result.type]:
            place.op.operands[m.choices.pick(same)] = result
        elif tile.element in FLOATS + INTEGERS:  # stored, so that it is not dead code
            pointer = add_argument(function, str(tile._replace(element=f"!tt.ptr<{tile.element}>")))
            place.insert_before(Operation("tt.store", [pointer, result]))
    return True


def change_shapes(m: Mutation) -> bool:
    """Another extent wherever one extent appears."""
    tiles = [tile for tile in m.tiles() if tile.shape]
    if not tiles or m.has(_FIXED_SHAPES) or any("linear" in (tile.layout or "") for tile in tiles):
        return False
    old, new = m.choices.pick(m.choices.pick(tiles).shape), m.choices.pick(_EXTENTS)
    grown = (tile._replace(shape=tuple(new if n == old else n for n in tile.shape)) for tile in tiles)
    if old in (1, new) or max(tile.size for tile in grown) > _MOST_ELEMENTS:
        return False
    hints = [(op, {k: v for k, v in op.attributes.items() if k.startswith("tt.")}) for op in m.root.walk()]
    m.root.rewrite_text(lambda text: re.sub(rf"(?<=[<x]){old}x", f"{new}x", text))
    for op, kept in hints:
        op.attributes.update(kept)  # their own tensor types have one element an axis
        if op.name == "tt.make_range":
            start = int((op.properties["start"] or "").partition(":")[0])
            op.properties["end"] = f"{start + tile_of(op.results[0].type).size} : i32"
    return True


def change_element_type(m: Mutation) -> bool:
    """Another element type wherever one appears, such that each widening cast still widens."""
    present = sorted({tile.element for tile in m.tiles()})
    old = m.choices.pick(present or [""])
    family = FLOATS if old in FLOATS else INTEGERS
    others = [element_bits(each) for each in present if each in family and each != old]

    def ranking(element: str) -> list[int]:
        return [(element_bits(element) > bits) - (element_bits(element) < bits) for bits in others]

    fitting = [new for new in family if new not in (*present, "i32") and ranking(new) == ranking(old)]
    if old not in family or old == "i32" or not fitting or m.has(_FIXED_TYPES):
        return False
    new, word = m.choices.pick(fitting), re.compile(rf"(?:(?<![a-z])|(?<=\dx)){old}\b")
    for value in m.root.defined_values():
        value.type = word.sub(new, value.type)
    for op in m.root.walk():
        if op.name == FUNCTION:
            op.properties["function_type"] = word.sub(new, op.properties["function_type"] or "")
        elif op.name == "arith.constant" and tile_of(op.results[0].type).element == new:
            op.properties["value"] = _constant_text(m.choices, tile_of(op.results[0].type))
    return True


def _shares_one_layout(op: Operation) -> bool:
    tiles = [tile_of(value.type) for value in op.operands + op.results * (op.name != "tt.reduce")]
    return bool(_ANY_LAYOUT.match(op.name)) and len({tile.layout for tile in tiles if tile.shape}) == 1


def run_in_other_layout(m: Mutation) -> bool:
    """Converts an op's operands to a new layout, and its results back."""
    if not (place := m.place(lambda place: _shares_one_layout(place.op))) or not (geometry := m.free_geometry(place)):
        return False
    op = place.op
    tiles = [tile_of(value.type) for value in op.operands + op.results]
    largest = max((tile for tile in tiles if tile.shape), key=lambda tile: (tile.size, len(tile.shape)))
    layout = result_layout = layouts.distributed(m.choices, geometry, largest)
    if op.name == "tt.reduce":
        result_layout = layouts.sliced(int((op.properties["axis"] or "").partition(":")[0]), layout)
    for index, (operand, tile) in enumerate(zip(op.operands, tiles, strict=False)):
        if tile.shape:
            place.insert_before(conversion := _convert(operand, tile._replace(layout=layout)))
            op.operands[index] = conversion.results[0]
    for result in op.results:
        if (tile := tile_of(result.type)).shape:
            m.interpose(place, result, _convert(result, result.type))
            result.type = str(tile._replace(layout=result_layout))
    return True


def pass_through_memory(m: Mutation) -> bool:
    """Sends a tensor through shared memory and reads it back in a new layout."""
    place = m.place(lambda place: _has_number(place) and tile_of(place.op.results[0].type).layout)
    if not place or not (geometry := m.free_geometry(place)):
        return False
    old = place.op.results[0]
    tile = tile_of(old.type)
    in_memory = str(tile._replace(layout=f"{layouts.shared(m.choices, geometry, tile)}, #ttg.shared_memory"))
    buffer = Value(in_memory.replace("tensor", "!ttg.memdesc", 1))
    loaded = Value(str(tile._replace(layout=layouts.distributed(m.choices, geometry, tile))))
    store, load = Operation("ttg.local_alloc", [old], [buffer]), Operation("ttg.local_load", [buffer], [loaded])
    m.interpose(place, old, store, load, _convert(loaded, old.type))
    return True


def swap_layout(m: Mutation) -> bool:
    """Another layout wherever one blocked or shared layout appears."""
    text = " ".join(dict.fromkeys(value.type for value in m.root.defined_values()))
    found = sorted(set(re.findall(r"#ttg\.(?:blocked|swizzled_shared)<\{[^{}]*\}>", text)))
    if not found or not (geometry := m.free_geometry()) or m.has(_FIXED_LAYOUTS):
        return False
    old = m.choices.pick(found)
    rank = old.rpartition("order")[2].count(",") + 1
    if "shared" in old:
        new = layouts.shared(m.choices, replace(geometry, target=""), Tile((1,) * rank, "i8"))
    else:
        new = layouts.blocked(m.choices, geometry, rank)
    m.root.rewrite_text(lambda text: text.replace(old, new))
    return True


def change_warps(m: Mutation) -> bool:
    """Doubles or halves `num_warps`, in every layout too."""
    geometry = m.free_geometry()
    if not geometry or m.has(_FIXED_LAYOUTS) or any("linear" in (tile.layout or "") for tile in m.tiles()):
        return False
    halves = geometry.warps > 8 or (geometry.warps > 1 and m.choices.percent(50))

    def rescale(match: re.Match[str]) -> str:
        warps = [int(number) for number in match[1].split(",")]
        warps[warps.index(max(warps))] = max(warps) // 2 if halves else max(warps) * 2
        return f"warpsPerCTA = {warps}"

    m.root.rewrite_text(lambda text: re.sub(r"warpsPerCTA = \[([\d, ]+)\]", rescale, text))
    m.root.attributes['"ttg.num-warps"'] = f"{geometry.warps // 2 if halves else geometry.warps * 2} : i32"
    return True


def _toggle(attributes: Attributes, name: str, text: str | None) -> None:
    if attributes.pop(name, "") != text:
        attributes[name] = text


def change_hint(m: Mutation) -> bool:
    """Changes one on a loop, an integer value, or one of the kernel's arguments."""
    place = m.place(lambda place: place.op.name == "scf.for") if m.choices.percent(35) else None
    if place:
        name = m.choices.pick(
            ("num_stages", "loop_unroll_factor", "flatten", "warp_specialize", "disallow_acc_multi_buffer")
        )
        has_number = name in ("num_stages", "loop_unroll_factor")
        _toggle(place.op.attributes, f"tt.{name}", f"{1 + m.choices.below(4)} : i32" if has_number else None)
        return True
    place = m.place(lambda place: len(place.op.results) == 1 and tile_of(place.op.results[0].type).element in INTEGERS)
    if not place or not place.function:
        return False
    if m.choices.percent(50):
        shape = tile_of(place.op.results[0].type).shape or (1,)
        sizes = [1 << m.choices.below(extent.bit_length()) for extent in shape]
        name = m.choices.pick(("divisibility", "contiguity", "constancy"))
        _toggle(place.op.attributes, f"tt.{name}", f"dense<{sizes}> : tensor<{len(sizes)}xi32>")
        return True
    args = place.function.regions[0][0].args
    hints = split_commas((place.function.properties.get("arg_attrs") or "[]")[1:-1]) or ["{}"] * len(args)
    scalars = [index for index, arg in enumerate(args) if not tile_of(arg.type).shape]
    if scalars:
        hints[m.choices.pick(scalars)] = f"{{tt.divisibility = {m.choices.pick((1, 2, 4, 8, 16, 64))} : i32}}"
        place.function.properties["arg_attrs"] = f"[{', '.join(hints)}]"
    return bool(scalars)


Mutator = Callable[[Mutation], bool]
MUTATORS: dict[Mutator, int] = {
    rewire: 6,
    clone: 3,
    move: 3,
    delete: 5,
    insert_arithmetic: 4,
    change_constant: 3,
    change_op: 3,
    splice: 2,
    change_shapes: 6,
    change_element_type: 4,
    run_in_other_layout: 12,
    pass_through_memory: 4,
    swap_layout: 5,
    change_warps: 2,
    change_hint: 4,
}


def mutate(root: Operation, choices: Choices, donor: Operation | None = None) -> None:
    mutation = Mutation(root, choices, donor)
    wanted = choices.pick((1, 1, 2, 3)) - bool(donor and splice(mutation))
    for _ in range(20):
        if wanted > 0:
            wanted -= choices.weighted(list(MUTATORS), list(MUTATORS.values()))(mutation)
