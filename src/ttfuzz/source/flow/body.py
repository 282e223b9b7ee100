"""A kernel's body as the edits of flow see it: the points between its statements, and the variables set there."""

import ast
import copy
import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, wraps
from typing import Any, NamedTuple

from ttfuzz.catalogue import Edit
from ttfuzz.launch.hints import alignment_hint
from ttfuzz.source.names import targets_of
from ttfuzz.source.simplifying import kernels_in, tables_in
from ttfuzz.source.text import DESCRIPTOR, EDITS, FLOAT, INT, POINTER, SHARED, Assigned, Source, unparse

_COPY = re.compile(r"__\d+$")  # ends the name of a variable that has the type of another
LEAST_DOT_SIDE = 16
PEELED_PERCENT = 25  # of the values that are written for before a loop
_REPEATED_PERCENT = 25  # of the guarded stores
_CARRIED_WEIGHT = 2  # of a site, since most rewrites of a loop turn on what it carries
_WRITES = (*["tl.store"] * 12, "descriptor.store", "descriptor.store", "descriptor.atomic_add", "tl.atomic_add")
_DESCRIPTOR_PERCENT, _LEAST_DESCRIPTOR_ROW = 12, 8  # a row has at least 16 bytes
_MOST_SHOWN = 4096  # elements, so that eight trips fit into an invented buffer


class Point(NamedTuple):
    block: list[ast.stmt]
    at: int
    known: tuple[str, ...]  # the typed variables that are set here
    loops: tuple[ast.For, ...]  # around it, the innermost last

    @property
    def statement(self) -> ast.stmt | None:
        return self.block[self.at] if self.at < len(self.block) else None

    def insert(self, text: str) -> None:
        self.block[self.at : self.at] = code(text)


def code(text: str) -> list[ast.stmt]:
    return ast.parse(text).body


def expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def original_name(name: str) -> str:
    return _COPY.sub("", name)


def target_of(statement: ast.stmt | None) -> str | None:
    return names[0] if len(names := targets_of(statement)) == 1 else None


def uses_in(statement: ast.stmt | None, name: str | None = None) -> list[ast.Name]:
    """Lists where a simple statement reads this variable, or any."""
    value = statement.value if isinstance(statement, ast.Assign | ast.AugAssign | ast.Expr) else None
    names = (node for node in (ast.walk(value) if value else ()) if isinstance(node, ast.Name))
    return [node for node in names if name in (None, node.id)]


def offset_sums(statement: ast.stmt | None) -> list[ast.BinOp]:
    """Lists the addresses of a simple statement's loads and stores that are sums."""
    calls = (
        node for node in (ast.walk(statement) if statement and uses_in(statement) else ()) if isinstance(node, ast.Call)
    )
    pointers = (call.args[0] for call in calls if ast.unparse(call.func) in ("tl.load", "tl.store") and call.args)
    return [each for each in pointers if isinstance(each, ast.BinOp) and isinstance(each.op, ast.Add)]


def index_of(loop: ast.For) -> str:
    return ast.unparse(loop.target)


def range_of(loop: ast.stmt | None) -> tuple[str, str, str] | None:
    """Gives a counted loop's start, stop and step."""
    if not isinstance(loop, ast.For) or not isinstance(call := loop.iter, ast.Call):
        return None
    bounds = [ast.unparse(each) for each in call.args]
    if ast.unparse(call.func) not in ("range", "tl.range") or not 0 < len(bounds) <= 3:
        return None
    start, stop, step = [*(bounds if bounds[1:] else ["0", *bounds]), "1"][:3]
    return start, stop, step


