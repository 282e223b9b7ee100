import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*i16", "x_1": "*bf16", "n0_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_or(a, b):
    return a | b


@triton.jit(noinline=True)
def function0(x_0, x_1):
    v0 = tl.full([128], -128, tl.int8)
    v1 = v0.to(tl.bfloat16)
    v2 = tl.load(x_0 + tl.arange(0, 8)[:, None] * 8 + tl.arange(0, 8)[None, :])
    v3 = v2 + v2
    v4 = tl.reduce(v3, 0, combine_or)
    v5 = tl.flip(v4, 0)
    v6 = tl.gather(v1, v5 & 127, 0)
    tl.make_tensor_descriptor(x_1, [24], [1], [8]).atomic_add([tl.program_id(0) * 8], v6)
    return


@triton.jit
def kernel(x_0, x_1, n0_2, x_2):
    function0(x_0, x_1)
    v7 = tl.full([16, 16], 3.0, tl.float32)
    tl.make_tensor_descriptor(x_2, [n0_2, 16], [16, 1], [16, 16]).atomic_add([0, 0], v7)


SPEC = "8eb2c6d9:eJy1lD1v00AYx89JXyKmTAiGqisLKEmlqmJi4hOUpYt1sc_2KfaddXduIqYEJCQ224EKVmLHDSoq_QbWeWChMxJDR1bgE5Rz3mhUARKI6R7f89w9f__-fvx8f__ho4ODGxroIEaQC8DWh8-fXmZGYML7e41nExJ4ehcyn1feliEX0Ea8mnmwRxiy8_eIwLaLdMvXrYBjSuQZhwQL_Bjp9BAxy6VdmZqoHdj5sKpp51-_DMPhUWJA1w3DwTGhmLiYoKIfDcNXR8cGJaoFEVEM4jd4L_rYDwfpIXQDlNxttvb6YXmUq7QWJ22ruasKItAvt10KzSiuxCPc3I1rtfACbGVdhoVARKaMuqiRp56SxIcAgAT2VHB5eTkpRTqQ2I18GTbzlDITsRhoGfehgYmtZT40TRWAlDvYEmDMEeGoqc3WhpYq1UyADPVUP8GVgIwLhk2kwjKJ_GnfUxYQgT2kz-uK5ca8Wp501aJTy-JIcDk2HIoNJBMTCphyT1FLXchsJCcBgS62CTJlBjkPPHX2VDiMBrajYyKQjZgcO2VkyoTRLpfvDOr5gXrWPcg7MimT-WDU0xuvx-3AshAr2T2Qsz5Fkefh0Ui9dhRXF1TjSqWEPWHIDAwlk0Xx2jQX1aLq00kHIV83scelAow5GBsBF9STpT-Wi_0oXl9Urw1mJSo1tqFwkLpqY-5pLdbWf6bPFBaDYV9Qps_6htHGBbiZdDAxS30ZJbpDuZALv4uZ32Dud23hN1jx-5q39RVvr3ka3VpYGv0XR09cBEsZeqkVlL40F75MsdwprhgTXh2VzTix_J1WXK8vhmW0c6_xC3SbF-D2H9H9flS-XxmVv56Q7fpyQur_wPM4IPOPfIVsYqmfygxssQr2SUIaeuvFmKtfEGTbxQjvtBTr1pJ1ifJc-1ZMryhkCfsH-TVCRw=="
