import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<i32[64, 64]>", "start_1": "i32", "stop_1": "i32", "x_2": "*i8", "n0_3": "i32", "n1_3": "i32", "x_3": "*i8", "x_4": "tensordesc<i32[64, 64]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, start_1, stop_1, x_2, n0_3, n1_3, x_3, x_4):
    v0 = x_0.load([0, 0])
    v8 = v0
    descriptor2 = tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 8128, [n0_3, n1_3], [64, 1], [32, 64])
    for i1 in tl.range(start_1, stop_1, 1, num_stages=4):
        offsets0 = tl.program_id(0) * 32 + i1 * 64 + tl.arange(0, 32)
        offsets1 = tl.program_id(2) * 64 + tl.arange(0, 64)
        v3 = tl.load(x_2 + offsets0[:, None] * 128 + offsets1[None, :])
        v4 = tl.permute(v3, (1, 0))
        v5 = descriptor2.load([i1 * 32, 0])
        v6 = tl.dot(v4, v5, out_dtype=tl.int32)
        v7 = v8 + v6
        v8 = v7
    x_4.store([tl.program_id(2) * 64, tl.program_id(0) * 64], v8)


SPEC = "af43a961:eJydlD1z2zYYx0FbSXzt0qXdenG-gWx3aLtYUz9BumTBwSRI4UICLEBGviyW26GXIXciqfiua0WKduKc0mzZeOAa7Z3yVdwHpPXil7RXLwIEEHhefv8_Xjx-_NPPT558YaGnVHLqI1Rs_v3lq9KOHfLjD93fz3gc4AGRodp6baYqIh5Vm6dmbkdEVWVADrmkXvWOcnLgU-yG2I0VE7z-SxHOIvacYvGMStcXA1049CD2qmzD2pj_4maj7GTmUGVLFkZCYl8QJ0lROmF7u2mvN_qEvikFx32horocSBZFlOtCCp92q2bYrYoA7lYZQignhzC5uLg4M9H6hHvdajndqUoVEptxzypD4jgwQYXqMzdCU0W5ojtWO3atAkqUESrpIUSLFORRqkgySDPtmU0aNuGmdl8wm-rcIRGBsuBs4RPpUX3uU2ICYJMQmkC4_DmV4nhyiLt_TA9i16XSVDj_Cun2YF1nEAauh99qdDJxhUzSrUUbEvSykFADzVDHeh1SqZgyqem3MuYRCyhuMq5PY95nPKJOfb7aoKFe-yfCeo1i570vRIhjDq30sUtsYFB9cJgiPrDCxLZxEPsRw23OunR90iCYGUFgFVKbER_46nNzyMD3mR3o0iZSMuqgX8smM7wzniqbQHeQNjVNTSKrxU6zmGRpajUlj9KNRemvTvJWE5vpn-z7dNtI4tE1JaBWCVYz7KFWEONt1Os1ihijCwvdLolCSIfKFFl31sbcQh-HS3l8HF7qYwz6QLNF2y8_1rMVh-Z7fT6AAQvXVRS2rwjqNBQKrPNsoamzmEOnPU4dbRxxQBRdtlmXRKk4gAtnUV-K2OtjIwMPiE1bQehcioHSb20RhDH8xwFRT3VuNisjy92FLKHJ8yHSy-h1XYEeS9BcAOeStNNg6G0nm8eXzbPQcHSLh--teH27sLC-Bi43VSxsfAUedG-7hQd2XoNnreDdndnR_g0_j-cPq1uI1f9BbGm4f2d3E9hnXojfct7FewtbHNXGBDnfWS3tN0sAbG8d2P7wOrCJI6Ikvb9wUdq5d_wG3ByDm0kEZQCyCTQtSR8sP9m4PxyOkgcn79ZQgk0lHSVbn9DXN57humXYum73ElzWQ63pMusz2O7-DB_dZrT_8xAboX935f3dH9ar9xfuN_c2L_DoHzZwE-o="
