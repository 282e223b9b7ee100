import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "x_1": "*bf16", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "n0_3": "i32", "x_3": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1, n0_2, n1_2, x_2, n0_3, x_3):
    tl.assume(n0_0 > 0)
    tl.assume(n1_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.program_id(1) * 128 + tl.arange(0, 128)
    v0 = tl.load(x_0 + offsets0[:, None] + tl.arange(0, 16)[None, :] * 129, (offsets0[:, None] < n0_0) & (tl.arange(0, 16)[None, :] < n1_0), 0.0)
    v1 = tl.full([128, 16], 0.0, tl.float32)
    v2 = tl.full([128], 0.0, tl.float32)
    v3 = tl.full([128], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    offsets1 = tl.program_id(1) * 16 + tl.arange(0, 16)
    address2 = x_1 + tl.program_id(0) * 2560 + tl.arange(0, 32)[:, None] + offsets1[None, :] * 80
    for i4 in tl.range(0, 3, 1, warp_specialize=True):
        offsets3 = i4 * 32 + tl.arange(0, 32)
        v8 = tl.load(address2, offsets3[:, None] < 80, float("-inf"))
        v9 = tl.trans(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.reduce(v10, 1, combine_max)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = tl.sub(v10, v13, sanitize_overflow=False)
        v15 = tl.exp2(v14)
        v16 = v28 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1, False, dtype=tl.float32)
        v20 = tl.add(v18, v19, sanitize_overflow=False)
        offsets4 = tl.program_id(0) * 32 + i4 * 64 + tl.arange(0, 32)
        offsets5 = tl.program_id(1) * 16 + tl.arange(0, 16)
        v21 = tl.load((x_2 + offsets4[:, None] * 33 + offsets5[None, :]).to(tl.int64).to(tl.pointer_type(tl.bfloat16)), (offsets4[:, None] < n0_2) & (offsets5[None, :] < n1_2), 0.0)
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
        address2 = address2 + 32
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    offsets6 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_3 + tl.program_id(1) * 4096 + tl.arange(0, 128)[:, None] * 32 + offsets6[None, :], v31, tl.arange(0, 128)[:, None] < n0_3)


SPEC = "5a6e4a2b:eJytlklv3DYUxyk7aRLHiSf70iwTdLm1mLGLHnrqqecc0ksOFWiJmiEikQJJecmlM0kvBVrU0rgBcioKaxZnQdq0QNFTBOlqf4Mi1177DVxSmtGSjOEACeYgSvPe4yPf_8fH72_d-urr27fnNHAHMYJsAL75D_7788jwTPhFs9H4YZt4jr4KmcsPPVJDLmAL8dmRGhsC8mjowDXCUCv6DRG4bCPdcnXL45iS5HcOCRb4LtLpCmKWTVejvomWvVa0ZdhGtM2NNjI_U77Px74MWTYyhG6Ju9GfmHDBPAcRAYUMpzvURNFfliuj6m3qyB9z29jQDcgFj3ozM9ruHx_1Nh4-CG0KTT8AQbhsNT8Pdjq1jZfgg-Eqw0IgEvcZtVEjSh9N0HdkcrwHdjoghGtytAf2tlW-bUhajW_zYVPrU2YiFmhgyF1oYNLShi40TTkAfd7GlgADjghHDS17Sg-5W0yAIVqT8woe7HQXhnJN2EQ80Ha68m_kyqkBeMY8IrCD9LFlkn8Ym8dPVuVDp5bFkeDxyCNtTAQyk4HRpthAcWhCAfvcgbbdtyFroXjbI9DGLYLMeAg5lxspw4o2o16rrSvnFmLxIAsTh4yu8riPzBZqhA7kd9JhMx0-NajjetJKV29xqFyi0MK2HfepaCP2a-N-SBp6Y3PADSgn3-nGW3hpMSTN4ttC-mlrTW88HCx7loVYWpzdIz_FWdZJEkUbD0YGlVWHRPiBFoSWu7SYlq_bX4G2h7YanzY6FaOZzMjf6exvM_u6TTO12bIo6wWXi3mC93PT4Eo-7Gkzsz_2mdQA6oFZWVylRyN-5CLGMVf1ip8W5ZIFj58Ur8gtv1E3LlEUPbcpdXWPSCXaugUNQVn0t4m53A66qkPD0B3PFljPNiweWjZMFfxMAalzFxlYlvguSp4oJwWQjQ0nHhqQMYzMmY7f2wwOBWrnN4LDpXW-V6zzSD78B5yeoHN0jE5dkfPhK-SEy5CjjB4tfSyNIdoENVBPIdrc0_ZAQVGtoCh6e4pu1guIbmYMbe7OgSkYxQdgVIFn5FIuT6sVNIUfefqoRec7m0yIit-cqAMxCj_BxOpKRJpVRM6COM8to2QopefIUH5wbFyoWt0_eq-0teuEknWnL6RquVK6SSUIc7kC6gE41n0sBeZJgUEh1yGNHjFkegaS6a35wfFcFv7c_e07CLm6iR0ey_Jirg0MT4rZSaSXOv-x4zl-MF-I6r3j3acuoy5syeA6gUTFf4zWXEjMNI4fnMiT0fz5e1nYSd6RAph7yzJ9Q-Z9spT33InuxGpkecRQnUFahzL2oh8sFJb-yU41Sq2k-flueaqx86liybXUN4XPtdf94HTJ91TFd7JpXO3AmSLCwnf7blpeHVOsu0hVR-rfD84Wc5w-M32RGZznynB-_AqcYCqY9Rr4MgMTVMDUCjD3xuoB2gFgNrUJoK-1txc3cjJvaGMyp3H5xu2tSuhwfOLtD2gyATTeF9DkXba8xbzlvUgmLS__diMZt7zFKs8Xf4knK8lwroJxvgTGqWlgFLK8UDrSD5-valrdivzgYn4HqvsL3ZHcCaIqGuVnwqUiRO_iuQuVQ0Hi3bs0f_aV_K6W8rsyJb-BiVdkMf3gWim7y1c7RVLXi4uZf62alBQNZWjDv_4S1CfKTjJlZ5JuZt0nu7TVwPjOpu2V7mzg9W7zNqLuFO2mrk2ubLu1d3dpM9XE-1_a9m8xI96WsrLl6KA2c0-JdSkXa2dyGVuqKrMOkiybVJcb_wPvXVnZ"
