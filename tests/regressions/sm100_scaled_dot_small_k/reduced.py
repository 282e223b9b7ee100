import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([128, 16], 0, tl.uint8)
    v1 = tl.full([16, 16], 0, tl.uint8)
    v2 = tl.full([128, 1], 0, tl.uint8)
    v3 = tl.full([16, 1], 0, tl.uint8)
    v4 = tl.dot_scaled(v0, v2, "e2m1", v1, v3, "e2m1", None)
    tl.store(x_0 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v4)


SPEC = "aa310886:eJx1Ub2O00AQXicpENU9AAWP4BwNQqLlCY7mmtXEHv8o9tra2b1EVHcVQjROAidRQuI4OQ7d8QbWuoVXoOEdaMM6CeFAumo-zffNfKNv3pycvHh5evrQYUOUAhPGyl8_n79fedqHZ33Xfb0WOuUjkDn1rlpICkKketViTwHVVQpjITGsb1HAIEEe5DzQFGei-UogYhW_Qp6doQySbGRKHwc6rGeO47BZcXm58jJhVwo1mbLpJ_10-u38qLgozyDR-NE9L-4KnK3g6F6-s1_g3Cfo7hb8y1_5meLkQYL-ZNqbLoL8yXF7xTvmdLpv7b25ih7Pk4gWeJz2by3gOXhD4uDJjMjM5R9K_k-tW_F2dXN9gBxUZy3_EvIO0f0MnqdTnYBCOx4AKZ6Cioy9sySVSSwmvR_sUTWSsVIomjK1ydKMMbaAsQWbzWbdZh2BCN36APt1mUkf5ZQ5FdkTYxE6VQ6-bwErKYoDxZaEgrDv7KrrWD-QilU4tkaK2kgqUjL2kWyElsV8a3wjtVBxinwvNIfGXm2uR7bwLAgILb30oiz20Cx8UGDjtWZlAjJEs9YCkjgU6JsKiHRqZ29UJDMdRjwWCkOUZhm1yDcrinQQ2KeZL16W5tr2bFQ0NItWUF_Mx9z9sBxYDcrtT78_YM3Ormnquih-A8gzT0U="
