import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2}


@gluon.jit
def kernel(x_0):
    layout0: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], True, [4, 1])
    layout2: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], False, [4, 1])
    layout3: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 1, 1], [1, 32, 2], [2, 2, 1], [2, 1, 0]))
    index1 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 64, gl.SliceLayout(1, layout0)), 64), 64) + -1
    v0 = gl.broadcast(index1[:, None].to(gl.int16), gl.full([64, 2], 0, gl.int1, layout0))[0]
    v1 = gl.full([], -1, gl.int16)
    v2 = gl.full([], 2, gl.int16)
    v3 = v1 - v2
    v4 = v0 // gl.where((v3 == 0) | (v3 == -1), 3, v3)
    v5 = gl.multiple_of(v4 * 8, [8, 8])
    v6 = gl.full([64, 2], 0, gl.int1, layout2)
    moved4 = gl.convert_layout(v5, layout3)
    moved5 = gl.convert_layout(v6, layout3)
    gl.store(x_0 + moved4, (moved4 & 127).to(gl.int64), moved5)


SPEC = "48536fa0:eJyNU01rE0EY3k3TIv6KHC3EkqS1oKdWpCcLBeulJQyTnXc3Q2dnlvlIUk9twUM9yGYLRfFk202_rFQRvC7JuT_An-JJZ5MUjBSRZZnd53n3ned53tn99fWVlxsb911nCyQH5jgX087S4UWTRk8Cv_P4UeXNOTchamMZqeI1cNxggPwI-UZRwQdfFOZU01eARAukz0S7nxJomCD71MYtUCgCicAUvmJmOeQzo5qIABcyzK6U1wRibL8m5Tq7bAcR8gwKBYHsG-VKSxMC11jbjUbodz-y-6GmCO0loyb1kIeVVtlBoeDe_KwfxO8OU8oJdLqJkxzT6mKyVIj3T3CHKqcnfF-B_nXR2EaRFIHEYf9UQgRYK7eXSwAy6DG8LYzuhVhL2vk8ekMtLCnm-sb9cDlGNHT0j_mAzeGQzC2vPltdWV1-PqQeLJRLm9XFcml018uldWnAYhav1md7lPsgVX8nPjzzhDVp-3YTdyg2jnfTFmYGjh5WJ_nCJP-xltPKNLTEnqWnRnTiFnZywo5BSEJb3aR4G0LiTO2d5c0IonzqDxGXoWGaRnYIwu8m07f13eJez7e9hbx3t-KZ5IhW83RfjyVV_hldcSK4hf8LbgUzdWdyV8MZA0HKCoQ4mZ55mxK9HcExXVywAtSWHeX5aEVYu1f2oHlbCjWE4UT1rzEhyn6LpUY-lUoPTgjW2B5criBlWAbQPzccMxpwIP1bY4pRD8hfxpwJY2vW2Iu8bGypUi5Z5CkTnlUyxjar1k7uKLdbLs3XyqVa_pyvY7g2rKjUZ2fToUrnRNlfzD0d6reKdo87qPK-1zC-TST37A5G4geDLIvjNGBG8N9MPJKX"
