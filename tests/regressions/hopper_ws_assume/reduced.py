import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.load(x_0 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v2 = tl.full([16, 64], 0.0, tl.float16)
        v3 = tl.dot(v1, v2)
        tl.assume(tl.program_id(0) >= 0)
        v4 = tl.load(x_1 + tl.arange(0, 1))
        tl.store(x_2 + i0 + tl.arange(0, 1), v4)
        tl.make_tensor_descriptor(x_3 + i0 * 4096, [64, 64], [64, 1], [64, 64]).store([0, 0], v3)


SPEC = "cc19ef07:eJy9lDFv1DAUx522E1NXBgSfAF17EhJMNyA-QVm6WL7kJWc1sSPb6VVM7YSQGJIcnMR8l8u1XNXCBFvkzF34AP0qYF-u7VUVoLYIL3nOc_x_7_d3_G5r69Xr7e0HDtoBwSBE6MfLb9OPpZt45MXz1ttDlkS4T0Qs145sKBUJQFZTG7uKyKqMyB4TEFSnwEg3BOzH2E8k5az-Igmjir4BzHdB-CHv68KDbhJUA8dx0CDNhiOfizR9XwjCAhigFWdiBBR19VEMQlKpgCl9LBKmaARWXCg9u5pCvDzjsV6u8WvIeYwTJngYYp-4iovqu0clCU0lmLgujpJQUdxNfB-ELv2QKKOnT2y7WMbgUhKa6uuZ_ci2FlI30vvZIMtRPqLtzXQ4HIeceFnu5GM_3niWd9bTc_S47As636ow2tCuisgAkB-QGWOyZ6KfZhxaKD3Td6u6DDeqggsPRI6cUsbEpSxwyph4nglQIXvUV2gigUnYcJpnyynmVFAJexaWNCWUUgnqgczXbRLiRvnkAtRioT65Ijdfrmd988Dc9yWY9MTtceqCHntEkUJGBlsREhGAPkyYARMw8HTJGe4SCbp0iRDUviFSJpHZ7UT1BE-CHqZMQWAAT3o28vRY8L7Uxy6P4sTMcUTkjh7bZHUw2sOtT5PGkTnRszWkG_G6rqp0OHU5Mw0zleUrC-brnfSg2CVhAqPW09Z-Ohx53KRXbbq9mXc6ubNy8Nn4nRi_iTKlmTUL39aaPTLH2PbotrY1XmXoL1bdsChzLhzK_mRQfRuDpjGX5l_bhRse1Rce1Tc8qu_q0cY1jxx9qa7nJpmmuIA0W1uCWjdQx7aS_wvWud_J96zUvzn5U9kz1EIT_Zbs5jWyK3Uj35z9U1OqK2hs4OIF4dVz9NBW0uNS6bugXrp67n7jdC5vnM4S97P1e945y-Rv4p6FQGyV2LaFLLv2Erv25tkTtEwvTX8BbiMUgw=="
