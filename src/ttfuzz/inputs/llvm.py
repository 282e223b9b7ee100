"""LLVM IR as an input, through Triton's optimiser to a binary."""

import re
from dataclasses import dataclass, replace
from typing import Any

from triton._C import libtriton

from ttfuzz.compiler.llvm_text import InvalidIrError, translation_replaced
from ttfuzz.compiler.modules import parse_module
from ttfuzz.compiler.stages import Backend, Observer, backend_for, lower
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target, vendor_of
from ttfuzz.execution.input import Input, Shrinking
from ttfuzz.execution.progress import Progress
from ttfuzz.execution.task import CompilerError
from ttfuzz.inputs import lowering, scripts
from ttfuzz.inputs.ir_case import IrCase, IrInput, header_field, one_kernel_expected
from ttfuzz.inputs.program import Program
from ttfuzz.inputs.roles import LiftedCase, Lifting
from ttfuzz.ir.extract import Source
from ttfuzz.ir.llvm import editing
from ttfuzz.ir.llvm.changes import unsafe_change
from ttfuzz.program.launch import spec_from
from ttfuzz.shrink.llvm_ir import instruction_count, reduce_llvm
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import PARSE, Outcome, Reach, Verdict

#: The two schedules. `triton.compile` gives an `.llir` file straight to the backend, and optimises its own IR.
UNOPTIMISED, OPTIMISED = ("O0",), ("O3",)
#: IR that has been through the `llir` stage once has these module flags already, and a second would be invalid.
_FLAGS_OF_THE_STAGE = re.compile(r'!"(nvvm-reflect-ftz|amdhsa_code_object_version)"')
_OPTIONS = {"enable_fp_fusion": True}


def cases_of(source: Source, target: str | None = None, passes: tuple[str, ...] | None = None) -> list[IrCase]:
    """Returns both schedules, unless the user or the file names one."""
    stated = header_field(source.text, "PASSES")
    told = passes or ((stated,) if stated else None)
    if told not in (None, UNOPTIMISED, OPTIMISED):
        raise InputError("for LLVM IR the passes are O0 or O3")
    chosen = str(Target.parse(target or source.target or FALLBACK_TARGET))
    origin = header_field(source.text, "ORIGIN")
    return [IrCase(source.text, chosen, each, origin=origin) for each in ([told] if told else [UNOPTIMISED, OPTIMISED])]


class _OnlyLlir(Observer):
    def start_stage(self, stage: str, code: Any) -> bool:
        return stage == "llir"


@dataclass(frozen=True)
class LlvmInput(IrInput):
    may_skip_llvm = runs_mlir_passes = False
    harness = "llvm"
    suffix = ".ll"

    def file(self) -> tuple[str, bytes]:
        text = re.sub(r"(?m)^; (TARGET|PASSES|ORIGIN):.*\n", "", self.case.text)
        return "input.ll", self.case.as_file(";", text).encode()

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.PIPELINE if outcome.valid else Reach.SYNTHETIC

    def compile(self, progress: Progress) -> None:
        backend = backend_for(Target.parse(self.case.target))
        options = backend.parse_options(_OPTIONS)
        progress.start_stage(PARSE, None)
        try:
            with one_kernel_expected():
                text = self._prepare(backend, options, progress)
                lower(backend, options, text, backend.assembly_stage, progress)
        except InvalidIrError as error:
            raise CompilerError(str(error), Verdict.REJECTED) from error

    def _prepare(self, backend: Backend, options: Any, progress: Progress) -> str:
        """Parses and verifies, and optimises if the schedule says so."""
        text, empty = self.case.text, parse_module("module {}", backend.new_context())
        if self.case.passes != UNOPTIMISED:
            text = _FLAGS_OF_THE_STAGE.sub(r'!"earlier.\1"', text)
        with translation_replaced(text, lambda: progress.start_stage("llir", text)):
            if self.case.passes != UNOPTIMISED:
                return str(lower(backend, options, empty, "llir", _OnlyLlir(), run=lambda pipeline, module: None))
            libtriton.llvm.init_targets()
            libtriton.llvm.to_module(empty, libtriton.llvm.context())
        return text

    def traits(self) -> frozenset[str]:
        words = re.findall(rf"@llvm\.[a-z]+|= \w+|{editing.TYPE}", self.case.text)
        return frozenset((vendor_of(self.case.target), *(self.case.passes or ()), *words))

    def shrunk(self, shrinking: Shrinking) -> Input:
        text = reduce_llvm(self.case.text, lambda text: shrinking.holds(self.changed(text=text)), shrinking.should_stop)
        return self.changed(text=text)

    def sizes(self) -> dict[str, Any]:
        return {"ops": instruction_count(self.case.text), "passes": None}

    def script(self) -> str | None:
        if self.case.passes != UNOPTIMISED:
            return None  # no binding gives text to LLVM's optimiser
        head = f"from triton._C.libtriton import llvm\n{scripts.STAGE_IMPORTS}"
        stages = scripts.running_stages(self.case.target, _OPTIONS, 3)
        return f"{head}\noutput = {scripts.literal(scripts.bare_ir(self.case.text))}\n\nllvm.init_targets(){stages}"

    def lifted(self, lifting: Lifting) -> list[LiftedCase] | str:
        spec = spec_from(self.case.origin)
        is_known = spec and spec.target == self.case.target and spec.target.startswith("cuda:")
        if not (spec and is_known and (original := lowering.llvm_ir_of(Program(spec)))):
            return "safe bounds cannot be established: this LLVM IR does not come from a known CUDA kernel"
        if change := unsafe_change(original, self.case.text):
            return f"safe bounds cannot be established: it differs from its kernel's IR at `{change[:80]}`"
        case = Program(spec).case("against_unoptimised")
        return [replace(case, llvm_ir=self.case.text, options={"enable_fp_fusion": False})]
