"""The rules. A profile says which apply and how severe each is."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ttfuzz.review.facts import ARRAY, PROGRAM_ID, RAW_EXP_SUM, RUN_TIME, TILE_LOOP, Call
from ttfuzz.review.flow import Flow, is_constexpr
from ttfuzz.review.results import dtype_in, order_of
from ttfuzz.review.script import Launch, constant
from ttfuzz.store.profile import Profile

Hits = Iterable[tuple[ast.AST, object]]  # a place, and what fills the message's braces
_SIZE = re.compile(
    r"^([mnk]|n_?(el|col|row|tok|item).*|num_?el.*|.*(size|numel|length|len|count|cols|rows))$", re.IGNORECASE
)
_BLOCK = re.compile(r"block(_?size\w*|_?[a-z])?$", re.IGNORECASE)
_SERIAL_ATOMICS = ("atomic_cas", "atomic_or", "atomic_xor", "atomic_and", "atomic_xchg")


class Rule(NamedTuple):
    name: str
    find: Callable[[Flow, Profile], Hits]
    message: str


def _bases(flow: Flow, *kinds: str) -> set[str]:
    return {name for call in flow.calls if call.name.startswith(kinds) for name in call.first.bases}


def _accesses(flow: Flow) -> Iterator[tuple[Call, bool]]:
    """Through plain pointers, each with whether it has a mask. A method of this name is a descriptor's."""
    for call in flow.named("load", "store"):
        is_plain = isinstance(call.node, ast.Call) and flow.script.qualified(call.node.func)
        if is_plain and not call.first.is_block and "boundary_check" not in call.keywords:
            yield call, bool(call.argument(1 if call.name == "load" else 2, "mask"))


def _foreign_calls(flow: Flow, profile: Profile) -> Hits:
    """`math` on constants runs at compile time."""
    return ((node, name) for node, name, is_run_time in flow.foreign if is_run_time or not name.startswith("math."))


def _clobbered(flow: Flow) -> list[str]:
    tuning, read = flow.kernel.tuning, _bases(flow, "load", "atomic_")
    if not tuning or tuning.restored is None:
        return []
    return sorted((_bases(flow, "store", "atomic_") & read) - tuning.restored)


def _unrestored(flow: Flow, profile: Profile) -> Hits:
    tuning = flow.kernel.tuning
    return [(tuning.node, "")] if tuning and tuning.restored == set() and not _clobbered(flow) else []


def _fixed_grids(flow: Flow, profile: Profile) -> Hits:
    tuned = flow.kernel.tuning.names if flow.kernel.tuning else set()
    products = (
        left.tags | right.tags
        for _, op, left, right in flow.operations
        if isinstance(op, ast.Mult) and ARRAY not in left.tags | right.tags
    )
    if not flow.named("num_programs"):
        scaling = {name for tags in products if PROGRAM_ID in tags for name in tags & tuned}
    else:
        scaling = set()
    for launch in (each for each in flow.kernel.launches if isinstance(each.grid, ast.Tuple | ast.List)):
        named = {getattr(node, "id", None) for node in flow.script.sources(launch.grid, launch.scope)}
        if depends_on := sorted(scaling | (tuned & named)):
            yield launch.node, depends_on[0]


def _unmasked(flow: Flow, profile: Profile) -> Hits:
    compared = {
        tag
        for _, op, *operands in flow.operations
        if isinstance(op, ast.cmpop)
        for each in operands
        if ARRAY not in each.tags
        for tag in each.tags
    }
    scalars = [each.arg for each in flow.kernel.parameters if not is_constexpr(flow.script, each)]
    pointers = {
        name
        for call in flow.calls
        if len(call.first.bases) == 1 and call.name in ("load", "store")
        for name in call.first.bases
    }
    size = next((name for name in scalars if name not in pointers and (_SIZE.match(name) or name in compared)), None)
    return (
        (call.node, size)
        for call, is_masked in _accesses(flow)
        if size and not is_masked and call.first.tags & {PROGRAM_ID, TILE_LOOP}
    )


def _run_time_blocks(flow: Flow, profile: Profile) -> Hits:
    sizes = [each for call in flow.named("arange") for each in call.args]
    sizes += [each for call in flow.named("zeros", "full") for each in call.first.items]
    used = {tag for each in sizes if RUN_TIME in each.tags for tag in each.tags}
    parameters = (each for each in flow.kernel.parameters if not is_constexpr(flow.script, each))
    is_declared = flow.script.table("CONSTEXPRS").__contains__
    return (
        (each, each.arg)
        for each in parameters
        if not is_declared(each.arg) and (each.arg in used or _BLOCK.match(each.arg))
    )


