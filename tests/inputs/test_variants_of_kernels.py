import ast
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.inputs.own_kernels import ROWS
from tests.support import COPY_KERNEL, in_child
from ttfuzz.campaign.kernels.graphs import graph_script
from ttfuzz.campaign.kernels.survey import verdict_of
from ttfuzz.choices import RandomChoices
from ttfuzz.execution.input import Shrinking
from ttfuzz.execution.task import Task
from ttfuzz.inputs.around import changes
from ttfuzz.inputs.around.changes import Change
from ttfuzz.inputs.around.original import original_of, tiled
from ttfuzz.inputs.around.variant import Variant, embedded_variant
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.inputs.kinds.variant import MOST_CHANGES, VariantKind
from ttfuzz.inputs.program import kernel_input
from ttfuzz.launch.arguments import Launch, Memory, Number, Pointer, data_origin
from ttfuzz.launch.provenance import Provenance
from ttfuzz.oracles.emulation import Validation
from ttfuzz.oracles.packer import _TrialWriter
from ttfuzz.program.launch import launch_from
from ttfuzz.store.records import NO_TENSOR_MEMORY, Level, Outcome, Soundness, Verdict


def floats(count):
    return Memory("fp32", (np.arange(count, dtype=np.float32) % 5).tobytes())


def original(text=ROWS):
    args = {"x": Pointer("x"), "y": Pointer("y"), "n": Number("i32", 48)}
    origin = data_origin(Launch((2, 1, 1), {"x": floats(32 * 48), "y": floats(32)}, args))
    return in_child(lambda: original_of(text, Provenance("rows", "mine.py", 6), origin))


@pytest.fixture(scope="module")
def rows():
    return Variant(original())


@pytest.fixture(scope="module")
def kind(rows):
    return VariantKind(("cuda:80", "hip:gfx942"), originals=lambda: [rows.file()[1].decode()])


def judged(executor, subject):
    return executor.run(Task(subject, (Validation.for_campaign(),), last_stage="llir"))


@pytest.mark.triton
def test_the_front_end_types_each_assignment(rows):
    lines = rows.original.code.splitlines()
    found = {lines[each.line].split()[0]: (each.kind, each.shape) for each in rows.original.assigned}
    tile = ("float", (16, 16))
    assert found == {"rows": ("int", (16,)), "at": ("int", (16,)), "total": tile, "value": tile, "square": tile}


@settings(max_examples=40)
@given(seed=st.integers(0, 10**6), steps=st.integers(0, 9))
def test_any_line_of_descent_is_python_and_survives_its_entry_and_its_file(kind, seed, steps):
    subject = kind.generate(choices := RandomChoices(seed))
    for step in range(steps):
        subject = kind.mutate(subject, choices, subject if step % 3 == 0 else None)
    ast.parse(subject.text)
    assert len(subject.changes) <= MOST_CHANGES + 1
    assert subject.target_name() in kind.targets
    assert kind.from_entry(subject.entry()) == subject == kernel_input(subject.file()[1].decode().replace("\n", "\r\n"))
    assert launch_from(subject.origin())


def test_an_edited_file_is_taken_as_it_stands(rows):
    assert embedded_variant(rows.file()[1].decode().replace("value * value", "value")) is None


@pytest.mark.triton
def test_most_variants_compile_and_are_judged(kind, executor):
    outcomes = [judged(executor, kind.generate(RandomChoices(seed))) for seed in range(16)]
    assert sum(each.verdict != Verdict.REJECTED for each in outcomes) >= 12
    assert sum(bool(each.validation and each.validation.through == Level.LLVM) for each in outcomes) >= 8


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (Change(changes.CONSTANT, "ROWS", "32"), "strays"),
        (Change(changes.REWRITE, "6", "rows = tl.program_id(0) * 8 + tl.arange(0, ROWS)\nn += rows.numel * 0"), ""),
        (Change(changes.REWRITE, "13", "tl.store(y + rows % 16, tl.sum(total, 1))"), "races"),
        (Change(changes.INSERT, "13", "tl.store(x + tl.program_id(0) * 700 + 800, 9.0)"), "races"),
        (Change(changes.INSERT, "9", "at = tl.multiple_of(at, 32)"), "hint"),
    ],
)
def test_a_variant_is_judged_only_if_it_is_defined(rows, executor, change, reason):
    check = judged(executor, rows.changed(change)).validation
    assert (check.judged, reason in check.reason) == (not reason, True)


