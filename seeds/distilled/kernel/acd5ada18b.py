import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"start_0": "i32", "x_1": "tensordesc<fp32[64, 16]>", "x_2": "tensordesc<fp16[16, 32]>", "x_3": "tensordesc<fp32[64, 32]>"}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, x_1, x_2, x_3):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=1, flatten=True, warp_specialize=True):
        v1 = tl.full([64, 32], 0.0, tl.float32)
        v8 = v1
        for i2 in tl.range(start_0, 2, 1, flatten=True):
            v4 = x_1.load([tl.program_id(0) * 64 + i0 * 192, i2 * 16])
            v5 = x_2.load([tl.program_id(0) * 16 + i2 * 48, 0])
            v6 = v5.to(tl.float32)
            v7 = tl.dot(v4, v6, v8, input_precision="bf16x6")
            v8 = v7
        x_3.store([0, tl.program_id(0) * 32 + i0 * 96], v8)


SPEC = "65e0caca:eJytlD-P00gYxmdI-KNrLh266vIJkLOLtqDa6jo6rqExE3ucjM6ZsWbGuxFVlgahK852wkrUiePssgg4iYLOspsriMT1d_AlaFHunXjxBsGiFbo0M_HI8zzPL8-bR3fu_PLr3bs_YPQblZz6CP317z-vHi-c0CW3Opb18IiHA3ufyEA1j81WadKjCi_M3tFE5dmADLmkvfwF5aTrU9sLbC9UTPDypSKcaXaf2mKPSs8X-0Xq0m7Yy8cNjJe_3x5H8eHUEzKKHqWS8B4doyY-DqhUTGnKdXkiQ67ZgIKsCIpNA3_6QgR2yKXwfdsjjhYyf-0yRXyQsYnj2IPQ18zuhp5HZZF5PtFwZfncZLFVQB1GfLBWnpiXjG-fOYNiFI_jBCVTtr0VjQ8XjuCgx3Wc4GTmBdtbyW47Okj3iB_SqXXDGkVr_3FyrT6O8R-fslzCc3hbM6c41pLBs9AnstjIVzw7y0ekLhch7zOuqbsZnAbFuRjy_wtD8TmGzCFSMuqig2ztzLYmc-UQsI8KwyYeJ8mlilLSqKNPDp-7VDmSBWDD9gVx46T56bQVvUM_ZYLbfaF0me1LZowUKTinFlov29VyE6cDKIx6vIvQm7w1I0PYo9UK4SPToz6AtP5eNeovnZ8zFRCH8R7OAuK6sEGp6jNPo7miXNEOrlYLp-s0KKNDg18ly8ZHDAklA99J0xzTALTMZ-70BXNoMXOJJotAKGjyHk0BQY8WJkeXKFqDKk58SoyybdyiKfiY3adSHEyHdufJvMK_JrH88UNRX1eW47UH0AZCefQVgJcNwM5O0mpfAGBeAUSnAFuQw6r5rdAZv7fvz_Dl343vzUG7ptc-n16qBtDH89CV30C3tYGus7NstYvqLsMNxEEUuAC2mUMUDOmV07K12vHlkZlNV8DTq3VBx80rjQdHgYTWmz-oedfr7Ax3nsKYhDAmRFNVjqL46uGLjV8BRk7SKL72Dl3_An5ZwccV_NPaTtoI3VtDn-DVaqOz-beQty6IfHeJRzXzJY5OqU--hO6aCy7YV8N6-_Oauq2yusKwNqprNYCYR1H0H-TcrQ0="
