import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "x_0": "*i32", "x_1": "*i1", "n0_2": "i32", "x_2": "*i1", "x_3": "*i64", "n0_4": "constexpr", "stride1_4": "i32", "n2_4": "i32", "stride2_4": "i32", "stride3_4": "i32", "x_4": "*i1", "x_5": "*i1", "x_6": "*i1", "x_7": "*i1"}
CONSTEXPRS = {"n0_4": 1}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "wgp_cu_mode": "cu", "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(n0_0, x_0, x_1, n0_2, x_2, x_3, n0_4, stride1_4, n2_4, stride2_4, stride3_4, x_4, x_5, x_6, x_7):
    layout0: gl.constexpr = gl.BlockedLayout([4, 2], [2, 32], [8, 2], [1, 0])
    shared1: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[16, 1]], [16, 64], [0, 1])
    layout3: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([1, 1, 2], [8, 1, 8], [4, 4, 1], [2, 1, 0]))
    layout4: gl.constexpr = gl.BlockedLayout([4, 4], [8, 8], [2, 8], [1, 0])
    layout6: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], True, [4, 4])
    layout7: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 8], True, [8, 2], tiles_per_warp=[2, 1])
    layout8: gl.constexpr = gl.BlockedLayout([1, 1, 2, 2], [1, 8, 4, 2], [1, 1, 2, 8], [3, 2, 1, 0])
    layout13: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], False, [2, 8])
    v0 = gl.load(x_0 + 16 + gl.program_id(1) * 1296 + gl.arange(0, 16, gl.SliceLayout(1, layout0))[:, None] * 80 + gl.arange(0, 64, gl.SliceLayout(0, layout0))[None, :], gl.arange(0, 16, gl.SliceLayout(1, layout0))[:, None] < n0_0, -2147483648)
    buffer2 = gl.allocate_shared_memory(gl.int32, [16, 64], shared1)
    buffer2.store(v0)
    v1 = buffer2.slice(16, 16, 1).load(layout3)
    v2 = v1 <= 16
    v3 = gl.load(x_1 + gl.program_id(1), volatile=True)
    v4 = gl.broadcast(v3, gl.full([16, 16], 0, gl.int1, layout4))[0]
    moved5 = gl.convert_layout(v4, v2.type.layout)
    v5 = v2 & moved5
    v6 = gl.load(x_2 + 1 + gl.program_id(0) * 496 + gl.program_id(1) * 992 + gl.arange(0, 16, gl.SliceLayout(1, layout6))[:, None] * 32 + gl.arange(0, 16, gl.SliceLayout(0, layout6))[None, :] * 0, gl.arange(0, 16, gl.SliceLayout(1, layout6))[:, None] < n0_2, 0)
    gl.assume(gl.program_id(0) >= 0)
    v7 = gl.load(x_3 + 4 + gl.program_id(0) * 256 + gl.arange(0, 16, gl.SliceLayout(1, layout7))[:, None] * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout7))[None, :])
    v8 = v7 == 16
    offsets9 = gl.program_id(1) * 8 + gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout8))))
    offsets10 = (gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(3, layout8))))) % n2_4
    v9 = gl.load(x_4 + 6 + gl.arange(0, 1, gl.SliceLayout(1, gl.SliceLayout(2, gl.SliceLayout(3, layout8))))[:, None, None, None] + offsets9[None, :, None, None] * stride1_4 + offsets10[None, None, :, None] * stride2_4 + gl.arange(0, 4, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(2, layout8))))[None, None, None, :] * stride3_4, gl.arange(0, 1, gl.SliceLayout(1, gl.SliceLayout(2, gl.SliceLayout(3, layout8))))[:, None, None, None] < n0_4, 1)
    v10 = gl.reshape(v9, [16, 16])
    moved11 = gl.convert_layout(v8, v6.type.layout)
    moved12 = gl.convert_layout(v10, v6.type.layout)
    v11 = gl.where(v6, moved11, moved12)
    moved14 = gl.convert_layout(v5, layout13)
    moved15 = gl.convert_layout(v11, layout13)
    offsets16 = gl.program_id(0) * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout13))
    gl.store(x_5 + gl.program_id(1) * 1488 + gl.arange(0, 16, gl.SliceLayout(1, layout13))[:, None] * 93 + offsets16[None, :] * 3, moved14, (offsets16[None, :] < 31) & moved15)
    gl.assume(gl.program_id(0) >= 0)
    v12 = gl.load(x_6 + gl.program_id(0) + gl.program_id(1) * 2)
    gl.store(x_7 + gl.program_id(0) + gl.program_id(1) * 2, v12)


