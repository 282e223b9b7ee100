import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e5", "n0_2": "i32", "n1_2": "i32", "x_2": "*fp32", "x_3": "tensordesc<fp32[16, 64]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, x_1, n0_2, n1_2, x_2, x_3):
    v0 = tl.full([16, 64], 0.0, tl.float32)
    v8 = v0
    address2 = x_2
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=2):
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
        offsets1 = tl.max_contiguous(tl.multiple_of(i1 * 64 + tl.arange(0, 64), 64), 64)
        v3 = tl.load(x_1 + offsets0[:, None] * 192 + offsets1[None, :], offsets0[:, None] < 15, 0.0)
        v4 = v3.to(tl.float32)
        tl.assume(n0_2 > 0)
        tl.assume(n1_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets3 = i1 * 64 + tl.arange(0, 64)
        v5 = tl.load(address2 + offsets3[:, None] * 63 + tl.arange(0, 64)[None, :], (offsets3[:, None] < n0_2) & (tl.arange(0, 64)[None, :] < n1_2), float("-inf"))
        v6 = tl.dot(v4, v5, input_precision="ieee")
        v7 = v8 + v6
        v8 = v7
    x_3.atomic_add([0, 0], v8)


SPEC = "06335fd3:eJyllL9v3DYUxynbSYx2qAv0Lyi6ptXZCNB28U39C9IlC0FLTxJhiRRIynfIFLdTluBO5xzQMTjpFLtnuAm6FB0iUKv9L-SP6NLRJXW_7Db9gXQ5PZJ696jv5_ve04cPv_n20aMPHHQIgkGM0OPfP_7t-VlE06_DoP_VA_fpKcsS3CMildtnNpSKhCC3fgJGDmLAQYqDTFLOmleSMKroY8D8CEQQ854ufTjIwnrWI0cgcQoCQ-b8nBAlaB9TJpXAjLNDnyY7r0lsMnAQZzLCPjAukvpcehH4makSUabqkeM4Vye_jgaj8UuPm2zC1DBHeRGke7v5TndwXB6ROIOJ-7n7ZDCeBFwM8-3V8RA9KwVhIYzQpjM12Yp6-sxcSlKpgCl9LjKmaAL2E4XSs_US0psrnjYvM2avBL6-oUn9OuY8xRkTPI5xQDzFxcYvPpXzTyOeh5MsVhQfZEEAQldBTJSprC-svFim4FESGwH1zCZZdWPqJbryiBAUfHQ8tcWxezKVHomJ2GwmdG93OMpzJ7fRIN9Yfe3zcRFz4g_zzbwM0i_hgRXoLfq06gnaFi3NLWHPKRNDS54ghLoF6Zvo-vraObUEI6OVuw47dcmFDyJHTiVT4lEWOlVKfN8EqJQRDRSaSmASOs786TplqySqoG8FlvlHl3VloFMfZH5Z22NI29roYinv4lV9sda7fV_PeuaBeRBIMMdTL-LUA134RJFSJkbi0igSQnOaMSNiyAybijN8QCQ0SwV1RaTMEvNvFyoSPAsjbCmGBsZ0zrMpBO9JXYIfglskRB6eezxJM3OE7UoXrRWLgMaxLrmKQLxwjyd93PlhOsc6V_vqw66eX6vRdT0YFx6RxqxbazduPjEeXTC6s9juWkSf_QkRehci9E5Ezv9HdPlmf4Vo_58INf9CaN0i78eqWbJq_o6V_gurNuz8N2zFfcqC7wvm4t1lP12-aRuqYJ313n67ZQDvLgG3qK6-cG7xnfjc4L27wptv3fnuNBWmo-1sLCgA_GgGQGYGAFFGKzufDJhhfm-dsnHXWGJ4b_zKiOkJmprxgYWZfx4Mhttv0SfFIWW-zbJaRVyqZumUZm6RkcHUOmRkHLI2SH2jh9_bFzvdlS26C1vYcrfYVosRNqerZzEQWwLbKyHbJHu3NdxCzTKlaUZWgq5jfuvB4A-W7OCd"
