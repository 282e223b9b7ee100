import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*bf16", "x_1": "*bf16", "n0_2": "constexpr", "n1_2": "constexpr", "x_2": "*bf16", "x_3": "*i1", "x_4": "*i64", "x_5": "*i64"}
CONSTEXPRS = {"n0_2": 1, "n1_2": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 32}


@triton.jit(noinline=True)
def function0(x_0, x_1, n0_2, n1_2, x_2, x_3):
    v0 = tl.load(x_0 + tl.program_id(0))
    v1 = tl.load(x_1)
    v2 = tl.maximum(v0, v1).to(tl.bfloat16)
    v3 = tl.load(x_2 + tl.program_id(0) * 33 + tl.arange(0, 1)[:, None] * -17 + tl.arange(0, 2)[None, :], (tl.arange(0, 1)[:, None] < n0_2) & (tl.arange(0, 2)[None, :] < n1_2), 3.0)
    v4 = v2 + v3
    v5 = tl.reshape(v4, [2])
    v7, v6 = tl.split(v5)
    v8 = tl.load(x_3 + 4, eviction_policy="evict_first")
    v9 = v8.to(tl.float16)
    v10 = v9.to(tl.float8e4nv, fp_downcast_rounding="rtne")
    return v6, v10


@triton.jit
def kernel(x_0, x_1, n0_2, n1_2, x_2, x_3, x_4, x_5):
    v11, v12 = function0(x_0, x_1, n0_2, n1_2, x_2, x_3)
    tl.device_print("value", v11, hex=False)
    tl.assume(tl.program_id(0) >= 0)
    v13 = tl.load(x_4)
    v14 = v13 == 1
    if v14:
        tl.device_print("value", v11, hex=False)
    index1 = tl.arange(0, 1)
    v15 = index1.to(tl.int64)
    offsets2 = tl.program_id(0) + tl.arange(0, 1)
    tl.atomic_or(x_5 + offsets2, v15, sem="relaxed")


SPEC = "99f96f82:eJy1ls9u2zYYwEU76dp0_XPbZYdtTxAnWbEN6HVP0F16IWjpk0REIgWSip1dFrfYYYcCktJl2G6LJctJE2QbCuxqSOe9Qh9glz1CRllWEnsNlqYtfBBBk_zk3-_7PvqHR4--_ubx4xVkbIJg4BlGr_v8ux8PXRp85dj9LzfWnh2w0Mc9IgK5dFgNpSIOyOXfgJGuB9gOsB1Kyln5uySMKvotYL4FwvZ4r8gs6IbO5KhHtkDiAASGEL30iRK0jymTSmDG2aZF_U-yzYCYm5M_iKc3YtsLpYstYFz4k2NpumCFOphLmZq86DkBNkPscwsmL6enhD4wRZR-i3r2TzvQL4Nd7uuPCFxqYpNIJSe7bYT--vtkN_ppLzV1qCS5naRdu_MgSj5Mcjv4AjbYVhQ9yU0iBAULjRmnzKMMyp14N_plL_U4seLEmO2KXhkf5T1BlQJWZIJ7sJp2iYTM1wzkrmEYKenrwenpacaFBSLKpf6dlDkoD4hl6YGRSZfaSj8UEcrIoa_PUlIv1JQskJH-AgK5iwzjRIRMUR_wbE15NjFbWxz19ANz25agZDEyXU5NKFKLKKJdMP1iHhEOlAchIx51GFhlTqTU_GRxolzBQ8fVYhQ4IIpjk_tBqMDCPpGbRTqlPxj28erPo25o2yCmENpFfXRRTCZRAwhdDmjy_3BaDZz7V4RjvC0c6etsqOEU53CKa8DpzMFpFfXRZVnByX3Sp37ox0mrSTsDDY4DwQPiEAWYEVbsnEFs14sS1NIYP7tinh1U1ecS5qwaZ8MOqgHraP_JvwbxSFYSO6h-rp4uIE8QaqAn_6AZ9k_fHPs4ZBUqzfYtBYxmx6SC92SRgeVoJpWL6bAzHb5WUmpTzysyrlwQv64_TdkqXns-krodEIHKIV1fS1lncUqLXZsTa86JHWqWcbJ05itptQe53NbNbdufaKG5AOmSAOJkuV4Tt-KluRWZDDyqkuRGkxgfzAbx8uBIgsmZhW0qpCrP8-Nmsk871yyxxf6zVPteepMSKxZdl3Ouy0v7z_VL7AVsUVPVJKpqW2-kaBLLs0ZUK0mrjh8nt5LUDiqMN3d2ziZXznt9fGsw1mFZhSIVisFOlNxY2TuyqkCAA6GDRvHtwdCF_oXSvJMM6YONd8T-nbS38oq9_3Xsy6u3t40GePX70Rzxo2oPEYB7VLlxcneanfGdp2MB3vRy3n_4MNdJDoJ4aMxtLHRrgiqf96kdxXefZAx0wyrGLpEYPH2jVHdufKkLXTSUWdCPk3tTGzGKvtfIqTRGNQXjsLutd3FHEL_QJRgAURI1jUPHPSCK-_rPARdRfO-V8XGjsqxVGjOVqFFpXGyvk9pqbFyqddZK0YLeuN34jdF7uL-udrk3FMbS1To9PVpQPpTg55W5PliZNHkAU_-fX_TfLuvA06s_-hdqj5uO"
