import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp32", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp32", "stride0_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(n1_0, x_0, n0_1, n1_1, x_1, stride0_2, x_2):
    shared0: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[4, 2]], [64, 4], [1, 0])
    layout3: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [8, 1], [1, 0])
    layout4: gl.constexpr = gl.BlockedLayout([2, 2], [16, 2], [4, 2], [1, 0])
    shared5: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[8, 2]], [64, 4], [1, 0])
    layout9: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [8, 1], [0, 1])
    buffer1 = gl.allocate_shared_memory(gl.float32, [64, 4], shared0)
    barrier2 = gl.allocate_shared_memory(gl.int64, [1], gfx1250.mbarrier.MBarrierLayout())
    gfx1250.mbarrier.init(barrier2, gl.num_warps())
    gfx1250.tdm.async_load(gfx1250.tdm.make_tensor_descriptor(x_0 + 4 + gl.program_id(0) * 256, [64, n1_0], [4, 1], [64, 4], shared0), [0, 0], buffer1, mbarrier=barrier2)
    gfx1250.mbarrier.wait(barrier2, 0)
    v0 = buffer1.load(layout3)
    v1 = gl.cos(v0)
    v2 = -v1
    buffer6 = gl.allocate_shared_memory(gl.float32, [64, 4], shared5)
    gl.assume(n0_1 > 0)
    gl.assume(n1_1 >= 0)
    gl.assume(gl.program_id(0) >= 0)
    mask7 = (gl.arange(0, 64, gl.SliceLayout(1, layout4))[:, None] < n0_1) & (gl.arange(0, 4, gl.SliceLayout(0, layout4))[None, :] < n1_1)
    gfx1250.async_copy.global_to_shared(buffer6, x_1 + 4 + gl.program_id(0) * 33 + gl.arange(0, 64, gl.SliceLayout(1, layout4))[:, None] + gl.arange(0, 4, gl.SliceLayout(0, layout4))[None, :], mask7)
    gfx1250.async_copy.commit_group()
    gfx1250.async_copy.wait_group(0)
    v3 = gl.where(mask7, buffer6.load(layout4), gl.full([], 0, gl.float32).to(buffer6.dtype))
    moved8 = gl.convert_layout(v3, v2.type.layout)
    v4 = v2 + moved8
    moved10 = gl.convert_layout(v4, layout9)
    v5 = gl.atomic_add(x_2 + gl.program_id(0) * 256 + gl.arange(0, 64, gl.SliceLayout(1, layout9))[:, None] * stride0_2 + gl.arange(0, 4, gl.SliceLayout(0, layout9))[None, :], moved10, sem="acquire", scope="gpu")


SPEC = "b73ec946:eJyllE1v3EQYx-3tIiG-BFkOqJWiyt6GKuKEKtETBySKhBpFo1n7sT2KPWPmJZv0BOUEp90NWgkJicOuvdkmbQpC4mrZFw7kA3Dp5-AWxi-7m6SkL0Er7Twzfvy8jH__5_sHD-5_-fDhe6axA5xCaBiffvjVn-OjgMQf-96e3f3I-mFOVYT6mMfi3edAcS8E5MXIU4Iwmv8qMCWSPALEdoF7IevniQs95WfHfbwLAsXAEajsNxzqZ8gLlQiQC5TxKHsqnABcpeMFhMrsqO_HyFEoYi5kvxMqJFcRUImlTlSdJl6s0_1R_aOARfrH44A4yMFCiuygZZqnP8uDwXh84oJwOIkl4yhk2B2OjNHUi-90R5-0By-MTkoEkm5UzFgZSMh81udESqB5wlkI1rSHBSSR7kkcGIYxxXvaODs7m5ddBpj6VrY0bWMmYuwQ6puzGLuuNoxEBMSTZiqACrCb1TITITGX7Rns6VRS6GJmukuiix21y4cQi4NTUyc84YpKEgFqPIvlQeOfH_f1gpjnCZAiP1S0vENw89QJGHEgn7pY4qlHKCQh5j4UxyHgsjZU9mJMdKXTR8DZSYAFEgHjElEcgSieiQBzcNEu5gRT2Tlq9lKX8vc9P7z9ue4R3C-q08_wPlPydp_IAOl6dIlyH3mM39za2lhf625vr69t3dXWRmnY62vW9q00rN6Z9ULm7ID7rN4u0hlHzb5KZ-l092q_OtPNMohdBttsgm42-zr4k94-6mHOCfDi8ZTayPoxFQ7WN9AuJuROd7KHrJ_SnvI84BUPp612Xt1SkWfZYDxxmBiOzCUrQ-PblFDtLPJvBuOUgo8lDEetlYN53uEJFvvUaYi7cZ649VQDrFGfNao69BR1SrCf-yHr4RBJhuqLnut6NYnaKt4ayvdXULYTxl3gI8O8is726-jsGEs6zQWdnTdgs3gjNhMR6ZlQw5nPFcUh8al2mmEhVAniiQw4U74GS7_sA8_TJsyUs77IE3B9fScRFjuVaVfmU4dFsdJeqNzlr4bt1PznAm72y7h1S4pLvO42xsbioIa5_mZpXGniknT--uW62tm8SjschApX7dTblXaa_f_WTv7dlFrIXminU2mnlNPyyFjIyb4gp_t5_VmLolKT7nY4ai91MGrduKgWySI9vSuvd1aSar8wPligX1xjHmevRd_4b_SNtx_M-fXgPzeYz7FfLNjPr2T_UAT6tkNtXSJ9IiCaYedrRTgkwmExTPxYvZr_1nWHrVWutx7P654t1H1pynYvTVmjqFrOSy4GiR8qRv8F91WHQw=="
