import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*bf16", "x_1": "*bf16", "x_2": "*bf16", "n0_3": "i32", "x_3": "*bf16", "x_4": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "num_ctas": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, n0_3, x_3, x_4):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
    v0 = tl.load(x_0 + offsets0 * 2)
    v1 = tl.load(x_1 + tl.program_id(0) * 4161 + tl.arange(0, 64)[:, None] * 65 + tl.arange(0, 64)[None, :])
    v2 = tl.flip(v1, -1)
    v3 = tl.max(v2, 1).to(tl.bfloat16)
    v4 = tl.maximum(v0, v3).to(tl.bfloat16)
    v5 = tl.load(x_2 + tl.program_id(0), eviction_policy="evict_first")
    v6 = v4 * v5
    v7 = tl.full([64], 1, tl.int1)
    offsets1 = tl.program_id(0) * 64 + tl.arange(0, 64)
    tl.store(x_3 + offsets1, v6, (offsets1 < n0_3) & v7, cache_modifier=".wt")
    v8 = tl.load(x_4, cache_modifier=".cg")
    tl.device_print("value", v8, hex=True)


SPEC = "49d72379:eJy1lctu3DYUhqWJc0FX2XVRtMgTBDN2kEVXzqZPkGyyITjkkURYIgWS8oyzscdZFehCktMARVftSHNJEyQtCnQrSMvGj5AAfY8CLmVJg47t3JoUs5ijIQ8P5_v_c_Tt3bvf3Lt__zPb2gHJwbesV86jv79fkIjirweb_e-WPArQCMtQbTypQ6WxC8pe1DHRWPXmAR5zCW7xAjge-oCcEDmRYoJXvyrMmWYPAIldkI4vRkVOYRi5xZT4pFgq4gG9Vef-1uZKcHwgGjn6QfE740rLKACusTbHoUBQKP5wQnMq8kRgPjL0GEEEK62Ko55tH__511H84-PMF5gmqZVmQ2dwO9mOX1tfzEeSaQ28zKXwoV_kgbmTOrIsK8NjE5ycnCzrW3qYu2ZVSAoyseYqxIRxtzcPMaUmsHLlMUdbMwVcQd_ODQ-prTmMzdlaJdtzc2dGQSU9swThaYXnMuKaBYDaXdXqh3Zz-XRkvpBwHAValTPiCUagzCjWOFcB9v3cx9KFchlx7DOXA63mWCkDR5XPtSdF5HqIcQ0uyHLm1RGtMilGqnxGRBBG5hkFWO2UWb1YTKZj1P9hNowcB-QppZcHZVOprIoi7hDaDcJ0u2b45RmG2RAreDvHVThokaaW3TG1O6b2GtOB_Qa25hId3PSO3dI9vn7nY_nSuto5vuU7-Zbv4DtY43t847BsSlUNYMdnYZL2VoAT-9AQZMrw2eOC7wULDq4x_i4cxI-fSKARAVNinKSXOl8nvYfLHYAQURaossmekUhpEZQmqe5MFkRBkm50Gal1afIslCLE5mhAHPN6Yyv25WZXbKT-_D2lbkSNz0natckZCeNOwLiVzz4vXnlWvOrDm-Mt4l0k1y-wy-qhw6TStXKba8r12sZodFsEka9Z6O8l6ZUV1Y3Lk061wvBcEGFGF-Y6Sa-mP7OBmUCTfBf7Efw0MMvmvwsJcXrl6mvrqw501YC2WsjbHWTr3_1kn51L54C_aS7tr-aS_d_n0iLirfU_UQctlGc4-ybKgbrGZrUm6wpVL9YeEdb2qWbTmyN9mPE-2no0UwSb4vvVlG1tGvm21uTbr9barrH6tTRzwq3Ni6x-0ZvhY23-Pqz_f5tPbxK3tvetFZ-agb1m76e07gVAoTQJcXJtMvVgXB3E8T8haqYR"
