import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "n2_0": "i32", "x_0": "*fp64", "n1_1": "i32", "x_1": "*fp64", "stop_2": "constexpr", "x_3": "*i32", "n2_4": "i32", "x_4": "*fp64", "programs_5": "constexpr", "x_6": "*i32", "x_7": "*i32"}
CONSTEXPRS = {"stop_2": 1, "programs_5": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(n0_0, n2_0, x_0, n1_1, x_1, stop_2, x_3, n2_4, x_4, programs_5, x_6, x_7):
    tl.assume(n0_0 > 0)
    tl.assume(n2_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.program_id(0) * 8 + tl.arange(0, 8)
    v0 = tl.load(x_0 + tl.arange(0, 4)[:, None, None, None] * 209 + tl.arange(0, 4)[None, :, None, None] * 52 + tl.arange(0, 4)[None, None, :, None] * 17 + offsets0[None, None, None, :], (tl.arange(0, 4)[:, None, None, None] < n0_0) & (tl.arange(0, 4)[None, None, :, None] < n2_0), 3.0)
    v1 = tl.load(x_1 + tl.arange(0, 4)[:, None, None, None] * 133 + tl.arange(0, 4)[None, :, None, None] + tl.arange(0, 4)[None, None, :, None] * 33 + tl.arange(0, 8)[None, None, None, :] * 4, tl.arange(0, 4)[None, :, None, None] < n1_1, 0.0)
    v2 = v1 + v1
    v3 = v0 + v2
    v4 = tl.ceil(v3)
    i5, v12 = 0, v4
    while i5 < stop_2:
        tl.assume(tl.program_id(0) >= 0)
        v7 = tl.load(x_3 + i5)
        v8 = v7 != 17
        if v8:
            v9 = tl.full([4, 4, 4, 8], 1.0, tl.float64)
            v11 = v9
        else:
            v10 = tl.full([4, 4, 4, 8], 1.0, tl.float64)
            v11 = v10
        v12 = v11
        i5 += 1
    v13 = tl.reduce(v12, 2, combine_max)
    v14 = tl.softmax(v13, 0, keep_dims=True)
    offsets1 = (tl.arange(0, 4) * 5 & 3)
    offsets2 = tl.program_id(0) * 8 + tl.arange(0, 8)
    tl.store(x_4 + offsets1[:, None, None] * 124 + tl.arange(0, 4)[None, :, None] * 31 + offsets2[None, None, :], v14, offsets2[None, None, :] < n2_4)
    if tl.program_id(1) >= programs_5:
        return
    v15 = tl.load(x_6 + tl.arange(0, 8)[:, None] * 8 + tl.arange(0, 8)[None, :])
    tl.make_tensor_descriptor(x_7 + tl.program_id(0) * 64, [1, 1, 8, 8], [128, 128, 8, 1], [1, 1, 8, 8]).atomic_or([0, 0, 0, 0], tl.reshape(v15, [1, 1, 8, 8]))


SPEC = "d2927160:eJy1lU1v40QYx20ny2a7b-wBCSGhapHgwAHlpRSBhLQnJO7LZS-jqf04HsUZWzN2ExCHvsABTrYTKiFxobWTtnQFi_gAkX3dPfAFeucGn6DMJHHipu22uywnP_Y8Yz9-fv95_t89fPjZF48eLalKCxgFW1Hcv97v_nBoEfeTptn9eKX-_QH126iDmcu1QxlyDzeBl34DitdsQKaLTJ8Th2ZPOKbEI18BctaBmbbTSRMD1vzm6KiD14EjFxgCX_2jjT1GuohQ7jFEHdoySHuUtFyst0a_Y1tsRKbtcwsZQB3WHj3mugWGLz5mEeqNepqqPvt8tRf8tBPbDjbCSIli011d6ZfL5UpwrLw37DDieUDThDk2VEtJW1TEexVFiXFXBKWTkwNZo4Vps6rNwtpoFtbVWdgYJQ4zgPUVVSsNuaiS0KY6dLFhyCDhFjE9ZcCBcmiok2t9eq1Nr1WR5mHmKUPoiro83tfKpdeH4v-JAbz_9M-VezIDXN5TFOVX5lOPtAFNk7PZg-mG9KgjLsgxTQ4eT_d9KhsDRjrQLYfokMYG9nDC26KZiY1ZE7IDn2KbNKlIGmLO_TaI13oWc_ymheTmJrB0MH1NzJwOTxMwmlCN25i3xmF9HD7Wnbbriywk79J4jCQ2iW2nieNZwH5ubMe0iqr9Adex-LiW7ZFGPab1-aPS-NFeF1V_HKz5pglszO-ZupdOis7S0SjI6aqn6b67QHc0pavkdE-KdOdIa3Ok9dE5dLWSegndnOYi5bN0y6VyZU73W_V--RXQzS6km55DN70K3doVkVa3YlpDtRm_dMqvdpqf9kbOL5P89kQTw0gr4ItUdWMjXygVFxRNLsQ6EDuMyoWVsCQXko5FbAijW8WV8jcx9xxXnev_F3nPEWBmf5kOdcwYAUPZHMjHqJ6Xr47lF_ai6FokoyB6rfDaXq6765NFIbm3zkhOXhrxGuYwUV9fyeXXF_I7mWgqOKMnZaqnBb0EuVaCiUzk29RFnaSX6ORqZ9-hSFad5c15zjQ4Vxabgnojpy77o546skdyD2aAOsSzwqgS7ZJaEF7f3mdgY0-4xO79T4c28YBh-96-YyImziCkgvAuMcPoZhFvZSuhII7pHORG1AvCnX3dEc6BqRdGN4qjYTNZx7YPe7UPqhtBeGMhdeni1KXw5s4hEw6jg_jVbhjdnuT2ZBW3tg9aAC4SHsVTQZhwbaD7QlDtTFQ95I7pjffcKey5vTlOVKRwRSaDILxzrLyTqyibqEhbtCXtgsFVsKV_JsrqCS-6UFxXtCBR6XKuu97Xy_-D_xjyuy8zofa5JfRli5E3nEbXLnOgLWkwK_kJX84NZmXBYP7OJlVNBtSAgeczGgTbY17q0Aa8Lls6_6PNQ5c5TYbbHH14en7M_OnueE5EFWlOb7-sOU1tKFLOmpByrgmd4SkKyHFGlf9A85W6zIUzZLU4Qx6cso0noiadEVccHDQ5lUF491h5M24Rauw6TM4wy-FeunCeCuP4Cv1-pW1-8MJtfo6ZHwkVyoKQ_AFNNuujYrOebmSFbgX_AkrHFqQ="
