"""One node under construction, as an op's type rule sees it.

A site may start from a draft: an existing node, perhaps edited or half empty. Every answer keeps
what the draft has if that is still allowed, and draws anew if not. So one type rule generates a
node, repairs a mutated one, and leaves a valid one as it is.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from ttfuzz.program.context import Context, Nesting
from ttfuzz.program.spec import Attr, Buffer, Node, Param, Region, Scalar, Type, Value

BUFFER = "x"  # the key of a node's first buffer
EXTENTS = tuple(2**power for power in range(11))
MOST_RANK = 4
MOST_NODES = 80
AttrValue = TypeVar("AttrValue", bound=Attr)


class Site:
    def __init__(self, builder: Context, draft: Node) -> None:
        self.builder = builder
        self.capabilities = builder.capabilities
        self.result_types = [value.type for value in draft.results[:1]]
        self.args: list[Value] = []
        self.attrs: dict[str, Attr] = {}
        self.params: dict[str, Param] = {}
        self.regions: list[Region] = []
        self._draft = draft

    @property
    def type(self) -> Type:
        """Gives the type that the node must yield. A statement has none."""
        return self.result_types[0]

    def pick(self, name: str, options: Sequence[AttrValue]) -> AttrValue:
        """Draws an attribute. Put the simplest option first; repeat an option to weight it."""
        if name in self._draft.attrs and self._draft.attrs[name] in options:
            value = options[options.index(self._draft.attrs[name])]
        else:
            value = self.builder.choices.pick(options)
        self.attrs[name] = value
        return value

    def fix(self, **attrs: Attr) -> None:
        """Decides what later picks and flags of these names give, where their options allow it."""
        self._draft = replace(self._draft, attrs={**self._draft.attrs, **attrs})

    def flag(self, name: str, percent: int = 50) -> bool:
        value = self.attrs.get(name, self._draft.attrs.get(name))
        if not isinstance(value, bool):
            value = self.builder.choices.percent(percent)
        self.attrs[name] = value
        return value

    def drops_guard(self) -> bool:
        """Code that never runs may be undefined, and the compiler must still get through it."""
        return self.builder.never_runs and self.flag("unguarded", 80)

    def operand(self, *types: Type, suggested: Node | None = None) -> Type:
        """Adds an operand of one of these types, and returns which. A new one is mostly as `suggested`."""
        drafted = self._draft.args[len(self.args) :]
        self.args.append(self.builder.obtain(types, drafted[0] if drafted else None, suggested=suggested))
        return self.args[-1].type

    def optional(self, name: str, percent: int, *types: Type, suggested: Node | None = None) -> bool:
        """May add another operand, which `Line.optional` and `Step.optional` find by its name."""
        if not self.flag(name, percent):
            return False
        self.attrs[f"{name}_at"] = len(self.args)
        self.operand(*types, suggested=suggested)
        return True

    def free_operand(self, dtypes: Sequence[str] = (), fit: Callable[[Type], Type] = lambda type: type) -> Type:
        """Adds an operand of any shape, and of any element type unless `dtypes` are given. `fit` may correct it."""
        drafted = self._draft.args[len(self.args) :]
        value = self.builder.visible(drafted[0]) if drafted else None
        type = value.type if value else self.builder.any_type()
        types = map(type.with_dtype, dtypes) if dtypes and type.dtype not in dtypes else [type]
        return self.operand(*map(fit, types))

    def more_results(self, count: int) -> None:
        """Adds results of any types."""
        drafted = [value.type for value in self._draft.results[1:] if self.builder.allows(value.type)][:count]
        self.result_types += drafted + [self.builder.any_type() for _ in range(count - len(drafted))]

    def region(self, params: Sequence[Type], yields: Sequence[Type], nesting: Nesting) -> None:
        drafted = self._draft.regions[len(self.regions) :]
        self.regions.append(self.builder.region(params, yields, nesting, drafted[0] if drafted else None))

    def buffer(
        self, key: str, dtype: str, size: int, *, written: bool, data: Sequence[str], aligned: bool = False
    ) -> None:
        """Adds a pointer argument that no other node uses. Unless it must be aligned, it mostly is."""
        suffix = "" if key == BUFFER else f"_{key}"
        is_scale = dtype == "u8" and not written and self._draft.attrs.get(f"data{suffix}") == "exponents"
        data = ("exponents",) if is_scale else data  # which only `dot_scaled` asks for
        style, is_small = self.pick(f"data{suffix}", data), not self.flag(f"large{suffix}", 30)
        is_aligned = aligned or not self.flag(f"unaligned{suffix}", 12)
        self.params[key] = Buffer(dtype, size, written, style, is_aligned, is_small)

    def scalar(self, key: str, value: int, dtype: str = "i32") -> None:
        """Adds an integer argument, which the compiler cannot see through."""
        self.params[key] = Scalar(value, not self.flag("unhinted", 25), dtype)
