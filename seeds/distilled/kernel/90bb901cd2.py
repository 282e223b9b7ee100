import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"programs_0": "i32", "x_1": "*bf16", "stride0_2": "i32", "x_2": "*bf16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "enable_reflect_ftz": False}


@triton.jit
def kernel(programs_0, x_1, stride0_2, x_2):
    if tl.program_id(0) >= programs_0:
        return
    v0 = x_1 + tl.arange(0, 16)[:, None] * 1 + tl.arange(0, 16)[None, :] * 16
    index0 = tl.program_id(0) * 16 + tl.arange(0, 16)
    v1 = tl.broadcast_to(index0[None, :], [16, 16])
    v2 = v0 + (v1 & 3)
    v3 = tl.load(v2)
    v4 = tl.sort(v3, descending=True)
    tl.store(x_2 + 16 + tl.arange(0, 16)[:, None] * stride0_2 + tl.arange(0, 16)[None, :], v4, cache_modifier=".wb")


SPEC = "4a02cb62:eJxlUrFu1EAQtclVVPcD_AAFugsIAQ0dXxCaNKs9e2yvYu9aO-vcJRUJUCAanwOHKFHOdu4CCiAQrWUXVPkFKn6ALwjj8yURQpbl0e57b55n3qutrSdPt7dv2tYOaAmhZf1-_P3P29JJXP7o4eD1QiYRG3MdY2_Zlmi4D9g7aWvHcKzKiE-kBr_6DJKPQmBezLwEhZLNF-RSGLEPTO2C9kI1rnMXRolfLdAJwL3X0r6uaRq8EBzDPLNffxMSjU4ikIYbUmKRcqH64cUkyAIV0aPjQDjM4WiwOrJt-_zng6P03azQYBIt0_T5nE8EWmUIfFdI3zpJZCCkAbc5WMZa-ZpHyAZvCnR4yLVdH4u7m-msjFUL0tPMyvLbI294P-v30xdLo7nEWCHR5y43PMeIh2FOTB_qRSJ5KHwJbn1wPGHD98Uo8TzQ85Z__sGqO3TTVFU6y4V0YTLN7Kzt2Kq_XDm1C-V5CMZajvbY2mBTaoiBG7rsvNfP0tkaN81uXDvMLPvwVCBzFM2NS1PPI447G4Q-dYEGS690YJptZPM1Y3rjsHCFpoE3RYvttOeoNCn3rmEbh0sX0AHp0hCbEvekkntRRdgcjdKQTnu_rFvlWAtjQDZ5RJvGI8uy6KeouLi4WLS7D7j0B9VVOaxypckZ-S4x5g5p22XM3baJlWMgPNMvECTC0O6-A5v6cW36JUyokUEyV1JGBLnL-u0lxKu-ZzqRRkTA1rjm6mCNbj6O6cO6KWJ9nYvCCZRwoO4W7LZd_19wyREpl1ifmUCrxA9YS_ZB15crOsGAth9S9clRUZzQGWsnXM9bwPGd8ehw0VkZsM3L_PVX-aPwbP4bHrvfdE5W4Un_ArsbnY8="
