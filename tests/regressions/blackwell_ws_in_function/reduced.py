import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp32[64, 32]>"}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(stop_0, x_1):
    v0 = tl.full([64, 32], 0.0, tl.float16)
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v14, v15, v16 = v1, v2, v3
    for i4 in tl.range(4, stop_0, -2, num_stages=4, warp_specialize=True):
        v8 = tl.full([32, 16], 0.0, tl.float16)
        v9 = tl.dot(v0, v8)
        v10 = tl.max(v9, 1)
        v11 = tl.full([64], 0.0, tl.float32)
        v12 = tl.expand_dims(v15, 1)
        v13 = v14 * v12
        v14, v15, v16 = v13, v10, v11
    x_1.store([0, 0], v14)
    return


@triton.jit
def kernel(stop_0, x_1):
    function0(stop_0, x_1)


SPEC = "afd87c8d:eJx9U8tu00AUtdu09AmVkFjnC1ACEgtWXfEFZdPNaDq-TkYdz1gz4yawasQCITZ-lEis83D6QBR27Cx7zS_wE-wJMwnpA1Q29rHmzL3nnnP9bm_vxcv9_Q3XOQTJgTnOo5Ptnx8mJPLw82aj8faURwHqYBmq2pmFSuMWqGJiMdFYFXmAu1xCq7gEjg8YID9EfqSo4NUXhTnV9DUgcQTSZ6JTjjw4iFpF5rquk8VJf0gwY3Hcm3BBOaMcquMki_v9CRHctOI6SZ106IfNZ-luPe6NjjCLYNB43DiOb3Jcy3n65L-cpTkn2b2bsvwPpTmjDHwhs_T-VZP0wYKY7ixQ5i4tvx9JzFuQ1aa_PsmIaxqANUzq8uL6U4TVJOJtyjV41Q1Pa1-ZECGKuBSMIR8TLWTxzaPKOCQ6CBOCgohpig4i3wdZ5j7DWgMvP9t4kAqBUMyM29WFvWSjYJQEZU6wlBS8pd7YNkeNk7EyrmM5LQfUKM9O0lpqUZyuXE-4ejXhvQW6lcran1TqO3_ZOfCEOV5fVNpJnbXeuREfGfFYgyoN50yCFxFAZnWSdGNRP1l_c3oIECKPBqoc4i5V7phERnRQ3s5p844oz6EbYu7NCiTp1kKDm6z25uVsmZmJIXuVpNvX465sHR_H2fbGZv_SA0UkDY37NiwJcXL_h_MwFxy1hdJV3pHU2l6NArPVKnMcx9Q2YDqdnto9b5sVaBRXsFnkKsSE8pabh9jzDHBGqk197YwVcAVNd_5uuKPZrjg5dE19rYyuXGlJjaC0bg8hnLUbk7agBMqhhzU2P5S5OzJxtqC8YIBtA2QFOb1BFzU_jufrMpv0-5pTzS9UVWbHrrvmWcRx_Bu_uLoi"
