"""Edits of loops and their ranges."""

import ast
import copy

from ttfuzz.source.flow.body import Body, Point, code, expression, flow_edit, index_of, once_if, range_of, target_of

#: In units of the loop's own step, with `n` for 3 and `wide` for a 64-bit 3.
_RANGES = (
    *(("0", "n - 3", "1"), ("n", "0", "1"), ("0", "n - 2", "1"), ("0", "n - 1", "1"), ("0", "n + 4", "1")),
    *(("n", "0", "-1"), ("1", "n + 4", "2"), ("-2", "n", "1"), ("0", "2 * n", "n"), ("0", "1", "1"), ("0", "4", "1")),
    *(("0", "outer", "1"), ("outer", "n", "1"), ("0", "loaded", "1"), ("loaded", "n", "1")),
    *(("0", "n.to(tl.int64)", "1"), ("0", "(n + 1).to(tl.int16)", "1"), ("-n * 2**29", "n * 2**29", "2**29")),
    *(("0", "wide", "1"), ("wide - 3", "wide", "1"), ("n - 3", "n", "1")),
    *(("0", "2", "1"), ("0", "20", "1"), ("4", "0", "-1"), ("1", "8", "3"), ("wide", "2 * wide", "1")),
    *(("0", "dwindling", "1"), ("dwindling", "n", "1")),
)
_BLOCK, _IN_BLOCKS_PERCENT = 16, 40  # most real loops step by the size of a block


def _counted(body: Body, point: Point) -> list[str]:
    return once_if(range_of(point.statement))


def _change_range(body: Body, point: Point) -> None:
    loop = point.block[point.at]
    assert isinstance(loop, ast.For)
    assert isinstance(loop.iter, ast.Call)
    three, step = body.three(), (range_of(loop) or "1")[-1]
    # A bound must not overflow, since the result of that is nobody's promise.
    is_huge = "2 ** 29" in step
    bounds = body.choices.pick([each for each in _RANGES if step == "1" or "2**29" not in each[2]])
    step = "1" if is_huge else step
    outer = body.trip(point.loops[-1]) if point.loops else f"{three} - 2"
    names = {"n": three, "outer": f"({outer})"}
    if "wide" in bounds:
        names["wide"] = body.add_argument("wide", "i64")
    if "loaded" in bounds:
        place = body.choices.pick((f"({outer} & 7)", f"{three} - 1"))
        names["loaded"] = f"(tl.load({body.add_argument('bound', '*i32')} + {place}) & 3)"
    if "dwindling" in bounds:
        names["dwindling"] = left = body.fresh("left")
        if point.loops:
            point.loops[-1].body += code(f"{left} -= 1")
        body.before(point.loops[-1] if point.loops else loop).insert(f"{left} = {three} - 1")
    trees = [expression(each if step == "1" else f"({each}) * ({step})") for each in bounds]
    for node in (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)):
        node.id = names.get(node.id, node.id)
    loop.iter.args = [expression(ast.unparse(each)) for each in trees]
    if step == "1" and "2**29" not in bounds[2] and body.choices.percent(_IN_BLOCKS_PERCENT):
        index, loop.target = index_of(loop), ast.Name(offset := body.fresh("offset"), ast.Store())
        loop.iter.args = [expression(f"{_BLOCK} * ({ast.unparse(each)})") for each in trees]
        loop.body[:0] = code(f"{index} = {offset} // {_BLOCK}")


@flow_edit(_counted)
def other_range(body: Body, point: Point, _: str) -> None:
    _change_range(body, point)


@flow_edit(_counted)
def second_loop(body: Body, point: Point, _: str) -> None:
    point.block.insert(point.at, copy.deepcopy(point.block[point.at]))
    if body.choices.percent(60):
        _change_range(body, point._replace(at=point.at + body.choices.percent(75)))


def _may_repeat(body: Body, point: Point) -> list[str]:
    """A variable that it would set first is not known after a loop."""
    name = target_of(point.statement)
    return once_if(name in point.known if name else isinstance(point.statement, ast.For | ast.Expr | ast.If))


@flow_edit(_may_repeat)
def outer_loop(body: Body, point: Point, _: str) -> None:
    stop = body.choices.pick(("2", "{} - 1", "{} - 1", "{} - 3")).format(body.three())
    option = body.choices.pick(("", "", ", flatten=True", ", flatten=True", ", num_stages=3"))
    bounds = body.choices.pick((f"{stop}, 1", f"{_BLOCK} * ({stop}), {_BLOCK}"))
    (loop,) = code(f"for {body.fresh('trip')} in tl.range(0, {bounds}{option}):\n    pass")
    assert isinstance(loop, ast.For)
    loop.body, point.block[point.at] = [point.block[point.at]], loop


@flow_edit(lambda body, point: once_if((range_of(point.statement) or "-")[-1].isdecimal()))
def while_loop(body: Body, point: Point, _: str) -> None:
    loop = point.block[point.at]
    assert isinstance(loop, ast.For)
    index, (start, stop, step) = index_of(loop), range_of(loop) or ("", "", "")
    repeated = ast.While(expression(f"{index} < {stop}"), [*loop.body, *code(f"{index} += {step}")], [])
    point.block[point.at : point.at + 1] = [
        *code(f"{index} = tl.cast({start}, ({stop} + {body.three()}).dtype)"),
        repeated,
    ]
