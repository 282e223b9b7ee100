import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*i32", "x_2": "*bf16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "allow_flush_denorm": True, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(x_0, n0_1, n1_1, x_1, x_2):
    layout0: gl.constexpr = gl.BlockedLayout([1, 2], [8, 8], [1, 4], [0, 1])
    layout3: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], True, [4, 1])
    layout5: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(4, [32, 32, 8], True, [1, 4]), 4)
    layout9: gl.constexpr = gl.BlockedLayout([2, 1], [16, 4], [2, 2], [1, 0])
    layout11: gl.constexpr = gl.BlockedLayout([1, 1], [32, 2], [4, 1], [1, 0])
    layout13: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(4, [16, 16, 16], False, [1, 4]), 4)
    gl.assume(gl.program_id(0) >= 0)
    offsets1 = ((gl.arange(0, 1, gl.SliceLayout(1, layout0))) % 1).to(gl.int64)
    offsets2 = ((gl.arange(0, 1, gl.SliceLayout(0, layout0))) % 1).to(gl.int64)
    v0 = gl.load(x_0 + gl.program_id(0) + offsets1[:, None] + offsets2[None, :])
    moved4 = gl.convert_layout(v0, layout3)
    v1 = gl.broadcast(moved4, gl.full([8, 1], 0, gl.int1, layout3))[0]
    offsets6 = gl.minimum(gl.max_contiguous(gl.multiple_of(gl.arange(0, 8, gl.SliceLayout(1, layout5)), 8), 8), n0_1 - 1)
    offsets7 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 128, gl.SliceLayout(0, layout5)), 128), 128)
    v2 = gl.load(x_1 + 4 + gl.program_id(0) * 1162 + offsets6[:, None] + offsets7[None, :] * 9, offsets7[None, :] < n1_1, -2)
    moved8 = gl.convert_layout(v1, v2.type.layout)
    v3 = moved8 * v2
    v4 = v3.to(gl.float32)
    v5 = gl.max(v4, 1)
    v6 = gl.expand_dims(gl.convert_layout(v5, gl.SliceLayout(1, layout9)), 1)
    moved10 = gl.convert_layout(v6, v4.type.layout)
    v7 = v4 - moved10
    v8 = gl.exp(v7)
    v9 = gl.sum(v8, 1)
    v10 = gl.expand_dims(gl.convert_layout(v9, gl.SliceLayout(1, layout11)), 1)
    moved12 = gl.convert_layout(v10, v8.type.layout)
    v11 = v8 / moved12
    v12 = v11.to(gl.bfloat16)
    moved14 = gl.convert_layout(v12, layout13)
    gl.store(x_2 + gl.program_id(0) * 1016 + gl.arange(0, 8, gl.SliceLayout(1, layout13))[:, None] * 127 + gl.arange(0, 128, gl.SliceLayout(0, layout13))[None, :], moved14, gl.arange(0, 128, gl.SliceLayout(0, layout13))[None, :] < 127)


SPEC = "b98a60d4:eJylVU1v3EQYtpNts0n7A5A4EISEiLRU600ogVtRlRNRL-HSqrJm7fGHYs-YmXF2y6UNDQd6WjsoEhcOxN7dNC0FhATHlc0JZX8Al_4ExJFbeO31fuWjaUAr2-OZdz3v8z7P-8zXGxtrn929uyBLm5gR7EjSbx_-Xtl7atnex6bR_OiD6pMD4rtqAzGPl37EBNUdrBqeavjcpiT5iSNiC_sLrNItzAyHNpJYx3Xf7D1roC3MVQ8zFfu9n5EDa6rh-NxSdUwoc9PnXLOw7sP3LJuI3mHD9FTNV12q494vNuGC-S4mAgnYKJ-NDQ-2-zW_qxZ14cc8y9ZUDXHBe7szstz_6q3d1nd7kUORHoRSuG8v10JZbr2U3uk0mC0EJknMqIOrUR1xHLuQNt-VJClCTRgcHx8fZEAsRMyqNBoqUkyZjlkoSx3uIc0mptzxkK7DQIq5ZRtCanNMOK7Kg6cix1wgJqQObsKegkMSHUBk6zgbwiL2-K4sSS-YT4TtYrWIS0YTRXTyrAEPlRoGx4Knbc2itoaTSEcCdT3KofpbOHYQM3F64BPk2CbBetpBnEP5ePpCWIz6pqVCjbGJWdLOqo31JGK0wZMY6yYUo8GQlw-VfPhco67nQ5TqIr6ZRDlBbQc9oL7o1B2qbWL9h8GruoWYjYh487B4F4Dkz6rp3PhkEPdpPv3ePaWyWLtfWby3WllczZ7wvpI9q5VF5f5S2yYGZjzZ3m-q1W_bdd-A14y9mWSEMkl6vdbeQZ0BuRnlQSgPCC7LgbRTpNd2ERSueSK7z6eyW4bskKvfuLV-e31t_VaR4UqW1E3IJr8gtQ3mY5hbmUrwUWuorpli86NHIK93_4-8js-XlzyQV-lseZVG8iofbY_1NV_oq196clph6asVlnR9UihkSmsxd6GHTwktGQotOU9o6aTQYs1B7lBpmbbOVFpk2I6TxFRYmH3_fq1g9lCnQqVgKIicFF9f_mOK4HUg-DYVdwbBBb8gtHN5X65VFrNrdUx7rs8luI2ofxyRqqp80-YagjKU04z-iCjjqaPtfA4krExKuD__RjIoX5oruOv6jrA950EQzo40FMoz25MaGwi8FEaGNwgIZifXnzKwTg1D1ZpBeGUQFZSD0uODTYw9VbddnoDobC63NZ8L6mZ_OsRND-qRrwbh1eG35eDKThH7yhbXpmqsnG7xWtYpRRflvV0reh5qWb2_BBl0uV8XDGkAbW4MLSxdncS2D2kGYXkC-txZ0EF2QTg_gl6-BPSFMfT514J-9NdF2JUC-_IQ88qwGEPsbd3egkYLwmsTyMsLZ7B-PYzqhnIzh37tyy60Fcm8oDcRCR1OGW4F119Kbw-tJ31d6-mNrUcurEeSLzjZFHloQSdPtvLDkfM8HJ5s_dl_Ln22nfAbPdvtP_hN0uUWtJ4Do4t85mJjOdqZ4v3OZX1l6jxZQw6fdpbstKsNrSLnvD_3dzqAnntFKzYdn5J_AR8FDQc="
