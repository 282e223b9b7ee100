import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "x_1": "*i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, x_1, x_2):
    layout0: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [1, 4], [16, 8]), 8)
    layout1: gl.constexpr = gl.BlockedLayout([1, 4], [8, 4], [2, 2], [1, 0])
    shared2: gl.constexpr = gl.SwizzledSharedLayout(4, 1, 1, [1, 0])
    layout6: gl.constexpr = gl.DistributedLinearLayout([], [[0, 2], [4, 0], [0, 1], [1, 0], [2, 0]], [[0, 0], [0, 0]], [], [8, 4])
    layout7: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [4, 1], [1, 0])
    v0 = gl.load(x_0 + gl.program_id(0) * 176 + gl.arange(0, 8, gl.SliceLayout(1, layout0))[:, None] * 20 + gl.arange(0, 4, gl.SliceLayout(0, layout0))[None, :])
    buffer3 = gl.allocate_shared_memory(gl.int32, [8, 4], shared2)
    offsets4 = gl.program_id(0) * 8 + gl.arange(0, 8, gl.SliceLayout(1, layout1))
    barrier5 = gl.allocate_shared_memory(gl.int64, [1], ampere.mbarrier.MBarrierLayout())
    ampere.mbarrier.init(barrier5, gl.num_warps() * 32)
    ampere.async_copy.async_load(buffer3, x_1 + offsets4[:, None] * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout1))[None, :])
    ampere.async_copy.mbarrier_arrive(barrier5, increment_count=False)
    ampere.mbarrier.wait(barrier5, 0)
    ampere.mbarrier.invalidate(barrier5)
    v1 = buffer3.load(layout6)
    v2 = gl.gather(v0, v1 & 7, 0)
    moved8 = gl.convert_layout(v2, layout7)
    gl.assume(gl.program_id(0) >= 0)
    offsets9 = gl.program_id(0) * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout7))
    gl.store(x_2 + gl.arange(0, 8, gl.SliceLayout(1, layout7))[:, None] * 8 + offsets9[None, :], moved8)


SPEC = "09214393:eJzFlM1u20YQx5eGDkJPOeQBlJsFCAWlCEFQ5JAWQU9xc8jHIYbBrMghuTC5S-wuLdunNrccAshyYCDniJQdJ25aFOiVIK_xA_SSN-gzuEORlD-KFukhKERod2Z2Z2f2_8O-ePTo-8dPn35lkE2QHAJC_mS9WweHduzQb_oD88URj0NrTGWkWvOQbnMJXvYBOB0FYLmR5caKCV78oihnmu2CJbZAuoEY54kDo9jLjpTtgzMst_1ab5PgBmBry9W72W-MKy3jELimGjNZoXAg-92NMKHlixB_MvKZbdlUaZXtrxjG6Z37-5NXB7NAUGdvSqYzN7o5mLZbk0_kxnwsmdbA80SKAMzZiCpIQqxJ7RNCZnQbJ2dnZ0dllT7lnpktp_0sEdIBOSXGXEXUZtwz5hF1HJxcS5TPXE1SBVxB36hG00iUplKTOWzjmVphEXPshjmgptfLIERq_-MHQn6WMdcsBKtemC8d9fL83RgHS7iuAgynti-YDfnMoZriReJhSUClB_lRzGnAPA5OPqdK4cVhMu1LEXu-xbgGD2Se-uXMyWdSjFX-3hZhFKNthVRt5rMymKUB3RGxPnaEtkQEknLnpHJZW1QyynXnuLY1Fv3Hmhd8fU_oB9XS-4vIqtnroPuHJ2tr395jZSej8pg6uD7odcyNXme93-sMF-OtXuf2Rhf_uinjLkiV__Rm2zJfp6PYRXOh46nxLK8aLoosmxy8pWqH21altTF9wxqpV1MkJQ4gpSHWBIduzO0SoAsbED2KMEi8iXQLgROydYUPUrPRbtgg_50N8plsXDtno9WwQf6ORvE_onGFgFODXmLARLG_C4S9ea5xo-3tekTNB7Xm5kb3RPkUb7_JR45re5FtFbM9HLPd3QCchwt_nXTY6_QXX50llaDiQKcB40DlSWWd1_jyuPYssrolpxdYXOxpqi0rWzfrEoc1nmj3lyVXLZgbzcpmReVZdtp9O9qxRlRKBrIoIe43EJeA3r1EcOpR7YPcm64sXyrE6DnyxhRJULFNyH-cHCARQsJkb-UT6TSUFhWlRk1pq6HU-HKUtttLSttfgtLinNKiobT4R0oPlY-3ioD86yM2H1VQXsGXfAa8_YvwDi-S0C1lHVx6m-4WVSd5jrpOEi-IBf8Lg8T-0A=="
