import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*fp8e4b8", "x_1": "*fp8e4b8"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 32, "allow_flush_denorm": True}


@triton.jit
def kernel(stride0_0, stride1_0, x_0, x_1):
    offsets0 = tl.program_id(0) * 2 + tl.arange(0, 2)
    v0 = tl.load(x_0 + tl.arange(0, 2)[:, None] * stride0_0 + offsets0[None, :] * stride1_0)
    v1, v2 = tl.split(v0)
    v3 = tl.join(v1, v2)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = tl.program_id(0) * 2 + tl.arange(0, 2)
    tl.store(x_1 + tl.arange(0, 2)[:, None] * 6 + offsets1[None, :], v3)


SPEC = "a8d7138e:eJydkcFu00AQhtduVKGKB-AC4hFs4FBxhycoQupltbHH9hJ719pZNxEXWnGCU-KUSpwbxw20KiCuSNb6zCv0xnOUTZOUUrUcOO2_s7Mz_8z3bmvr-Yvt7Q2H9EAJSAl5-ezXmw-fE54_jaOB73ve-5koMtpnKsc7n-YSNYsBmy8gWDcFGuU0KpBL0X5FJrjmr4HKHVBRKvumCqFbxM1xn-0A0hwUhaLzPWNa8QHlArWiQopeyLOHVS9nQa_5xlL7kUZpgQkNQUiVtScYJBAWtlnChW7Ga47zc-PHeLh_MEklC0clKeso34Qn3c3SdYdn5EHdV1xrEKZSMgXPqTJrCccuIRM2sMI5P5_NTSZMxF5zKf2mkioEVTqkRmuHi9itcxaGVpAKEx5pMkUQaEsuTt-p7D6UJjUMbD-Npbte27F4CFZ27CPkOCaEnKpCaJ4BXea1l4FldnvctweVUYSg0RwVYj4shGYaJJIHYCYh08wu1HatUqZiMLNCsJTHwibVDLHIAM2pTpQs4oTOP8egzHRZZqJkH81JILO8sHeaMeyZycVC384WHjzq7U8xYLa62x7yx4-Wcf9PvHMRPxxQ7-O0W0QRqNXm75mFt7ZtmuFBhXnKdVk6l2RGbuleuYzI3jFCIEVII65Qm93hweSV5GJUrl2lWTru7u68npYKhqO1M3J_Bbf9T7jEWcF1bobrOyvI_4C77twO11yHa_6GeyvS9gak7a1IjzCxCFKrbsS6ZzH51zHdbZeYjMU0_A2iO7m_"
