import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*i32", "x_2": "*bf16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(x_0, n0_1, n1_1, x_1, x_2):
    layout0: gl.constexpr = gl.BlockedLayout([1, 2], [4, 8], [2, 2], [0, 1])
    layout3: gl.constexpr = gl.BlockedLayout([4, 1], [16, 2], [4, 1], [1, 0])
    layout5: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [2, 2], [16, 8]), 4)
    layout9: gl.constexpr = gl.BlockedLayout([2, 1], [16, 2], [2, 2], [1, 0])
    layout11: gl.constexpr = gl.BlockedLayout([1, 1], [32, 1], [2, 2], [1, 0])
    layout13: gl.constexpr = gl.DotOperandLayout(0, gl.NVMMADistributedLayout([2, 0], [1, 4], [16, 8]), 8)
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
    v11 = gl.reshape(v10, [1, 8])
    v12 = gl.permute(v11, (1, 0))
    moved12 = gl.convert_layout(v12, v8.type.layout)
    v13 = v8 / moved12
    v14 = v13.to(gl.bfloat16)
    moved14 = gl.convert_layout(v14, layout13)
    gl.store(x_2 + gl.program_id(0) * 1016 + gl.arange(0, 8, gl.SliceLayout(1, layout13))[:, None] * 127 + gl.arange(0, 128, gl.SliceLayout(0, layout13))[None, :], moved14, gl.arange(0, 128, gl.SliceLayout(0, layout13))[None, :] < 127)


SPEC = "362ee24b:eJytlc9v3EQUx-1k22zSH-KI4MAiJESkBa23qyrqAQlUcSJwKRxaRdasPbZHsWesmXF220ubNhzKae2gSFyJvT8IUEBIXFfeG9o9cUJC_RMQR25h_GN3nR9NWqhWWr8Zv_G873ufefP41q2PPrt9e0WWNiHF0Jak319be3-vr3k6uKHUao8H2HPUFqAuK_Uc0MYUmsMfIQZNG6qGqxoeQwTHPzGAEUf3oEq2IDVs0oojHTY9czhgmgX1RrLs53wZhYYNNa4a_N7wF4QZp54DMQdcfEl1iA4jwxXf-zX9Vy3iiB91LaSpGmCcDXcXZHnyxRu7nT-lV_ZCmwDdD6RgH12rB7LceSq91WtRxDnEcUSJDWthEzAYOSIytitJUgjawjg8PBwksVoAmzVpZipSRKgOaSBLPeYCDWFT7rlA14UhRcxCBpe6DGIGa3L2VOSIcUC51INtsSdnIoie0IR0mJjiJXTZrixJT6iHOXKgmvvFs4ncO_6uJR4qMQwGORt1NYsgDcahDjjou4SJBG_ByAbUhKOBh4GNTAz1UQ8wJhLIRk-4RYlnWirCHJqQxl0rsfQ4pKTF4gjqpkhGiwI3NZXU_F4jjusJL9UBbDMOkyXDrg3uEo_3mjbRNqH-QzZUtwBFAPPXD_IxF0r-qJn2ex9mfh-n0-_cUaqV-ka1cqdRrawlz3o-rlUrysZqF2EDUhZv77fV2tfdpmeIYVK9hXimMo6Hw87eoElFcZOi-4GcFbgs-9LO2eE1joSnnAyvkYQhwlGuz-PMJqqV2jy-B50pXAv53uMHgq63_w9dh8-mS87oKp1OV2lGV3m8PcdrOcdrUvryJGCjswGL-x7OATmCWsQcYNsnOIunnMXP4mxU5CzSbOBMQUvQOhW00EC2HUeEW5B-8249L-yBTrhKXEgBPl7cifzbkfKui_LeJPzTzDmvsOBMTH_y-fr6BzdRor2Z7Dstfz2pcoHKBIO1jdVqpTEr_aMQ11Tlqy7TgEhDeZSUP8TKfGq8nc4JgpUiwZPlV-MsfaMU4L7j2Ry59l0_WJwxFMgL20XGMr5LQWi4mYO_WHz_LYW6p0GRtbYfXMi8_LJfejTYhNBVdeSwWECHmNzVPMaJkyw6gG1X5CN96wcXp9-W_Qs7ue-ZR0g77wjVjx-hWTLTIyQi6DOvySnQhLSlubSgdLGobV-E6QflgvSl06QL7PxgeSa9_ALSV-bSl59L-viv87QrufZr0ySc0N6jkFnAhX5wKd9eLvsrRWU9wasjoPSDy_MALz2cdYeCa1dHW-LU-sGVQhrLl09B6GoQNg3leprHKw_74ozipLEMC56iXRAKO_7Vp9Kb0z42et4-Npz3MTmPVJLPuSUVedrPjt-S5fuzNnZ_ektOFv954XvyWPPSk93-Q_OK-8wS59gW1nlN6_wuNd55WU1KMNU40qTWVpN7sz7tOmnFJ0t_jzLhadvpRKbtEfwvVQUjqg=="
