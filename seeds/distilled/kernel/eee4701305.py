import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp8e4b8", "x_1": "*fp8e4b8", "x_2": "*u32", "x_3": "*u32", "x_4": "*fp8e4b8"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(n0_0, x_0, x_1, x_2, x_3, x_4):
    layout0: gl.constexpr = gl.DistributedLinearLayout([[2, 0], [4, 0], [8, 0], [16, 0]], [[0, 1], [0, 2], [0, 4], [0, 8], [0, 16], [1, 0]], [], [], [32, 32])
    shared2: gl.constexpr = gl.NVMMASharedLayout(32, 8, 2, transposed=True)
    layout4: gl.constexpr = gl.BlockedLayout([1, 1], [2, 32], [1, 1], [1, 0])
    layout5: gl.constexpr = gl.DistributedLinearLayout([[0, 4], [0, 16], [0, 2], [8, 0], [1, 0]], [[0, 0], [16, 0], [0, 1], [0, 8], [4, 0], [2, 0]], [], [], [32, 32])
    layout8: gl.constexpr = gl.BlockedLayout([4], [64], [1], [0])
    shared10: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[512, 4]], [128], [0])
    layout12: gl.constexpr = gl.BlockedLayout([2], [64], [1], [0])
    layout13: gl.constexpr = gl.BlockedLayout([1], [64], [1], [0])
    shared15: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [1, 0])
    layout17: gl.constexpr = gl.DotOperandLayout(1, gl.amd.AMDMFMALayout(3, [32, 32, 8], False, [1, 1]), 4)
    gl.assume(n0_0 > 0)
    gl.assume(gl.program_id(0) >= 0)
    offsets1 = (gl.arange(0, 32, gl.SliceLayout(1, layout0))) % n0_0
    v0 = gl.load(x_0 + gl.program_id(0) * 512 + offsets1[:, None] + gl.arange(0, 32, gl.SliceLayout(0, layout0))[None, :] * 16, cache_modifier=".cg")
    buffer3 = gl.allocate_shared_memory(gl.float8e4b8, [32, 32], shared2, v0)
    v1 = buffer3.load(layout4)
    moved6 = gl.convert_layout(v1, layout5)
    offsets7 = gl.program_id(0) * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout5))
    gl.store(x_1 + gl.arange(0, 32, gl.SliceLayout(1, layout5))[:, None] * 96 + offsets7[None, :], moved6)
    gl.assume(gl.program_id(0) >= 0)
    offsets9 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 128, layout8), 128), 128)
    v2 = gl.load(x_2 + gl.program_id(0) * 128 + offsets9)
    buffer11 = gl.allocate_shared_memory(gl.uint32, [128], shared10, v2)
    v3 = buffer11.slice(64, 32, 0).load(layout12)
    v4 = v3 % 64
    moved14 = gl.convert_layout(v4, layout13)
    gl.store(x_3 + gl.program_id(0) * 32 + gl.arange(0, 32, layout13), moved14)
    buffer16 = gl.allocate_shared_memory(gl.float8e4b8, [32, 32], shared15, v1)
    v5 = buffer16.load(layout17)
    moved18 = gl.convert_layout(v5, layout4)
    gl.store(x_4 + gl.program_id(0) * 48 + gl.arange(0, 32, gl.SliceLayout(1, layout4))[:, None] * 3 + gl.arange(0, 32, gl.SliceLayout(0, layout4))[None, :] * 3, moved18, (gl.arange(0, 32, gl.SliceLayout(1, layout4))[:, None] < 1) & (gl.arange(0, 32, gl.SliceLayout(0, layout4))[None, :] < 16), cache_modifier=".cg")


SPEC = "0dfcfa64:eJzNVk1vG0UY3o1TDoiDf0FrFSE1UhS8TogCKoKgKqemgBo4NKo2Y-_sh7KeWc3Mxkm4hHKA9mQ7KKIHTvFHQtLyISQOXKzdA5f4yIFL_kp5d3fW8Ve-QEgojme8-87X8z7P887TlZWlzx49el1V1jEj2FWU3-9-_8XeD7bjvWeZm-_OFZ4dEr-sVxDzuPoTJqjoYt30dNPnDiXhzxwRRzjbWKcbmJkurQRNAxd9q3NcQRuY6x5mOvY7vyAX3umm63NbNzChrNx5wUs2NnyYz3aI6BxVLE8v-XqZGrjzq0O4YH4ZE4EELJQ8_c30YD3dpmX4Y57tlPQS4oJ3djOq2v3jz93q872GS5FRqyv1tukt4LniQj2Xq54qb7YrzBECk6DJqIvzjSLiuFmGXfNdRVEaaBM6r169OozOYSNi5bO9rtZpUmZgVleVNvdQySGW2vaQYUBHaXLbMYXS4phwnFeTVlObXCAmlDbehDUFr2dzbTiQY2BeV7PwEnt8tzsBK__IfCKcMtZlZNh7IOOD4wo0OjVNjgUPDnwSwYWNoFWyqVPCQcNAAh14lEMiNnDTRczC4aFPkOtYBOLaiHNAEmYWNqO-ZevReAuzoCVnajBa4UETGxYAU2HIe1GiZc-HV3oZ8fWgEcXtz5Sslou2qC9arkMwYi-TX_oGYg4iQjmSvwUc5a8nljtzz4nOUIwmuh-PuB8H3FldLUzn8o-nc6tzsl2QrTYfdaLean46p0UdaAuynZPtgmy1-XhMOiT9n4XZZwuPp1oOMTHjwZMGyev5b1u8hACcbLjvzBb2N_X881bRNyEiZUr3NSXo4RgGnU5174jbiAEMJept1epqP6lqytdHTkR-wJljI2wloU2yUS6jl3KchObku3SiGJu3AZsHny8vLz6MH0pUom0DDvAtGCIcNoKN91eYj6ck7O2iS0vr2LgQdw3m_iiJS9HWJJIJLAliWg-5qZ3qHhCSMlytqadKLhVKmAhFlSLJpSJR-0XSGRWJol4iEk1NxTIsktxaTyRrqhTJP5DIgDDAjmCtRBXBGFUE56rigNtADxd64-TQuVALXfXuQFaeXaiGPmonlE4535NFvyr6hCLH9MsiVVThPFV8CdTXRqj_hhImSIVhxHvpohP1fX-2UDvZAQe9dW0HlYyoXe6aQ0SABVMi1FIenOyMEiEYJkJ4RSJcyx7DxB4vIsE5yuyqtwdY8NaoNuO8z8ffSRrPbCtKVCFNVJSHrroTyCTF5nQsPYW7cMhaPZMkK1ebeHoQwUAA6Loy2fAA2olxVtWKsgGbHvSqrvrpgFl9AJv-JA7sd6uZiiMAKVhFOGJLNykDHr-jFSImx4cpLKTHuRCim5cBVBgFCAyrBfcBvQiWPJkeOvNV23UEZsj98ICaOjgo6D2Fss_iJk-Vm0MW918yOTdC5Nz_3NCuVGXGJEobTVTE4Nl-Bq8NmMxgcb0xUFzVscX1gFec7W13hLPKAGPvwOYeysCBChvVvfgjK5888ZFBhU7hporI8KlPvhk49oPIxqn4OIk9mxUeo7Ixs7h8b3lpeTGt5z3TTax5Cbkcp9V3CoTSX3lvnCq3r03LW2fVNztyRc1c94qqZnvVN5ORZM1fwXSvStZxpnsVssp7acTUuKvF3UuuqOewmP3Lu1LE6Lnh4nlSDftsudq0XJ-SvwEtanxn"
