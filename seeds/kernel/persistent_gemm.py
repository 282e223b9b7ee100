import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "stride0_3": "i32", "x_3": "*bf16", "n0_4": "i32", "x_4": "*fp32", "x_5": "*fp32"}
ATTRS = {"n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, n0_2, n1_2, x_2, stride0_3, x_3, n0_4, x_4, x_5):
    descriptor1 = tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 3840, [15, 256], [stride0_3, 1], [16, 32])
    descriptor2 = tl.make_tensor_descriptor(x_5, [64, 128], [128, 1], [64, 16])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True, warp_specialize=True):
        v1 = tl.full([64, 16], 0.0, tl.float32)
        v9 = v1
        address0 = x_2
        for i2 in tl.range(tl.program_id(0), stop_1, tl.num_programs(0), num_stages=2):
            v4 = tl.reshape(tl.make_tensor_descriptor(address0, [1, 1, n0_2, n1_2], [12240, 12240, 48, 1], [1, 1, 64, 32]).load([0, 0, i0 * 64, i2 * 32]), [64, 32])
            v5 = descriptor1.load([0, i0 * 32 + i2 * 128])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6)
            v8 = v9 + v7
            v9 = v8
        v10 = tl.load(x_4 + tl.program_id(0) * 12 + tl.arange(0, 16), tl.arange(0, 16) < n0_4, 0.0)
        v11 = tl.expand_dims(v10, 0)
        v12 = v9 + v11
        descriptor2.store([0, tl.program_id(0) * 16 + i0 * 32], v12)


SPEC = "f2b7e2f2:eNqtlUFv2zYUxynXbdM0QH0cNmwI9gE2OckGdKec9gm6Sy8CI1G2UIkUSCoJerK7AUUHDJCUxMCOQyQrSTOk2203gbomwL7A-lW8J8mSkyZdt2AnPpM033v_H__UqydPvv3u6dNlDT0jnBIXIe_xJ_2DzAws_M1j_eUxDTxjB3NfLJ2UoZB4QET3qIxNiUWeeXiXcjLI3xCKt1xi2L5hB8JhVP0mMHWk85wYbJtw22U7KrXIVjDI9zqadvHXD3thNDm0GQ_DH1OO6YDsoa524hMuHCEJlcUpD6h0PAJpmV8cBXToUEksdamU_HeXMd8IKGeua9jYlIznf1iOwC4kNLBpGl7gSsfYCmybcJXZLpZweHFWdmUIn5gOdqHI4rT8U9mB65ieGk_LnIa-PxUmdjHvFofO-lq0F8UoLqNwMjkyGYUiqIxiLU5sf30t3uyF43QbuwE51L_QR2HVXhQ_aJcj7aem1Y4GKbB0THUiuQNzAaRR_7H9zi3bV--2r662n5mYc4dYaK5Dv9GhM9chjju1DvGdtrmDyZlFhMkdH6owXIatKO7GyZbd_zreXA3fok8zRo0hE1JlO9yp6kihcKLn1bCOqmFDSz24MeIAIbS5muBdCGezGdKOy3s0BKX0RdjvZcLHpkMHWuZjy4IApWLo2BJNBaGC9LV61LUUJOMSZWS3VFfE5zM9EyA91BxXq8SvciJ01gg_31qcLUhU-9XpDgwGs21BpFALNFNzyByTqMTCEh_5TIABtkkKwg2IKrvfwoK06hanLsFlyUbZZOcQGkieE86-T6hurDWSn88qzRPaX8zp1dThrrH287RGW8l88eWfqs1aFHke3oDk7hxJ7x-RJGWlNRbtGpbV81HLRbuZC7o1l0cXGmrBQNyguXh0Ixz1LpziX8FJbIfOwRTXwKgrYFAL5sVxnUM31hsSUGDDYv0qi8-QqpIUquSQgbG9QJIovjfXf7UX3R2njFuExxoqHwuLwVtyv_VT3L03fg0WDsDCWMKtK_eAllG8tNhz5_5oFEZLk6SGu1yvRD1g-_n7keY1y_1S0IrkPpCcLUB267qiD1G8Ri9aadBFc277K_-fo-D7AUnndjoOKDxdAwqbGoBFCzDDQgQenHsmh5wFg6FRHjeAJ3A6PzjhbEeolFgDUMbD4tmvJvN8IGQZ5S-VlPtyIOi6KmVySPgv-ovSmBsN-pUG_EYLvtT-I1WXWfvvNdn1MbUMy_FEFD-cg9N60fIYhHcEaqGuLKA-eAhQJ28uWRdeYU7CaOUt-viaY4sar9a4tUbbA5vWaDUw6QJtvvBofmuPbp6PWouejxrSt3k738_3Q64cg_JfXVH-YhUVl7QPw78B-nvaDw=="
