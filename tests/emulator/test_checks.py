"""Each check fires on a kernel with that one fault, and is silent on the same kernel without it."""

import numpy as np
import pytest

from tests.emulator.by_hand import NUMBERS, THREADS, defect
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.store.records import Verdict

BARRIER = "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)"
WARP_BARRIER = "call void @llvm.nvvm.bar.warp.sync(i32 -1)"
AMD_BARRIER = "call void @llvm.amdgcn.s.barrier()"
CLUSTER_BARRIER = "call void @llvm.nvvm.barrier.cluster.arrive()\ncall void @llvm.nvvm.barrier.cluster.wait()"
PUT = "store i64 %v, ptr addrspace(3) %mine, align 8"
OUT = "store i64 %r, ptr addrspace(1) %out, align 8"
LANES = np.arange(THREADS)
COPY = """call void asm "cp.async.ca.shared.global [$0], [$1], 8;", "r,l"(ptr addrspace(3) %mine, ptr addrspace(1) %in)
    call void @llvm.nvvm.cp.async.commit.group()"""
MBARRIER = "ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @smem, i32 1024)"
WAIT = f'call void asm "again: mbarrier.try_wait.parity.shared.b64 p, [$0], 0; @!p bra again;", "r"({MBARRIER})'


def get(distance):
    return f"""%u = xor i32 %t, {distance}
        %other = getelementptr i64, ptr addrspace(3) @smem, i32 %u
        %r = load i64, ptr addrspace(3) %other, align 8
        {OUT}"""


def lines(*parts):
    return "\n".join(parts)


def kind_of(found):
    return found and (found.verdict, found.kind.replace("{}", "X"))


RACE = (Verdict.SANITIZER_FAILURE, "race between X and X")


@pytest.mark.parametrize(
    ("between", "distance", "arch", "races"),
    [
        ("", 0, "sm90", False),
        ("", 1, "sm90", True),
        (WARP_BARRIER, 1, "sm90", False),
        (WARP_BARRIER, 32, "sm90", True),
        (BARRIER, 32, "sm90", False),
        ("", 32, "gfx942", False),
        ("", 64, "gfx942", True),
        (f'fence syncscope("workgroup") release\n{AMD_BARRIER}', 64, "gfx942", False),
        (f"call void @llvm.amdgcn.s.waitcnt(i32 49279)\n{AMD_BARRIER}", 64, "gfx942", False),
    ],
)
def test_a_read_must_be_ordered_after_the_write(between, distance, arch, races):
    found = defect(lines(PUT, between, get(distance)), NUMBERS[LANES ^ distance], arch=arch)
    assert kind_of(found) == (RACE if races else None)


@pytest.mark.parametrize("fence", ["", 'fence syncscope("wavefront") release', 'fence syncscope("workgroup") acquire'])
def test_a_bare_barrier_of_amd_shows_no_write_to_another_wave(fence):
    found = defect(lines(PUT, fence, AMD_BARRIER, get(64)), NUMBERS[LANES ^ 64], arch="gfx942")
    assert kind_of(found) == (Verdict.SANITIZER_FAILURE, "a barrier with no fence between X and X")


@pytest.mark.parametrize(("fence", "kind"), [("", RACE), ('call void asm "fence.acq_rel.cluster;", ""()', None)])
def test_a_relaxed_arrival_passes_on_only_what_a_fence_has_completed(fence, kind):
    in_a_cluster = lines(PUT, fence, CLUSTER_BARRIER.replace("arrive", "arrive.relaxed"), get(32))
    assert kind_of(defect(in_a_cluster, NUMBERS[LANES ^ 32])) == kind
    at_an_mbarrier = (
        specialised(64).replace("arrive.shared", "arrive.relaxed.cta.shared").replace(PUT, lines(PUT, fence))
    )
    assert kind_of(defect(at_an_mbarrier, NUMBERS[LANES ^ 64] * (LANES < 64))) == kind


ALLOCATE = f'call void asm "tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [$0], 64;", "r"({MBARRIER})'
FREE = 'call void asm "tcgen05.dealloc.cta_group::1.sync.aligned.b32 0, 64;", ""()'


def mma(accumulator, left="0", columns=16):
    shape = 128 >> 4 << 24 | columns >> 3 << 17 | 1 << 4
    text = f"@$0 tcgen05.mma.cta_group::1.kind::f16 [{accumulator}], {left}, 64, {shape}, 1;".replace(
        ", 0, 64", ", 64, 64"
    )
    return f'call void asm "{text}", "b"(i1 %first)'


@pytest.mark.parametrize(
    ("work", "kind"),
    [
        (lines(mma(0), mma(0), mma(32), FREE), None),
        (lines(mma(0), mma(0, columns=32), FREE), "race between X that is not awaited and X"),
        (lines(mma(0), mma(32, left="[0]"), FREE), "race between X that is not awaited and X"),
        (lines(mma(32, left=f"[{16 << 16}]"), FREE), "misaligned access in X"),
        (mma(0), "tensor memory from X is not freed"),
        (lines(FREE, mma(0)), "access to tensor memory that is not allocated in X"),
    ],
)
def test_the_rules_of_tensor_memory(work, kind):
    found = defect(lines("%first = icmp eq i32 %t, 0", ALLOCATE, BARRIER, work), arch="sm100")
    assert (found and kind_of(found)[1]) == kind


