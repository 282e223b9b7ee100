import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp8e5b16", "x_1": "*fp8e5b16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, x_1):
    layout0: gl.constexpr = gl.BlockedLayout([4], [32], [2], [0])
    shared1: gl.constexpr = gl.SwizzledSharedLayout(4, 1, 1, [0])
    layout5: gl.constexpr = gl.BlockedLayout([2], [32], [2], [0])
    layout6: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([4, 1], [2, 16], [1, 2], [0, 1]))
    buffer2 = gl.allocate_shared_memory(gl.float8e5b16, [4], shared1)
    offsets3 = gl.program_id(0) * 4 + gl.arange(0, 4, layout0)
    barrier4 = gl.allocate_shared_memory(gl.int64, [1], gfx1250.mbarrier.MBarrierLayout())
    gfx1250.mbarrier.init(barrier4, gl.num_warps() * 32)
    gfx1250.async_copy.global_to_shared(buffer2, x_0 + offsets3)
    gfx1250.async_copy.mbarrier_arrive(barrier4)
    gfx1250.mbarrier.wait(barrier4, 0)
    v0 = buffer2.load(layout5)
    moved7 = gl.convert_layout(v0, layout6)
    gfx1250.buffer_store(moved7, x_1, gl.program_id(0) * 5 + gl.program_id(2) * 10 + gl.arange(0, 4, layout6), cache=".wt")


SPEC = "5efcdfd3:eJydlE1L3EAYx2fFgpQeey5eWiqI7FqV0mMpPfVQ0F4UGSbJk2RwMhPmZaP21KM97SoIPWuyq-tbS6HXkJz9AL146DfoJ7CTzSpUW_pCQmbmmYf_M_P8f7tbS0sv3ywv322gNZAcGEJb38v53UFI42eBv96anW--P-AmwgmRsRo7A04cBtiPsW8UFbz8qAinmm4CFm2QPhNJkXrgmCA_SkgbFI5BYjD5J8LsHvaZUSH2gAsZ5cfKDcEzVi-kXOeDJIixa3AkPMg_U660NBFwTbQtVEe_-LGth0MR2UfGIXWxS5RW-c5YY-y8fLDT2d49JGqDu5gJ4nW30Xbfj5_CvNNa6I53LtCjzOrYir3R5fq-4W6lfxYw4RCGtcAqJBK8rA2uFnK8l0iqNfAilYJBEw2H2TyN7H3VzjhC-2TdTtDl5UHVgZDwoJmnQnogu6inYuJSHjR6MfE8O0GpCqmvUaaAK2g2UqWJ1KgH67aEVt2Jnr019UB1qy2IrTBCp9JwTSPAo6zyOjBKLo4SO2Dh-wq0KjI3FNSFYt8jmvRjoaxBbUgZkQEUB4YTRgMOXtEjStkOq-JUh1KYIMTWBghAFllliM3YlyJRxbErotjYNY6IWitOGNkQRuM2kZRw_XowWmt7vK8PAzbznAl3DbxXw_DjlbnV6cmVJ7PVd_hprk6d1D2-kng7GK2vJRYTurnJwFscxkdKc9OTreFbSWQSlGG659TFTurlleJ5495gFPndsWZvH-vQ2cAOkZKCLN_trePmh8wxvg_yGqKJ4rqfZZnnnd2jOsE6ISR0uugCTd5A7AqgsgZo3yEKaojqaQ0SugLp8u9AavwBpPFbIN1Bd2-CVPwLSPZnbSv9D0V9FdomWTdvkpS6xP4D7M0kOqsZyhSz9bwbhJ03vv3E2IsKkCpxZKUl4hfUWVKG3tpxoZrYrNrnamNqqvK3dcvf-2V9zaG5nTRgRvAf0SsqXw=="
