import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp8e4nv", "x_1": "tensordesc<fp16[64, 32]>"}
ATTRS = {"n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, x_1):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v6 = v0
    address0 = x_0
    for i1 in tl.range(0, 8, 1, num_stages=3):
        v3 = tl.make_tensor_descriptor(address0, [768, n1_0], [32, 1], [32, 32]).load([tl.program_id(1) * 32 + i1 * 96, 0])
        v4 = v3.to(tl.float32)
        v5 = tl.dot(v6, v4, v6, input_precision="tf32x3")
        v6 = v5
    v7 = v6.to(tl.float16)
    x_1.store([tl.program_id(1) * 64, 0], v7)


SPEC = "c634e3eb:eJydkz1v3DYYxylf3tA5Q4cM6hco7nxBkXRKl3yCdMnC0NTDO6ISKZCUfXAWO8hStINeXAOd73SyUwdOgwJBN0Fa66-Qr5I8vPPZDtqp0sCHIp-3_-_Rz8-ePf3x-fOvAvITGAUxId-8fPv6t4ZnEfv-8fCXU5UldI-Z1N57403r2ARscOJt7phtm4TNlIFJ-w4U24mBipSKzEqt-j8tU9LJfaB6F4yI9V5XR7CTTdpTy6cQPfRu7y_dDIgYuKPC7bd_SWWdyRJQjjmMRBMdQftBpBiQTnWCr0mnklPOrLNtFQyCix8-VPnR8QnX6MqUK0pSLkQ63i6fhPlhvcviDObDb4cH-fFcaFOUd66OC_JrbZiaQEXuBW9SMFZah6m7tyZTTibgmzauO7veQnpzp9PuhjaD97HWKc2U0XFMBeNOm_bvSFoWowKUcU6TLHaS7mRCgOkaETOH-bpzLzO1KXDJYlStO_NOXptY8qRrODNGQkQOiqosg3Iux9t5uXXVRnV8HoHlRqaYkMaaRUU5KBuRPoKHarcMw_wjedBoL6B1XbNn5CprjWXCiKyWMakTRGWPSEheLNgMrU_kEzn1-Kao0LC9MkeksSnjUk2CJmVRhAap7VQKR5YWlIVRsF6HQb2SjzQw86ra8mJAwgb5Siy3DP0xpJgSn_ONppdX-_NrkVfXu7M9XKgWwoKz3UmmplI5iLoln2rJoVtEzLHaJqh1HTMzgd53vMMsXOnXn8XAfL3UN0jmWP1iH4x-tVAjOjxaWs7QM-y9vvMZHf6-XIPaKHnxgnTrDH3Xtvnxwg9hUd66BBGGxeDAT1mk8evtazxbt7ZenaYG6fqfY-nEeHs2_gPHIcNxYA5sf5AXtzfh7nrH0Xd-PO8cnhidKV9yi4Hf3aCMs2cgL-5-JPc3ZPsN2X5DdoW0Ik_IimiFRP8TaPu_gf7T_ptnhTi_hBJ55zWU7ksEhyjzaCPzqu2Lr0m_duj7ysfHuChFm-efAbU5A-Q="
