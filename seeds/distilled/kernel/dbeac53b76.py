import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "constexpr", "n1_0": "constexpr", "x_0": "*bf16", "x_1": "*i32"}
CONSTEXPRS = {"n0_0": 1, "n1_0": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 32}


@triton.jit(noinline=True)
def function0(n0_0, n1_0, x_0):
    v0 = tl.load(x_0 + tl.program_id(0) * 33 + tl.arange(0, 1)[:, None] * -17 + tl.arange(0, 2)[None, :], (tl.arange(0, 1)[:, None] < n0_0) & (tl.arange(0, 2)[None, :] < n1_0), 3.0)
    v1 = tl.reshape(v0, [2])
    v3, v2 = tl.split(v1)
    v4 = v2.to(tl.float16)
    v5 = v4.to(tl.float8e4nv, fp_downcast_rounding="rtne")
    v6 = v5.to(tl.float32)
    v7 = v6.to(tl.bfloat16)
    return v2, v7


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1):
    v8, v9 = function0(n0_0, n1_0, x_0)
    v10 = tl.where((v8 > -2147483648.0) & (v8 < 2147483648.0), v8, 0.0).to(tl.int32)
    tl.atomic_and(x_1, v10, sem="acquire", scope="sys")


SPEC = "0811463b:eJylUrtu3EYUHa4lP1S5dJn4C3Ylw3D8Af4Cu3EzmCUvycGSM8zcoXblwpCSKoUBctZWkDIQuZQUGUoMAW4Jss4vqHDpxp-gDPchCYJdGAGLObw8d-7lOee358-fvXj5csMhI1ACIkIePHz96d1xyJOngT_56dHmmyORxnTMVIJrxx1EzQLA9b9BsGEE1E-onyKXov0HmeCavwIqt0H5kRw3pQfDNKhPxmwbkCagKKTOWcy04hPKBWpFhRQjj8c_lKOEuaP6A4tsI_WjFEPqgZAqrt-jG4KX2mEhF7r-axwk1E1pLD2oz-a3pDEIzbTdYlH96Cd2GRrK2D4qCblLXYYa6-ktx_n38-k0m-4Xrh1lzF1TDP3B48zcW4Lsl8plSnHwnEMhuYi4gHY3n2a_7xeRZF5uyIJpnF52Th5WY8W1BtGUSkbQL4YMoYytBDglhBRsYsHFxcVRJ0rIRNAnl3DglFJ5oAxxKrS_z0XgVAnzPAvulxhyX5MZgkAYOIuzf1Fa_ZUmFUzsTI3Gsa1WTg_QfHHsR0hw-iMhpyoVmsdAl7z2srBkNydje1Dp-wgam8NUdOKC18zcUHIXmsJjmpUYW5XKiKkAmqNUsIgHwpIqhmhFx-ZUh0qmQUi75gBUM1teUyg5xqYEL7CaxAxHcziYw_eujJPUsmj31hRzWwufR1FTSh2C-nPr10L0af_tDK1LTDntAd_aLMTgZulgQvt_zIap74Oam-I2i5Xbtq6z_UoBhiyB3DgLz_JeTvYq3LGp24nr3Wy_xCTi2pjeKga3liB39k4QXCk86nOFurXkogtRbtZM4Scdpbd7VVw3lZ88gUdiO8vX9g6tKKKzsVBawBXrdte6tZnl69da76xG3r7qs7uZ3p0VY8N0P5vld7uuY6ZlbBPNhJflG-fkwSqB7SKB9VfSt8hZ9s2U3UhVtspUtkwU-f5E_c8c3cjIAUJcMffnlCso0ZUJHOAO7ln_Byv_O4mc9pr92X9kqibd"
