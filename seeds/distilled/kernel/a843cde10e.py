import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "stride1_2": "i32", "n2_2": "i32", "stride2_2": "i32", "x_2": "*fp16", "x_3": "*fp8e4b8"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0, x_1, stride1_2, n2_2, stride2_2, x_2, x_3):
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0, cache_modifier=".cg")
    v1 = tl.broadcast_to(v0, [8, 16, 8])
    v2 = tl.load(x_1 + tl.arange(0, 8)[:, None] + tl.arange(0, 64)[None, :] * 8)
    v3 = tl.reshape(v2, [8, 8, 8])
    v4 = tl.load(x_2 + 48 + tl.arange(0, 8)[:, None, None] + tl.arange(0, 8)[None, :, None] * stride1_2 + tl.arange(0, 8)[None, None, :] * stride2_2, tl.arange(0, 8)[None, None, :] < n2_2, 0.0)
    v5 = tl.minimum(v3, v4)
    v6 = tl.dot(v1, v5, v1, out_dtype=tl.float16)
    v7 = v6.to(tl.float8e4b8)
    tl.store(x_3 + tl.arange(0, 8)[:, None, None] + tl.arange(0, 16)[None, :, None] * 48 + tl.arange(0, 8)[None, None, :] * 6, v7, tl.arange(0, 8)[:, None, None] < 6)


SPEC = "e5411d79:eJy9lM-L20YUxzXeZNcEAjnlVGjpH1Bspy2bnHrqX5BeQmEYS0_SsNKMmB-x01MMvRRykOU2kGNZ2V4nWdKGQK9COu-_kH8il9y2T5a9jpvdJZtD0UGPp6d5M5_v981v9-__-NODBzeIcwBKQOQ41W357o_nIU_uBf7w7nedJwthYzpgKtHt53WoDQtAF3-BYP0IqJ9Q32ouRfW3ZoIb_gtQ-RCUH8lBOfWgb4Pi5YA9BE0TUBRs8SZmRvEh5UIbRYUUBx6Pv3rNIvyD-pHVIfVASBUXx9oNwbPYJeTCFC8GQUJdS2PpQfFm-buNQRhmsH2T_cdPcBc0lDE-Kgm5S12mjS4mhJCTn29O0mdP80gyb5w5We4n3e_T9K1zez5Q3BgQ5TTGveuJ4zg5G2Jweno6lcoDlc51wlwuAjJPmOfVwVSH3DfOFIEo48xhiAsYjYV4Og90ih8gWa71SllheAx0VVOeJVa15csBvqj0fQ34eeaGkrtQ5h4zDBkKDdOIqQDKhRUs4oEAr5wzrfH4unplQiVtECJQAwGo8tiVcWINeDRm-qDMa3iH37jB6HBIO89mfev7oJaHJ2WzelUVRfp00VdIpuY1zkhDZ9K-1R47jx-na2qtJp-1f0BuX1zGbVG7IGQi6BRnYbdoaGbE-Yins-I50_WOOqR5d8l_-GLnNeGMtC9mXF2Fce5zcQni8iPEs5opVuRKDvS5wIuadneL9knLKZedGtxzBTpkCYyznTXsdnvcGs31IxyKR3GxoX5tU4DYv7469rOwRxoFJqT1qRL0Trel6KylwO3srbWYkP33VxCj2hbjyIoV0G3r6xhvhc_XZQpeAL28FuVciVCMKCqn0oSg_uz8umg216W932faZdh2vzrkd3q56G1Se8vUqvSD_PtlHjXvbWtOirI5xkr0mAse23icXd9omu1cGx0nSiYsYAaoYKJE7Q89iYO4uxnECblORi-Y69rYRlioq9ohzbzuZXM_2Ydv-_vLkd0dHSEYUYta2wiVkQrS8d5b58u1eapLzdM61zzF1c1z0RxPdm-1N-bp7P5Pt-XFljnSIcoWYbS0Tedi29STfWet8hr7yY5TfXCZpv8CT4w4lg=="
