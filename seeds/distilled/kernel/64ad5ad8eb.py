import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"step_0": "constexpr", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "x_2": "*i1", "x_3": "*fp8e4nv", "stride1_4": "i32", "x_4": "*fp8e4nv", "x_5": "*fp8e4nv", "stop_6": "i32", "x_7": "*fp32", "stride0_8": "i64", "n1_8": "i32", "x_8": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(step_0, stride0_1, n1_1, x_1, x_2, x_3, stride1_4, x_4, x_5, stop_6, x_7, stride0_8, n1_8, x_8):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v18 = v0
    address3 = x_5 + tl.arange(0, 64)[:, None] * 96 + tl.arange(0, 32)[None, :]
    for i1 in range(0, 3, step_0):
        offsets0 = (tl.arange(0, 32)) % n1_1
        v3 = tl.load(x_1 + 1058 + i1 * 1089 + tl.arange(0, 32)[:, None] * stride0_1 + offsets0[None, :])
        v4 = tl.load(x_2 + tl.arange(0, 64)[:, None] * 31 + tl.arange(0, 32)[None, :], (tl.arange(0, 64)[:, None] < 33) & (tl.arange(0, 32)[None, :] < 31), 0)
        offsets1 = i1 * 16 + tl.arange(0, 16)
        v5 = tl.load(x_3 + tl.program_id(0) * 4112 + tl.arange(0, 64)[:, None] * 64 + offsets1[None, :])
        offsets2 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v6 = tl.load(x_4 + offsets2[:, None] + tl.arange(0, 16)[None, :] * stride1_4)
        v7 = tl.interleave(v5, v6)
        v8 = tl.load(address3)
        v9 = tl.where(v4, v7, v8)
        v10 = tl.dot_scaled(v3, None, "e2m1", v9, None, "e4m3", None)
        v16 = v18
        for i11 in tl.range(0, stop_6 + i1, 1, num_stages=3, disallow_acc_multi_buffer=True):
            tl.assume(tl.program_id(0) >= 0)
            offsets4 = i1 * 32 + tl.arange(0, 32)
            v13 = tl.load(x_7 + tl.program_id(0) * 3072 + i11 * 6144 + tl.arange(0, 32)[:, None] + offsets4[None, :] * 32)
            v14 = v16 + v13
            v15 = tl.dot(v14, v13, v18, input_precision="ieee")
            v16 = v15
        v17 = v16 + v10
        v18 = v17
        address3 = address3 + step_0 * 32
    v19 = v18.to(tl.float16)
    v20 = tl.reshape(v19, [32, 32, 1])
    v21 = tl.sum(v20, 2, False, dtype=tl.float16)
    offsets5 = (tl.arange(0, 32)).to(tl.int64)
    offsets6 = (tl.program_id(0) * 32 + tl.arange(0, 32)).to(tl.int64)
    tl.store(x_8 + 4 + offsets5[:, None] * stride0_8 + offsets6[None, :], v21, offsets6[None, :] < n1_8)


