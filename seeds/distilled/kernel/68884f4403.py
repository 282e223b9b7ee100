import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*fp8e5", "x_1": "*bf16", "stop_2": "i32", "programs_3": "i32", "x_4": "*bf16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stride0_0, stride1_0, x_0, x_1, stop_2, programs_3, x_4):
    v0 = tl.full([2, 16], 0.5, tl.bfloat16)
    v1 = v0.to(tl.float8e5)
    tl.store(x_0 + 1 + tl.arange(0, 2)[:, None] * stride0_0 + tl.arange(0, 16)[None, :] * stride1_0, v1, tl.arange(0, 16)[None, :] < 16)
    v2 = tl.full([], 1.0, tl.bfloat16)
    v3 = tl.load(x_1 + tl.arange(0, 16)[:, None, None] * 512 + tl.arange(0, 2)[None, :, None] * 256 + tl.arange(0, 256)[None, None, :])
    v4 = tl.sum(v3, 2, False, dtype=tl.bfloat16)
    limit0 = tl.abs(v4)
    v5 = tl.clamp(v2, tl.zeros_like(limit0), limit0).to(tl.bfloat16)
    v11 = v5
    for i6 in tl.range(0, stop_2, 1, flatten=True, disallow_acc_multi_buffer=True):
        v8 = tl.full([16, 2, 16], 2.0, tl.bfloat16)
        v9 = tl.reduce(v8, 2, combine_min)
        v10 = v11 + v9
        v11 = v10
    v12 = v2 - v11
    v13 = tl.permute(v12, (1, 0))
    if tl.program_id(0) >= programs_3:
        return
    tl.device_print("value", v13, hex=False)
    v14 = tl.abs(v13)
    tl.store(x_4 + tl.arange(0, 2)[:, None] + tl.arange(0, 16)[None, :] * 3, v14)


SPEC = "a6faa597:eJyVlMtu3DYUhqXxpEmcOPADFEWfINA4SVF00V36BOkmG4JDHWlYS5RAUh7bq0zcTYEWkDStgW66mbthI23QouhOkNZ-hbyKeziam424qDHAiJdDHvL_eP4fXr365tvXr7dtax-kgMCyvvv6r5e_TFni0q9ajvPjTCQh6VIZq-aZaSpNfVDNqWkzTVUxCemhkOAXv4Og7QCIFxMvUTwS1R-KCq75MZDoAKQXRN1y5EI78YsBC1gxU6wD7nOz9v1irQQvAKaJp4-LP7lQWiYhCE01bkfCyIWRF-Omf8__SScK8SfjDmeEUaVV0bdt-_LloJ_-djplEa6nQme5lQ_bXuuLvLGb9kYHNEhg4Dx98SY9HZpVWW7nuO2X8AIDMqs3lVEiXC78AiNGSkcS0sz-YH026UquNYhqFOJ9VN-yrCE9xMbV1dXM3LBDhe8Uq2bLGkXSBZlb9kTFlOGWW5OYumZva6Q63NP2WIFQ0Fp8HRvzUantCRxiIq3wRBMUgbugcmcLJyGe530nE6F5CGQRV64GFtHVeRc_JPI8BTg9TUSHCw1uOWadiDMohy7VFGlg1lFApQ_VLBE04L7AoAlVCoXHbXUH1fA7xCz2QZbjxTZT1Uk8ZOWWI3B9aA1DqvYvWBTGCU4T0yuHJrY4mdVHcojz81gxismcasCf7S3GW-vxrfn44JA4v47buD3Imgut6oNWZVGkm2AbNdh0hbX11DFYg4i6Wb5Vz_Z3G5e2lW4ALP8vwHVzr6hZ9i27sYRp34Bp1RD3boFqLaHWB1py7V82LOzad4BbXod7HakKaRDUSMs7IR3KqKvKjzLsIZPWkslc1MvPrbJOVVUGypkEN2F4wiTM8uai3nYb2db3s32AmLg8VCWKzVVjzBIsqrCcqCMRiaNw5OqjGEytsYCGcZbfWy3PG823F7GMYupTDURQUc7UURgC6sBKXDLwIpnlj9b57v00kogL-lbTPotBKq6MhuXFWkJEUZ6vuxBv9qK4WtVKtWF4xfsgimKSCBkFAfEoQ1so_nG5QgWiLqGMkTAJNCe1RtXEC-jcK94Z7yQqBsYRxTGU52aR8bqAMxSBUSk5uFZvbJKTvWUtNEtTC1k_zz_JTSvN769u2d-sgQerV752t715GSyZhFxk-cO1Rg9ObmNSGUnxTWf59prB_Ye9JSp0xGz7dKqStpYoQZY_3kD1aDPsdILih_iOsnxn5b7Z47cLRzTPfx07lqATKdL0ZH4aaxIAPTB1tUbRO8Nn4EsaKvJsKZE9lyg9PXfhAN8_iSXGptlOb9CBw_nroG2V5U_W-XfebFj6kw_Wp3e29GLjAjdcwL7mAs7KBW5U_6al23ex9P-s-o8beXUXI7-18p9fq_zWwoxLY8bpv7E6l-w="
