import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna3

TARGET = "hip:gfx942"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*i32", "x_1": "*fp32", "x_2": "*fp32", "stride0_3": "i32", "stride1_3": "i32", "stride2_3": "i32", "x_3": "*i32", "stride0_4": "i32", "n1_4": "constexpr", "stride1_4": "i32", "n2_4": "i32", "x_4": "*i32"}
CONSTEXPRS = {"n1_4": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(stride0_0, stride1_0, x_0, x_1, x_2, stride0_3, stride1_3, stride2_3, x_3, stride0_4, n1_4, stride1_4, n2_4, x_4):
    layout0: gl.constexpr = gl.BlockedLayout([4, 1, 1], [16, 2, 2], [2, 1, 2], [0, 1, 2])
    shared2: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[2, 4]], [32, 2], [1, 0])
    layout4: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(3, [16, 16, 16], True, [2, 2]), 4)
    layout5: gl.constexpr = gl.BlockedLayout([1, 1], [2, 32], [4, 1], [1, 0])
    layout7: gl.constexpr = gl.DotOperandLayout(0, layout5, 0)
    shared8: gl.constexpr = gl.SharedLinearLayout([[0, 1], [1, 0], [2, 0], [4, 1], [8, 1], [24, 1]])
    layout11: gl.constexpr = gl.DotOperandLayout(1, layout5, 0)
    layout13: gl.constexpr = gl.DotOperandLayout(1, gl.amd.AMDMFMALayout(3, [32, 32, 8], False, [2, 2]), 4)
    layout14: gl.constexpr = gl.BlockedLayout([4, 2], [4, 16], [2, 2], [1, 0])
    layout18: gl.constexpr = gl.BlockedLayout([2, 2, 1], [16, 4, 1], [2, 2, 1], [2, 1, 0])
    layout19: gl.constexpr = gl.BlockedLayout([1, 1, 1], [32, 2, 1], [4, 1, 1], [2, 1, 0])
    gl.assume(stride0_0 > 0)
    gl.assume(stride1_0 > 0)
    gl.assume(gl.program_id(0) >= 0)
    offsets1 = gl.program_id(0) * 2 + gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(2, layout0)))
    v0 = cdna3.buffer_load(x_0, gl.arange(0, 32, gl.SliceLayout(1, gl.SliceLayout(2, layout0)))[:, None, None] * stride0_0 + offsets1[None, :, None] * stride1_0 + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, layout0)))[None, None, :], cache=".ca")
    v1 = gl.max(v0, 2)
    buffer3 = gl.allocate_shared_memory(gl.int32, [32, 2], shared2)
    buffer3.store(v1)
    v2 = buffer3.reinterpret(gl.float32, [32, 2], shared2).load(layout4)
    offsets6 = gl.program_id(0) * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout5))
    v3 = cdna3.buffer_load(x_1, 4 + gl.arange(0, 2, gl.SliceLayout(1, layout5))[:, None] + offsets6[None, :] * 2, gl.arange(0, 2, gl.SliceLayout(1, layout5))[:, None] < 2, 0.0)
    buffer9 = gl.allocate_shared_memory(gl.float32, [32, 2], shared8, v2)
    operand10 = buffer9.load(layout7)
    operand12 = gl.convert_layout(v3, layout11)
    v4 = gl.dot_fma(operand10, operand12, gl.full([32, 32], 0, gl.float32, layout5))
    v5 = gl.full([32, 32], 1, gl.int1, layout13)
    moved15 = gl.convert_layout(v4, layout14)
    moved16 = gl.convert_layout(v5, layout14)
    offsets17 = gl.program_id(0) * 32 + (gl.arange(0, 32, gl.SliceLayout(1, layout14)) * -1 & 31)
    gl.store(x_2 + offsets17[:, None] + gl.arange(0, 32, gl.SliceLayout(0, layout14))[None, :], moved15, (gl.arange(0, 32, gl.SliceLayout(0, layout14))[None, :] < 1) & moved16)
    v6 = gl.load(x_3 + gl.program_id(0) * 192 + gl.arange(0, 32, gl.SliceLayout(1, gl.SliceLayout(2, layout18)))[:, None, None] * stride0_3 + gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(2, layout18)))[None, :, None] * stride1_3 + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, layout18)))[None, None, :] * stride2_3, gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, layout18)))[None, None, :] < 1, -2)
    moved20 = gl.convert_layout(v6, layout19)
    offsets21 = gl.program_id(0) + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, layout19)))
    cdna3.buffer_store(moved20, x_4, 4 + gl.arange(0, 32, gl.SliceLayout(1, gl.SliceLayout(2, layout19)))[:, None, None] * stride0_4 + gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(2, layout19)))[None, :, None] * stride1_4 + offsets21[None, None, :], (gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(2, layout19)))[None, :, None] < n1_4) & (offsets21[None, None, :] < n2_4))


