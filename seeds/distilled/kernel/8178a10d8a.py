import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp8e4b15", "x_1": "*i32", "x_2": "*fp8e4b15"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, x_1, x_2):
    layout0: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [1, 4], [16, 8]), 8)
    shared1: gl.constexpr = gl.SwizzledSharedLayout(8, 2, 1, [0, 1])
    layout3: gl.constexpr = gl.BlockedLayout([2, 2], [8, 4], [2, 2], [1, 0])
    layout4: gl.constexpr = gl.BlockedLayout([1, 4], [8, 4], [2, 2], [1, 0])
    shared5: gl.constexpr = gl.SwizzledSharedLayout(4, 1, 1, [1, 0])
    layout9: gl.constexpr = gl.DistributedLinearLayout([], [[0, 2], [4, 0], [0, 1], [1, 0], [2, 0]], [[0, 0], [0, 0]], [], [8, 4])
    layout10: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [4, 1], [1, 0])
    v0 = gl.load(x_0 + gl.program_id(0) * 176 + gl.arange(0, 8, gl.SliceLayout(1, layout0))[:, None] * 20 + gl.arange(0, 4, gl.SliceLayout(0, layout0))[None, :])
    buffer2 = gl.allocate_shared_memory(gl.float8e4b15, [8, 4], shared1)
    buffer2.store(v0)
    v1 = buffer2.load(layout3)
    buffer6 = gl.allocate_shared_memory(gl.int32, [8, 4], shared5)
    offsets7 = gl.program_id(0) * 8 + gl.arange(0, 8, gl.SliceLayout(1, layout4))
    barrier8 = gl.allocate_shared_memory(gl.int64, [1], ampere.mbarrier.MBarrierLayout())
    ampere.mbarrier.init(barrier8, gl.num_warps() * 32)
    ampere.async_copy.async_load(buffer6, x_1 + offsets7[:, None] * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout4))[None, :])
    ampere.async_copy.mbarrier_arrive(barrier8, increment_count=False)
    ampere.mbarrier.wait(barrier8, 0)
    ampere.mbarrier.invalidate(barrier8)
    v2 = buffer6.load(layout9)
    v3 = gl.gather(v1, v2 & 7, 0)
    moved11 = gl.convert_layout(v3, layout10)
    gl.assume(gl.program_id(0) >= 0)
    offsets12 = gl.program_id(0) * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout10))
    gl.store(x_2 + gl.arange(0, 8, gl.SliceLayout(1, layout10))[:, None] * 8 + offsets12[None, :], moved11)


SPEC = "c967e230:eJzFlM9v40QUx8fdHCpOe0DiGm6NFKE4ZFGFOCxoxWkLhy4ctqrMxH62R3VmrJlx0_YEXNAekJJUROK8iZNuoCwIiatlX-kfwGX_AP6J8hzbadploRxWKFI8P968eT8-33ny6NHHnz1-_IZBDkByCAj5c7z71nhuRw5932y3npzxqGf1qQxVbdajR1yClzwHTrsBWG5ouZFigmc_K8qZZidgiUOQbiD66dSBbuQlZ8r2wenkx34pj0lwA7C15eqT5FfGlZZRD7imGj1ZPeFA8psbokPLFz38ydBntmVTpVVyumEYFx88PB18N54EgjrDERnN3XAbOl3z3mizNnhB3p71JdMaeDqVIoDWpEsVTHsYlzolhEzoEQ4uLy_P8kh9yr1WshqayVRIB-SIGDMVUptxz5iF1HFwcHeqfOZqEivgCkyj-LaMqdJUajKDI7xTKwxihhkxB9TozXwTQnX6-3NCfpIR16wHVmmYrhZK8_SHPn4s4boKcDu2fcFsSCcO1RSLiZdNAyo9SM8iTgPmcXDSGVUKi4fOtC9F5PkW4xo8kGns5yMnnUjRV-mPtuiFEc6tHlUH6STfTOKAHotILxyhLRGCpNw5L5asQyoZ5bq-KOcag_5jxwveeSD0p4Xpw-XOVqtZx-VPPt_Z-fAByzPp5teUm3vtZr2136zvmc16Z_l9r1nf3m_gXyNm3AWp0q-eHlmt7-Nu5OJ01csL44u0SDrLkmQwXiifSgzfFuHxcGRca_qQfLNgOX5YFYUpx4XtXPXZyUkAznl5tkzqXuVrmdQWRr9bGu4u18vYt5t1jB4D38MUzf1GWa1ZNxD2AdysVHitUi10-lFht1aJdl6B7bIS1dzMK9T4cjB-RtUxt62C6o3RU_ZuuwB6K0ZNRAHEtIeVh7kbcTuXytoBFBlF5GWe_CFKS8jaDRWQUgGblQLIf1cAuaUC7l4poFYpgLwsgOx_FMCN7l0Y9N_6VxH89_27gRi5HWKdJV_mykssQUWBjgPGgcrzYnYV47eLcmXp1c3VuKa45Zkq2jyynNtliJ1ShEuOq8uKFFr7lWVlUaysMm086x5bXSolA5nlUjUrqeaA3r-m0dij2gc5HN25Js-RsfE1MscUmWLXDiBF2JEKIWEwvPOC1CtSs4JUoyS1VpFqvD5SNzdXpG6-DlKzK1KzitTslaTOlY-VRUj-8bl-xQNEbgGwuQ5wZ52GRt7a9kuv8P2syCZNsb-DqRdEgv8FG0BZRw=="
