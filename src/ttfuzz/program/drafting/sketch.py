"""The notation of idioms. Each op that one names may come out as a near miss of itself."""

from collections.abc import Callable, Sequence
from itertools import count

from ttfuzz.choices import Choices
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.drafting.palette import is_supported
from ttfuzz.program.edits import EDITS, Editing
from ttfuzz.program.languages import ops_of
from ttfuzz.program.ops.access import FIRST_LOOP, PLAIN_ACCESS, role_of
from ttfuzz.program.ops.common import INDEX
from ttfuzz.program.spec import Attr, Node, ProgramSpec, Region, Shape, Type, Value

#: Raw inputs are the generator's choices, so the order of these is fixed.
_NEAR_MISSES = ("swap_sibling", "swap_sibling", "swap_operands", "forget_attribute", "second use", "hide_origin")
_MISS_PERCENTS = (0, 0, 5, 10, 20)  # of one program's ops


class Sketch:
    def __init__(self, choices: Choices, capabilities: Capabilities) -> None:
        self.choices = choices
        self.capabilities = capabilities
        self.nodes: list[Node] = []
        self._ids = count()
        self._indices: list[Value] = []  # of the enclosing loops
        styles = ("", "", "", "descriptor_", "descriptor_", "descriptor_", "block_")
        self._styles = [each for each in styles if self.has(f"{each}load")]
        self._style = choices.pick(self._styles)
        self.options: dict[str, Attr] = {"num_warps": choices.pick((4, 4, 8))} if choices.percent(85) else {}
        self.heights: Shape = (64, 64, 128, 128, 32, 16)  # of a product's tile
        self._specialised_depth: int | None = None
        self._miss_percent = choices.pick(_MISS_PERCENTS)

    def has(self, name: str) -> bool:
        op = ops_of(self.capabilities.language).get(name)
        return bool(op and is_supported(op, self.capabilities))

    def specialise(self, depth: int) -> None:
        """Has the loops this deep split into warps that load and warps that compute, with what that takes."""
        self._specialised_depth, self.heights = depth, (128, 128, 128, 64)
        self._styles = [each for each in self._styles if each == "descriptor_"] or self._styles
        self._style, self.options = self._styles[0], {"num_warps": self.choices.pick((4, 4, 4, 8))}

    @property
    def loop(self) -> str:
        """Returns the attribute for the role of the innermost loop's index."""
        return role_of(FIRST_LOOP + len(self._indices) - 1)

    def op(self, name: str, type: Type, *args: Value, **attrs: Attr) -> Value:
        miss = self.choices.pick(_NEAR_MISSES) if self.choices.percent(self._miss_percent) else ""
        result = self._node(name, type, *args, **attrs)
        if miss in EDITS:
            self._edit_last_node(miss, args)
            return self.nodes[-1].results[0]
        if miss:
            self.store(result)
        return result

    def _edit_last_node(self, name: str, operands: tuple[Value, ...] = ()) -> None:
        target, main = self.capabilities.target, Region(operands, (self.nodes.pop(),))
        draft = ProgramSpec(target, {}, (1, 1, 1), 0, main, self.capabilities.language)
        edited = next(EDITS[name].walk(Editing(draft, self.choices, {target: self.capabilities})), lambda: draft)()
        self.nodes += edited.main.body
        next(self._ids)  # the edit may have taken it

    def _node(self, name: str, type: Type, *args: Value, **attrs: Attr) -> Value:
        self.nodes.append(Node(name, (result := Value(next(self._ids), type),), tuple(arg.id for arg in args), attrs))
        return result

    def like(self, name: str, *args: Value) -> Value:
        return self.op(name, args[0].type, *args)

    def cast(self, value: Value, dtype: str) -> Value:
        if value.type.dtype == dtype:
            return value
        return self.op("cast", value.type.with_dtype(dtype), value, rounding=None)

    def zeros(self, type: Type) -> Value:
        return self.op("constant", type, value="0.0" if type.element.is_float else "0")

    def initial(self, type: Type) -> Value:
        if self.choices.percent(50):
            return self.zeros(type)
        return self.op(self.choices.pick(("constant", "constant", "load")), type)

    def rows(self) -> Type:
        """Chooses a tile of a few long rows."""
        dtype = self.choices.pick(("fp32", "fp32", "fp32", "fp16", "bf16", "i32"))
        return Type(dtype, (self.choices.pick((4, 8, 16, 32, 1)), self.choices.pick((32, 64, 128, 128, 256))))

    def reduce(self, kind: str, value: Value, axis: int) -> Value:
        shape = value.type.shape[:axis] + value.type.shape[axis + 1 :]
        return self.op(
            f"reduce_{kind}", value.type.with_shape(shape), value, axis=axis, keep_dims=False, all_axes=False
        )

    def expand(self, value: Value, axis: int) -> Value:
        shape = (*value.type.shape[:axis], 1, *value.type.shape[axis:])
        return self.op("expand_dims", value.type.with_shape(shape), value, axis=axis)

    def load(self, type: Type, *args: Value, **attrs: Attr) -> Value:
        name, plain = self._access("load", type)
        return self.op("load" if args else name, type, *args, **plain | attrs)

    def store(self, value: Value, name: str | None = None) -> None:
        usual, plain = self._access("store", value.type)
        self.statement(name or usual, value, **plain)

    def repeat(self, body: Callable[..., Sequence[Value] | None], *initial: Value, **attrs: Attr) -> tuple[Value, ...]:
        outer, self.nodes = self.nodes, []
        params = tuple(Value(next(self._ids), type) for type in (INDEX, *(each.type for each in initial)))
        self._indices.append(params[0])
        yielded = list(body(*params[1:]) or ())
        yields = tuple(each.id for each in yielded)
        self._indices.pop()
        region, self.nodes = Region(params, tuple(self.nodes), yields), outer
        results = tuple(Value(next(self._ids), each.type) for each in initial)
        attrs = {"carried": len(initial) - 1, "static": False, **attrs}
        if self._specialised_depth is not None:
            attrs["warp_specialize"] = len(self._indices) == self._specialised_depth
        self.nodes.append(Node("for", results, tuple(each.id for each in initial), attrs, regions=(region,)))
        if len({each.type for each in yielded[-2:]}) == 1 and self.choices.percent(2 * self._miss_percent):
            self._edit_last_node("swap_yields")
        return results

    def branch(self, condition: Value, first: Callable[[], Value], second: Callable[[], Value]) -> Value:
        outer, regions = self.nodes, []
        for body in (first, second):
            self.nodes = []
            yielded = body()
            regions.append(Region((), tuple(self.nodes), (yielded.id,)))
        self.nodes, result = outer, Value(next(self._ids), yielded.type)
        attrs: dict[str, Attr] = {"never": False, "carried": 0}
        self.nodes.append(Node("if", (result,), (condition.id,), attrs, regions=tuple(regions)))
        return result

    def unreached(self, body: Callable[[], object]) -> None:
        """Adds a branch that is never taken, which the compiler cannot tell."""
        outer, self.nodes = self.nodes, []
        body()
        region, self.nodes = Region(body=tuple(self.nodes)), outer
        self.nodes.append(Node("if", attrs={"never": True, "has_else": False}, regions=(region,)))

    def statement(self, name: str, *args: Value, **attrs: Attr) -> None:
        self.nodes.append(Node(name, args=tuple(each.id for each in args), attrs=attrs))

    @property
    def index(self) -> Value:
        """Gives that of the innermost loop."""
        return self._indices[-1]

    def condition(self) -> Value:
        """Inside a loop it tests the index."""
        scalar = (
            self._indices[-1] if self._indices else self._node(self.choices.pick(("argument", "program_id")), INDEX)
        )
        return self._node("compare_with", Type("i1"), scalar, literal=self.choices.pick((0, 0, 1, 2)))

    def _access(self, verb: str, type: Type) -> tuple[str, dict[str, Attr]]:
        style = self.choices.pick(self._styles) if self.choices.percent(15) else self._style
        is_wide = type.rank and type.shape[-1] * type.element.bits >= 128
        plain = {} if self.choices.percent(15) else PLAIN_ACCESS
        order = {"order": tuple(range(type.rank))} if self.choices.percent(75) else {}
        return (style if is_wide else "") + verb, {**plain, **order}
