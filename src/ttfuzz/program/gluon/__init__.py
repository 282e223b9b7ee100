"""Gluon's registry. Each module here lists its ops in `OPS`."""

from ttfuzz.program.gluon import borrowed, copies, descriptors, dots, partitions, scaled_dots, shared, tensor_memory
from ttfuzz.program.op import Op

_MODULES = (borrowed, shared, copies, descriptors, dots, scaled_dots, tensor_memory, partitions)
OPS: dict[str, Op] = {op.name: op for module in _MODULES for op in module.OPS}
assert len(OPS) == sum(len(module.OPS) for module in _MODULES), "two ops share a name"
