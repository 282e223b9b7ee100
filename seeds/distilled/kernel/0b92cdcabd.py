import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "x_2": "tensordesc<fp16[64, 32]>", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    descriptor0 = tl.make_tensor_descriptor(x_1, [512, 64], [64, 1], [128, 32])
    descriptor1 = tl.make_tensor_descriptor(x_3, [512, 192], [192, 1], [128, 64])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=1, flatten=True):
        v1 = tl.full([128, 64], 0.0, tl.float32)
        v8 = v1
        for i2 in tl.range(0, 2, 1, num_stages=3, flatten=True):
            v4 = descriptor0.load([i0 * 128, i2 * 32])
            v5 = x_2.load([0, i0 * 32 + i2 * 128])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6, v8)
            v8 = v7
        descriptor1.store([i0 * 128, tl.program_id(0) * 64], v8)


SPEC = "a1a1f44f:eJy1lL1y00AQx-9i8zG8AQxFhgdg7JihoHLFE0BDo7lIK_sG-U5zd0oyNNgVHwUjySYz1LYsE8IE6Og0p9bhEfIalOFOjmMHUgAD1e1opfvv_va_evXo0cPHT57cwOgpCAYBQvxN-_vbmRt55EGz0XjxnkU9Z5eIUNYPbCgV6YCszWzsKiKLvEf2mIBO8QkY2Q7A8UPHjyTlrPwsCaOKPgOH74DwA75bZB5sR51iWMP4-OR0GCf7Y5-LOH6dCcI6MER1fBCCkFQqYKo8FBFTtAdGloflLGJdyhR4eq0U_CXgPHQiJngQOD5xFRfFV49KEhhBh7iu04sCRZ3tyPdB6NwPiDKXl0e2K0eG4FISmCL1of3IdhBQt6cHU6vpNEZT6ZKAiHo5pq2tZJikKLVRPNyfuZyZIphKUpxO_LC1lc777XiQ7ZAggnHjbqMfV_0l6fVVPsFvls1uYCNCFHX1gRLUPIuMkF4DoD-uABCh9BoPCPUFOutMav-JSe4SISh4qJ8M03RjwSGtrXob7R95IF1BQ6PoBJx4SVq36eZ9k96MT9DtnDOny6XS-a6gVlRnpkpoFNXRQtVxD2c94xn5FiFkvpuQPROfnp4i_N5aqWtQNYrzsFnkMiQuZR2ch8TzTIAy2aW-QlMJTEITL84GziqOKIc9i1emxxuonUsD35Sdtm0awkoVoaMl3bN39dEKd_W-Ptw1h8N9X4JJT90upy7oiUcUmfiUQWam2QFtO94mEsolPn0YALFVOrYvNDY1T56B4IPxntN8N10MpYJ23Ee6uqosiyK-BO6VM7hty_bmkm15OVv8C9vNef-cLb6c7fO_ZtueD87Rzl9eYHuB1Szk0vwmdn7mpX-H19ZFXneQPr-uLIe2Bqtt-Bh8uVmsXqQgSa-eYdtsJ1cGGRceiBQju60eN9t8beXoYf1qbfDBbExkNoYokGU_Tq7tf1qbhNk-AXFy_QTd-sXc5WIAeGnuivyobV1dgR9hY-p_7-l5sSJfnJEfXWbq8k9MbX7eRvA3p2SH01obTmvrG8J9VC4uqfwcxz8ADfPXTg=="