def _narrow_reductions(flow: Flow, profile: Profile) -> Hits:
    for call in flow.named("sum", "cumsum", "reduce", "associative_scan"):
        if (dtype := dtype_in(call.keywords.get("dtype")) or call.first.dtype) in ("fp16", "bf16"):
            yield call.node, dtype


def _raw_softmaxes(flow: Flow, profile: Profile) -> Hits:
    return (
        (node, "") for node, op, _, right in flow.operations if isinstance(op, ast.Div) and RAW_EXP_SUM in right.tags
    )


def _repeated_loads(flow: Flow, profile: Profile) -> Hits:
    seen: dict[object, Call] = {}
    for call in flow.calls:
        if call.name.startswith(("store", "atomic_", "debug_barrier")):
            seen = {key: each for key, each in seen.items() if call.args and not each.first.bases & call.first.bases}
        elif (
            call.name == "load"
            and "volatile" not in call.keywords
            and seen.setdefault(call.pointer_key, call) is not call
        ):
            yield call.node, seen[call.pointer_key].node.lineno


def _strided(flow: Flow, profile: Profile) -> Hits:
    """Of several strides that come at run time, one is most likely 1."""
    steps = ((call, call.first.steps) for call, _ in _accesses(flow))
    return (
        (call.node, "")
        for call, kinds in steps
        if kinds and "unit" not in kinds and (len(kinds) == 1 or "unknown" not in kinds)
    )


def _unguarded(flow: Flow, profile: Profile) -> Hits:
    for call, is_masked in _accesses(flow):
        if not is_masked or (call.name == "load" and not call.argument(2, "other")):
            yield call.node, "`other`" if is_masked else "mask"


def _dot_operands(flow: Flow, profile: Profile) -> Hits:
    operands = ((call, each) for call in flow.named("dot") for each in call.args[:2])
    return ((call.node, each.dtype) for call, each in operands if each.dtype not in (None, *profile.dot_dtypes))


def _grid_sizes(launch: Launch) -> list[ast.expr]:
    grid: ast.AST | None = launch.grid.body if isinstance(launch.grid, ast.Lambda) else launch.grid
    if isinstance(grid, ast.FunctionDef):
        grid = next((node.value for node in ast.walk(grid) if isinstance(node, ast.Return)), None)
    return list(grid.elts) if isinstance(grid, ast.Tuple | ast.List) else []


def _grid_numbers(flow: Flow, launch: Launch) -> list[object]:
    return [constant(flow.script.followed(each, launch.scope)) for each in _grid_sizes(launch)]


def _used_atomic_sums(flow: Flow, profile: Profile) -> Hits:
    grids = [set(_grid_numbers(flow, launch)) for launch in flow.kernel.launches]
    is_parallel = any(each != {1} for each in grids) if grids else bool(flow.named("program_id"))
    return ((call.node, "") for call in flow.named("atomic_add") if call.is_used and is_parallel)


def _literal_grids(flow: Flow, profile: Profile) -> Hits:
    for launch in flow.kernel.launches:
        first, *rest = _grid_numbers(flow, launch) or [None]
        if isinstance(first, int) and first > 1 and set(rest) <= {1}:
            yield launch.node, first


def _vector_core_grids(flow: Flow, profile: Profile) -> Hits:
    for launch in flow.kernel.launches if flow.named("dot") else ():
        nodes = flow.script.sources(launch.grid, launch.scope)
        words = {str(getattr(node, field, "")) for node in nodes for field in ("id", "attr", "value")}
        if any("num_vectorcore" in word for word in words) and not any("num_aicore" in word for word in words):
            yield launch.node, ""


def _odd_blocks(flow: Flow, profile: Profile) -> Hits:
    sizes = ((call, size) for call in flow.named("dot") for each in call.args[:2] for size in (each.shape or ())[-2:])
    return (
        (call.node, f"{size} is no multiple of {profile.block_multiple}")
        for call, size in sizes
        if size and size % profile.block_multiple
    )


