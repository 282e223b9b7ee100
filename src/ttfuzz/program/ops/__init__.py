"""The registry. Each module here lists its ops in `OPS`."""

from ttfuzz.program.op import Op
from ttfuzz.program.ops import arithmetic, control, conversions, dot, folds, memory, shapes, sources

_MODULES = (memory, sources, arithmetic, conversions, shapes, folds, dot, control)
OPS: dict[str, Op] = {op.name: op for module in _MODULES for op in module.OPS}
assert len(OPS) == sum(len(module.OPS) for module in _MODULES), "two ops share a name"
