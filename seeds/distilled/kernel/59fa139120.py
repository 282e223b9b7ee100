import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*u64", "n1_2": "i32", "x_2": "*i32", "x_3": "*u64", "x_4": "tensordesc<u64[64, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, n0_1, n1_1, x_1, n1_2, x_2, x_3, x_4):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v1 = tl.full([64], 0.0, tl.float32)
    v2 = tl.full([64], 1.0, tl.float32)
    v31, v32, v33 = v0, v1, v2
    for i3 in tl.range(4, stop_0, -2, num_stages=4, warp_specialize=True):
        tl.assume(n0_1 > 0)
        tl.assume(n1_1 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = (i3 * 16 + tl.arange(0, 16)) % n0_1
        v7 = tl.load(x_1 + offsets0[:, None] * 31 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < n1_1, 0)
        v8 = tl.permute(v7, (1, 0))
        tl.assume(n1_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v9 = tl.load(x_2 + i3 * 2112 + tl.arange(0, 64)[:, None] * 33 + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < n1_2, 0)
        v10 = i3 * v9
        v11 = v10.to(tl.float32)
        v12 = v8.to(tl.float32)
        v13 = tl.dot(v11, v12, input_precision="tf32")
        v14 = tl.max(v13, 1)
        v15 = tl.maximum(v32, v14)
        v16 = tl.expand_dims(v15, 1)
        v17 = v13 - v16
        v18 = tl.exp2(v17)
        v19 = v32 - v15
        v20 = tl.exp2(v19)
        v21 = v33 * v20
        v22 = tl.reduce(v18, 1, combine_sum)
        v23 = v21 + v22
        offsets1 = i3 * 16 + tl.arange(0, 16)
        v24 = tl.load(x_3 + offsets1[:, None] * 32 + tl.arange(0, 32)[None, :])
        v25 = tl.expand_dims(v20, 1)
        v26 = v31 * v25
        v27 = tl.where((v18 > -1.0) & (v18 < 4.611686018427388e+18), v18, 0.0).to(tl.uint64)
        v28 = v27.to(tl.float32)
        v29 = v24.to(tl.float32)
        v30 = tl.dot(v28, v29, v26, input_precision="bf16x6")
        v31, v32, v33 = v30, v15, v23
    v34 = tl.where((v31 > -1.0) & (v31 < 4.611686018427388e+18), v31, 0.0).to(tl.uint64)
    x_4.store([0, 0], v34)


SPEC = "6e452269:eJylVklv20YUJh2ncZzFSuzsi-W0l14KyQ4CtCefeu4hveQyGJNDiTA5JGbISO3JSi5dLuIoNdBTUJiU4sRG0qCXAj0I5DVG-wOK_JSqbyhxUVKjrX2Rhk9vmfe-733it_fvf_7lgwfzqrJJGCWWorxW95_-8Lxpup81jPand1e_26W-jVqYuXz2uTxyDzcIn3lFKN6wCDJcZPjcdGjyM8fU9MyvCXIeEmZYTiuOdLLhN4Z7LfyQcOQShog__MXGHjPbyKTcY4g6dFM37Wq06WJtc_gaWxCIDMvnTaQT6jB7uM-1JtF9KNY0qTfsqap68Ns3ve729jPNgSSYeoFQRGi4a6tivdrtRA-x5ZOd2ie1rW7ZRx37BOuHu8y851JPXXYMh_XEcl5EVDNHsZKdeoo6833EMG2Q3uzor33mU8-0iZwY8-K94tFxk2c-lc0QPSkNdfa15Tgu8ilzLAsZWPMcNvxVN_l4KFjTkO1bnok2fMMgLB4YFvY8QuOXEh_EXaKZ2AIEkj0ZJOGxTM2OBxpmzCT6TKcvi6Pakz7XsIXZKN4x4ea9J-KEkKeumC06PJl3-EF2-lO5uh1aDtYDcUrs-Pfuikq1-1b5aNBiZnqRCG5O1pTIBgrwJ4qiVELchtNoNFJ2JS2aMJ3aH7_n57oaOUwnTCjqgAMDTNpQBy7WdTgoEW-ahqf0OaGc1NXxd02N0oEqA9KGkh4XbzrLA6CSqRMuluWvxE1rKy-zkU88k5cFBql7vNeCL-QYBicej3NQ4r7WdEyNxKGOPTyYDDaCiTVIvOtTGHKDgtvAoWgDc5JkE44HmHPfJlDKazLHbzSRTNgAsPqT1CFzWjyOiN4gtbDFsJse66GN-ea-5tiuD15IPsVhyvfQMC0rjhyvSdhPtcchraF6BuCbTiJxC2m9sC2npp02qv_YHxNFInWw8DTOGkmS4bC7PYB9tKFYIObGWFYrwanOBA5VAdJPoD6dckNu1lvlw3egDmX7BdxKDveogHtYoD06PtrrKznYKyWwD-bWjwx3MgV3xG3Yt8PBjo8G9n9G-JFEczVDcyWeoLmaownPBx-vx-N7jrF8luqCa30ViPkMLXHi9JYEUcMchO1MvtjBfMl8dmIG7OekeUd3wHouc66IM2cf7boMaCM1PvSMtdUXoEM-1MMeTBRCnjMQZ41AQ-1AnM-kIjj3eHeTEBeBuPMYaGFyta_5oD-2DBqAt2n7diAWcpk5eb6z7zLHxQ1IjSim0vEFabuY6mmaQFSyi6nBQmecVOo39zc8BnIZiAvFzc9V0j4hfjUQF3N7cGFrOmSxuMBCKWIp72QxDSgmfKkQxqWt0gC4bOdyHnbx0AEkctDA-kBcyVNdurxVbNzVkrgu_09xLW3b8Pjb9kU137bqcaT1mBsW_8uG_eNadWBr1qY0cF6Z2pppbl0ruLVU4laB-_Xiv3H2WmmHbozRAmpdLFlvFoy7UTLfmpgr1eBqsXC389S9m7eulzauv2HU77XvlXcO2NO7vXAlS3hnUr0aLMt8r2D2GjNdeHWQbxqMdIM7b5VFOdqmw70kY1MyplEv0-zeYZI9PLpSv88dWW6aCrqMnVBhzyJYFkDyQoqE7-4UfHNKMvZPkl76DqbC57Db_Rtx760t"
