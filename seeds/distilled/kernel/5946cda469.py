import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "x_2": "tensordesc<fp16[32, 32]>", "x_3": "tensordesc<fp16[128, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([128, 32], 0.0, tl.float16)
    v8 = v0
    address0 = x_1
    for i1 in tl.range(0, stop_0, 1, warp_specialize=True):
        v3 = tl.make_tensor_descriptor(address0, [128, 128], [128, 1], [32, 128]).load([i1 * 32, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = x_2.load([0, tl.program_id(0) * 32 + i1 * 64])
        v6 = tl.permute(v5, (1, 0))
        v7 = tl.dot(v4, v6, v8, out_dtype=tl.float16)
        v8 = v7
    x_3.store([tl.program_id(0) * 128, 0], v8)


SPEC = "22d0a240:eJyt009r2zAUAHC5Tdey8w6DHZpPMJIWBtuppzF27i69GMV-TsQcyUhyW7pLAoOxw8B_2sDOieO062i3227GPg3Sr9CvkklOmj8t7NSTnpCt9_TT09f9_bcfDg6eGugjcAouQn_fffp8llq-jd-8rn05p37bPMLcE1sXOhQSN0FURjq2JBZZ2sbHlEMzuwaKGy6Yjmc6viCMFr8EpkSSEzDZIXDHZUd5YkPDb2bxmmHcrL2Pg7g3shhVm1IZRigaOF79VTTuVINucohdH_q1l7VO0Os7jIfR1mI9RN8SjmkTYlQxLjzggggJVOY_uU8laYMulMv8cjEFb3nGvGLk0xahEuxi6WTZb5cxz_QpZ65rOtiSjGd_bCKwq-o3sWWZbd-VxGz4jgM8Tx0XS5U5v9JIpvDAIthVZy4u9U8axCVWO08tzDkBG3WHOrlZOx0KC7uYV_I-2d0J4ygyIh0F0drimGe9KxuExYmnyjBdhu0wWp8tV8ed4Ba9SBk1W0zIPD3ipKwkUaVDLSuHXZS0Fb44RQhVB_hYRZPJBJ3rC2kpv1o2D-tZKjxsEdo0Ug_btgpQIlrEkWgogAqoG9OxZiQlLkrhWJsLVem4kwrJiSpWTfQ6eGVOdHVHPvu2uFrcQfl9fnmkBpM5jgAp8qHVYsSCfGBjiVW3qHyJUmpCoQ_awEIFM8ri0gWsyzT1uVBfFT04Ac66_WOz_n04vaDS6mYP5dO9ijzLgl6qGqbtSwijylJLrXcTxm3gkYFUyz2E37iDryr353fuxT13Y-puzNyrCO1N3Y3JxFi4G4_hvn1joLm7ipfhVyBHHhPqJR7OLPM7y3lb5v-x3Fm13Eb5fLuiiMsiyuQKZsX2ydwr3Fih7dtMvfbNBX1cebLW_aHelq_eFpYgik4Qbvaul65APRoOQbh1i549kC-m8rNWj8cdhEryGE0mj9zp6pzVuXh15h3f517u23uyGnR3FbSKillzKk2dQG2sVbIg-AfhtGtV"
