"""The llvm harness: LLVM IR through Triton's optimiser, to PTX and ptxas or to AMDGCN."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace
from triton._C import libtriton

from ttfuzz.compiler.llvm_text import InvalidIrError, translation_replaced
from ttfuzz.compiler.modules import parse_module
from ttfuzz.compiler.native import Scope
from ttfuzz.compiler.stages import Backend, Observer, backend_for, lower
from ttfuzz.compiler.targets import FALLBACK_TARGET, Target
from ttfuzz.harness.ir_case import IrCase, header_field
from ttfuzz.harness.ir_harness import IrHarness, one_kernel_expected
from ttfuzz.harness.job import CompilerError, Job, Progress
from ttfuzz.ir import llvm, llvm_mutators
from ttfuzz.ir.extract import Source, llvm_source
from ttfuzz.program.choices import ByteChoices, Choices
from ttfuzz.program.launch import spec_origin
from ttfuzz.store.errors import InputError
from ttfuzz.store.records import PARSE, Outcome, Reach, Verdict

#: The two schedules. `triton.compile` gives an `.llir` file straight to the backend, and optimises its own IR.
UNOPTIMISED, OPTIMISED = ("O0",), ("O3",)
#: IR that has been through the `llir` stage once has these module flags already, and a second would be invalid.
_FLAGS_OF_THE_STAGE = re.compile(r'!"(nvvm-reflect-ftz|amdhsa_code_object_version)"')
_MOST_LINES = 400
_TRIM_TRIES = 3


def cases_of(source: Source, target: str | None = None, passes: tuple[str, ...] | None = None) -> list[IrCase]:
    """Both schedules, unless the user or the file names one."""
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
class LlvmJob(Job):
    case: IrCase
    may_skip_llvm = False
    harness = "llvm"
    suffix = ".ll"

    def file(self) -> tuple[str, bytes]:
        text = re.sub(r"(?m)^; (TARGET|PASSES|ORIGIN):.*\n", "", self.case.text)
        return "input.ll", self.case.as_file(";", text).encode()

    def target_name(self) -> str:
        return self.case.target

    def reach(self, outcome: Outcome) -> Reach:
        return Reach.PIPELINE if outcome.valid else Reach.SYNTHETIC

    def compile(self, progress: Progress) -> None:
        backend = backend_for(Target.parse(self.case.target))
        options = backend.parse_options({"enable_fp_fusion": True})
        progress.target = self.case.target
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


class LlvmHarness(IrHarness):
    name = "llvm"
    scope = Scope.LLVM
    fresh_per_mille = 120

    def _cases_in(self, text: str) -> list[IrCase]:
        return cases_of(llvm_source(text))

    def _skeleton(self, target: str, choices: Choices) -> llvm.Module:
        return llvm_mutators.skeleton(choices, Target.parse(target).backend)

    def simplest(self) -> list[bytes]:
        return [
            self.encode(IrCase(str(self._skeleton(each, ByteChoices(b""))), each, OPTIMISED)) for each in self.targets
        ]

    def generate(self, choices: Choices) -> bytes:
        """A kernel's LLVM IR, or a small loop filled with new instructions."""
        schedule = choices.pick((OPTIMISED, UNOPTIMISED))
        if choices.percent(25):
            spec = self.lowering.next_program(choices)
            text = str(llvm.parse_module(self.lowering.llvm(spec) or ""))
            if 1 < text.count("\n") <= _MOST_LINES:
                return self.encode(IrCase(text, spec.target, schedule, origin=spec_origin(spec)))
        target = choices.pick(self.targets)
        module = self._skeleton(target, choices)
        for _ in range(1 + choices.below(4)):
            llvm_mutators.change_width(llvm_mutators.Mutation(module, choices))
        return self.encode(IrCase(str(module), target, schedule))

    def mutate(self, data: bytes, choices: Choices, donor: bytes | None = None) -> bytes:
        case = self.decode(data)
        if choices.percent(10):
            is_portable = not re.search(r" asm |llvm\.(nvvm\.(?!read)|amdgcn\.(?!workitem))", case.text)
            siblings = [each for each in self.targets if is_portable and each[:3] == case.target[:3]]
            schedule = choices.pick((OPTIMISED, UNOPTIMISED))
            return self.encode(replace(case, target=choices.pick(siblings or [case.target]), passes=schedule))
        module = llvm.parse_module(case.text)
        if not module.functions or str(module).count("\n") > 2 * _MOST_LINES:
            return self.generate(choices)
        llvm_mutators.mutate(module, choices, llvm.parse_module(self.decode(donor).text) if donor else None)
        return self.encode(replace(case, text=str(module)))

    def smaller(self, data: bytes, choices: Choices) -> Iterator[bytes]:
        case = self.decode(data)
        for _ in range(_TRIM_TRIES):
            module = llvm.parse_module(case.text)
            if llvm_mutators.delete(llvm_mutators.Mutation(module, choices)):
                yield self.encode(replace(case, text=str(module)))

    def job(self, data: bytes, *, thorough: bool) -> Job:
        return LlvmJob(self.decode(data), thorough=thorough)

    def traits(self, data: bytes) -> frozenset[str]:
        case = self.decode(data)
        words = re.findall(rf"@llvm\.[a-z]+|= \w+|{llvm.TYPE}", case.text)
        return frozenset((case.target.partition(":")[0], *(case.passes or ()), *words))
