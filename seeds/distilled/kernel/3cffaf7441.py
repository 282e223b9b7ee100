import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "stop_1": "i32", "x_2": "*fp16", "x_3": "*u32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3):
    v0 = tl.full([], -0.25, tl.float32)
    v1 = tl.load(x_0 + tl.program_id(1))
    v2 = tl.minimum(v0, v1)
    v3 = v2.to(tl.float16, fp_downcast_rounding="rtz")
    v10 = v3
    for i4 in tl.range(7, stop_1, 3, num_stages=4):
        v6 = -v3
        v7 = v0.to(tl.float16)
        limit0 = tl.abs(v7)
        v8 = tl.clamp(v6, tl.zeros_like(limit0), limit0, tl.PropagateNan.ALL).to(tl.float16)
        v9 = v10 + v8
        v10 = v9
    v11 = tl.minimum(v3, v10)
    tl.assume(tl.program_id(0) >= 0)
    tl.store((x_2 + tl.program_id(1)).to(tl.int64).to(tl.pointer_type(tl.float16)), v11, eviction_policy="evict_first")
    v12 = tl.full([], 4, tl.uint32)
    tl.store(x_3 + 4 + tl.program_id(1), v12)


SPEC = "325fd148:eJy9lM1u3DYQx7XeTZw4ufcpWnjXaQ59gD5BesmFoKmRlgi_QFL-OmV7K5CDpE0M5FjsarVubbgNChS5CdQ5r5BLjkWfwSVtrXdb5FDUQKGDSM1wxPnNf-aHZ8--_e75851e9AK0ABZF6d6ff7xZkizG3wxHu6_ORMbRIdbKDH4KS2NxCqZZhjWx2DQ1x0dCQ9r8AgLvM0CJQklmqBTtrwYLaukJIHkAOmHy0FUx7GdpMyOMNGeGjCF-Es6-685qSBgQixJ70vxGhbE64yAstj4c4jKG5vdE-ahoLLl_tBpTggg21jTTXr_34ZOZ5m9Pl0T6o1jYoozKeaL2Rnk-qQ4wy6D6cver0dcv89M5kzguyt7K_jH6oj7U1FoQrtKSwXC-jw1U3F_dTKMomuMjv7i6uqqkjkHntVGYUJH2aoXj2C-iyoxpYv3LYm2jGo58LGu8o9U0BpN7Aygfqxdd6kxYygF1Pu3th87XnR_6F5JJYsAatyBjSQm4eYwtXippPNUDqBjWKbRnmcCMpgJiV2NjPDDjLu1YyywdIyospKDdBZFcZRZixLF54eZjb2gmsyO0-3axnyUJ6GsOfXcbvXVNk5_WnArKM16UWx2pMupNLpSWCqfYAhJYuIAzFKEo-8Fp-DQvtiZLfwERuMy0PfEes0TqotxZOfRfVRqLFKbbW_2LdfaenDtfb0Ft7qRql5kIV_e5bqhx8I5JqVAmfN0YSjCxUjfvY2ow85pDmBDEM2YpusnU1QnD14W-DMJGRgGhHuEJuPNwKAiRUcJdTbDWFOJosgg_R8PXC0Owp77VzujeqJiW5aAMq7y81-X1-nQhIIApyvu3qb5cA9pefYzWgBpvrgjDXBXlg85e3t_-_u-U2zNzzDl4fZAAfOZFV5QPV-73HkxqcyykOOY-XPFwo3CPVj79nc8UzotSasiLRxsN0P63Buj9Tw3gZ4gwnfrdWv3tSv3tP9Xffk79P8MBDZOGamNDI4w2GmH4tN_e_MW1oQs2BsrjcpZtzJMfn2wwfHx3ht0QGdwwHNyJYfsvGd5xguytwAUw2x236-mR_wVvFNlm"
