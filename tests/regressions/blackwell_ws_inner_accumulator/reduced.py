import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v11 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.full([64, 16], 0.0, tl.float32)
        v10 = v3
        for i4 in range(0, 2, 1):
            v6 = tl.full([64, 16], 0.0, tl.float16)
            v7 = tl.full([16, 16], 0.0, tl.float16)
            v8 = tl.dot(v6, v7)
            v9 = v10 + v8
            v10 = v9
        v11 = v10
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v11)


SPEC = "2d913446:eJzNk71u1EAQx9f5_mjyADwD8iUSBRUVTxCaNNZmPfatst619iN3orpUiAJk-yAS9Z3Pl5DogI7O2qt5BahpeATC-hLuTgpKTbWzM7Oemd9__Prw8PmLo6MdD52A5MAQ-vn714_3Y2JC_LTl-68uuEmCDpapWrtsTKVxDKoeNzbRWNVVgrtcQlx_Ao6PGQRRGkRGUcGnnxXmVNOXEIhTkBETHVuGcGziuu95Hupn_fMxEdx9kuu8QMUwSg_2i2d72Vl5ipmBgf_Y72Xng0jIvNidh3P0ppSYx9BHK97IvdaU2MsUpKJKA9f2WhquaQJNs1Lbq8UV0uWbSO3yTF-YEGlguBSMBREmWsj6a0gVZq7zABMSJIZpGhybKAJpq4hh7erZSYMnUCkQipmbdnrVPGpQMEoSWxEsJYUQ9fJ-UXjFgB7sZ8XKfJxiGcLqwxB2FhBW3_4DgpbU-QzD8n8CYh8CsnYHZH0-2rtlIBuNu_XkPpClnM27nL170ELhwlsL1BubZx9d38b1jTUo2-TgMMyL7UXO-lavl-Xb-c556YhIyPLd7-hR1ZG0GW5aJm6ZVR8hNMRdZ9zc3Fw069124P16brbqUsgQZIG8SqWYUB57VepqOQOVqk0jjUYKuIKWd3v6XjmTB1XQbVRTrplKOUVDUMVeE4R0VnfyV7C7PDtZKDjLtlcddwQiihS48Ii0BSVghyHW2P2ArlbpNiQGe2G4EyjmENoKK2US93ai21KYuB1QriF2so7ajRXasWo7nZmzrolIUuN8QYLViR02CfXZoBv4H0a3uzCD-W0NTW_LTad1nWV_ADf77sI="
