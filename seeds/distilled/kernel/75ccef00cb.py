import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*i8", "x_2": "*fp16", "x_3": "tensordesc<fp32[64, 64]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v9 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [320, 64], [64, 1], [64, 64])
    descriptor1 = tl.make_tensor_descriptor(x_2, [320, 64], [64, 1], [64, 64], padding_option="nan")
    for i1 in tl.range(0, stop_0, 1, warp_specialize=True):
        v3 = descriptor0.load([i1 * 64, 0])
        v4 = tl.trans(v3, (1, 0))
        v5 = v4.to(tl.float16)
        v6 = descriptor1.load([i1 * 64, 0])
        v7 = tl.dot(v5, v6)
        v8 = v9 + v7
        v9 = v8
    x_3.store([tl.program_id(0) * 64, tl.program_id(1) * 64], v9)


SPEC = "31357410:eJzVlL-P2zYUgCknl1y6d-vQvyCwz0XRZvLUuUO63MLwqCebqEQKJBVfDihgdyuCABKVGMgaW9ZdcsGlQYGimyCtuY4d869cSPnHXRskQIAshQc-WSTf4_c96re7d3_4aX__Cw_9DJJDiND4n7_3n5Q08cmd77sPT3gS4TGRsdp97kKlyRBUdexiqomqyogccgnD6hVwchACDmIcJIoJ3vyuCGeaHQEW90EGoRhXhQ8HybA6UXQE_jdu2ev1MglBCFTjQB9VfzCutEwi4JpouxOOhA_Vn0FsN8QjEdmfjEeMYkqUVlXe6Xjnv3TyNJ8dU2GXEq4zg8wiiPt7ZjBIp8V9EiYw797uTtLZPBAyM7e2rzP0qJCEDyFHO97zGKRiStvU9UuZcM0icIeWuj69fIT46pOIm-OEjxjX4NdXKb0OhYhxwqUIQxwQqoWs_vKZIqFlgQmlOEpCzfBBEgQg6zIIibaZ6zMHHKsYKCOh5decukWOUshoVJeUSMnAR9OlS467j5eKkpDInWbO-ntZboxnXJSazvaUs9mZD4pKFtsqcCiIn5lr5hn7zgF6i74qhUOrdF2OJWurKGzZ0K3aobca-qiIrEv1GCE0WJBDG11cXKAT53dkEXarbdirShUTyvjQK2Pi-zZAhRqxQKOlAq6g563Grle0fFEJhw67MufeYFDaBmC2YDNwryFuU6KzDfT11Obs0kI7vT4d2wGLIFCgVb2kI8Eo1AufaFKoyIIvLKchNO64B0TBFmZ9GgJxVWJ3LDS3NS-OQIrp_BD3ni5Xiiyu8x9RvdqpqasqnZW2YaJEQ2aur2lm134thPRBGg-V6gEX_EFUaNthyjbfwrVsZnacl963bvb1if37fTc3tjP-t3bqj9tp_m3Hd-k-wc6cE-7k7G3ktLxaPe1WKz1zX1jcN7fXwOzcmL6wNy-xN49oW5L7IFgAmdm9nNO5Od2IqyZptjt7dUWPvXIS0uzWW_TlxkqzsdKsrKCVFW-lIx8MUGsjR97FpYyvP4eMe28mWxdvJmsZuXXxQbb_IekI9q8Q7O-dd1GzJtjkLoHb2FKp0vQd7KCxVA=="
