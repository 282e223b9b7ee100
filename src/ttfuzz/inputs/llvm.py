"""LLVM IR as an input, through Triton's optimiser to a binary, and the `llvm` harness, which makes it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from triton._C import libtriton

from ttfuzz.compiler.llvm_text import InvalidIrError, translation_replaced
from ttfuzz.compiler.modules import parse_module
from ttfuzz.compiler.stages import Backend, Observer, backend_for, lower
from ttfuzz.compiler.targets import FALLBACK_TARGET, Scope, Target
from ttfuzz.execution.input import Input, LiftedCase, Lifting, Shrinking
from ttfuzz.execution.progress import Progress
from ttfuzz.execution.task import CompilerError
from ttfuzz.inputs import lowering, scripts
from ttfuzz.inputs.ir_case import IrCase, IrInput, IrKind, header_field, one_kernel_expected
from ttfuzz.inputs.program import Program, small_program
from ttfuzz.ir import llvm, llvm_mutators
from ttfuzz.ir.extract import Source, llvm_source
from ttfuzz.ir.llvm_changes import unsafe_change
from ttfuzz.program.choices import ByteChoices, Choices
from ttfuzz.program.launch import spec_from
from ttfuzz.shrink.llvm_ir import instruction_count, reduce_llvm
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import PARSE, Outcome, Reach, Verdict

#: The two schedules. `triton.compile` gives an `.llir` file straight to the backend, and optimises its own IR.
UNOPTIMISED, OPTIMISED = ("O0",), ("O3",)
#: IR that has been through the `llir` stage once has these module flags already, and a second would be invalid.
_FLAGS_OF_THE_STAGE = re.compile(r'!"(nvvm-reflect-ftz|amdhsa_code_object_version)"')
_OPTIONS = {"enable_fp_fusion": True}
_MOST_LINES = 400
_TRIM_TRIES = 3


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
    may_skip_llvm = False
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
        words = re.findall(rf"@llvm\.[a-z]+|= \w+|{llvm.TYPE}", self.case.text)
        return frozenset((self.case.target.partition(":")[0], *(self.case.passes or ()), *words))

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


class LlvmKind(IrKind[LlvmInput]):
    name = LlvmInput.harness
    suffix = LlvmInput.suffix
    scope = Scope.LLVM
    time_share = 8
    stages = {"mutate": 660, "splice": 220, "generate": 120}  # noqa: RUF012

    def of(self, case: IrCase) -> LlvmInput:
        return LlvmInput(case)

    def cases_in(self, text: str) -> list[IrCase]:
        return cases_of(llvm_source(text))

    def _skeleton(self, target: str, choices: Choices) -> llvm.Module:
        return llvm_mutators.skeleton(choices, Target.parse(target).backend)

    def simplest(self) -> list[LlvmInput]:
        return [self.of(IrCase(str(self._skeleton(each, ByteChoices(b""))), each, OPTIMISED)) for each in self.targets]

    def generate(self, choices: Choices) -> LlvmInput:
        """Takes a kernel's LLVM IR, or fills a small loop with new instructions."""
        schedule = choices.pick((OPTIMISED, UNOPTIMISED))
        if choices.percent(25):
            program = small_program(self, choices)
            text = str(llvm.parse_module(lowering.llvm_ir_of(program) or ""))
            if 1 < text.count("\n") <= _MOST_LINES:
                return self.of(IrCase(text, program.target_name(), schedule, origin=program.origin()))
        target = choices.pick(self.targets)
        module = self._skeleton(target, choices)
        for _ in range(1 + choices.below(4)):
            llvm_mutators.change_width(llvm_mutators.Mutation(module, choices))
        return self.of(IrCase(str(module), target, schedule))

    def mutate(self, parent: LlvmInput, choices: Choices, donor: LlvmInput | None = None) -> LlvmInput:
        case = parent.case
        if choices.percent(10):
            is_portable = not re.search(r" asm |llvm\.(nvvm\.(?!read)|amdgcn\.(?!workitem))", case.text)
            siblings = [each for each in self.targets if is_portable and each[:3] == case.target[:3]]
            schedule = choices.pick((OPTIMISED, UNOPTIMISED))
            return parent.changed(target=choices.pick(siblings or [case.target]), passes=schedule)
        module = llvm.parse_module(case.text)
        if not module.functions or str(module).count("\n") > 2 * _MOST_LINES:
            return self.generate(choices)
        llvm_mutators.mutate(module, choices, llvm.parse_module(donor.case.text) if donor else None)
        return parent.changed(text=str(module))

    def trimmed(self, subject: LlvmInput, choices: Choices) -> Iterator[LlvmInput]:
        for _ in range(_TRIM_TRIES):
            module = llvm.parse_module(subject.case.text)
            if llvm_mutators.delete(llvm_mutators.Mutation(module, choices)):
                yield subject.changed(text=str(module))