SPEC = "976066cf:eJy1l8tu20YUhknbSZzUSZQb0J3loOtCsh3X7crdFHmAdJMNMyaHImHeMENaTlZW2kULFK1ExQZadNNYF8tx4DQIUHRHDBftIgLyBN71CfoA7hlRvEiWr0nlBcdDzu185z9zzvcPHnz19cOHV0RhBRMLG4Lwd-XffzZ2NN35oqSufX6v8EPH8kypjIhDJ3Z4k7qohGnwClto2cCS6kiqR3XbCn-nyNJd_QmW7FVMVMMus6aCl71SsFtGq5hKDiYS9oI3JnKJvibpFnWJZNnWiqKbudfIgBGSanhUkxRs2cQMXlJZw4oHq2i65QYvyiVHkj3JtBUcvOkN90xsuciF5aPeP1QHdiFptgl_xNF0WZIRdWlQHxPF7q9j9erm5rZsw1BkuTVf8BuqMzfr5_PVSnMVGR7eKnxaWK9ubqk2qfk3k9c14ccmQVYJ14VxsUX5kjLbgQNRnbqwBfaSeJarm5ibh7hsN_0XO-G2Z_EDYCXbbzssa8_Xhm07kmcR2zAkFcmuTYI_FZ1GZkGyLJme4erSsqeqmLC2aiAXVmZ7HI1EHSzryADjs10-iJMxdNlkbRkRomNFqLT4VqTCsxaVkYGIGG7pc7O1uu-LPm9V_bHktL9sNgwbKTV_3H_uLXLr7At322Wi91ZswhZxIeg95hrLiOKmCcTpMwF-DbQGrQP4dbgXaGCzQpA0iwdNmyiY-ILYpg6Sdaskth2kKLzRpJquuhMtii2Ki2L0LBw0exbtTtxt4zVuaurnZ9qAXlcw9d_twzA4V2_x7sSXe7F9-9-Ge6nBeyPC3TI8JFtVKXYpS8m0ZM3WZcwaCnIR-C2s3QQzlTDreBZYtmTBR23wM37gxKysjSgFJ6Rsz9WI7ZU0iU9XAkKt_sQNYpcpa2KlhIuNMkHOS9k2HQ9eSSaiK6zR8-1vOtEGC1IxJvRuv4eoYRXTvple19aaVPy5FXkCAOpO_cWiHYdhEFRjeBP-c73oL3F4n4yGF5wAbjoFJx4NTojACUPgxAickGCbmU6wTWeoCcPM2DAzNshskBQ1QSERqfDDkSo0OJs-NN4cCa2h6obBmrarYfJboQJYZhMserE7fsCi7YUsg-WC31adRTxvrfpLOWCTH2ITKarHR0z55BI-4khhBUfzyZ2Sz1Ih4bMU8-nmciMIHVLVcYS2HZvCtbCKPySkkTg4gLkYQGzkbj7Pki0MgLg4BGJmCIQwKJKlRCTCUdEthiAKR0U3ITZ-DGMYwtv1XEJBfFs5RibnDW0fXDAjWTztx7OiNB_HrreVOHjNH4I0eWNAKjt8fmJgSBtq_qUMp7x_4eL6eoJwMvtqhJaCQzrKn19Hp41zS48Sgo-Oi3Pvo6JjL6XwvVV07xCgj4WMinq3TLMMUQ_wXM4yqE9cmuR8dhTblTh2DJSuJImFP375O7ipHFdb2jI02sCzZvEVNCQw9QqFLIfYlLItwl_Nm3Md_qo3C-uQpPkCkiEPkiHkwgk7KqR3sH1XY0nalkvTtrGfRqRtYG3ogwlIeNoUbjBxyyR0mRRu_GwpXHiuFA4WWIgFNZ6kcB_1U7ip5OT1WCJX0xT3cIgbuGv4Yz6Tz21wuUQhb4Pr5cwxTzhlzMunghHzkWA2ulNcMuB2_5Nqwlg14aF4F55XNZ_FqulZvFvNSIb1JLMFdqn511I5TF2ttOljKIEemwF3X1BNzb-eQrx2dexpxyHgGLzCaugY46z3h-vV2vX-rDfSWXNXsrPWbmw2eA1U82_xT4oLXBc3K9twRItT4gu3CaYackDNt6Nv6vm8WLs1sLkdAqWYDGb3zJp_J53q9redFQyVBRRxlIG36HSsJXvgqeC5_eFNxX3sYJgD4NoEV2t39oXp2BXDyBX7Mbqe79-ydfGIS3byxExnuIToO9xE6nCLicPd70fo-tlv2PCsxcOJUXmbauA_EDPZSZlnWi4sxtHgPkSDhXleLSRdi_GFu5jxzOJC9_LtMFMvVP8DnQoT0A=="
