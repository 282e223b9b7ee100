import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "allow_flush_denorm": True, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = gl.load(x_0 + gl.program_id(1))
    v1 = gl.load(x_1 + gl.program_id(0))
    v2 = gl.load(x_2 + gl.program_id(0) + gl.program_id(1) * 2)
    v3 = gl.minimum(v1, v2, tl.PropagateNan.ALL)
    v4 = gl.rsqrt(v3)
    v5 = v0 + v4
    gl.store(x_3 + 4 + gl.program_id(0) + gl.program_id(1) * 2, v5)


SPEC = "918b984c:eJzN1M9q1EAYAPBJugtFfAAfY9viQa-CT1AvvQyzyZdkaOaP86dZPLVHPSUprHhu0qXapSqC15AcRXwDX2Uds1txD9rKokgg3_DNN98MPyZ5vr__-MnBwR0PHYLikCL06dF0OH2dUPkwjiYP7o9eXHDLcEaU1NtvgZNxCjiSOLKaCt6904RTQ58BFkegolRkbR3C2MbNZUaOQGMJCoNt3pPUzeEotTrBIXChWDfXQQKhdf0Syk3zJoslDixmIoTmA-XaKMuAG2LcRn22jqTb7mP_xolg7lEyoQEOiDa6OfV97_PdL6f5y2mVChIWJSqrSO7t5vlXdG-WKWoM8LZWIoVR04edakw01MwdXp8ihCoycYPFYlELFYLKZ1qSgPLYm0kShm6Aap3QyLhgiDJoBhPX0mhXaBQNQeduAqTr5aErZbmhDPCqpvuRWNV2l5kLWESRBqPb8yARNIC2CokhtWZOrE6JiqG7sJykNOYQtjOitVPR7ZVJlLBxgh0dxKDaeSCYtAZCzIg-bKve9ORsgkevzsc2ikD1Fn67bN21TZNfO3m_dloC9VbNX3Dy0M1O7b9x2rnZyb-V05_eKe-2Vv5_Y7W7ZjVYs5oxyimzrCi3Vlyl55_MpRKSxMQA5oR3x_m0VvqpMkU5WFUVW8cue-ZMinJ4vRINvicdgFCQF8Of3LuN3Vd3dLB0H2zk_ttv2f3v3MF693Yz97019-1u2brrnHtex6kV_BvdCJ1c"
