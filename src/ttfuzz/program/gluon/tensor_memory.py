"""Blackwell's tensor memory."""

import numpy as np

from ttfuzz.numerics.allowed import Allowed
from ttfuzz.program.gluon import hardware, shared_layouts
from ttfuzz.program.gluon.mbarriers import awaited
from ttfuzz.program.gluon.placing import SHARED, allocate, describe, fits_shared
from ttfuzz.program.op import Context, FeatureTest, Line, Op, Site, Step
from ttfuzz.program.ops.common import tl_dtype
from ttfuzz.program.spec import Type

_MOST_COLUMNS = 256


def fits_tensor_memory(builder: Context, type: Type) -> bool:
    is_able = hardware.has_tensor_memory(builder.capabilities.target) and builder.warps in (4, 8)
    return is_able and type.rank == 2 and type.shape[0] in (64, 128, 256) and 16 <= type.shape[1] <= _MOST_COLUMNS


def build_tensor_memory(site: Site) -> None:
    site.attrs["asks_buffer"] = bool(site.builder.supports("get_reg_layout"))
    site.pick("instruction", ("32x32b", "32x32b", "32x32b", "16x64b", "16x128b", "16x256b"))


class TensorMemory:
    """A buffer, as its node's text uses it."""

    def __init__(self, line: Line, type: Type, layout: str | None = None, column_stride: int = 1) -> None:
        self._line, self._type = line, type
        block = (min(type.shape[0], 128), type.shape[1])
        self.layout = line.constant("columns", layout or f"blackwell.TensorMemoryLayout({block}, {column_stride})")
        allocation = f"blackwell.allocate_tensor_memory({tl_dtype(type)}, {list(type.shape)}, {self.layout})"
        self.name = line.local("buffer", allocation)

    def _registers(self, view: str, type: Type, instruction: str) -> str:
        if self._line.attrs["asks_buffer"]:
            return f'{view}.get_reg_layout(instr_variant="{instruction}")'
        memory = f"{tl_dtype(type)}, {type.shape}, {view}.layout"
        return f'blackwell.get_tmem_reg_layout({memory}, gl.num_warps(), "{instruction}")'

    def store(self, value: str) -> "TensorMemory":
        self._line.write(
            f"{self.name}.store(gl.convert_layout({value}, {self._registers(self.name, self._type, '32x32b')}))"
        )
        return self

    def load(self, view: str | None = None) -> str:
        """Gives the node's result."""
        view, type = view or self.name, self._line.type
        instruction = self._line.attrs["instruction"] if type.element.bits == 32 else "32x32b"
        return f"{view}.load({self._registers(view, type, instruction)})"


def _build(site: Site) -> None:
    wider = {factor: site.type.with_extent(1, site.type.shape[1] * factor) for factor in (1, 2, 4)}
    factors = [n for n, each in wider.items() if site.builder.allows(each) and each.shape[1] <= _MOST_COLUMNS]
    factor = site.pick("parts", factors)
    site.pick("part", range(factor))
    whole = site.operand(wider[factor])
    build_tensor_memory(site)
    site.pick("column_stride", (1, 32 // whole.element.bits))
    if whole.element.bits == 32 and whole.shape[0] >= 128 and fits_shared(whole) and site.flag("copied", 40):
        describe(site, SHARED, lambda c: shared_layouts.nvmma_text(whole, c.pick(shared_layouts.swizzle_widths(whole))))


def _text(line: Line) -> str:
    memory, width = TensorMemory(line, line.arg_types[0], column_stride=line.attrs["column_stride"]), line.type.shape[1]
    if line.attrs.get("copied"):
        source = allocate(line, line.arg_types[0], line.args[0])
        with awaited(line, "hopper") as barrier:
            line.write("hopper.fence_async_shared()")
            line.write(f"blackwell.tcgen05_copy({source}, {memory.name})")
            line.write(f"blackwell.tcgen05_commit({barrier})")
    else:
        memory.store(line.args[0])
    is_whole = line.attrs["parts"] == 1
    return memory.load(
        None if is_whole else line.local("buffer", f"{memory.name}.slice({line.attrs['part'] * width}, {width})")
    )


def _meaning(step: Step) -> Allowed:
    return step.args[0].rearrange(lambda part: np.split(part, step.attrs["parts"], 1)[step.attrs["part"]])


OPS = [
    Op(
        name="tensor_memory",
        weight=150,
        yields=lambda builder, type: fits_tensor_memory(builder, type) and type.element.bits in (16, 32),
        build=_build,
        text=_text,
        meaning=_meaning,
        spellings={"get_reg_layout": FeatureTest("blackwell.tensor_memory_descriptor.get_reg_layout")},
        cost=6,
    )
]
