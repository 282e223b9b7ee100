import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper, blackwell

TARGET = "cuda:100"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32", "n0_3": "i32", "x_3": "*fp32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "stop_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(start_0, stop_0, x_1, x_2, n0_3, x_3):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1], [2, 16], [4, 1], [1, 0])
    layout3: gl.constexpr = gl.BlockedLayout([1, 2], [1, 32], [4, 1], [1, 0])
    layout5: gl.constexpr = gl.BlockedLayout([2, 4], [8, 4], [2, 2], [1, 0])
    shared7: gl.constexpr = gl.NVMMASharedLayout(64, 32, 2)
    shared9: gl.constexpr = gl.NVMMASharedLayout(32, 32, 2, transposed=True)
    columns11: gl.constexpr = blackwell.TensorMemoryLayout((64, 16), 1)
    layout14: gl.constexpr = gl.BlockedLayout([4, 4], [8, 4], [2, 2], [1, 0])
    v0 = gl.full([64, 16], 0.0, gl.float32, gl.AutoLayout())
    v0 = gl.set_auto_layout(v0, layout0)
    v8 = v0
    address1 = x_1 + gl.program_id(0) * 1024
    for i1 in range(start_0, stop_0, 1):
        offsets2 = i1 * 16 + gl.arange(0, 16, gl.AutoLayout())
        v3 = gl.load(address1 + offsets2[:, None] * 64 + gl.arange(0, 64, gl.AutoLayout())[None, :])
        v3 = gl.set_auto_layout(v3, layout3)
        v4 = gl.permute(v3, (1, 0))
        moved4 = gl.convert_layout(v8, v4.type.layout)
        v5 = v4 * moved4
        offsets6 = i1 * 16 + gl.arange(0, 16, gl.SliceLayout(1, layout5))
        v6 = gl.load(x_2 + offsets6[:, None] * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout5))[None, :])
        buffer8 = gl.allocate_shared_memory(gl.float32, [64, 16], shared7, v5)
        buffer10 = gl.allocate_shared_memory(gl.float32, [16, 16], shared9, v6)
        buffer12 = blackwell.allocate_tensor_memory(gl.float32, [64, 16], columns11)
        buffer12.store(gl.convert_layout(v8, buffer12.get_reg_layout(instr_variant="32x32b")))
        barrier13 = gl.allocate_shared_memory(gl.int64, [1], hopper.mbarrier.MBarrierLayout())
        hopper.mbarrier.init(barrier13, 1)
        hopper.fence_async_shared()
        blackwell.tcgen05_mma(buffer8, buffer10, buffer12, mbarriers=[barrier13])
        hopper.mbarrier.wait(barrier13, 0)
        hopper.mbarrier.invalidate(barrier13)
        v7 = buffer12.load(buffer12.get_reg_layout(instr_variant="32x32b"))
        v8 = gl.convert_layout(v7, v8.type.layout)
    moved15 = gl.convert_layout(v8, layout14)
    gl.atomic_add(x_3 + gl.program_id(0) * 2032 + gl.arange(0, 64, gl.SliceLayout(1, layout14))[:, None] * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout14))[None, :], moved15, gl.arange(0, 64, gl.SliceLayout(1, layout14))[:, None] < n0_3, sem="acquire")


SPEC = "df8fa491:eJzFlc9v3EQUx8dp2kRc2P-ASIBEpKjy7oYKISFSDpwoFwKHVpU1az97R7E9Zma8SXspzQHRC9r1hkhIcNr1etOkBBCII4t9jsQVCVX8CfwH4dnr3c0PlLQIhHyYn-953pvPd96j9fV3P7x9-wWNbIDwwSXk698XftwdmqFF36zq-qM9P_SMTSoCOZ94dMsX4Iy-BZ82XDDswLBDybiffSepzxS7DwZvgbBdvpnGFjRCZ7QnzSZYq7nZ96WZANsFUxm2uj_6gflSidADX1GFngyPWzD6yQ7QodHkHn4iaDLTMKlUctSd07Sjr4bddhePyNGU-qoTkahvB_VatFZpfxq3qBtCT7-uD1x6j4cqabjc3ADrm_HQaFHB0Ersl2MFW-q3quNef2e8771i-rU71ZWl6t2VpTs1bG_kndVyAhf0u8sD5tsgZDYsWgHWIbq4GSpe2i9_0t7t2Vx0osXp6Trks1hQ34EuIdpA5hGb6eMA3TCpMAPpExH6inlg4JpQ2TD0m8xXYKUHswUITo54kCUmFYKBRbaTwszQdwbSpC4VJOuxem2Q7zo72elGkRblvXY0Nz3gF7t9l1OrE10ppypr7afk1WRTMIUHTGPBXdD7DSqh6NZJ7OGFyx1CSKVPt7B3fHxM9nIImhioPpp2q6OYCwtERLREBtRkvqMlAbUs7JBYNpmtyECCL6GqjVtdi4t4SII3hNmReBqMUDALZLSWL0Igd47m8d_kcJKRcmt2OEtRYZAebGJjcNuWoGQ6MJucmZD2LaroMOAS4W1BjOlxINsLfeoyx8e8J0hkHu00yVlCpURcZXqomoKHTtPIb8gBkQ7Ku-oLvinTJyb3ghDHhkflRtrPF0cXI3mkvfQMUNZKBuu1fwDlw96WUf1y0AhtXC-u-GiRpNMEZOlo1N5NkEgPj96J5mfoXtku708j5V9SJHzoha5igXuvE12d7o3m5x6e2FMidW2CVAWReuUMUqP_BafKFKfKBKe_gyl9HpjwNGAy6j4DS-l_ylLrFEv6eZbwYVvN0XmjbGsztmYopTkxtdPEaCSdRDkGpmdxfIUXpgB0r16b-3yfmmaIeFAFMuuHWB4SZTrg66_vBQKN87rRV3a9to8xSWP8g2x_XA_MvBYM6rWteq2RYHZlnowE0-AxTPi-wldUIrRg6emhbFIkXZ9F_vbBZCoP_WeM_P2Pbt26-UExWUZ_YzVXEEa8fMJZNUtaDDaxM_FanXmtHEympgk97zZ3WbhdWZq5fWtdhID1oLOw-5gq7mE1Q1DbncWn5OWJDrKTT2shAqwRpNBAFzUwk8Cvv_yrGnhwXgPdo4U_n_9FndWqi97W9KQeLqV_KJtIhYu9GCwHs5Pjf0YMPQleQs2PQyYgliYP4FJluJcpY_VCZWz3fd2oT8rpg6Kcokjqp0Xy4h_Z7FnNUCXt2HFD7v8FrwL7DA=="
