import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<i32[128, 8]>", "x_2": "*i32", "n0_3": "i32", "x_3": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, n0_3, x_3):
    v0 = tl.load(x_0 + tl.program_id(1))
    if v0:
        index0 = tl.max_constancy((tl.arange(0, 128)) // 32, 32) + -1
        v1 = tl.broadcast_to(index0[:, None], [128, 8])
        v3 = v1
    else:
        v2 = x_1.load([tl.program_id(1) * 128, 0])
        v3 = v2
    v4 = tl.sum(v3, 0)
    offsets1 = tl.program_id(1) * 8 + tl.arange(0, 8)
    v5 = tl.load(x_2 + 23 + offsets1 * -1)
    v6 = tl.minimum(v4, v5)
    v7 = tl.full([8], 1, tl.int1)
    v8 = tl.histogram(v6 & 127, 128, v7)
    tl.atomic_and(x_3 + tl.arange(0, 128), v8, tl.arange(0, 128) < n0_3, sem="relaxed")


SPEC = "e68c9e73:eJytlE9v2zYYh6k6bY1i16EFBgw772Qnt32AfYLu0gtBi68kwhIpkFTsdIe4wXYYsIMkb8F2XGPZcZqiW1GgV0G6Jl8hX8V7Ff9JFtTIDoUPJEyKL_k8P_KX58-__-HFiycO6YOWEBLybfnj7u9vAhF_53vDbrfT-XUuk4gOmI7NzlnTNZb5YFp_g2S9EKgXUy8xQsn6H8OksOIlULUP2gvVoCw49BK_PB-wfTA0Bk0hKT9EzGoxpEIaq6lUss9FVBb9mLn98j0L8UPqhYkJKAepdFS-NW4APMFigZC2fDPwY-omNFIcyo9ejGVpoCL86TgQLnWZsaYcOy3ncpyO0z-OJ6FiPMtJ_lp00_SKPJ0NtLAWZFVoFUJ30mMGigh3bcaEkAkbYmexWBRKc9DpzODOhPSdWcw4xw4pTCA8i41l2pIZDHEta3AinouDSXEAYlzLIe90Iq2IgK7mVJs_VnPr8wE2VHmeARyeuoESLlQTziwrTIQ0ipBpH6p5IlkofAm8mjFjkghwMRtolfgBorTgg67euiqKEwucRsz0q8k1r1cnQ9r5c9pLPA80ImhVy4XruizT49fCy_JWfiL2dvOLUTsjR4UE9FfNXKa1AE5G-TjNjgshOQyz3NlMTX9GUsKQ6XLzi7PeAY218jWLqpmGGJg130ybLQCvR2nmNMu8wzO7WsRWabrU8uBmwSvy5Uw1Mo2t7zgiaz8Xo7Ugspg3QQuY9Dvlptstt_qaGpAGus6y7Th3_OWXzqi9dpi3nbVFQrZbOQ-BNSVosyVyggUnL0GrBnl3jbw53uUXZEN9fF0ICzRnLtPswfGZxni7mIkkyvKdax5ZO2v9NO8DxBRvh6lWqN3EWIV4zQHem4OoHKXrdD9cfYYQv9rGrv1JdMuYZ-Qebp3FktfTNa_s2RpWtrhhdW_iq8-a-FW-qolWA7M9_7u3ZTz7zwWYRUKKqCH_aIUw33k4QrCnrsIXikmb5Y-bpwPZvir2WZjAX10cngcCXTRpz_L28suLUf7o8dG0qY2Rny9byqyD088YisPXiUmeZu0r8vVaUr2UVH7iAbqR5PxfSXdDnR1uJDnbJdX3SDpN5IrzZ9J1agLUEWKvAO5DZ9KwumPvxECE70iINHhhXBVDeTSRHbr329S4DIse1g11tLt32-5hfctu-i8xxQ-p"