SPEC = "d315e38a:eJytls9vG0UUx2fXaQ5IlZB6RcIiCBoIkde2UEFColVVcaCARBFSo2g72Z31rrK_tDMbp5yAUokfF3uNIvVGG6-dxOkPEBJXa82xQeLIpX8F9_B2d3btTe06VVEceeZ5dt_Me9_Pm_fDtWtXvrh-_SUBbRLPJiZC_37Z_mXnQDfc9xva9nv16o_7tm_JTey5dOERsfGGSWTNlTWfGo49-pVi22DGV0R2toinmU4zClWy4TeGh028RajsEk8m_vA3bMJvsmb6VJdVYjueNbxPFZ2oPrxPN2w2HDQbrqz4suWoZPi7YVPm-RaxGWbgKLX-obngT9YdC_48VzcUWcGU0WGnJAhH3_7dad3ZGWz4mgZOTQer7QAFu0at2imLQusJer0HbwF_oaLauNZvegZjxI5CzzFJRQgtOALtiAh18TYMhOPj_fhQOrYblWE-lMbD6jB0PJV4HSSIfepixbAbQt_FqhoPQqobGkM9SmxKqkL6LfFvcEcZ9hjqk23YA6Od8qLQhyMbKrg-K8Y_E5d2EEIPPd9mhkVkvnKUG_jy0WETvmRH0yhhNNrz7TieRI16iu4YCom6Kma4qxk2CU3sNcho37exaTRsWNPHlEKY4a1M9xy_ocvxsw3iRT3-lq7nNGl0X3Es14e5bGG6GYUKhuTtriq4Z-Kbjs_6G6ajbBL1QTqVt7BnYJsdCUsDbmGw_38-aJirl9KVHyfm82v1lbIEn_WV8pr07kq5Cp94XE3MybDCh8u39tMjV-TKzz2qYDjN2VGcYG6XxnYxse9uy5U7vVQR8fxIuBslgRhFw2Fr58AD_SkEjrTdDoREKkFZbKNb-5uEuLJqWDQCMRhU7Ck-ZY4Vfd3aeUB1DM_JGwaLxdcOxKCruemTwvcDI-YBokvjBKRLe7EkIDT8QR4aNODzJDCXIDCfJcs-T6xpdFabBoOMADDMYDdlzfHOr8WRqa_HcallsYLoVNaXeSYGqsNkB7jD9slsoEIuPgGXlx32abqUpwNiDWZsqasXr16-euXqRW6v8fSk_-D0mueTNE2QGNjR8oEBtHvGFmYkDlORwxKPkVgGDl87DYflqRyiCQ5T-AIBPcUeStlbyFjL2EuZW8iYC8QbGXKBIM4mLjpJXFQkrsDZnutQUMAWZy2awlo0h7WQqA1S6cagTcVuOI-5vwp5lp5mLgMOsldLFFTPCEyU9A1wI2XcJIl7_GeUH2w0itnZBZm1g4VM--VALP00wIriW74JEgBwfCBhV7Pwie298oKb29N8W4nvhAN4NNY6uAghH0wHITDcIGpl1E_RqvRMYB17D_k020LlMDMke_gIXsSpS5ZnG0kKT-443VFlckMXsp0mhvVl7l-K9b-nOHCFgbN2cCa4Z0gQotbtcAubPrkrzUf1SNicD6v0DFhrSfhWyhdgg1ewSYuw9gwbUkvjjYLuHY-0goUzT9BSBuMohRGdhBHNuBRf5TAiYRaMaM4FGNwQxjA-4_p7LhihFwFfs2-92STuUR3UbxI11lIyOk6wlKZgOXpUmMqYCd2kpZnH6dvzUKjzAl_nRXetWPFjTqsFTm-M0iOn91s3Lb6Lk03QmyfqbXcDQ4TSNKMszcfzex_0dO9Tmp7yU_Q-4rj3WSyVePIfD0-R_dM1PyG1oAF9wYpcnVaR00RDT2GaUegwnXj33qnOy_tb83qiatIH5T1RfVwRq-Mhv_U5yd_lvVEt64EWi71Rbi9N2qsn7aCpWqFnEj-M0vilhf-QX-xp2WgvPkFvTL3PeQkRubaETFviDG0Jz9RWXk5eLtzts7S1MNaWUMq1tXTu_--rJ0vM80krLzHRRGWZrbRT3f1onrKkcbddm5DTRBOeK-t2rqh6ppClRCFdWxqbhKLIcvs5vrQ6NuX6qhf0tcCyohXrqxU2TN-x_wOE7_ic"
