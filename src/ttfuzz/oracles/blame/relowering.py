"""Lowers a kernel's TTGIR once more, with a location of its own for each op, so that LLVM IR tells its ops apart."""

import re
from typing import Any

from ttfuzz.compiler.modules import parse_module
from ttfuzz.compiler.stages import Observer, backend_for, lower
from ttfuzz.compiler.targets import Target
from ttfuzz.emulator.faults import Site
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.execution.compilation import LOWERING_STAGE, Artefact, Compilation
from ttfuzz.execution.input import Input
from ttfuzz.execution.task import collect
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.interpreter.expectation import module_from
from ttfuzz.ir.mlir import Module, Operation, print_module

#: Their regions are lowered as a part of themselves.
FOLDS = ("tt.reduce", "tt.scan", "tt.map_elementwise")
_SOURCE_PLACE = re.compile(r'"([^"]*)":(\d+):\d+')


class _UpToLlvm(Observer):
    def __init__(self, optimises: bool) -> None:
        self._optimises = optimises

    def start_stage(self, stage: str, code: Any) -> bool:
        return stage == LOWERING_STAGE

    def optimises_llvm(self) -> bool:
        return self._optimises


class Relowering:
    def __init__(self, subject: Input) -> None:
        compilation = collect(subject, Compilation({Artefact.LOCATED_TTGIR}, stops_early=True))
        self.root, self._metadata = module_from(compilation.artefacts[Artefact.LOCATED_TTGIR]), compilation.metadata
        self._ops = list(self.root.walk())
        self._lines = {op: line for line, op in enumerate(self._ops, 1)}
        for fold in (op for op in self._ops if op.name in FOLDS):
            self._lines |= dict.fromkeys(fold.walk(), self._lines[fold])

    def lower(self, *, optimises: bool) -> Lowered:
        """Takes the module as it is now. An op that has been added to it has no location."""
        gpu, metadata = self._metadata["target"], dict(self._metadata)
        backend = backend_for(Target(gpu.backend, gpu.arch))
        text = print_module(Module(self.root), lambda op: f'"ttgir":{self._lines.get(op, 0)}:1')
        try:
            module, options = parse_module(text, backend.new_context()), backend.parse_options(metadata)
            llvm_ir = lower(backend, options, module, LOWERING_STAGE, _UpToLlvm(optimises), None, metadata)
        except RuntimeError:  # Triton cannot read all that it prints
            raise UnjudgedError("TTGIR that cannot be lowered again") from None
        return Lowered.of(llvm_ir, metadata)

    def ops_at(self, site: Site, lowered: Lowered) -> list[Operation]:
        """Returns the calls on the way and then the op, as far as LLVM has kept their locations."""
        return [self._ops[line - 1] for location in site if (line := lowered.module.line_of(location))]


def source_line(op: Operation) -> int | None:
    """Of an op in one of Triton's own functions, it returns the line of the user's call."""
    return next((int(line) for file, line in _SOURCE_PLACE.findall(op.location) if "/triton/" not in file), None)
