import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i32", "stride1_0": "i32", "n2_0": "i32", "x_0": "*i64", "x_1": "*fp16", "stride1_2": "i32", "x_2": "*fp16", "x_3": "*fp16", "x_4": "*fp16"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(n0_0, stride0_0, stride1_0, n2_0, x_0, x_1, stride1_2, x_2, x_3, x_4):
    v0 = tl.full([8, 16], -1.0, tl.float16)
    v1 = v0.to(tl.bfloat16)
    v2 = v1.to(tl.float16)
    v3 = tl.full([], 8.0, tl.float16)
    tl.assume(n0_0 > 0)
    tl.assume(stride0_0 > 0)
    tl.assume(stride1_0 > 0)
    tl.assume(n2_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = (tl.program_id(0) * 8 + tl.arange(0, 8)) % n0_0
    offsets1 = tl.program_id(1) + tl.arange(0, 1)
    v4 = tl.load(x_0 + offsets0[:, None, None] * stride0_0 + tl.arange(0, 16)[None, :, None] * stride1_0 + offsets1[None, None, :], offsets1[None, None, :] < n2_0, 0)
    tl.device_print("value", v2, hex=False)
    v5 = v4.to(tl.float16)
    v6 = v3 + v5
    v7 = tl.reduce(v6, 2, combine_sum)
    v8 = tl.load(x_1 + 4 + tl.program_id(1))
    v9 = v7 == v8
    offsets2 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_2 + tl.program_id(1) * 248 + tl.arange(0, 8)[:, None] + offsets2[None, :] * stride1_2, v2, (offsets2[None, :] < 31) & v9)
    v10 = tl.load(x_3 + 4, cache_modifier=".cv")
    v11 = tl.full([8, 16], -0.25, tl.float16)
    v12 = v10 * v11
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 16 + tl.arange(0, 16), 16), 16)
    tl.store(x_4 + 4 + tl.program_id(1) * 196 + offsets3[:, None] + offsets4[None, :] * 7, v12, (offsets3[:, None] < 7) & (offsets4[None, :] < 28))


SPEC = "3f2f1107:eJyllctv3EQcx8fuJtmmPeyRAxLhwLGRvX0IkHpC4i8ol0rIml2PH4o9tmbs3YVTAuJQiYPthQiOdO19RKlaEH_AasyR_AFIKH8DRyQOy_i13kfSFHry-Od5-fv9fGeePXny6WdPn-4L4AgRjCwAPv_kjx--PzNM92NdG3z0UHo2w76t9CFxaeMsa1IP6ogKrxCGHQspmqtoPjUdzH6mEJue-SVSnB4imuX0WaKijq_Pz_uwh6jiIqIgv_GrDT1iDhQTU48o2MFHqmkf_AItPkLRLJ8aioqwQ-z5C9o1kOrzVQwTe_OhKAoX_xjD4E_QOp12HT4eYi-MQBRrrvwoaraCk6QHLR_F9-RD6Tg4jbuQ8g5CFHe0vEMIjuuyuBwXCll5ZcpbxaegmnD0YTGf5UA1jBrRyHz0YNhsCcEl-GDSJ6bnIcwS4lhIAvlDFhOby0CHTQHEcMAbQFzMMmEMiHUJLJvyfNlsg8QhKiJDIIgT6sKuiXVh4kJV5Q2QUMPUPDCmCFPUFoqnXD4lIeE7Jx6YoAHfikeHrRafg-us8qUPxOwzcvkmAHhJfOyZNlLKnumyUHZPz_v8oTiaRpFH2dTHmfpIZeOu4ZhdxGIVejDWTIwSCxIdpTMfQ8vUMe8zgZT6Np_kpWcQx9cNJRurI8LG5SwxcfqUJUjVkRT3CXTzZju2IT160XVs1-e9lOyNxbntfCXLYonjGYj8JH0TY0mRvhvTLuSLt9KReb89K3a-Uj9Yrct1XczrMW5vlkYDRfpx3PE1DZHM3AsRsPwXUzafB6fnKurxX1dcwncUhOLJyEADVqO0U_CSIRE2MpZG3LUw2q3L0a2drH5GONB8Ii5SGO3VAO5-PTtCyFV4FCjjwJhUHHd96jl2WnPXrKi8BO9sUDcvqIs7kKKSPO51Qd5isSjACraoahVUNQp6GhU9QYVOUHEj3MwNW-fmOlrYFbSwLVquJOGEuyRXLuVS7JYmpZlJk2wMJCiMbkfPTZnLGu01T6YEWdDjB9Tzx4-5lPyHHIKCSLx9Cd6vREwLEYVtEVuViMJiJb51ZmWhkDYSwA2RlZaR3Yhq1HyvkjsSmpXgv_-9pTh706Sma9rzQ5gvuyV-er34VVSn1OBSW7yVZ1S-IqPpq7VXBXpC4dVXy_C1q6Q1WZm09pqHF8JfabFHlttYwr5_I-zz_wA6eFPQtw_ILdlfB_rUdSi_BHtvDfvosNvLeL-_ptUOWy5QML9yZ93ZugaTe9Jh-2F2s9m-5Zmu9UUY3V32ivbvHNeBCO9egoP_mwehzkPjxjw0rs7D0pNo7906D3vLPPz2dsZck4LXuFKmIN1IgZSn4NpArBxVDzYw_7bEPHcu-BdpWiCv"
