"""The judge of each mutant is the compiler's own verifier."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import ROOT
from ttfuzz.choices import RandomChoices
from ttfuzz.compiler.modules import context_for_any_target, generic_text, parse_module
from ttfuzz.execution.task import Task
from ttfuzz.inputs.ir_case import IrCase
from ttfuzz.inputs.kinds.text import TextKind
from ttfuzz.inputs.llvm import UNOPTIMISED, LlvmInput
from ttfuzz.inputs.schedules import edit_schedule
from ttfuzz.inputs.text import TextInput
from ttfuzz.ir import mlir, mlir_mutators, mlir_parser
from ttfuzz.ir.llvm import editing, mutators

SEEDS = ROOT / "seeds"


def name_of(mutator):
    return mutator.__name__


@pytest.fixture(scope="module")
def modules():
    texts = (path.read_text() for path in sorted((SEEDS / "passes").iterdir()))
    return [mlir_parser.parse_module(generic_text(parse_module(text, context_for_any_target()))).root for text in texts]


@pytest.mark.triton
@pytest.mark.parametrize("mutator", mlir_mutators.MUTATORS, ids=name_of)
def test_each_mlir_mutator_changes_a_module_and_it_mostly_verifies(modules, executor, mutator):
    choices, mutants = RandomChoices(0), set()
    for _ in range(60):
        original = choices.pick(modules)
        if len(mutants) < 12 and mutator(mlir_mutators.Mutation(root := original.clone(), choices)):
            mutants |= {mlir.print_module(mlir.Module(root))} - {mlir.print_module(mlir.Module(original))}
    verified = [executor.run(Task(TextInput(text.encode()), thorough=False)).valid for text in mutants]
    assert len(mutants) >= 3
    assert sum(verified) >= 0.8 * len(mutants)


@settings(max_examples=40)
@given(st.integers())
def test_lines_of_descent_keep_every_use_defined(modules, seed):
    choices = RandomChoices(seed)
    root = choices.pick(modules).clone()
    for _ in range(6):
        mlir_mutators.mutate(root, choices, choices.pick(modules))
    text = mlir.print_module(mlir.Module(root))
    assert mlir.print_module(mlir_parser.parse_module(text)) == text


@pytest.mark.triton
@pytest.mark.parametrize("mutator", mutators.MUTATORS, ids=name_of)
def test_each_llvm_mutator_changes_a_module_and_it_verifies(executor, mutator):
    choices, text, mutants = RandomChoices(0), (SEEDS / "llvm" / "exchange_cuda.ll").read_text(), set()
    for _ in range(30):
        if len(mutants) < 5 and mutator(mutators.Mutation(module := editing.editable(text), choices)):
            mutants |= {str(module)} - {str(editing.editable(text))}
    assert len(mutants) >= 3
    assert all(executor.run(LlvmInput(IrCase(each, "cuda:90", UNOPTIMISED))).valid for each in mutants)


@given(st.binary(max_size=200), st.none() | st.binary(max_size=50), st.integers())
def test_the_text_mutator_takes_any_bytes(text, donor, seed):
    assert len(TextKind().mutate(TextInput(text), RandomChoices(seed), TextInput(donor)).text) <= 4096


@given(st.integers())
def test_required_passes_stay_and_keep_their_order(seed):
    stock = ("inline", "cse", "convert-triton-to-tritongpu", "tritongpu-coalesce", "new-pass", "cse", "to-llvm", "cse")
    edited = edit_schedule(stock, 2, RandomChoices(seed))
    assert [name for name in edited if name not in ("cse", "tritongpu-coalesce")] == [stock[at] for at in (0, 2, 4, 6)]
    assert edited[-2:] == stock[-2:]
    assert "tritongpu-coalesce" not in edited[: edited.index(stock[2])]


def test_no_llvm_mutator_writes_to_a_descriptor_argument():
    text = """define ptx_kernel void @kernel(ptr byval([128 x i8]) "nvvm.grid_constant" %map, ptr %out, i32 %x) {
entry:
  %sum = add i32 %x, 1
  call void asm sideeffect "prefetch.tensormap [$0];", "l"(ptr %map)
  store i32 %sum, ptr %out, align 4
  ret void
}
"""
    choices, writes = RandomChoices(0), set()
    for mutator in [*mutators.MUTATORS] * 40:
        mutator(mutators.Mutation(module := editing.editable(text), choices))
        writes |= {line for line in str(module).splitlines() if " store " in line or " atomicrmw " in line}
    assert len(writes) > 5
    assert not [line for line in writes if "%map" in line]
