import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "constexpr", "n1_1": "i32", "x_1": "*fp8e5", "x_2": "*fp8e5", "x_3": "*u8", "x_4": "*u8", "n0_5": "i32", "x_5": "*fp32"}
CONSTEXPRS = {"stop_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "maxnreg": 168, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, n1_1, x_1, x_2, x_3, x_4, n0_5, x_5):
    v0 = tl.full([32, 16], 0.0, tl.float32)
    v9 = v0
    offsets2 = tl.program_id(0) * 64 + tl.arange(0, 64)
    offsets3 = tl.program_id(2) * 16 + tl.arange(0, 16)
    address4 = x_2 + offsets2[:, None] * 0 + offsets3[None, :]
    for i1 in tl.range(0, stop_0, 1, num_stages=4, warp_specialize=True, disallow_acc_multi_buffer=True):
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 32 + tl.arange(0, 32), 32), 32)
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
        v3 = tl.load(x_1 + offsets0[:, None] + offsets1[None, :] * 65, offsets1[None, :] < n1_1, -1.0)
        v4 = tl.load(address4)
        offsets5 = i1 * 2 + tl.arange(0, 2)
        v5 = tl.load(x_3 + tl.arange(0, 32)[:, None] * 18 + offsets5[None, :])
        v6 = tl.load(x_4 + tl.program_id(0) * 32 + i1 * 64 + tl.arange(0, 16)[:, None] * 0 + tl.arange(0, 2)[None, :])
        v7 = tl.dot_scaled(v3, v5, "e5m2", v4, v6, "e5m2", None, fast_math=True)
        v8 = v9 + v7
        v9 = v8
    offsets6 = tl.program_id(2) * 32 + tl.arange(0, 32)
    offsets7 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_5 + offsets6[:, None] * 32 + offsets7[None, :], v9, offsets6[:, None] < n0_5)


SPEC = "6064243c:eJzVlT1v20YYx4-ykzhdKnTsxAwdW0hyDATtoi6dO6RLhh7O5FEkQt4Rd8fYyZK4W4CikCjXQKcCESlKrgO3QYGiG0uuMdBPEPSbuM-JEuUXFUbrdIg03EPey3P8__53z_P797_46sGD9wz0kApGfYQ--9r98PuJFdnk03an9e2URQHeISKU64c6lIr0qMwnOrYUkXkWkF0maO_15GfKyLZPsRNiJ5IeZ-UvkjBPeU8o5o-ocHy-U6Q23Y56-cjyrXwqLZfad2Fy_mo-V1DHp5bCjnqS_-oxqUQUUKaIguVwwG2a_-aEsCp2eQB_EbqehS0ilcyHDaNxMvhx2B8eTCwOUwlTgxjFiRNudmKz2d9LHxE_oqPWJ61n_YORw8Ugvl13D9B3qSCsR4fIMMZSp7SKw5AK6UkFWyheiogpL6BaAqGKo-UjDc8-8bCcRMz1mKJ2cUaz9Vc-5yGOmOC-jx1iKS7y321PEh-EwcSycBD5ysPbkeNQUWaOTxRkLo61_FiG1PKID2KWR3qSVsv3rKDILCKER220N9bJcWt_LC3iE2GUI2-zMxjGsRHrqB836q89OEh8TuxBvBanTniPbsVmt_8GfZTtCG-WNIVd0haaNZ181mzmaQAc5b6JEErILkTo9PR0qtm6oFwrr8O2mXJhUxEbKJMhsTzWM7KQ2LYOUul6jkJjSZmkLaNq2_Ba64oyuqvllnHXzAC_Z1MZG5-nWmXIB7_jhdTzgeXxUvvZ8OJoBxrMHUdSJYsaRjm2XO5ZtEhsokgqAxA-BZ16tJhGDKTtMSCWgdG2iaS1rkVGpAQXyuJYuYJHPRfr5XpUFOP5wongO7JIqd2j7SQg8uFLiwdhBF1YPxWJHpcnjuf7RcqVS8WLj9vfJKyN2wtYZqERjXZx-4dxZYCKy8nGnaLaalnmeX-BbX2BrdsEbHdWYzPOY-uiZo3NWI0tn2NDxiVs6By29hwbpLqA7fWzJTdkXIPbf6NVXkmrqGitRLQHADoXADTRKgA34hfRvdhsrFA_P3dojLn6oECjUh_OjPFv1W-uVv_SoTEbtfgfvDXxp3Q35ExPeyvH5SoAmwsAoPBJ48timf4cgZszAs1VBBK9o3MUqjc1CVST-N_OQbNx-RjAxdl9l0jcPUOie4nDoc0V1rcXBRq36tKyv7Z-4-ZzqPOhcrsj35UJ3Qo6IzEPpvCmmlUe1SEmqjEVyw5xpmPtJyiNEZRGouBTpg4Ue9incktdxIHJIN6oc8eNW3uZfMw4exzkz_qDjQNQngvaH9x-g8yFS8rKJdX12EGVLYZNZM5cMTRO0dIUf_5xHVdcOp9Pl5ejOXfF8Do17cItaeusK6xxpREm0gXQQLKqYq1_rmJQtlp4a1G2npbzsrW1sMoMxcn7f5XVZmZW6f8NdzuScQ=="
