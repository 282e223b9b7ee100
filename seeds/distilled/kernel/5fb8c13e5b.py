import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "n0_1": "i32", "x_1": "*fp8e5", "x_2": "*fp8e5", "x_3": "*fp32", "x_4": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16, "allow_flush_denorm": True}


@triton.jit
def kernel(step_0, stop_0, n0_1, x_1, x_2, x_3, x_4):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True, disable_licm=True):
        v1 = tl.full([64, 32], 0.0, tl.float32)
        v8 = v1
        address1 = x_2 + i0 * 10240
        for i2 in tl.range(0, stop_0, step_0, num_stages=4, flatten=True, disable_licm=True):
            offsets0 = i2 * 64 + tl.arange(0, 64)
            v4 = tl.load(x_1 + tl.program_id(1) * 10560 + tl.arange(0, 64)[:, None] * 320 + offsets0[None, :], tl.arange(0, 64)[:, None] < n0_1, 1.0)
            offsets2 = i2 * 64 + tl.arange(0, 64)
            v5 = tl.load(address1 + tl.arange(0, 32)[:, None] * 320 + offsets2[None, :])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6, v8)
            v8 = v7
        v9 = tl.load(x_3 + i0 * 32 + tl.arange(0, 32))
        v10 = tl.expand_dims(v9, 0)
        v11 = v8 + v10
        v12 = v11.to(tl.float16)
        tl.store(x_4 + tl.program_id(0) * 2048 + tl.program_id(1) * 4096 + i0 * 8192 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], v12)


SPEC = "8f59a304:eJy1lT9z3EQYxiXHThwnRb5BzhQMNMydnWSA6io-ABOaNDtraXXasbSr2ZV8N9DcuXPDSDrHDBUwlu5sxx5DhoZOs6LkvgBFPgcdvCtZ5wPswZkYNftqtX_e9_nts9p7_vyzL168WDONbSIY8Qzj9--MX1-euDT4tOcMPnna3jtmkY_6WARy9USHMsQ9IosfCcNbHkFOgJxIUs7KnyRmNKRfEsR3iHA83le5TbaiXnHaxztEooAIRKLiZx-Hgg4QZTIUiHG2bVP_0WvswQzkeJF0kU0YF355Ji2X2BHs4lIWFuOlJXP2x1fjODk4dLiI471cYNYjY2PZPIHFJZUhYWF5KiIWUp9AqjxQi0m_9jgPUMQE9zzkYCvkovjFprLeG1sW8iMvpGgrchwi1NTxcAhLlue6fiQDYlHsQYXqVE_S5XvU8sthMk5SIz2kmxvxNwdHFofKMAuT1EwzJ9jcSLuteJTvYC8ih-2P2sO4yj9JV-efE_PrppYV8wTkgTjysFALdamzy7qwCNVCmSQojyKmRSK2-lv55UL5y_9T-VMLC0GJbexOdCqovT-RFobszVJLMtF5XHauVJ3JOE2XasXSO3MZ9g8yj2M7SZfT3Ak-Jk_Tbjd-Y7w_7QuqM1E5pE7aRdV0si0sSRVu1j1PzNyHsydfGvB0MzyA8E94zGN9Il3QtP14HnaKnAubiNQwpzLAFmU9cxpg24bAyKVLndCYSMIk6Zh12zbzSnljSgYaiEzXZ2Z3CqeY2kSmEOsBJID9Zx92IYXzhsTF-PL8Ek01R532oUHccSQJpZozLCeWy6lFVGbjEOfSB0I5aNcj5XHEgEGPAegpZ0hLoBoAaoqljHxY9zx0BY96LtLL9YDl5OJwZIL3pcqJ3SPtzMdy-8zifhDBJ6TfVFY5LXOo56mchy4RP3R2M9ZGnYbfutLUDgeo8-2kPig1qtnnQ1VnWqqiiBuSKw3Jlib53tUk62bzEugNSBa3SrJ1HUnDmH3w9iSv5aeu4Dc3UHlTfldCGwGTjX8w-d5omJSayRRuEx_mJenducFaycroQj_T0FeTzeHmujf35Hj57p3dY-oHAuwvSfEK7okI7gkcElkO4-ReQ_p-PSVpAefHN-BcAd7XgCu--5rvAt46p8T4D6T_Qpm0Go7JBUS9R-udCB4FXMKvbYfcpgmvhbjZQKz0_G2o5tvXznpFBgFmNoLfpkzStQtSZiu5PwIlqawoglZJ-mBOMV1dG0J3ZmEJdB_q_s4zDf_B6AiSZFrYAgaAYlyQOHn4xlhvGJY1w0t3Lt68N2J5q1btzgGnrYbwbNWYPQKrtt7Rqbbe8nqnvg3kI-kCRA-ia0E_WQDdeTYbGmWdQGXWOP4LWZQ_9g=="