def _unaligned_depths(flow: Flow, profile: Profile) -> Hits:
    for call in flow.named("dot"):
        depth, bits = (call.first.shape or (None,))[-1], re.search(r"\d+", call.first.dtype or "")
        if depth and bits and (size := depth * int(bits[0]) // 8) % profile.depth_bytes:
            yield call.node, f"{size} bytes, which is no multiple of {profile.depth_bytes}"


def _needless_axes(flow: Flow, profile: Profile) -> Hits:
    axes = {call.first.value for call in flow.named("program_id")}
    for launch in flow.kernel.launches if None not in axes else ():
        numbers = _grid_numbers(flow, launch)
        idle = [axis for axis, number in enumerate(numbers) if number == 1 or axis not in axes]
        yield from ((launch.node, axis) for axis in idle[-1:] if len(numbers) > 1)


def _host_items(nodes: Iterable[ast.AST]) -> Hits:
    loops = (node for node in nodes if isinstance(node, ast.For | ast.While | ast.ListComp | ast.GeneratorExp))
    parts = (part for loop in loops for part in ast.iter_child_nodes(loop) if part is not getattr(loop, "iter", None))
    calls = (node for part in parts for node in ast.walk(part) if isinstance(node, ast.Call))
    return ((call, "") for call in calls if getattr(call.func, "attr", "") == "item" and not call.args)


def _calls(holds: Callable[[Call], object], *names: str) -> Callable[[Flow, Profile], Hits]:
    return lambda flow, profile: ((call.node, call.name) for call in flow.named(*names) if holds(call))


_TABLE = (
    Rule("foreign-call", _foreign_calls, "{} cannot run in a kernel"),
    Rule(
        "autotune-clobbers-input",
        lambda flow, profile: (
            [(flow.kernel.tuning.node, name) for name in _clobbered(flow)] if flow.kernel.tuning else []
        ),
        "{} is read and written, so each trial run changes it; name it in restore_value",
    ),
    Rule(
        "autotune-fixed-grid",
        _fixed_grids,
        "the grid is fixed, yet depends on the tuned {}; make it a function of the configuration",
    ),
    Rule(
        "unmasked-access",
        _unmasked,
        "these offsets depend on the program id and have no mask, though the kernel takes the size {}",
    ),
    Rule("block-size-not-constexpr", _run_time_blocks, "the block size {} is not a tl.constexpr"),
    Rule("narrow-reduction", _narrow_reductions, "this reduces in {}; widen it to fp32 first"),
    Rule("softmax-without-max", _raw_softmaxes, "this softmax does not subtract the maximum, so exp may overflow"),
    Rule("repeated-load", _repeated_loads, "line {} has loaded from this pointer already"),
    Rule("strided-access", _strided, "no axis of this access is contiguous"),
    Rule("autotune-without-restore", _unrestored, "autotune runs the kernel many times, and has no restore_value"),
    Rule("unguarded-access", _unguarded, "this access has no {} and uses no block pointer"),
    Rule("dot-dtype", _dot_operands, "dot does not take {} here"),
    Rule("dot-scaled", _calls(lambda call: True, "dot_scaled"), "{} is not supported here"),
    Rule(
        "permute-int64",
        _calls(lambda call: call.first.dtype in ("i64", "u64"), "permute", "trans"),
        "{} does not take int64 here",
    ),
    Rule("atomic-in-loop", _calls(lambda call: call.in_loop, *_SERIAL_ATOMICS), "{} must not be in a loop here"),
    Rule(
        "atomic-add-result",
        _used_atomic_sums,
        "the result of atomic_add is used in a kernel that runs on several cores",
    ),
    Rule("literal-core-count", _literal_grids, "the grid is the literal {}; ask the device for its core count"),
    Rule(
        "vector-cores-for-dot",
        _vector_core_grids,
        "a kernel with dot needs num_aicore for its grid, not num_vectorcore",
    ),
    Rule(
        "permute-reversal",
        _calls(lambda call: order_of(call) == (2, 1, 0), "permute", "trans"),
        "a 3D {} by (2, 1, 0) may not work here",
    ),
    Rule("matrix-block-size", _odd_blocks, "a matrix block of {}"),
    Rule("k-block-alignment", _unaligned_depths, "the K block has {}"),
    Rule("needless-grid-axis", _needless_axes, "axis {} of this grid is not needed"),
    Rule(
        "item-in-host-loop",
        lambda flow, profile: _host_items(node for node, _ in flow.script.host),
        ".item() in a loop waits for the device each time",
    ),
)
RULES = {rule.name: rule for rule in _TABLE}
