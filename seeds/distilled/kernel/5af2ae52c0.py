import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i32", "n0_1": "i32", "x_1": "*i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*fp8e4b8", "x_3": "*fp32", "x_4": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2}


@triton.jit(noinline=True)
def function1(x_3, x_4):
    v5 = tl.make_tensor_descriptor(x_3, [16], [1], [16]).load([0])
    v6 = tl.where((v5 > -2147483648.0) & (v5 < 2147483648.0), v5, 0.0).to(tl.int32)
    v7 = v6 ^ 3
    tl.atomic_or(x_4 + 1 + tl.arange(0, 16), v7, sem="acquire")
    return


@triton.jit
def function2(x_3, x_4):
    function1(x_3, x_4)
    return


@triton.jit
def kernel(x_0, n0_1, x_1, n0_2, n1_2, x_2, x_3, x_4):
    v0 = tl.make_tensor_descriptor(x_0, [32, 32], [32, 1], [32, 32]).load([0, 0])
    v1 = v0.to(tl.float32)
    v2 = tl.load(x_1 + tl.program_id(0) * 31 + tl.arange(0, 32)[:, None] + tl.arange(0, 1)[None, :], tl.arange(0, 32)[:, None] < n0_1, 1)
    v3 = tl.gather(v1, v2 & 31, 1)
    v4 = v3.to(tl.float8e4b8)
    offsets0 = tl.program_id(0) + tl.arange(0, 1)
    tl.store(x_2 + tl.arange(0, 32)[:, None] + offsets0[None, :] * 32, v4, (tl.arange(0, 32)[:, None] < n0_2) & (offsets0[None, :] < n1_2))
    function2(x_3, x_4)


SPEC = "c12f9a4a:eJytlcFu2zYYgEknbYdih-wy7DAg3hvYaQu0Oww97Qm6Sy8ELf2SiEikRlKx0VPSnnqTlC7DjkMky8lSZB126kmQjkVfIQ-xF8go23Icd22aYL6I_kWaP7-P_--XT578-NPTp3cx2gbJwUfoy-N3b3859lj4veuMHj3ovTziUUCGVIbqi-NmqDR1QZV_AqcDH4gTEidSTPD6jaKcafYMiNgB6fhiWOU2DCK3PBnSHVAkBEkg6vwdUC3ZiDCutCRc8G2bBeVf1DcriONHyiM2cCGD8rWyPLAjs4vHuC73Oxi__2e8H_96cGqDsiQLtZDEF9ROUpQesntbabcbn6FvCsGJJ5SuiqFkWgOvcil86JV5YHJT-wihjI7M4Pz8_KjJ1qPc7ZWLYb8sVEgtxl1chNS2zQDlymOORmMFXEEfz549nBseUqMCRmYbrUwChTkWM_ml3eYlhNPtTmXENQuAzOfVi8B8dnUyNA8iHEeBVtXY8gSzoMpsqukkFMqQ3YHcp9KF6sQH2uREmjOgQ5Nh9gyk2Dsckd5v40HkOCAbGu_XUbVYW9dlGR9kFlU6SXGaOeEUV4J2d014BrEzh4gNxO9W2GUDquCT_PASv1xIG2SK8I1BbuIFSNyC3PwMkPVlkJOIN5cH7MtIzc00u855HkWc-szlZlJBlYoCo-NUe1JErkeaxS7Iajz_mUyKoapysF3DJKBq-7UlgjAyr0jzrcqmdzVzmO9XudAeyN_7zzPeI_1XY2VRs-Nm3VA2svrLsn6oZjnNPI1d2ixN0rXWFE5xZ89QZwrvLjyup4UTPoT7g4dmQrK2NzE584ZyaeYYaEJCnKyfoW4rs57JxHORuBWJl0WiC5FoLhKjK0T2cCv0g4roXIjs3rwi_neRE-UZ-L4ZLcmcDvsf9_qiMbnVmuxOTWa8fxHqtHK3Wrmtocf1smAj0PfjeG_CBeM-41DtJvtx8mG8buKv_qPj3ZrdjGTDFOvXN-x4V0pdkZlstC6TTzS36jrNzVQK_4zGdq_FOT30RjVddqmn3Z42r2QjudV0tD9GDSimQVI_Se-0724_L-bBtYlwiDQUDPn44IhqETCLCBknd87Qtyv1cgXGWZEkH62RlSaHr4fzWv8VyzhvWA4rF_9QQVBQ6-eISciVJUIoGyH3l5vXV_WFD_P5F9UDq40="
