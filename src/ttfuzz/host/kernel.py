"""A kernel that Triton has compiled, as the emulator needs it."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from ttfuzz.compiler.modules import context_for_any_target, generic_text, parse_module
from ttfuzz.compiler.versions import triton_folder
from ttfuzz.emulator.faults import Defect, Site
from ttfuzz.emulator.host.launch import Habits
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.ir.interpreter import UnjudgedError, programs_talk
from ttfuzz.ir.interpreter.expectation import module_from, require_plain
from ttfuzz.ir.interpreter.turns import has_unknown_order
from ttfuzz.launch.provenance import quoted_line


class LoadedKernel:
    def __init__(self, stages: Mapping[str, Any], metadata: Mapping[str, Any]) -> None:
        self.name, self._stages, self._metadata = metadata["name"], stages, metadata
        self._source: str = stages.get("ttir") or stages.get("ttgir", "")
        self.makes_pointers = "int_to_ptr" in self._source

    @cached_property
    def lowered(self) -> Lowered:
        require_plain(self._metadata)
        if "llir" not in self._stages:
            raise UnjudgedError("Triton has kept no LLVM IR of it")
        return Lowered.of(self._stages["llir"], self._metadata)

    @cached_property
    def habits(self) -> Habits:
        if "atomic_" not in self._source and "isVolatile = true" not in self._source:
            return Habits()
        module = module_from(generic_text(parse_module(self._source, context_for_any_target())))
        return Habits(talks := programs_talk(module), has_unknown_order(module, takes_turns=talks))

    def _line_of(self, site: Site) -> str:
        """Names the innermost line that is not one of Triton's own library."""
        places = [place for location in site[::-1] for place in self.lowered.module.places_of(location) if place[1]]
        own = [(path, line) for path, line in places if not Path(path).resolve().is_relative_to(triton_folder())]
        return next((quoted_line(str(path), line) for path, line in own or places), "code that has no line")

    def describe(self, defect: Defect) -> str:
        lines = map(self._line_of, defect.sites)
        return "; ".join(filter(None, (f"{self.name}: {defect.kind.format(*lines)}", defect.detail)))
