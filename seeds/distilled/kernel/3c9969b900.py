import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i32", "n0_1": "constexpr", "x_1": "*i1", "n0_2": "i32", "x_2": "*i32"}
CONSTEXPRS = {"n0_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_stages": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(stride0_0, x_0, n0_1, x_1, n0_2, x_2):
    v0 = tl.load(x_0 + tl.program_id(0) * 6 + tl.arange(0, 2) * stride0_0)
    v1 = tl.load(x_1 + tl.program_id(0) * 19 + tl.program_id(2) * 38 + tl.arange(0, 2) * 3, tl.arange(0, 2) < n0_1, 1)
    v2 = tl.histogram(v0 & 1, 2, v1)
    v3 = tl.expand_dims(v2, 0)
    v4 = tl.broadcast_to(v3, [2, 2])
    v6, v5 = tl.split(v4)
    tl.store(x_2 + tl.program_id(0) * 2 + tl.program_id(2) * 4 + tl.arange(0, 2), v5, tl.arange(0, 2) < n0_2)


SPEC = "e6820d1b:eJytkz1v1EAQhte-BCFEgUQNoqL2BSp-ABUFRWjSrPbssb2KvWvtrLlLqnAdEsXZB0GUkPNdDoL4EBKtZde0lCn4DfRhfR8oCoRAhFzsrGd2ZvTMO4_X1-8-2Ni4ZJFNUAIiQr5_-wrP9t3UY3fajvNkKtKYdplK0H7dmKhZAGjvN7arGZaTmPWEgqB8D4J1IqB-Qv0UuRT1B2SCa74NVD4E5UeyWxYedNKg3HMjt5yiG4J3u3n7cfFWgR-Bq6mvt8tPXKBWaQxCM23S0Vh6UH72E5OVhjI2n0pC7lKXocZyaFv2l_X7w8Hz3VEkmZflJN_jt9Yye3BIrk26imsNoiqUjMAZdRjCzFwri9h0h0NCyIj1jHF0dDRt-g2ZCJyykMoDlZEJJszlImhNEuZ5xiAFhtzXZIwgEByrMGSUJhPomTIaM3tiuuceYNYyLkhweIGQdyoVmsdAF1HVzx-L4Pqgaw4qfR_BuPdTEXKhwavGbii5C9XIY5oZiqZmETEVQDVNBYt4IEzQhCEaYCatDpVMg5A2jwNQ1XiRZqRkF6u3royT1NxpzHCzGjXOsj-d9-BQ5-kYXWayt-qG4F6POi_GndT3QTX3y9W8fl2X5WAJ28pf8faM9Y3TWc_NP_G2TuV95Qze1i-8r5KbJ3nXJ3lXf8cbYxZFc971OXgX4AUGRAP7t-hHPo-iqpA6BPWy3R8Jh7aXM7CWM2gvZ2BA36vmLdVVM4JpyFHLQLE4y-2F6HNi9cdNCfDq6fykTFs7g9030EuY8KjHY8zy1iw-t-zM7pt5cDTkt4QUW3FpYqcdZabbLFiWr8wjbTtr7RhXgUnEdZ6vLgteWBjZyqMDBFeaEj5XqOtZsJYKBtnqIbm-lEd9DnmQk_Kw_n0drYU8bLLyv-Rx7nXcx9CMNDLWWRKZiWJtKQp7KYq144t5sT62mIMfYDCWzw=="
