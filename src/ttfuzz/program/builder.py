"""The one way in which programs come to be. Whatever it builds is valid.

It works backwards, from each statement to the values that the statement needs, so little is dead
code. It can also replay drafts, which is all that mutators need: they edit freely and rebuild.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import count

from ttfuzz.choices import Choices
from ttfuzz.program.capabilities import Capabilities
from ttfuzz.program.context import Context, Nesting, Scope
from ttfuzz.program.drafting.adapters import adapt
from ttfuzz.program.drafting.fitting import fitted
from ttfuzz.program.drafting.palette import Palette, draw_palette, is_supported
from ttfuzz.program.drafting.tidy import tidy
from ttfuzz.program.languages import ops_of
from ttfuzz.program.op import Op
from ttfuzz.program.ops.common import bit_patterns
from ttfuzz.program.site import EXTENTS, MOST_RANK, Site
from ttfuzz.program.spec import Attr, Buffer, Node, ProgramSpec, Region, Shape, Type, Value

MOST_ELEMENTS = 2**14
MOST_ELEMENTS_PER_THREAD = 128
_RANKS = (1, *[2] * 10, 1, 1, 1, 1, 1, 3, 3, 3, 0, 0, 4)
_GRIDS = ((1, 1, 1), (2, 1, 1), (3, 1, 1), (2, 1, 1), (2, 2, 1), (1, 3, 1), (2, 1, 2))
_NO_ID = -1


@lru_cache(maxsize=2**12)
def _fits(shape: Shape, threads: int) -> bool:
    most = min(MOST_ELEMENTS, MOST_ELEMENTS_PER_THREAD * threads)
    return len(shape) <= MOST_RANK and all(extent in EXTENTS for extent in shape) and math.prod(shape) <= most


class Builder(Context):
    def __init__(
        self,
        choices: Choices,
        capabilities: Capabilities,
        palette: Palette,
        options: Mapping[str, Attr],
        grid: tuple[int, int, int],
        fuel: int,
    ) -> None:
        super().__init__(choices, capabilities, options, grid)
        self.palette = palette
        self.ops = ops_of(capabilities.language)
        self._fuel = fuel  # how many more inner nodes may be invented
        self._depth = 0  # of the expression being invented
        self._integer_weights: Mapping[str, int] = {}  # of the only ops that integers are invented from, if any
        self._ids = count()
        self._unused: set[int] = set()
        self._replayed: dict[int, Value] = {}  # by the id in the draft

    def allows(self, type: Type) -> bool:
        return (
            _fits(type.shape, self.threads)
            and type.dtype.removeprefix("*") in self.capabilities.dtypes
            and type.dtype != "*i1"  # Triton reads it as a pointer to bytes
            and ("pointer" in self.ops or not type.element.is_pointer)
        )

    def any_type(self) -> Type:
        values = [value for value in self._visible_values() if not value.type.element.is_pointer]
        if values and self.choices.percent(35):
            return self.choices.pick(values).type
        shape = [self.choices.pick(self.palette.extents) for _ in range(self.choices.pick(_RANKS))]
        dtype = self.choices.pick(self.palette.dtypes)
        while not self.allows(Type(dtype, tuple(shape))):
            shape[shape.index(max(shape))] //= 2
        return Type(dtype, tuple(shape))

    def visible(self, drafted_id: int) -> Value | None:
        value = self._replayed.get(drafted_id)
        for scope in reversed(self._scopes) if value else ():
            if value and value.id in scope.values:
                return value
            if value and value.type.shape and scope.nesting.sees_only_scalars:
                break
        return None

    def obtain(
        self, types: Sequence[Type], drafted_id: int | None = None, *, reuse: bool = True, suggested: Node | None = None
    ) -> Value:
        value = None if drafted_id is None else self.visible(drafted_id)
        if value is None or value.type not in types:
            types = [type for type in types if self.allows(type)]
            value = (
                (value and adapt(self, value, types))
                or (reuse and (not suggested or self.choices.percent(4)) and self._reuse(types))
                or self._invent(types, suggested)
            )
        self._unused.discard(value.id)
        return value

    @contextmanager
    def inventing_from(self, weights: Mapping[str, int]) -> Iterator[None]:
        usual = self._integer_weights, self._fuel, self._depth
        if not self._integer_weights:
            self._fuel, self._depth = 1 + self.choices.below(6), 0
        self._integer_weights = {
            name: weights[name]
            for name, op in self.ops.items()
            if name in weights and is_supported(op, self.capabilities)
        }
        yield
        self._integer_weights, self._fuel, self._depth = usual

    def apply(self, op: str, type: Type, *args: Value, **attrs: Attr) -> Value:
        aliases = tuple(-2 - arg.id for arg in args)  # drafts use no negative ids
        self._replayed.update(zip(aliases, args, strict=True))
        return self._add(self.ops[op], Node(op, (Value(_NO_ID, type),), aliases, attrs))[0]

    def statement(self) -> None:
        factors = self.palette.op_factors
        ops = [
            op for op in self.ops.values() if op.stands_alone and factors[op.name] and (self._fuel > 0 or op.has_effect)
        ]
        op = self.choices.weighted(ops, [op.stands_alone(self) * factors[op.name] for op in ops if op.stands_alone])
        self._fuel -= 1
        self._add(op, Node(op.name))

    def replay(self, draft: Node) -> None:
        """Adds the valid node nearest to the draft, or nothing if its op cannot be used here."""
        op = self.ops.get(draft.op)
        if op is None or not is_supported(op, self.capabilities):
            return
        if draft.results:
            usable = self.allows(draft.results[0].type) and self._can_yield(op, draft.results[0].type)
        else:
            usable = bool(op.stands_alone and op.stands_alone(self))
        if usable:
            self._replayed.update(zip((value.id for value in draft.results), self._add(op, draft), strict=False))

    def region(self, params: Sequence[Type], yields: Sequence[Type], nesting: Nesting, draft: Region | None) -> Region:
        self._scopes.append(Scope(nesting))
        depth, self._depth, threads = self._depth, 0, self.threads
        self.threads = nesting.warps * self.capabilities.warp_size or threads
        values = self._define(params)
        if draft is None:
            yielded = [self.obtain([type], reuse=self.choices.percent(10)) for type in yields]
            if not yields or (self.choices.percent(20) and not self._integer_weights):
                self.statement()
        else:
            self._replayed.update(zip((value.id for value in draft.params), values, strict=False))
            for node in draft.body:
                self.replay(node)
            drafted = iter(draft.yields)
            yielded = [self.obtain([type], next(drafted, None), reuse=False) for type in yields]
        self._depth, self.threads = depth, threads
        return Region(values, tuple(self._scopes.pop().nodes), tuple(value.id for value in yielded))

    def finish(self, data_seed: int) -> ProgramSpec:
        def has_output() -> bool:
            nodes = Region(body=tuple(self._scopes[0].nodes)).walk()
            params = (each for node in nodes for each in node.params.values())
            return any(isinstance(param, Buffer) and param.written for param in params)

        while not has_output():
            self.statement()
        main = tidy(Region(body=tuple(self._scopes[0].nodes)), self.ops)
        spec = ProgramSpec(
            self.capabilities.target, self.options, self.grid, data_seed, main, self.capabilities.language
        )
        return fitted(spec, masks_everything=self.capabilities.masks_everything)

    def _visible_values(self) -> list[Value]:
        values: list[Value] = []
        for scope in self._scopes:
            if scope.nesting.sees_only_scalars:
                values = [value for value in values if not value.type.shape]
            values += scope.values.values()
        return values

    def _can_yield(self, op: Op, type: Type) -> bool:
        return bool(op.yields and op.yields(self, type))

    def _reuse(self, types: Sequence[Type]) -> Value | None:
        wanted = set(types)
        fitting = [value for value in self._visible_values() if value.type in wanted]
        unused = [value for value in fitting if value.id in self._unused]
        if unused and self.choices.percent(65):
            return self.choices.pick(unused)
        return self.choices.pick(fitting) if fitting and self.choices.percent(20) else None

    def _invent(self, types: Sequence[Type], suggested: Node | None) -> Value:
        integers = [each for each in types if self._integer_weights and bit_patterns(each.element)]
        type = self.choices.weighted(integers or types, [self.palette.affinity(type) for type in integers or types])
        factors = self.palette.op_factors

        def weight(op: Op) -> int:
            return self._integer_weights.get(op.name, 0) if integers else op.weight * factors[op.name]

        if suggested and self._can_yield(self.ops[suggested.op], type) and not self.choices.percent(8):
            return self._add(self.ops[suggested.op], Node(suggested.op, (Value(_NO_ID, type),), attrs=suggested.attrs))[
                0
            ]

        def able(wanted: Callable[[Op], bool]) -> list[Op]:
            return [op for op in self.ops.values() if weight(op) and wanted(op) and self._can_yield(op, type)]

        goes_on = self._fuel > 0 and self.choices.percent(max(92 - 22 * self._depth, 20))
        ops = (goes_on and able(lambda op: not op.is_leaf)) or able(lambda op: op.is_leaf)
        op = self.choices.weighted(ops, list(map(weight, ops)))
        self._fuel -= not op.is_leaf
        self._depth += 1
        value = self._add(op, Node(op.name, (Value(_NO_ID, type),)))[0]
        self._depth -= 1
        return value

    def _add(self, op: Op, draft: Node) -> tuple[Value, ...]:
        site = Site(self, draft)
        op.build(site)
        results = self._define(site.result_types)
        args = tuple(value.id for value in site.args)
        self._scopes[-1].nodes.append(Node(op.name, results, args, site.attrs, site.params, tuple(site.regions)))
        return results

    def _define(self, types: Sequence[Type]) -> tuple[Value, ...]:
        values = tuple(Value(next(self._ids), type) for type in types)
        self._scopes[-1].values.update((value.id, value) for value in values)
        self._unused.update(value.id for value in values)
        return values


def draw_grid(choices: Choices) -> tuple[int, int, int]:
    return choices.pick(_GRIDS)


def _settle_options(choices: Choices, capabilities: Capabilities, drafted: Mapping[str, Attr]) -> dict[str, Attr]:
    options = {
        name: drafted[name] if name in drafted and drafted[name] in values else choices.pick(values)
        for name, values in capabilities.options.items()
    }
    if options.get("debug") and "sanitize_overflow" in options:
        options["sanitize_overflow"] = False  # together they would trap where integers wrap
    if "fpsan_homomorphic_casts" in options and options.get("instrumentation_mode") != "fpsan":
        options["fpsan_homomorphic_casts"] = None
    return options


def build(choices: Choices, capabilities: Capabilities) -> ProgramSpec:
    """Draws a new program."""
    fuel, statements = 2 + choices.below(12), choices.pick((1, 1, 1, 2, 2, 3))
    options, grid = _settle_options(choices, capabilities, {}), draw_grid(choices)
    builder = Builder(choices, capabilities, draw_palette(choices, capabilities), options, grid, fuel)
    for _ in range(statements):
        builder.statement()
    return builder.finish(choices.below(2**16))


def rebuild(draft: ProgramSpec, choices: Choices, capabilities: Capabilities, fuel: int = 2) -> ProgramSpec:
    """Returns the valid program that is nearest to `draft` on this target, which may be `draft` itself."""
    options = _settle_options(choices, capabilities, draft.options)
    palette = draw_palette(choices, capabilities, draft.types.values())
    builder = Builder(choices, capabilities, palette, options, draft.grid, fuel)
    for node in draft.main.body:
        builder.replay(node)
    return builder.finish(draft.data_seed)
