"""The registry. Each module here lists its ops in `OPS`."""

from ttfuzz.program.op import Op
from ttfuzz.program.ops import (
    arithmetic,
    atomics,
    blocks,
    control,
    conversions,
    debugging,
    dot,
    folds,
    indexed,
    indices,
    library,
    locks,
    memory,
    ordering,
    pointers,
    python,
    random,
    scaled_dot,
    shapes,
    sources,
)
from ttfuzz.program.ops.synonyms import with_synonyms

_MODULES = (
    *(memory, sources, arithmetic, indices, conversions, shapes, folds, ordering, dot, scaled_dot, control),
    *(blocks, indexed, pointers, atomics, library, random, debugging, python, locks),
)
OPS: dict[str, Op] = {op.name: with_synonyms(op) for module in _MODULES for op in module.OPS}
assert len(OPS) == sum(len(module.OPS) for module in _MODULES), "two ops share a name"
