import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"n2_0": "constexpr", "x_0": "*i64", "x_1": "*i64", "n0_2": "i32", "n1_2": "i32", "x_2": "*i64", "x_3": "tensordesc<i64[1, 1, 16]>"}
CONSTEXPRS = {"n2_0": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n2_0, x_0, x_1, n0_2, n1_2, x_2, x_3):
    offsets0 = tl.program_id(1) * 8 + tl.arange(0, 8)
    offsets1 = tl.minimum(tl.arange(0, 8), n2_0 - 1)
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None, None] + offsets0[None, :, None] * 16 + offsets1[None, None, :] * 384)
    offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v1 = tl.load(x_1 + 1 + tl.program_id(1) * 1024 + offsets2[:, None, None] * 8 + offsets3[None, :, None] + offsets4[None, None, :] * 128)
    v2 = v0 % tl.where((v1 == 0) | (v1 == -1), 64, v1)
    v3 = tl.abs(v2)
    v4 = tl.sum(v3, 0)
    v5 = tl.abs(v4)
    offsets5 = (tl.arange(0, 8) * -1 & 7)
    offsets6 = tl.program_id(1) * 8 + tl.arange(0, 8)
    tl.store(x_2 + 4 + offsets5[:, None] + offsets6[None, :] * 8, v5, (offsets5[:, None] < n0_2) & (offsets6[None, :] < n1_2))
    index7 = (tl.arange(0, 16)) // 2 + -1
    v6 = index7.to(tl.int64)
    v7 = v6 >> 4
    x_3.store([0, 0, tl.program_id(1) * 16], tl.reshape(v7, [1, 1, 16]))


SPEC = "7b974f64:eJytlE-P20QUwGeyaTdCHCIu5Yb6DZy04sCJE5-gXHoZJvazPVp7xpoZk2xP2wIHJA6xA0jlGjtOVoUWhMSFg2VfuzfO_R6clnESJ2nUVaFCPszT-P3_vTffPnjw2ecPH76H0RlIDgFCf53A6IelHTv0k8HQ-m7F45CMqYxU97IRlaYeqHLZyLamqlOEdMIleOUL4HQUAHEj4saKCV79qihnmj0CIr4E6QZiXOUOjGKvnNuBXa6U7YNzv7H9bWsrwQ3A1sTVj8rfGVdaxiFwTbVxR0LhQPmHGxmvxBeh-WTkM5vYVGlVzvAJvvri79n0px-zQFAnSVE6Zx_fn_V7vekrdLcYS6Y18CqXIoABzkOTlJqhHsroxAjX-HrVpOlT7lnlThzsxeFpLqQDctbBqFARtRn3cBFRxzECypXPXI0WCrgCC2_OwfYc4tw0TmpUwMTkoNWs_yEuTHnMMaFx_wpfGAWITD4IPZcx1ywEstWtdxdbg-rZ2BxEuK4CraplzH3GNTjVwvYFs6HKHKpprkIaBHlApQfVKuY0YB43SgVVynRVVc-1L0Xs-aQx9kBWi62bTIqxqnJwPBjmdkDD6GdbhFFs_pGQqrMqaxTLJxkfEuv7hbKpCYLrObs3nE-I9XQxil0XZNN9U1i1SaSuy3LaosGHaD46QpONqIIWD2rxXL8VT9niQfgmPEdYrCM8eI-n19vh6eGXOzpX3f_O53UqThPwHajUGypvJPHYtH3wWtvfx9Um0qbtc7M7SdrZdT1F-PHSlMwdE-bTC6NARypJT3YKSefC3F5KcGLb1BWHSdpd_0zNv5OvV2cAEXFYqCqDhym0sGOlRVgV6pwLfh6WO5-3dmbdxqVppJAwTW4drGT9b1YS7ZnjDej05jXsHq_hhm-35Zv27rR4U9z7_1fvXSFXS-UbiIHBXWyl6_UeWlmDey0O1uIb5-CrjFtk2G5kb72RGR_sr-60Szo8nJaXf9aHw5Iz7sAkSW-vySX96Tdbxpuqry9H5ySSwpPU8JYQAdWq0xZgEP-yRkAk83xNRudJerp1lNx-UgRMg6RBdylcIg1MqI3FC9NZW7LIjAbZzsfpK_RBIZqHXun6aFBQOyj9dlDQ4ePw1rf56C1OrHYWErwfhRuB1s8CoI1b0sTuNLt377CbVtvMajbD2JpZFjZnv5xO_wFdnzat"
