"""Real kernels through the real lowering: each vendor's units are run, and the loss of a wait is noticed."""

import re
from functools import cache

import pytest
import triton

from tests.support import in_child
from ttfuzz.emulator.lowered import Lowered
from ttfuzz.emulator.verdict import defect_of
from ttfuzz.execution.compilation import Artefact, Compilation
from ttfuzz.execution.task import collect
from ttfuzz.inputs.kernel import KernelFile
from ttfuzz.store.records import Verdict

pytestmark = pytest.mark.triton
KERNEL = """import triton
import triton.language as tl
SIGNATURE = {{"a": "*{dtype}", "b": "*{dtype}", "s": "*u8", "c": "*fp32"}}
ATTRS = {{name: {{"tt.divisibility": 16}} for name in SIGNATURE}}
OPTIONS = {{"num_warps": {warps}, "num_stages": 2}}
@triton.jit
def kernel(a, b, s, c):
    m, n, k = tl.arange(0, 128), tl.arange(0, 16), tl.arange(0, 128)
    total = tl.zeros([128, 16], tl.float32)
    {body}
    tl.store(c + m[:, None] * 16 + n[None, :], total)
"""
BODIES = {
    "dot": """k = tl.arange(0, 16)
    for i in range(3):
        left, right = tl.load(a + m[:, None] * 48 + i * 16 + k), tl.load(b + (i * 16 + k[:, None]) * 16 + n)
        total = tl.dot(left, right, total)""",
    "one dot": """k = tl.arange(0, 16)
    total = tl.dot(tl.load(a + m[:, None] * 16 + k), tl.load(b + k[:, None] * 16 + n))""",
    "descriptors": """left = tl.make_tensor_descriptor(a, [120, 64], [64, 1], [128, 16])
    total += left.load([0, 16])
    tl.make_tensor_descriptor(c + 4096, [100, 16], [16, 1], [128, 16]).store([0, 0], total)
    total += tl.cumsum(total, 1)""",
    "scaled": """scales = tl.load(s + m[:, None] * 4 + tl.arange(0, 4)) % 3 + 126
    others = tl.load(s + n[:, None] * 4 + tl.arange(0, 4)) % 2 + 127
    left, right = tl.load(a + m[:, None] * 128 + k), tl.load(b + k[:, None] * 16 + n)
    total = tl.dot_scaled(left, scales, "e5m2", right, others, "e5m2")""",
}


@cache
def compiled(body, target, warps=4):
    def work():
        text = KERNEL.format(body=BODIES[body], dtype="fp8e5" if body == "scaled" else "fp16", warps=warps)
        kernel = KernelFile(text, target=target)
        compilation = collect(kernel, Compilation({Artefact.LLVM_IR}, stops_early=True))
        return compilation.artefacts[Artefact.LLVM_IR], compilation.metadata, kernel.expectations()[0]

    return in_child(work)


def judged(body, target, change=lambda text: text, warps=4):
    text, metadata, expected = compiled(body, target, warps)
    return defect_of(Lowered.of(change(text), metadata), expected, checks_fences=triton.__version__ != "3.6.0")


@pytest.mark.parametrize(
    ("body", "target", "unit"),
    [
        ("dot", "cuda:80", "mma.sync"),
        ("dot", "cuda:90", "wgmma.mma_async"),
        ("dot", "cuda:100", "tcgen05.mma"),
        ("dot", "hip:gfx942", "mfma"),
        ("dot", "hip:gfx1100", "wmma"),
        ("descriptors", "cuda:90", "cp.async.bulk.tensor"),
        ("scaled", "cuda:100", "tcgen05.mma.cta_group::1.kind::mxf8f6f4.block_scale"),
        ("scaled", "cuda:120", "block_scale"),
        ("scaled", "hip:gfx950", "mfma.scale"),
    ],
)
def test_a_unit_computes_what_the_kernel_says(body, target, unit):
    assert unit in compiled(body, target)[0]
    assert judged(body, target) is None


@pytest.mark.parametrize(
    ("body", "target", "lost", "kind"),
    [
        ("dot", "cuda:80", r"nvvm\.cp\.async\.wait", "not awaited"),
        ("dot", "cuda:80", r"barrier\.cta", "race between"),
        ("dot", "cuda:90", r"wgmma\.wait_group", "not awaited"),
        ("dot", "cuda:100", r"mbarrier\.try_wait", "not awaited"),
        ("dot", "cuda:100", r"tcgen05\.wait\.st", "not awaited"),
        ("dot", "hip:gfx942", r"s\.barrier", "race between"),
        ("descriptors", "cuda:90", r"mbarrier\.try_wait", "not awaited"),
        ("descriptors", "cuda:90", r"fence\.proxy\.async", "no proxy fence"),
        ("descriptors", "cuda:90", r"nvvm\.cp\.async\.bulk\.wait", "not awaited"),
    ],
)
def test_a_kernel_that_has_lost_its_waits_races(body, target, lost, kind):
    def without(text):
        text = re.sub(rf'(asm sideeffect )"[^"]*{lost}[^"]*"', r'\1""', text)
        return re.sub(rf"(?m)^  .*call void @.*{lost}.*\n", "", text)

    found = judged(body, target, without)
    assert (found.verdict, kind in found.kind) == (Verdict.SANITIZER_FAILURE, True)


def test_a_wait_for_a_wgmma_covers_its_own_warpgroup_and_no_other():
    def reused_at_once(text):
        """The epilogue then writes over the operands with no barrier after the last wait."""
        product, wait, epilogue = text.rpartition('wgmma.wait_group.sync.aligned 0;"')
        before, write, rest = re.split(r"(store [^\n]*addrspace\(3\)|stmatrix)", epilogue, maxsplit=1)
        return product + wait + re.sub(r"(?m)^  .*call void @.*barrier\.cta.*\n", "", before) + write + rest

    assert judged("one dot", "cuda:90", reused_at_once) is None
    assert "race between" in judged("one dot", "cuda:90", reused_at_once, warps=8).kind


@pytest.mark.parametrize(
    ("body", "target", "old", "new"),
    [
        ("dot", "cuda:80", ".trans.b16", ".b16"),
        ("dot", "cuda:80", "f32.f16.f16.f32", "f32.bf16.bf16.f32"),
        (
            "descriptors",
            "cuda:90",
            "swizzle_mode.shared::cta.b1024.b32 [ $0 + 0 ], 0x1",
            "swizzle_mode.shared::cta.b1024.b32 [ $0 + 0 ], 0x0",
        ),
    ],
)
def test_a_wrong_modifier_gives_a_wrong_value(body, target, old, new):
    assert judged(body, target, lambda text: text.replace(old, new)).verdict == Verdict.WRONG_RESULT