class Body:
    def __init__(self, source: Source) -> None:
        self.choices, self.tree = source.choices, ast.parse(source.text)
        self.kernel = kernels_in(self.tree)[-1]
        self.prologue: list[ast.stmt] = []  # which goes in last, since it would move the points
        self._text, self._has_launch = source.text, source.has_launch
        kinds = {(each.name, each.kind, each.shape, each.dtype, each.layout) for each in source.assigned}
        names = [name for name, *_ in kinds]
        self._types = {each.name: each for each in source.assigned if names.count(each.name) == 1}
        self.has_descriptors = "descriptor" in source.text or "tensordesc" in source.text

    @cached_property
    def set_in_loops(self) -> set[str]:
        return {name for each in self.points() if each.loops for name in targets_of(each.statement)}

    @cached_property
    def carried(self) -> set[str]:
        """The variables that a loop sets anew."""
        return {
            name for each in self.points() if each.loops for name in targets_of(each.statement) if name in each.known
        }

    def type_of(self, name: str) -> Assigned | None:
        """Returns None for a variable that is no tensor, or has several types."""
        return self._types.get(original_name(name))

    def kind_of(self, name: str) -> str | None:
        return found.kind if (found := self.type_of(name)) else None

    def points(self) -> list[Point]:
        return list(self._points(self.kernel.body, [], ()))

    def _points(self, block: list[ast.stmt], known: list[str], loops: tuple[ast.For, ...]) -> Iterator[Point]:
        known = list(known)
        for at, statement in enumerate([*block, None]):
            yield Point(block, at, tuple(known), loops)
            if isinstance(statement, ast.For | ast.While | ast.If):
                is_counted = isinstance(statement, ast.For) and range_of(statement)
                inner = (*loops, statement) if isinstance(statement, ast.For) and is_counted else loops
                for part in filter(None, (statement.body, statement.orelse)):
                    yield from self._points(part, known, inner)
            known += [name for name in targets_of(statement) if name not in known and self.type_of(name)]

    def before(self, statement: ast.stmt) -> Point:
        return next(each for each in self.points() if each.statement is statement)

    def fresh(self, name: str) -> str:
        """Names a new variable of the same type."""
        self._text += (fresh := f"{original_name(name)}__{self._text.count('__')}")
        return fresh

    def add_argument(self, stem: str, type: str) -> str:
        """Its value is invented: 3 for an integer, and small positive numbers behind a pointer."""
        arguments = self.kernel.args
        name = f"{stem}{sum(each.arg.startswith(stem) for each in arguments.args) + 1}"
        arguments.args.insert(len(arguments.args) - len(arguments.defaults), ast.arg(name))
        settings = {"SIGNATURE": repr(type)} | ({"ATTRS": repr(alignment_hint())} if type[0] == "*" else {})
        for table, value in ((each, settings[own]) for own in settings for each in tables_in(self.tree, (own,))):
            table.keys.append(ast.Constant(name))
            table.values.append(expression(value))
        return name

    def define(self, text: str) -> None:
        """Puts helpers before the kernel."""
        at = self.tree.body.index(self.kernel)
        self.tree.body[at:at] = code(text)

    def buffers(self) -> dict[str, str]:
        """Gives the type of each argument that is a pointer."""
        tables = (ast.literal_eval(each) for each in tables_in(self.tree, ("SIGNATURE",)))
        return {name: type for table in tables for name, type in table.items() if str(type).startswith("*")}

    def three(self) -> str:
        """Names an argument that is 3, which the compiler cannot know."""
        own = [each.arg for each in self.kernel.args.args if each.arg in ("n", "three1")]
        return own[-1] if own and (own[-1] != "n" or not self._has_launch) else self.add_argument("three", "i32")

    def trip(self, loop: ast.For) -> str:
        start, _, step = range_of(loop) or ("0", "", "1")
        return index_of(loop) if (start, step) == ("0", "1") else f"({index_of(loop)} - ({start})) // ({step})"

    def condition(self, loops: tuple[ast.For, ...]) -> str:
        if not loops or self.choices.percent(15):
            return self.choices.pick(("{} > 1", "{} < 0")).format(self.three())
        test = self.choices.pick(("{} % 2 == 1", "{} % 2 == 0", "{} == 0", "{} == 1", "{} > 0", "{} < 2", "{} >= 2"))
        return test.format(self.trip(self.choices.pick(loops)))

    def perhaps_guarded(self, statement: str, loops: tuple[ast.For, ...], percent: int = 50) -> str:
        """A pass treats a statement under an `if` apart, and one in a loop under an `if` even more so."""
        if not self.choices.percent(percent):
            return statement
        if loops and statement.startswith("tl.store") and self.choices.percent(_REPEATED_PERCENT):
            statement = f"for {self.fresh('again')} in range({self.three()} - 1):\n        {statement}"
        return f"if {self.condition(loops)}:\n    {statement}"

    def alike(self, name: str, known: Iterable[str]) -> list[str]:
        def type_key(each: str) -> object:
            return (found.kind, found.shape, found.dtype, found.layout) if (found := self.type_of(each)) else None

        return [each for each in known if each != name and type_key(each) == type_key(name)]

    def made_anew(self, name: str) -> str | None:
        """Writes a value of a variable's type that needs no other variable."""
        if not (type := self.type_of(name)) or type.kind not in (FLOAT, INT) or type.layout:
            return None
        if self.choices.percent(55) and math.prod(type.shape) <= _MOST_SHOWN:
            return f"{self._from_memory(type.shape)}.to({type.dtype})"
        return f"tl.full({list(type.shape)}, {self.choices.pick((0, 0, 0, 1))}, {type.dtype})"

    def _from_memory(self, shape: tuple[int, ...]) -> str:
        """A rewrite often looks at the op that makes an operand, so that varies."""
        buffer = self.add_argument("more", "*fp16")

        def load(*sizes: int, start: int = 0) -> str:
            return f"tl.load({buffer}{f' + {start}' if start else ''}{_offsets(sizes)})"

        forms = [load(*shape)] * 4
        if shape and shape[-1] > 1:
            half = (*shape[:-1], shape[-1] // 2)
            joined, order = f"tl.join({load(*half)}, {load(*half, start=16)})", range(len(shape) + 1)
            forms += [f"tl.broadcast_to({load(*(1 for _ in shape[1:]), shape[-1])}, {list(shape)})"]
            forms += [f"tl.broadcast_to({load()}, {list(shape)})", f"tl.reshape({joined}, {list(shape)})"]
            forms += [f"tl.reshape(tl.permute({joined}, {[*order[:-2], *order[:-3:-1]]}), {list(shape)})"]
        if len(shape) == 2 and min(shape) >= LEAST_DOT_SIDE:
            forms += [f"tl.trans({load(*shape[::-1])})"]
            forms += [f"tl.dot({load(shape[0], LEAST_DOT_SIDE)}, {load(LEAST_DOT_SIDE, shape[1], start=16)})"] * 2
        if _fits_a_descriptor(shape) and self.choices.percent(_DESCRIPTOR_PERCENT):
            return f"{self._descriptor(buffer, shape)}.load([0, 0])"
        return self.choices.pick(forms)

    def after_the_first_trip(self, loop: ast.For, name: str) -> str | None:
        """Writes what a loop first assigns to a variable, as a kernel does that peels that trip."""
        for point in self.points():
            if loop in point.loops and isinstance(point.statement, ast.Assign) and target_of(point.statement) == name:
                return self.in_the_first_trip(point.statement.value, point, loop)
        return None

    def start_before(self, point: Point, loop: ast.For, name: str) -> str:
        """Writes a value of a variable's type for just before a loop, inside which `point` lies."""
        is_known = name in self.before(loop).known
        if self.choices.percent(PEELED_PERCENT) and (peeled := self.after_the_first_trip(loop, name)):
            return peeled
        if (not is_known or self.choices.percent(25)) and (made := self.made_anew(name)):
            return made
        return name if is_known else self.in_the_first_trip(ast.Name(name, ast.Load()), point, loop)

    def in_the_first_trip(self, value: ast.expr, point: Point, loop: ast.For) -> str:
        """Writes an expression from inside a loop with only what is set before that."""
        outside = self.before(loop).known
        inner = point.loops[point.loops.index(loop) :]
        values = {index_of(each): expression(f"({(range_of(each) or '0')[0]})") for each in inner}
        for node in (node for node in ast.walk(loop) if isinstance(node, ast.Assign)):
            if (name := target_of(node)) and name not in outside:
                values.setdefault(name, node.value)
        return ast.unparse(_Substituted(values).visit(copy.deepcopy(value)))

    def is_showable(self, name: str) -> bool:
        return bool((type := self.type_of(name)) and type.kind != SHARED and math.prod(type.shape) <= _MOST_SHOWN)

    def showing(self, name: str, loops: tuple[ast.For, ...], value: str | None = None) -> str:
        """Writes a store of a variable, or of a value of its shape, to a new buffer that has a place for each trip."""
        type = self.type_of(name) or Assigned(0, name, INT, ())  # a loop's index
        plain = {POINTER: f"tl.load({name})", DESCRIPTOR: f"{name}.load({[0] * len(type.shape)})"}.get(type.kind, name)
        value = value or (f"{plain}.to(tl.float32)" if "float8" in type.dtype else plain)
        form = "tl.store" if type.layout else self.choices.pick(_WRITES)
        if form.startswith("descriptor") and _fits_a_descriptor(type.shape):
            return self._through_a_descriptor(form, value, type.shape, loops)
        place = self.own_place(self.add_argument("seen", "*fp32"), type.shape, loops)
        return (
            f"{form}({place}, ({value}).to(tl.float32))" if form == "tl.atomic_add" else f"tl.store({place}, {value})"
        )

    def _through_a_descriptor(self, form: str, value: str, shape: tuple[int, ...], loops: tuple[ast.For, ...]) -> str:
        write = form.replace("descriptor", self._descriptor(self.add_argument("seen", "*fp32"), shape))
        return f"{write}([{shape[0]} * tl.cast({self._slot(loops) or 0}, tl.int32), 0], ({value}).to(tl.float32))"

    def _descriptor(self, buffer: str, shape: tuple[int, ...]) -> str:
        """Makes one at the kernel's start, over eight tiles."""
        rows, columns = shape
        sizes = f"[{8 * rows}, {columns}], [{columns}, 1], [{rows}, {columns}]"
        self.prologue += code(f"{buffer}_tiles = tl.make_tensor_descriptor({buffer}, {sizes})")
        return f"{buffer}_tiles"

    def _slot(self, loops: tuple[ast.For, ...]) -> str:
        parts = [f"{3**depth} * {self.trip(loop)}".removeprefix("1 * ") for depth, loop in enumerate(loops[::-1])]
        if "program_id" in self._text:
            return f"({' + '.join(parts) or 0}) & 3 | (tl.program_id(0) & 1) << 2"
        return f"({' + '.join(parts)}) & 7" if parts else ""

    def own_place(self, buffer: str, shape: tuple[int, ...], loops: tuple[ast.For, ...]) -> str:
        """Writes the addresses of a tile in a buffer that has a place for each trip."""
        size, slot = math.prod(shape), self._slot(loops)
        stride = 2 if 1 < size <= _MOST_SHOWN // 2 and self.choices.percent(25) else 1  # which gives another layout
        start = f" + {size * stride} * ({slot})" if slot else ""
        return f"{buffer}{start}{_offsets(shape, stride)}"


class _Substituted(ast.NodeTransformer):
    def __init__(self, values: dict[str, ast.expr]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> Any:
        if node.id not in self._values:
            return node
        others = {name: value for name, value in self._values.items() if name != node.id}
        return _Substituted(others).visit(copy.deepcopy(self._values[node.id]))


def _fits_a_descriptor(shape: tuple[int, ...]) -> bool:
    return len(shape) == 2 and shape[1] >= _LEAST_DESCRIPTOR_ROW


def _offsets(shape: tuple[int, ...], stride: int = 1) -> str:
    """Writes what to add to a pointer for a tile of this shape."""
    terms = []
    for axis, size in enumerate(shape):
        spread = f"[{', '.join(':' if each == axis else 'None' for each in range(len(shape)))}]" if shape[1:] else ""
        terms.append(f" + tl.arange(0, {size}){spread} * {stride * math.prod(shape[axis + 1 :])}".removesuffix(" * 1"))
    return "".join(terms)


class Site(NamedTuple):
    point: int
    name: str
    weight: int


def flow_edit(
    names: Callable[[Body, Point], Iterable[str]],
) -> Callable[[Callable[[Body, Point, str], None]], Edit[Source, str]]:
    """Makes an edit of a function that changes a body. `names` gives its sites at one point, such as variables."""

    def sites(source: Source) -> Iterator[Site]:
        body = Body(source)
        for at, point in enumerate(body.points()):
            for name in names(body, point):
                yield Site(at, name, (1 + len(point.loops)) * (_CARRIED_WEIGHT if name in body.carried else 1))

    def added(change: Callable[[Body, Point, str], None]) -> Edit[Source, str]:
        @wraps(change)
        def edit(source: Source, site: Site) -> str:
            body = Body(source)
            change(body, body.points()[site.point], site.name)
            body.kernel.body[:0] = body.prologue
            return unparse(ast.fix_missing_locations(body.tree))

        return EDITS.add(sites, lambda site: site.weight)(edit)

    return added


def once_if(holds: object) -> list[str]:
    """Gives the one site of an edit that needs no name."""
    return [""] if holds else []
