"""A user's kernel, taken apart so that it can be changed, with a launch that is small enough to store."""

import ast
import math
from contextlib import suppress

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ttfuzz.compiler.targets import portable_range, within
from ttfuzz.inputs.around.variables import typed_variables
from ttfuzz.ir.interpreter import UnjudgedError, interpret
from ttfuzz.ir.interpreter.expectation import module_from
from ttfuzz.launch.arguments import Launch, Tile, TiledLaunch
from ttfuzz.launch.provenance import Provenance
from ttfuzz.numerics.dtypes import DTYPES
from ttfuzz.program.launch import launch_from
from ttfuzz.source.text import Assigned

_KEPT_BYTES = 48_000  # of all the data; an entry must stay well within what the engines take
_MOST_UNCROPPED, _CROPPED_GRID, _CROPPING_STEPS = 2**18, 2, 200_000


class Original(Struct, frozen=True, kw_only=True):
    provenance: Provenance
    code: str  # its imports and functions, with one statement a line
    target: str
    signature: dict[str, str]  # the values of this and the next two are Python's text
    constexprs: dict[str, str] = {}
    options: dict[str, str] = {}
    attrs: dict[str, dict[str, int]] = {}
    launch: TiledLaunch | None = None
    assigned: tuple[Assigned, ...] = ()

    @property
    def is_gluon(self) -> bool:
        return "@gluon.jit" in self.code

    def is_portable_to(self, target: str) -> bool:
        return within(portable_range(self.code, self.target), target)


def _cropped(module: str, launch: Launch) -> Launch:
    """Keeps the first few programs, and twice the memory that they touch."""
    small = replace(launch, grid=tuple(min(size, _CROPPED_GRID) for size in launch.grid))
    if (run := interpret(module_from(module), small, _CROPPING_STEPS)).strays:
        return launch
    memories = {}
    for name, memory in launch.memories.items():
        last = np.flatnonzero(run.read[name] | run.written[name]).max(initial=0)
        memories[name] = replace(memory, data=memory.array[: 2 * last + 1024].tobytes())
    return replace(small, memories=memories)


def tiled(launch: Launch) -> TiledLaunch:
    """Integers get more of the room, since they may be indices. An odd length keeps rows from repeating."""
    weights = {name: 1 if DTYPES[each.dtype].is_float else 8 for name, each in launch.memories.items()}
    tiles, room = {}, _KEPT_BYTES
    for name, memory in sorted(launch.memories.items(), key=lambda item: len(item[1].data) / weights[item[0]]):
        share = room * weights[name] // sum(weight for other, weight in weights.items() if other not in tiles)
        first = memory.array[: share // memory.array.itemsize | 1].tobytes()
        tiles[name], room = Tile(replace(memory, data=first), memory.array.size), room - len(first)
    return TiledLaunch(launch.grid, {name: tiles[name] for name in launch.memories}, launch.args)


def original_of(kernel_text: str, provenance: Provenance, origin: str | None, *, is_typed: bool = True) -> Original:
    """Takes what `kernel_text` wrote. To type it takes the front end, which may crash."""
    code, _, settings = kernel_text.rpartition("\n\n\nTARGET = ")
    target, *assignments = ast.parse(f"TARGET = {settings}").body
    tables: dict[str, dict[str, str]] = {name: {} for name in ("SIGNATURE", "CONSTEXPRS", "ATTRS", "OPTIONS")}
    for node in assignments:
        assert isinstance(node, ast.Assign)
        assert isinstance(node.value, ast.Dict)
        pairs = zip(node.value.keys, node.value.values, strict=True)
        tables[ast.unparse(node.targets[0])] = {ast.literal_eval(key or ""): ast.unparse(each) for key, each in pairs}
    launch, (module, assigned) = launch_from(origin), typed_variables(kernel_text) if is_typed else (None, [])
    with suppress(UnjudgedError):
        if module and launch and sum(each.array.size for each in launch.memories.values()) > _MOST_UNCROPPED:
            launch = _cropped(module, launch) if math.prod(launch.grid) > _CROPPED_GRID else launch
    return Original(
        provenance=provenance,
        code=code,
        target=ast.literal_eval(ast.unparse(target).partition("= ")[2]),
        signature=tables["SIGNATURE"],
        constexprs=tables["CONSTEXPRS"],
        options=tables["OPTIONS"],
        attrs={name: ast.literal_eval(hints) for name, hints in tables["ATTRS"].items()},
        launch=tiled(launch) if launch else None,
        assigned=tuple(assigned),
    )
