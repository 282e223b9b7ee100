import triton
import triton.language as tl

TARGET = "cuda:103"
SIGNATURE = {"x_0": "tensordesc<bf16[64, 64]>", "x_1": "tensordesc<fp32[64, 64]>"}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False, "enable_reflect_ftz": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v12 = v0
    for i1 in tl.range(0, 4, 1, num_stages=1, flatten=True, warp_specialize=True):
        v3 = tl.full([64, 64], 0.5, tl.float32)
        v4 = tl.mul(v12, v3, sanitize_overflow=False)
        v5 = v4.to(tl.bfloat16, fp_downcast_rounding="rtz")
        v6 = x_0.load([0, i1 * 64])
        v7 = tl.permute(v6, (1, 0))
        v8 = i1 < 0
        if v8:
            v10 = v12
        else:
            v9 = tl.full([64, 64], 0.0, tl.float32)
            v10 = v9
        v11 = tl.dot(v5, v7, v10)
        v12 = v11
    x_1.store([0, tl.program_id(0) * 64], v12)


SPEC = "81291584:eJyNk82O2zYQxyln87XJIYce-gA9F3Y26aEoUJ_6BOklF4KmRjZRihRIar9O6_RUIAeJao302LW18m63SBoESHsT5OvuK-RVXFI2vC7SFoUOGkEznJn_788fnj375tvnz3cD9B0oARyhry_-OP1pTtOQfNnr7r08F2mMD4hK9M6FD7UhQ9CduY-pIbquYnIoFAzrNyDIgAOOEhylmknR_K6JYIYdA5b7oCIuD-oyhEE6rKeU0_pc0xGET3zt23WtgogDNTgyx807JrRRaQzCEOOOw7EMoX4fJe5UPJKxe1QyYhRToo2ui04QXL86LbJiMqfSlRJhcovsLEr2Htt-PxuX-4SnMO1-3j3JJtNIqtw-3PzO0ctSETGEAu0EFwkozbRxrZvfVCoMi8FvrkxzefMJyfaXTJotgYK3XMoEp0JJznFEqJGq_jNkmnAnAyaU4jjlhuFBGkWgmirixLh-i9dea6wToIxwJ93i0hd5bTijcVNRohSDEJ3khbWBnbK9x5ntbNZ4tb38rX9a_qlbft72TvhRbnc2ObZza1zpIyHFUTyPUkG96C555vXN7W07G0S9L7xUO-O5kqkImRhOlTl2Oa9D0FSxxG2JuSRhbu9s0rMP6NNKemTaLKoDxfyeTemEgW7dvvaCMnYO0T8ihPozcuii5XIZnHvXjByTLtqEvbrSCaGuc1AlJPQjoFKPWGTQmQahoRes3t2gbIGhCg49R2371wGqnKOYm9W62CdA0jZFZ3QkGYVmFhJDSh07SiUnaggLP_mAaBeslW8uORDfF_tB0dRNMTsGJcfTQ9z9-WzFs939uo-a1VmLpmjbt22dJHU2qZzF4tRAbu_eCHvnRSlVCMr6SVckaqfuJZVxQhTgA2ZGub1nT1kvy4Pv5wp4ezV--arizIAiHM1lhFsfN67wlEW53b3x-L0XpYB9b7eNjWyRZXmnyPJt49z_l1uT359MQ-kSHmwSitt3d8e_Oj-nzlPEgF64tAeTN1uGcHdDQZY__IA--cgHi5UP1gYo-gi1_ItgubzBX_8X_kf_F__VyYb-VbaGX3zEPvTVa_Z_J-0B9zaA_frXnz1arApawFcn_uAWb_YXJoVO1w=="
