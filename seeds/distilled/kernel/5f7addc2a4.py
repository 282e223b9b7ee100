import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*fp8e4nv", "n0_3": "i32", "x_3": "*fp8e4nv", "n0_4": "i32", "stride0_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, stop_1, x_2, n0_3, x_3, n0_4, stride0_4, x_4):
    address3 = x_4 + tl.program_id(0) * 12288
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=4, flatten=True):
        v1 = tl.full([32, 128], 0.0, tl.float32)
        v9 = v1
        offsets1 = tl.program_id(0) * 16 + i0 * 32 + tl.program_id(0) * 128 + tl.arange(0, 16)
        address2 = x_3 + tl.arange(0, 128)[:, None] * 384 + offsets1[None, :]
        for i2 in tl.range(tl.program_id(0), stop_1, tl.num_programs(0), num_stages=3):
            offsets0 = tl.program_id(0) * 16 + i0 * 32 + i2 * 128 + tl.arange(0, 16)
            v4 = tl.load(x_2 + offsets0[:, None] * 32 + tl.arange(0, 32)[None, :])
            v5 = tl.trans(v4, (1, 0))
            v6 = tl.load(address2, tl.arange(0, 128)[:, None] < n0_3, 0.0)
            v7 = tl.permute(v6, (1, 0))
            v8 = tl.dot(v5, v7, v9)
            v9 = v8
            address2 = address2 + tl.num_programs(0) * 128
        v10 = v9.to(tl.float16)
        offsets4 = i0 * 128 + tl.arange(0, 128)
        tl.store(address3 + tl.arange(0, 32)[:, None] * stride0_4 + offsets4[None, :], v10, tl.arange(0, 32)[:, None] < n0_4)


SPEC = "73c02946:eJytlc9u3DYQxil7nTg--ZijW6DXQv7ToukD9AlSFMiFoSVKIiyRKkl5N71knZ5atIAkrw30WFha2Y4Dt0GAopdCkK7ZV8gT9AV6ckfSrtdoktoJsnsgVyI5nO_3zewP9-9_9fWDBysG2qGSUx-hh_f-_ubg1GPhl64zuPeZ-dMJjwLcJzJUvdNmqjRxqVr6jXKy7VPshNiJFBO8_l0RzjT7jmKxS6Xji36Z23Q7csuzPtmlCodUYhqVLwKiJRtgxpWWmAu-Y7OgfE582IEdP1IetikXMiifKcujdgRRPMZ1-bTvhtiKcCBsWr5ot0cB5ZpoCN89_cMJ4RbYEwF8ZegxC1tEaVXuLxjG5J9v9-Pk8MgRMo5_zCXhLt1HPeMULqaY0nBUfSYjrllAIU0R1scRbyJTu7qSeu-5L0SIIy6F72OHWFrI8k-bqS4DYlk4iHzN8HbkOFRWheMTDYfX542KWIXUYsQHnaqzZlMjos-soNobNzGxORori_hE9uojtrmR7CcpSptZPDo8tgRkTbhOUiPNnHBzI117OYz38l3iR_TI_NQcxm1-SXpn_j4xfp4lu2hAENDLqk6BATyLIFD1jgIsvqcA1TUCFBaRklEbTZVYnymxOFUiTRc6JdLFeXYHh5kviJ2kvbRwwi_oFt9NV9fiV-ijoi9ZGzeHi1ITtcNmN2yhPACbqoNVhOCQjAxgji4uEDpp3OuBNGZ5OV0vcyFtKlNkFCokFuOuUYTEtmGCcuUxR6OxolzRdaMbTSMHsaRGBR00uqp0YgzXCrAss6lK15rXNISQzed8pvl0bXU-h9Cur876MGDhOIrC67HlCWbRKrOJJsehUFB2uzQHpVxan0QcxHU5MCugLLaJopfKVgVRCmoGImhPisj1cEPXBUjjKedMir6qnlkiCCP4jQOidqqsrb-9owHe-GXcUZ1pPTFRdXmFuirL-LAAOwWwOUmX5kjWVpPek6mKBirUIyj8R0GuwZgKTDtleGu-4eVwFSB-8h-IRgexG7aMN0A0Li4MYw7R-KAQHwPFS4gw_1-M9TUY58X13kDrmwLNqe1SM2tovpFt5jDfr3KhPSp_NZ9k3MSbs_J73JYfwN98Df5fw7fDv32lHqEJ3Xqdftl0K1tAN1ue1_P-0u3FvafQRCJoIkRTVQ_jZPkwa_p4kq40C9c_b9vanb1jSJk3_JqTAIWQNE5WXqGPZ66pO9dkjWgz57SWGQGvqWNGF-CYuWGWP6hh7k4W0NwwC2hqmBGUzU0cU9_IMfA3C8Hfbpf6HexyrDxA7MPsOst835hka2aSu61JTrp7X3kOOc_sszWzT4tw8hDV3cVb48Txv57_wIQ="