@pytest.mark.parametrize(("between", "value", "races"), [("", "0", True), (BARRIER, "0", False), ("", "%v", False)])
def test_a_write_that_changes_a_value_must_be_ordered_after_its_reads(between, value, races):
    body = lines(PUT, BARRIER, get(32), between, f"store i64 {value}, ptr addrspace(3) %mine, align 8")
    assert kind_of(defect(body, NUMBERS[LANES ^ 32])) == (RACE if races else None)


@pytest.mark.parametrize(("use", "kind"), [("", None), ("%twice = add i32 %row, %row", RACE)])
def test_an_ldmatrix_whose_result_is_not_used_races_with_nothing(use, kind):
    read = "%row = call i32 @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p3(ptr addrspace(3) @smem)"
    assert kind_of(defect(lines(PUT, read, use, "store i64 %v, ptr addrspace(1) %out, align 8"), NUMBERS)) == kind


def test_a_race_on_one_byte_of_a_word_is_seen():
    body = lines(PUT, BARRIER, get(32), "store i8 0, ptr addrspace(3) %mine, align 1")
    assert kind_of(defect(body, NUMBERS[LANES ^ 32])) == RACE


@pytest.mark.parametrize(("value", "expected", "verdict"), [("7", 7, None), ("%v", NUMBERS[-1], Verdict.WRONG_RESULT)])
def test_threads_may_store_to_one_place_at_once_if_any_winner_will_do(value, expected, verdict):
    put, take = f"store i64 {value}, ptr addrspace(3) @smem", "%r = load i64, ptr addrspace(3) @smem"
    found = defect(lines(put, BARRIER, take, OUT), expected)
    assert (found and found.verdict) == verdict


def test_a_kernel_whose_outputs_may_be_anything_is_unjudged():
    with pytest.raises(UnjudgedError, match="exact enough"):
        defect(lines(PUT, get(0)), known=False)


@pytest.mark.parametrize(
    ("after", "kind"),
    [
        (lines("call void @llvm.nvvm.cp.async.wait.group(i32 0)", BARRIER), None),
        (lines("call void @llvm.nvvm.cp.async.wait.group(i32 1)", BARRIER), "race between X that is not awaited and X"),
        (lines(BARRIER, "call void @llvm.nvvm.cp.async.wait.group(i32 0)"), "race between X and X"),
    ],
)
def test_a_copy_is_known_to_others_only_through_a_barrier_after_its_wait(after, kind):
    assert kind_of(defect(lines(COPY, after, get(32)), NUMBERS[LANES ^ 32])) == (
        kind and (Verdict.SANITIZER_FAILURE, kind)
    )


def specialised(arrivals, wait=WAIT, after_init=BARRIER):
    """The upper warps produce and the lower ones consume. The consumers come first in the text, so they must wait."""
    return f"""%first = icmp eq i32 %t, 0
        call void asm "@$0 mbarrier.init.shared.b64 [$1], {arrivals};", "b,r"(i1 %first, {MBARRIER})
        {after_init}
        %produces = icmp uge i32 %t, 64
        br i1 %produces, label %producer, label %consumer
        consumer:
        {wait}
        {get(64)}
        br label %end
        producer:
        {PUT}
        call void asm "mbarrier.arrive.shared.b64 _, [$0];", "r"({MBARRIER})
        br label %end
        end:"""


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (specialised(64), None),
        (specialised(65), (Verdict.RUNTIME_CRASH, "deadlock in X")),
        (specialised(64, wait=""), RACE),
        (specialised(64, after_init=""), RACE),
    ],
)
def test_warps_with_roles_of_their_own_meet_at_an_mbarrier(body, kind):
    assert kind_of(defect(body, NUMBERS[LANES ^ 64] * (LANES < 64))) == kind


@pytest.mark.parametrize(
    ("before", "after", "kind"),
    [
        (CLUSTER_BARRIER, CLUSTER_BARRIER, None),
        (BARRIER, CLUSTER_BARRIER, "race between X and X, across CTAs"),
        (CLUSTER_BARRIER, BARRIER, "race between X and another CTA's exit"),
    ],
)
def test_another_ctas_memory_needs_the_clusters_barrier_on_both_sides(before, after, kind):
    remote = f"""%rank = call i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()
        %peer = xor i32 %rank, 1
        %theirs = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %mine, i32 %peer)
        %r = load i64, ptr addrspace(7) %theirs, align 8
        {OUT}"""
    assert kind_of(defect(lines(PUT, before, remote, after), NUMBERS, ctas=2)) == (
        kind and (Verdict.SANITIZER_FAILURE, kind)
    )


