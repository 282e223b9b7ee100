"""Python as people write it. The front end must read it right, and most of it leaves no trace in the IR."""

from collections.abc import Callable
from typing import NamedTuple

from ttfuzz.numerics import casts
from ttfuzz.numerics.allowed import Allowed
from ttfuzz.numerics.dtypes import BOOL
from ttfuzz.program.op import FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops.common import INDEX, movable, of_kind
from ttfuzz.program.spec import Type

_CLOSURE = """def choosing(at):
    AT = tl.constexpr(at)

    @triton.jit
    def choose(first, second):
        return (first, second)[AT]

    return choose


choose_0, choose_1 = choosing(0), choosing(1)"""
_AGGREGATE = """@tl.core._aggregate
class Pair:
    first: tl.tensor
    second: tl.tensor

    @triton.constexpr_function
    def __init__(self, first, second):
        self.first, self.second = first, second

    @triton.jit
    def swapped(self):
        return Pair(self.second, self.first)"""


class _Form(NamedTuple):
    """Takes the value that it must give, and another of the same type. Its last line is an expression."""

    text: str | Callable[[Line, str, str], str]
    trial: str = "pass"


def _by_default(line: Line, wanted: str, other: str) -> str:
    body = ("if is_second:", "    return second", "else:", "    return first")
    function = line.helper("one_of", "first, second, is_second: tl.constexpr = False", *body)
    calls = (f"{wanted}, {other}", f"{other}, {wanted}, True", f"second={wanted}, is_second=True, first={other}")
    return f"{function}({calls[line.attrs['way'] % len(calls)]})"


def _starred(line: Line, wanted: str, other: str) -> str:
    return f"{line.helper('middle', 'first, second, third', 'return second')}({other}, *({wanted}, {other}))"


def _returned(line: Line, wanted: str, other: str) -> str:
    function = line.helper("swapped", "pair", "first, second = pair", "return second, first")
    return f"{function}(({other}, {wanted}))[0]"


def _in_a_closure(line: Line, wanted: str, other: str) -> str:
    line.define("choosing", _CLOSURE)
    return f"choose_1({other}, {wanted})" if line.attrs["way"] % 2 else f"choose_0({wanted}, {other})"


def _in_an_aggregate(line: Line, wanted: str, other: str) -> str:
    line.define("Pair", _AGGREGATE)
    return f"Pair({other}, {wanted}).swapped().first" if line.attrs["way"] % 2 else f"Pair({other}, {wanted}).second"


#: Their names are stored in corpora. `{x}`, `{y}` and `{z}` are fresh names, and `{two}` is an argument that holds 2.
_FORMS = {
    "unpacked": _Form("{x}, {y} = {other}, {wanted}\n{y}"),
    "nested": _Form("{x} = (({other}, {wanted}), {other})\n({z}, {y}), {z} = {x}\n{y}"),
    "from_the_end": _Form("({wanted}, {other}, {other})[-3]", "(v, v)[-2]"),
    "sliced": _Form("({other}, {other}, {wanted}, {other})[::2][1]", "(v, v)[::2][0]"),
    "joined": _Form("(({other},) + ({wanted}, {other}))[1]", "(v,) + (v,)"),
    "comprehension": _Form("[({other}, {wanted})[{x}] for {x} in (1, 0)][0]", "[v for _ in (0, 1)]"),
    "filtered": _Form("[({other}, {wanted})[{x}] for {x} in (0, 1) if {x}][0]", "[v for i in (0, 1) if i]"),
    "constexpr_branch": _Form("{x}: tl.constexpr = 3\n{wanted} if {x} > 2 and not {x} == 4 else {other}"),
    "swapped_in_a_loop": _Form("{x}, {y} = {wanted}, {other}\nfor {z} in range({two}):\n    {x}, {y} = {y}, {x}\n{x}"),
    "carried_tuple": _Form("{x} = ({wanted}, {other})\nfor {z} in range({two}):\n    {x} = ({x}[1], {x}[0])\n{x}[0]"),
    "alias_in_a_loop": _Form("{x} = {other}\n{y} = {x}\nfor {z} in range({two}):\n    {x}, {y} = {y}, {wanted}\n{x}"),
    "alias_in_a_branch": _Form("{x} = {other}\n{y} = {x}\nif {two} > 0:\n    {y} = {wanted}\n{y}"),
    "default_arguments": _Form(_by_default),
    "starred": _Form(_starred),
    "returned": _Form(_returned),
    "closure": _Form(_in_a_closure),
    "aggregate": _Form(_in_an_aggregate, "tl.core._aggregate"),
}


def _build_choice(site: Site) -> None:
    form = site.pick("form", [name for name in _FORMS if site.builder.supports(f"python {name}")])
    if callable(text := _FORMS[form].text):
        site.pick("way", range(6))
    elif "{two}" in text:
        site.scalar("two", 2)
    site.operand(site.type)
    site.operand(site.type)


def _choice_text(line: Line) -> str:
    (wanted, other), text = line.args, _FORMS[line.attrs["form"]].text
    if callable(text):
        return text(line, wanted, other)
    names = {key: line.name("item") for key in "xyz"}
    *statements, expression = text.format(wanted=wanted, other=other, **line.params, **names).splitlines()
    for each in statements:
        line.write(each)
    return expression


def _truth_text(line: Line) -> None:
    (result,), (number,) = line.results, line.args
    line.write(f"{result} = tl.full([], False, tl.int1)")
    with line.indented(f"if {number}:"):
        line.write(f"{result} = tl.full([], True, tl.int1)")


def _truth_meaning(step: Step) -> Allowed:
    step.decide(truth := casts.cast(step.args[0], BOOL))
    return truth


OPS = [
    Op(
        name="python",
        weight=3,
        yields=of_kind(movable),
        build=_build_choice,
        text=_choice_text,
        meaning=lambda step: step.args[0],
        trials={f"python {name}": FeatureTest(form.trial) for name, form in _FORMS.items()},
    ),
    Op(
        name="truth",
        weight=3,
        yields=lambda builder, type: type == Type("i1"),
        build=lambda site: site.operand(INDEX, INDEX, *map(Type, ("i8", "u32", "i64", "fp32"))),
        text=_truth_text,
        meaning=_truth_meaning,
    ),
]
