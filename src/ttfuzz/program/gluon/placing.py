"""Gives a node its layouts, and moves its operands into them.

A layout is three attributes: its kind, a variant that seeds its details, and the text that follows from those.
"""

from collections.abc import Callable, Sequence

from ttfuzz.choices import ByteChoices, Choices, RandomChoices
from ttfuzz.program.gluon import layouts, shared_layouts
from ttfuzz.program.op import Line, Site
from ttfuzz.program.ops.common import tl_dtype
from ttfuzz.program.spec import Shape, Type

LAYOUT, SHARED = "layout", "shared"  # the keys of a node's first layout of each sort
_VARIANTS = (*[0] * 100, *range(1, 512))
_MOST_SHARED_BYTES = 2**15  # of one buffer, so that a few fit any GPU


def describe(site: Site, key: str, make: Callable[[Choices], str]) -> None:
    variant = site.pick(f"{key}_variant", _VARIANTS)
    site.attrs[f"{key}_text"] = make(RandomChoices(variant) if variant else ByteChoices(b""))


def build_layout(site: Site, shape: Shape, key: str = LAYOUT, kinds: Sequence[str] = ()) -> None:
    """A scalar has none."""
    if shape:
        kind = site.pick(key, kinds or layouts.kinds_for(site.builder, shape))
        describe(site, key, lambda c: layouts.KINDS[kind](c, site.builder, shape))


def build_shared(site: Site, type: Type, window: Shape = (), key: str = SHARED, kinds: Sequence[str] = ()) -> None:
    """`window` is the shape of the slices that will be taken."""
    allowed = [each for each in shared_layouts.kinds_for(type, window or type.shape) if each in kinds or not kinds]
    kind = site.pick(key, allowed)
    describe(site, key, lambda c: shared_layouts.KINDS[kind](c, type, window or type.shape))


def fits_shared(type: Type) -> bool:
    element = type.element
    return bool(type.rank) and not element.is_bool and type.size * element.bits <= 8 * _MOST_SHARED_BYTES


def named(line: Line, key: str = LAYOUT) -> str:
    return line.constant("shared" if key.startswith(SHARED) else "layout", line.attrs[f"{key}_text"])


def layout_name(line: Line, value: str) -> str:
    """Two values with the same name surely have the same layout."""
    return line.layout_names.get(value, f"{value}.type.layout")


def converted(line: Line, value: str, layout: str, name: str | None = None) -> str:
    """Returns an expression. `name` is the layout's, if that is not its text."""
    return value if layout_name(line, value) == (name or layout) else f"gl.convert_layout({value}, {layout})"


def move_operand(line: Line, at: int, layout: str, name: str | None = None) -> None:
    if (expression := converted(line, line.args[at], layout, name)) != line.args[at]:
        line.args[at] = line.local("moved", expression)


def place(line: Line) -> None:
    """Puts the node's tile, and all its operands, in its own layout. A vector lies along the first axis."""
    if f"{LAYOUT}_text" not in line.attrs:
        return
    line.layout, rank = named(line), (line.result_types or line.arg_types)[0].rank
    line.layout_names.update(dict.fromkeys(line.results, line.layout))
    for at, type in enumerate(line.arg_types):
        if type.rank:
            move_operand(line, at, line.layout if type.rank == rank else str(line.vector_layout(0, rank)))


def allocate(line: Line, type: Type, value: str | None = None, key: str = SHARED) -> str:
    arguments = filter(None, (tl_dtype(type), str(list(type.shape)), named(line, key), value))
    return line.local("buffer", f"gl.allocate_shared_memory({', '.join(arguments)})")


def loaded(line: Line, buffer: str) -> str:
    """Reads the node's result from shared memory."""
    line.layout_names[line.results[0]] = named(line)
    return f"{buffer}.load({named(line)})"
