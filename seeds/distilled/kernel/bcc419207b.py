import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere

TARGET = "cuda:80"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*fp8e5", "x_2": "*fp8e5", "x_3": "*fp32", "n0_4": "i32", "stride0_4": "i32", "n1_4": "i32", "x_4": "*fp32"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(stop_0, stride0_1, x_1, x_2, x_3, n0_4, stride0_4, n1_4, x_4):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1], [1, 32], [1, 4], [1, 0])
    layout1: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [2, 2], [16, 8])
    layout4: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [2, 2], [16, 8]), 1)
    layout7: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [4, 1], [16, 8])
    layout8: gl.constexpr = gl.DotOperandLayout(0, layout7, 4)
    layout10: gl.constexpr = gl.DotOperandLayout(1, layout7, 4)
    layout12: gl.constexpr = gl.BlockedLayout([1], [32], [4], [0])
    address13 = x_3
    for i0 in range(gl.program_id(0), stop_0, gl.num_programs(0)):
        v1 = gl.full([64, 128], 0.0, gl.float32, gl.AutoLayout())
        v1 = gl.set_auto_layout(v1, layout0)
        v12 = v1
        address2 = x_1 + i0 * 14336
        offsets5 = 32 + gl.arange(0, 32, gl.SliceLayout(1, layout4))
        address6 = x_2 + i0 * 28672 + offsets5[:, None] * 128 + gl.arange(0, 128, gl.SliceLayout(0, layout4))[None, :]
        for i2 in range(1, 7, 3):
            offsets3 = gl.minimum(i2 * 32 + gl.arange(0, 32, gl.SliceLayout(1, layout1)), 224 - 1)
            v4 = gl.load(address2 + offsets3[:, None] * stride0_1 + gl.arange(0, 64, gl.SliceLayout(0, layout1))[None, :])
            v5 = gl.permute(v4, (1, 0))
            gl.assume(gl.program_id(0) >= 0)
            v6 = gl.load(address6)
            v7 = v5.to(gl.float32)
            v8 = v7.to(gl.float16, fp_downcast_rounding="rtne")
            v9 = v6.to(gl.float32)
            v10 = v9.to(gl.float16, fp_downcast_rounding="rtne")
            operand9 = gl.convert_layout(v8, layout8)
            operand11 = gl.convert_layout(v10, layout10)
            v11 = ampere.mma_v2(operand9, operand11, gl.convert_layout(v12, layout7))
            v12 = gl.convert_layout(v11, v12.type.layout)
            address6 = address6 + 3 * 32 * 128
        offsets14 = i0 * 128 + gl.arange(0, 128, layout12)
        v13 = gl.load(address13 + offsets14)
        v14 = gl.expand_dims(gl.convert_layout(v13, gl.SliceLayout(0, layout0)), 0)
        v15 = v12 + v14
        moved15 = gl.convert_layout(v15, layout7)
        gl.store(x_4 + gl.program_id(0) * 4224 + i0 * 8448 + gl.arange(0, 64, gl.SliceLayout(1, layout7))[:, None] * stride0_4 + gl.arange(0, 128, gl.SliceLayout(0, layout7))[None, :], moved15, (gl.arange(0, 64, gl.SliceLayout(1, layout7))[:, None] < n0_4) & (gl.arange(0, 128, gl.SliceLayout(0, layout7))[None, :] < n1_4))


SPEC = "43272265:eJytls9r3EYUx0eO8_tX_4NuCmkbMEG7doPJyWlDodC0h6YtpAQxlkZaYWkkZka2m9MmmEAOhZXsmvZsaXcdJ01bCr0u0rHrHgu5hPwnyRv92PX6R1yT7B7mSTN6M_Pe5_tmHt2-_fm3d-6cUdACYZQ4CP33zT9frHf1wMDXZ9VHmzRwtSXMfD7ZdfEyZcTq_04onneIZvqaGXDbo9kfHFNb2PeI5i0SZjreUpoYZD6w-ptcbxJjRn72Z_kZI6ZDdKGZ4l7_L5tywQKXUIEFeNJczyD9v00fHGpNz4U_85u2rumYC95fnVCU7e9vrLbD9Q3TY-32SsIwtcgqmlQe-4RxmwtwlT1hARW2SzQuPD_rBbRpU0GM7H5HvtDUtQ7XsYPZZLphTzfC1TBCkbTa6-s93YMlYSrCSIli059uRHODVvthsoidgGyoV9WOg3_0AtGddzx9gRi_FY_aImY2fIa2ymdBlsXzuuVc_bQY92X--uMf6lO1-t2pmmynG6UxU7bq3Ssdm5qwkayXt4wYz8DFjUB45fdXWu1872F0brS8UHlYBkI5eeyxkAuxAthf-nQUCMxEuiMuxE_HopR2dcyYTQzUClejaKKIR3RsNMkv67HjYSOMJqPE9GfJJ1Ftrv0CfdRdYraAsKcJ8xyi9vNmOp7HnOTmDEpcwIL_jOBXi_EymK_ghzYlLE1Yqjoy6_3EYwZhEVK63Me6TS2l62PDAAMlvGmbAnU4oZzUlaJVlSTfHOpCwCH5PBq8nOsCVbZBeDQne4mfT749i9Czas_l4PTZKAj5F9mTJWg0zzQ5ge4hO2lHb3q2TtLYwALHpk1JAhG2SLoZUOzYFoUxXSBY7jurgpl1MeeAN8wjmswLrKYmvVmEpZ3Sb8y8JZ4mxLCImugOdv2nuuf6AfRpLuYLaSwH9kvqOi6GdS7vgu6zMegaQMxX3926deOmLTc1L11V9DUkZAAbtAV816Zqs0Pq0gebRRhUrV5pZC6TJGwsa_VfO_OBCcOK7G-_RGkehizr99vrXZCfCzOF0fEKj7laOPmgTKeCqimA35KjE0OOQGAv0OV3AFL_HYM0aA1JGrR2ouT_D5TScZTGAEq4ix2nICjbh6B0D0HZIQS9iZotwxOaBxnCdHe90sfQuQXo3PTE18XQEhp1qnZ0oqDKDam6D_Q0xun5Fyl9lBZRyFIJUCxLfBidrApOLTx-fyczRfcp2V2_JrtPPuhBPKhMaMwEJXsHny59AV_hiX2cnSmdyf7TB3vbgOiF0dlRJVw9debYoy2s64ELVVZAbuIAzr8N18W7ojv46cjKnKnOhyKOwKy-AIua6JkB1eUZ-RRKBGHkKsymLTYSYEw0JwFTbBFDTUujDgsPz1ZKO1-sPcx19sH-OivFtQZ0D1q5uNZ2aasQVIgO0dMeHYXbE6iSUViKSE6zR0HZIcV4TEE93-Nw51h8p2X4TSI64MDfVq6P5fjyPke-zGdx2Ocn_eiYz6UxXUkjTxIEKx3uraitW2TZBzlqhu3yMLpQgqgAtedXIFM2R4ct8flb3kqkCiDXYXRxpILo3IWdmoK8eoy0w4sv0IcVYVlB2KiEl9V8SBoagvZqBNr7oyKO3r6IX9qvhq9tv9eCKn7pyAgecB-A2y5MfjCJw3KeHk5ijzeBBges4lIQSxRzs56bR78eoLctQisxVbWZ6kZwKb8RDG8Kw_eDVt4R0_qed0D5zDjlKygrgpYj3m4nlhN49DW2xl-S"
