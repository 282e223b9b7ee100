"""The text of the addresses that `access` lays out."""

from collections.abc import Callable, Sequence

from ttfuzz.program.op import BUFFER, Line
from ttfuzz.program.ops.access import OTHER_BUFFER, Access
from ttfuzz.program.ops.common import along, tl_dtype
from ttfuzz.program.spec import Type

Drivers = Sequence[str]


def times(index: str, factor: object) -> str:
    if index == "0" or str(factor) == "1":
        return index
    return str(factor) if index == "1" else f"{index} * {factor}"


def total(*terms: str) -> str:
    return " + ".join(term for term in terms if term != "0") or "0"


def extent_text(line: Line, axis: int) -> str:
    return line.params.get(f"n{axis}", str(Access.of(line.attrs).axes[axis].extent))


def stride_text(line: Line, axis: int) -> str:
    return line.params.get(f"stride{axis}", str(Access.of(line.attrs).axes[axis].stride))


def first_index(line: Line, axis: int, drivers: Drivers) -> str:
    """Gives that of the block, along one axis."""
    motions = zip(drivers, Access.of(line.attrs).motions, strict=True)
    return total(*(times(driver, motion.move) for driver, motion in motions if motion.axis == axis))


def base_offset(line: Line, drivers: Drivers) -> str:
    access = Access.of(line.attrs)
    steps = (times(driver, motion.step) for driver, motion in zip(drivers, access.motions, strict=True) if motion.step)
    return total(str(access.start), *steps)


def index_vector(line: Line, axis: int, size: int, drivers: Drivers, rank: int = 1) -> str:
    lane = line.arange(size, axis, rank)
    if axis == 0 and (rows := line.optional("rows")):
        lane = f"({rows} & {size - 1})"
    elif axis == 0 and (shuffle := Access.of(line.attrs).shuffle):
        lane = f"({lane} * {shuffle} & {size - 1})"
    index = total(first_index(line, axis, drivers), lane)
    if line.attrs.get("hinted") and lane.startswith("tl.arange"):
        index = f"tl.max_contiguous(tl.multiple_of({index}, {size}), {size})"
    return index


def _base(line: Line, key: str, drivers: Drivers) -> str:
    return total(line.params[key], base_offset(line, drivers))


def _chosen(line: Line, condition: str, make: Callable[[str], str], *, by_where: bool) -> str:
    if by_where:
        return line.local("address", f"tl.where({condition}, {make(BUFFER)}, {make(OTHER_BUFFER)})")
    name = line.name("address")
    for header, key in ((f"if {condition}:", BUFFER), ("else:", OTHER_BUFFER)):
        with line.indented(header):
            line.write(f"{name} = {make(key)}")
    return name


def _carried(line: Line, make: Callable[[Drivers], str], advance: Callable[[str, str], str]) -> str:
    loop = line.loops[-1]
    with line.writing_to(loop.before):
        name = line.local("address", make((*line.drivers[:-1], loop.start)))
    if (advanced := advance(name, loop.step)) != name:
        loop.at_end.append(f"{name} = {advanced}")
    return name


def routed(
    line: Line,
    make: Callable[[str, Drivers], str],
    advance: Callable[[str, str], str] | None,
    *,
    is_tensor: bool = False,
    is_opaque: bool = False,
) -> str:
    """Gives the address, perhaps chosen by a condition or carried through the innermost loop.

    `make` gives it from a base pointer and the drivers. `advance` takes it and the loop's step, and gives
    the next iteration's; it is None if that cannot be done. `tl.where` takes a base unless that
    `is_opaque`, and an address if that `is_tensor`.
    """
    attrs, drivers = line.attrs, line.drivers
    if condition := line.optional("choice"):
        if attrs["on_base"] and not is_opaque:
            base = _chosen(line, condition, lambda key: _base(line, key, drivers), by_where=attrs["chosen_by_where"])
            return make(base, drivers)
        by_where = attrs["chosen_by_where"] and is_tensor
        return _chosen(line, condition, lambda key: make(_base(line, key, drivers), drivers), by_where=by_where)
    if is_opaque or not (attrs.get("carried") and line.loops):
        return make(_base(line, BUFFER, drivers), drivers)
    if advance and not attrs["on_base"]:
        return _carried(line, lambda first: make(_base(line, BUFFER, first), first), advance)

    def next_base(name: str, step: str) -> str:
        motion = Access.of(attrs).motions[-1]
        return total(name, times(step, motion.step)) if motion.step else name

    return make(_carried(line, lambda first: _base(line, BUFFER, first), next_base), drivers)


def _write_assumptions(line: Line) -> None:
    for at, axis in enumerate(Access.of(line.attrs).axes):
        for key, value in ((f"n{at}", axis.extent), (f"stride{at}", axis.stride)):
            if key in line.params and value >= 0:
                line.write(f"tl.assume({line.params[key]} {'>' if value else '>='} 0)")
    line.write(f"tl.assume({line.drivers[0]} >= 0)")


def pointer_and_mask(line: Line, tile: Type) -> tuple[str, str | None]:
    attrs, access, vectors = line.attrs, Access.of(line.attrs), dict[tuple[int, str], str]()
    edges = [axis.edge for axis in access.axes]

    def index(axis: int, drivers: Drivers) -> str:
        vector = index_vector(line, axis, tile.shape[axis], drivers, tile.rank)
        if edges[axis] in ("wrap", "clamp"):
            form = "({}) % {}" if edges[axis] == "wrap" else "tl.minimum({}, {} - 1)"
            vector = form.format(vector, extent_text(line, axis))
        if attrs["wide_offsets"]:
            vector = f"({vector}).to(tl.int64)"
        if vector == line.arange(tile.shape[axis], axis, tile.rank):
            return along(vector, axis, tile.rank)
        if (axis, vector) not in vectors or line.optional("choice"):  # a branch's names end with it
            vectors[axis, vector] = line.local("offsets", vector)
        return along(vectors[axis, vector], axis, tile.rank)

    def make(base: str, drivers: Drivers) -> str:
        return total(base, *(times(index(axis, drivers), stride_text(line, axis)) for axis in range(tile.rank)))

    def advance(name: str, step: str) -> str:
        motion = access.motions[-1]
        axis, move = motion.axis, motion.move or motion.step
        return total(name, times(times(step, move), stride_text(line, axis) if axis >= 0 else 1) if move else "0")

    if attrs["assumes"]:
        _write_assumptions(line)
    is_linear = not line.optional("rows") and not {"wrap", "clamp"}.intersection(edges)
    pointer = routed(line, make, advance if is_linear else None, is_tensor=True)
    if attrs["through_integer"] and not tile.element.is_bool:
        pointer = f"({pointer}).to(tl.int64).to(tl.pointer_type({tl_dtype(tile)}))"
    masks = [f"{index(axis, line.drivers)} < {extent_text(line, axis)}" for axis, e in enumerate(edges) if e == "mask"]
    masks += filter(None, [line.optional("computed_mask"), ("tl.program_id(0) >= 0" if attrs.get("true_mask") else "")])
    return pointer, " & ".join(f"({mask})" if len(masks) > 1 and " " in mask else mask for mask in masks) or None