def test_retargeting_gives_the_hints_that_the_jit_would(rows):
    assert "'y': {'tt.pointer_range': 32}" in rows.overridden("hip:gfx942").text
    assert rows.overridden("hip:gfx942").overridden("cuda:90") == rows


def test_reducing_keeps_the_least_change_and_whose_kernel_it_is(rows):
    subject = rows.overridden("cuda:80").changed(Change(changes.OPTION, "num_warps", "8"))
    subject = subject.changed(Change(changes.ELEMENT_TYPE, "x", "fp16"))
    crash = Outcome(verdict=Verdict.COMPILE_CRASH, stage="ttgir")
    least = subject.shrunk(
        Shrinking(lambda each: "*fp16" in each.text and "tl.load" in each.text, lambda: False, crash)
    )
    assert isinstance(least, KernelFile)
    assert least.provenance().sentence == "rows at mine.py:6, with x in fp16"
    assert (least.is_variant(), "tl.store" in least.text) == (True, False)
    assert replace(least, text=ROWS).is_variant() is False


@given(st.lists(st.integers(1, 100_000), min_size=1, max_size=4))
def test_a_tiled_launch_is_small_and_keeps_each_size(sizes):
    launch = Launch((1, 1, 1), {str(at): floats(size) for at, size in enumerate(sizes)}, {})
    small = tiled(launch)
    assert sum(len(each.first.data) for each in small.tiles.values()) < 50_000
    whole = launch_from(data_origin(small))
    assert [each.array.size for each in whole.memories.values()] == sizes
    assert whole == launch or sum(sizes) > 10_000


@given(st.integers(0, 10**6))
def test_a_graph_is_python(seed):
    assert "torch.compile" in ast.unparse(ast.parse(graph_script(RandomChoices(seed))))


def test_a_launch_that_no_gpu_would_take_is_refused_and_never_a_finding(executor):
    """Past 256 KB wgmma's descriptors wrap around, which looks like a race."""
    text = COPY_KERNEL.partition("def kernel")[0].replace("fp32", "fp16") + (
        "def kernel(x):\n    m, k, total = tl.arange(0, 64), tl.arange(0, 256), tl.zeros((64, 64), tl.float32)\n"
        "    for i in tl.range(0, 6, num_stages=5):\n"
        "        a = tl.load(x + i * 16 + m[:, None] * 256 + k[None, :])\n"
        "        total += tl.dot(a, tl.load(x + i * 16 + k[:, None] * 64 + m[None, :]))\n"
        "    tl.store(x + 20000 + m[:, None] * 64 + m[None, :], total)\n"
        "ATTRS = {'x': {'tt.divisibility': 16}}\n"
    )
    plain, own = (
        executor.run(Task(KernelFile(each), (Validation(),), last_stage="llir"))
        for each in (text, text + Provenance("k", "mine.py", 1).assignment())
    )
    assert (plain.verdict, "shared memory" in plain.validation.llvm_reason) == (Verdict.OK, True)
    assert verdict_of(own, None).soundness == Soundness.REFUSED


def test_a_kernel_past_the_tensor_memory_is_refused_and_its_trap_is_no_finding(executor, tmp_path):
    text = COPY_KERNEL.partition("def kernel")[0].replace("fp32", "fp16") + (
        "def kernel(x):\n    m, n, k = tl.arange(0, 128)[:, None], tl.arange(0, 1024)[None, :], tl.arange(0, 16)\n"
        "    product = tl.dot(tl.load(x + m * 16 + k[None, :]), tl.load(x + k[:, None] * 1024 + n))\n"
        "    tl.store(x + 20000 + n, product.to(tl.float16).max(0, keep_dims=True))\n"
        "TARGET, OPTIONS = 'cuda:100', {'num_warps': 8}\n"
    )
    emulated = executor.run(Task(KernelFile(text), (Validation(),), last_stage="llir"))
    assert emulated.validation.reason == NO_TENSOR_MEMORY
    packed = executor.run(Task(KernelFile(text), (_TrialWriter(tmp_path / "trial", all_builds=False),)))
    assert (packed.validation.reason, (tmp_path / "trial").exists()) == (NO_TENSOR_MEMORY, False)
