import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.load(x_0 + tl.arange(0, 1)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v2 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v3 = tl.dot(v1, v2)
        tl.make_tensor_descriptor(x_2 + i0 * 16, [1, 16], [16, 1], [1, 16]).store([0, 0], v3)


SPEC = "6d67d103:eJzVkz1v1DAYx52WielWJthZ7kVi4APwCcrSxfI5TxKrjh3ZDndiaieExJDLlUrMl1zactUVNiYi38xX6FcB-15oKyYEEsKLH8cv_-f5_fO8PTh48fLw8GGAjkAJ4AjhrydP35_TPCTPe93umwuRp3hEVKYfXPpQGxKDbs99TA3RbZOSsVAQt9cgyJADjjIc5ZpJsfqkiWCGvQYsX4GKuBzZOoRhHrfTIAjQtJiczSKpiuJdrYiIYYr2grkTMIzaywyUZtqAMPZK5cKwFLy4MnZxu4Ts7kpm9m6On7mUGc6FkpzjiFAjVfslZJpwlwkmlOI054bhYR5FoGwTcWKcnl36crHOgDLCXfarhb_kS-OMpvZ4Mp2UqJyxQb84Pau4JOGkDMoqynrPyqBT3KDHzUix9VO104ZBW6cOgD5FblRk7KLvblx4KImru9v-DHttLVUIqkRBozNCmYiDJiNh6AJU64RFBs01CA29YDN3g3pNBTUw9rC0S6HRRrEQdNnxm5BtlJc7UNuDdnlLbn3cLkZuwjKKNLjtOU0ko2CrkBhS69RhqzlRMdiLXDgwsYDQNlLgIdFgG0qUYv4L0TpP3WtLkyiZxwlmwkDsAM8TH4W2UnKk7RWVaZa7NU6JPrKV32xPZmPc_TDfOLIm2rEb6dWqbYsd7b0t7c6_p935z2n37tH-FqB7vGehNJNy3-Me9N2fVQZ7Jx9d5-Suc4hxssfF2bUrhiqWufbyPaigmOzfoEc-10RqY3f2rDb2VL6A37Dob_dB58-cCb3Y1plf7VhwID5H7ItCnm__Dt9B_8lq88CablH8AF--bMI="
