import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "x_2": "tensordesc<fp16[1, 16]>", "n0_3": "i32", "x_3": "*fp16", "x_4": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, x_3, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float16)
    v8 = v0
    address0 = x_3
    for i1 in tl.range(0, stop_0, 1, num_stages=2, warp_specialize=True):
        v3 = tl.load(x_1 + tl.program_id(0) * 112 + tl.arange(0, 128), tl.arange(0, 128) < 96, 3)
        v4 = x_2.gather((v3 & 127), tl.program_id(0) * 16 + i1 * 32)
        offsets1 = tl.minimum(i1 * 16 + tl.arange(0, 16), n0_3 - 1)
        v5 = tl.load(address0 + offsets1[:, None] * 32 + tl.arange(0, 32)[None, :] * 0)
        v6 = tl.dot(v4, v5, out_dtype=tl.float16)
        v7 = v8 + v6
        v8 = v7
    offsets2 = (tl.arange(0, 128)).to(tl.int64)
    offsets3 = (tl.arange(0, 32)).to(tl.int64)
    tl.store(x_4 + tl.program_id(0) * 4257 + offsets2[:, None] * 33 + offsets3[None, :], v8, (offsets2[:, None] < 129) & (offsets3[None, :] < 33))


SPEC = "b6b23350:eJyVlE9v2zYYxiknaYOdfCx2mbMPMNj1sENPxQ77BN2lF42RKJmIRAokFQe9LN4Owy6FJacGdiwsWU6XIutuuwnUNfkEA4J9k-yl_8nOljXzQX4JUuLL3_Pw-fnFi2--ffnyEwsdEcFIgBD68ej7NzMndvGzTrv90zmLQ7uPRSR335lSKuwTuTcztaOwLIsQnzBB_PI3wvBhQGwvsr1YUs6qDxIzqugrYvNjIryA93XuksPYL0cNy7r-89loOBrPHM7go0wlKUozL-p8lV6dtoaD_BgHMZm0v2ifDscTj4sk3a_nE_Q6F5j5ZIQa1hTeV9TR7yIiJJWKMKXfi5gpGhLTsFD6oh6SaHPEo2oWsx5lirh644SN3wPOIztmggeB7WFHcVH-4VKJAziHjR3HDuNAUfsw9jwidOEFWMHO-tLAsmVEHIoDOHt1YV4yYALqhLpwsBCUuGgwNZvb7bOpdHCARaOa0O7TZJSmVmqqYdqoj_tmnAUcu0m6M59Lrk6HN-ig6As63zOHJkk7O8SSzMtumYeAXJ6BnCjDJ1Ddwu_cyNADau1WzoVLRIIKGWGHMt8qIuy6UDRz2aOeQlNJmCRtK5_zQwU5MVhl8l0hlaAukYmZIpE8i2CPyxXQ5TJ9WROer64u-vBnc8-TBKanTo9Th-jMxQqDJ2CrHBj4RJ_HDLD5DNQoOLPNkdbMdIGljEMCn1c9wWO_ZxvdfMA_XSqYCd6XOieuDzxCLI_eOzyMYpiyzUhnZl2ZeTQIdM5Vj4i33cHkxO78Ml0IafBe_aUXPVVVWQ7HH6B_R9AIHGD72LyTpLtrbZrJzg361PTa41JVdzSxFnpYSz2aCLUWeli3t1atR7kuO-U_JEFbknSse6SBXp6vxEmfr9QxDtimLUOw8JL2CnG1QlxdBASbTW3TJZrjrArztLFCE-goe0UEN8ierpDNSVy3kF58uqpGphVoIbWagG_p3L0lsWYLrPv5HUzlAhOqbdtc2xbVmPY3MC0cnCLrY7zus3L6pLXG1UIbuO6aubprZr1t5nV-VFugZxGXkH7H_-HsGvv_c3buBDiM_tXaP2SsbXdXofJEGz-DWN1tsXaQXre3MPnE5ZDAj-rISXf3Br9CzMUQc1hBZyaGAXCSPt5Y1Hh0ejpMHo8BHxdkmOzfoM9W2labsTQXdrSKo9FWGtVl5_bBst5_DQYHa10PltdgdN18-4CU2ha2elhKfVS5mewB-gCqjVyal537I8rcsC-3RTv4utqIpeHfxJdpcw=="