@pytest.mark.parametrize(
    ("use", "reaches"), [("and i64 %junk, 0", False), ("and i64 %junk, 1", True), ("and i64 %bit, 1", True)]
)
def test_unwritten_memory_counts_only_if_it_reaches_an_output(use, reaches):
    body = lines("%junk = load i64, ptr addrspace(3) %mine, align 8", "%bit = xor i64 %junk, -1", f"%r = {use}", OUT)
    unwritten = (Verdict.SANITIZER_FAILURE, "unwritten memory that X reads reaches an output")
    assert kind_of(defect(body)) == (unwritten if reaches else None)


@pytest.mark.parametrize(
    ("space", "base", "offset", "kind"),
    [
        (1, "%in", 8, "stray access to global memory in X"),
        (1, "%in", 2**40, "stray access to global memory in X"),
        (1, "%x", 4, "misaligned access in X"),
        (3, "@smem", 2048, "stray access to shared memory in X"),
        (3, "@smem", -8, "stray access to shared memory in X"),
    ],
)
def test_a_bad_address_is_a_crash_even_if_its_value_is_not_used(space, base, offset, kind):
    body = f"""%p = getelementptr i8, ptr addrspace({space}) {base}, i64 {offset}
        %r = load i64, ptr addrspace({space}) %p, align 8"""
    assert kind_of(defect(body)) == (Verdict.RUNTIME_CRASH, kind)


@pytest.mark.parametrize("offset", [2048, -8])
@pytest.mark.parametrize(("use", "reaches"), [("xor i64 %junk, %v", True), ("or i64 %v, 0", False)])
def test_a_load_from_outside_lds_counts_only_if_it_reaches_an_output(offset, use, reaches):
    body = f"""%p = getelementptr i8, ptr addrspace(3) @smem, i64 {offset}
        %junk = load i64, ptr addrspace(3) %p, align 8
        %r = {use}
        {OUT}"""
    unwritten = (Verdict.SANITIZER_FAILURE, "unwritten memory that X reads reaches an output")
    assert kind_of(defect(body, NUMBERS, arch="gfx942")) == (unwritten if reaches else None)


@pytest.mark.parametrize(("offset", "kind"), [(16, None), (8, (Verdict.RUNTIME_CRASH, "misaligned access in X"))])
def test_a_wide_access_to_shared_memory_needs_only_the_alignment_of_its_parts(offset, kind):
    body = f"""%p = getelementptr i8, ptr addrspace(3) @smem, i64 {offset}
        %r = load <8 x i32>, ptr addrspace(3) %p, align 32"""
    assert kind_of(defect(body)) == kind


def test_a_store_to_an_input_is_wrong():
    assert "byte 0 of x, which has 1024, has changed" in defect("store i64 0, ptr addrspace(1) %in, align 8").detail


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("call void @llvm.nvvm.unheard.of()", "the instruction llvm.nvvm.unheard.of"),
        ('%r = call i64 asm "ld.global.strange.b64 $0, [$1];", "=l,l"(ptr addrspace(1) %in)', "ld.global.strange.b64"),
        ("%r = va_arg ptr %x, i32", "the instruction va_arg"),
        ("br label %again\nagain:\nbr label %again\nnever:", "too many steps"),
    ],
)
def test_what_it_does_not_know_or_cannot_finish_is_unjudged(body, reason):
    with pytest.raises(UnjudgedError, match=reason):
        defect(body)


@pytest.mark.parametrize(
    ("counts", "races"), [(0x3FF0, False), (0x3FF0 - 2**16, False), (0x3FF1, True), (0xC07F, True)]
)
def test_only_the_load_count_of_a_wait_says_which_copies_to_lds_have_landed(counts, races):
    body = lines(
        "%wave = and i32 %t, 64",
        "%base = getelementptr i32, ptr addrspace(3) @smem, i32 %wave",
        "call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %in, ptr addrspace(3) %base, i32 4, i32 0, i32 0)",
        f"call void @llvm.amdgcn.s.waitcnt(i32 {counts})",
        "%word = getelementptr i32, ptr addrspace(3) @smem, i32 %t",
        "%low = load i32, ptr addrspace(3) %word, align 4",
        "%r = zext /* a comment */ i32 %low to i64",
        OUT,
    )
    assert bool(defect(body, NUMBERS, arch="gfx950")) == races


def test_waves_may_run_one_barrier_apart():
    """AMD's ping-pong schedule has them meet at different barriers of one loop."""
    barrier = AMD_BARRIER
    body = f"""%late = icmp uge i32 %t, 64
        br i1 %late, label %before, label %loop
        before:
        {barrier}
        br label %loop
        loop:
        %i = phi i32 [ 0, %entry ], [ 0, %before ], [ %next, %loop ]
        {barrier}
        {barrier}
        {barrier}
        %next = add i32 %i, 1
        %more = icmp ult i32 %next, 3
        br i1 %more, label %loop, label %done
        done:
        br i1 %late, label %end, label %after
        after:
        {barrier}
        br label %end
        end:
        store i64 %v, ptr addrspace(1) %out, align 8"""
    assert defect(body, NUMBERS, arch="gfx942") is None