SPEC = "fdc1ef21:eJzFV89vG0UU3nHcNkkr1UduBFCrRoTKa7upQVSiVVWBoKKo5dIoWk28s95V17urmd045URRVamcHCcq4gQ0_pGQlhYE4mrWlx6wxJVLxZ-A-AMa3uzO2t7YTmyEQFGys29md3a-73vfe7l_48aVj2_enEXSLUItYkrSX_e3vnjwrW44bxW1tTfPpT_fsbySUsbUYamnxMIrJlE0R9E8ZthW-3uGLcM1PiGKvUqoZtplv66SFa_YelTGq4QpDqEK8dAP2IQ5RTM9pisqsWxaaj1mBZ2oHrxPNyy3tVsuOkrBU0q2Sh4WvB8Ni7nUKxHLxS5sFcTrmgMb_hz8VXS7BD_U0Y2CUsDMZa2NRAJ1yvc2Kl89qJk2VterUnXLyGaqqXcqz6XTzTI1XJdYfp3aJkm3gotcW8GM1Evw_WxDkqQaXoPB3t7eDj-Rjq1iWuoO5VbdpiqhVQk1mYMLhlVETQerKgxSdaYbmptqMGIxIqPwmkZ15mLqpppkDbZ2GXxLEw5mqIRVr_FJ4sC-nSMp6Qn1LNcoEUWsbHcDYr3_qAwXxdY0Rlzmb3sWB46ofqOg20aB-DUVu7imGRapm5gWib_jWdg0ihasaWLGAE3mP3F1antFXeHPFgn1G-ItNWqXmV8napGkayXMbj0u2CXHgymF3_m1gCZ4vWn6ddvVCd19IyPnzufy2cVcvmHi27bnNldMu3CLqN-Ft8oqpga23A7a3RURF473u1w0z14KV34QhM8s5RbmMssLc0uZhblsMMiLgLwwl16ebxiWRijzP6tZaSW92WAFDGdMtTm_W2tK-svGiqfBCn7fmU37AQztdqtVefCI6ZjCKZgJIK1XkdBEal26v80RtYC9KkrWHOAJ7Rpc0IAa48CGTzY4xXAm8Z7umS7tikhwpstwpmvBwutBNDzY2bLhAtawi2u4txXNpmeWluTFhTl5OTgcjBZzfJTmoXkBYyP41v0o_vpTDMQPYcPrfJ2AEIAahBWCsgAyHwzzfAhg5_h-Id4hwvOfAlSccvh4hX_1ejVRfWjIHCl0d5sSM0jEh29faJqGSyg2U9u2plDIC-JH9MA7ROpN8WcrkHcvTZZ3YYZVRuWXFOaTFOVTJcqmSpRL6PBMascyqR3LnzorgVlNkkDD8mR71eZwmeQOiFOOxAmIJPxwg1CaOysUwOLutV5NRmBP3T0smd6P6SA9NJlygvK8IDk_mEtA1ha2gKsjYutqInlnkMmjYnaIh4YkjumjaBIfFf4pS3EfRV0fPZnq-uicJLjvoD87U3_8W0667dgMvGD1P3LTb9JR8pcwfOba_uR_FiM9C6Tjknr24tXLV69cvSiIzwlLCX-B8RvUIyLf93loJvLQk5GHZvpk2jn2i989f6hVoYZjYJ-LuVAOr46WQ-tAKbTGkoIUSiE5vKQmeyW1J4UU6koBdp5UCCONoD2E-_Yh3A8l_ECKX4kx_N5IhrNBjQxTWhAsiiV3nLDp4h3bhcDce7xzL8r2CuVirpNIRnbkB5Uybv_TkSMd67P_C-PZ_wx_dhNNTydBJ68PLwEo0sh0pBE0ou3qDjPJ7jArlLOJElPSgHaQKBeRZsJrdi-8ZiJ7EVo6GmlpE6WSyUhNm-jUzIuorIyhpvZYtnKYribwlGCYqZUpdg63F_ngqjIbE9-7IzuJXleWD5qI6C6cC6pMNhjGa8097jm5yHNQ4Dk7IW5yL34qiNesTC-U7F_aF5_pj2d78ReRneX67SzxUUzoTUqgdXOgG5yNND7TX_nqZUAMZo-L2Y2j07OxeebalFSqR44_l16LxN0OxY0G62EqMkE0wgTRgAlO7TNBabgJSj0TfLlrgstTvf8rfhuQrT-RCap8t39SALeZDuibMApUKg8pgu2nsVsFu2gMl-yg0zGp5sarhFewyUjUCs1zKzzXL5DjX7fDs8aK3YlRTewYjc-oRlYas5FFicOpO6iR3de-jFfChtoIB2uxD6xkX2sQpJNIh_UTfUC1_0-gJiv0fRofz5BHonS-H6VIUByiSr1oerb1N4VDaPk="
