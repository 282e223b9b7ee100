import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i32", "x_0": "*fp8e5", "x_1": "*fp8e4nv", "x_2": "*u8", "x_3": "*u8", "stride0_4": "i32", "x_4": "*fp16"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@triton.jit
def kernel(n0_0, stride0_0, x_0, x_1, x_2, x_3, stride0_4, x_4):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v9 = v0
    address1 = x_3 + tl.arange(0, 32)[:, None] * 3 + tl.arange(0, 1)[None, :] * 3
    for i1 in tl.range(0, 8, 1, num_stages=4):
        v3 = tl.load(x_0 + 4 + i1 * 32 + tl.arange(0, 64)[:, None] * stride0_0 + tl.arange(0, 32)[None, :], tl.arange(0, 64)[:, None] < n0_0, -1.0)
        offsets0 = tl.minimum(tl.arange(0, 32), 16 - 1)
        v4 = tl.load(x_1 + tl.arange(0, 32)[:, None] + offsets0[None, :] * 32)
        v5 = tl.load(x_2 + tl.arange(0, 64)[:, None] + tl.arange(0, 1)[None, :])
        v6 = tl.load(address1)
        v7 = tl.dot_scaled(v3, v5, "e5m2", v4, v6, "e4m3", None, fast_math=True)
        v8 = v9 + v7
        v9 = v8
        address1 = address1 + 96
    v10 = v9.to(tl.float16)
    tl.make_tensor_descriptor(x_4, [64, 32], [stride0_4, 1], [64, 32]).store([0, 0], v10)


SPEC = "97c9fba3:eJyllU1v2zYYgKnYTdOcettpmIDdBmywk3Todsppv6C79MIx0itLqEQKJJWkPSXdqdgOtpwZ2LWWrDhLka4YMOwmUOf8hf6G_YONtGPZ-Wya2oBNid_P85LvqydPfvjx6dNVCz0DTiFE6POvlv_9rXASl3z_XeuXMU0ivEN4LJpHpigk6YBoHJqyI4koi4jsUg6d8i1QshUC9mLsJSJgtPpTEBrI4AVgtg3cC9mOyl3YSjrlWDg-uBum27uzbhy8EByJPfmi_CugQvIkAiqJ1CPhiLkwchjVA_7txfoX-yzSXx77gYMdIqQo-5ZlnTY6_e7B4NA0lYTKXorSzIvX19JNu7ufb5MwgWHrm9ZedzD0GO-lD-rqHvo154R2oI9WrKMYuAiE1AtQb3hCZRCB2TqX6nj-CPHiE4vVAqHmu5CxGCeUszDEHnEk4-U_biBIqDlg4jg4SkIZ4K3E84CrwguJ1POpEwMbixicgISanTo2nQyhMHAiVTiE8wBctNfrp6mVDoP1tW66VG9jMMhCRtxe2khzL34Mj8zO36Mvix0eTMbP9YJgPdsiAvJIexEHSH8ysqtL_-nP2LjyNYjWZl1slznjLvAUWYWIiRPQjlXExHV1AeXCDzzZHAmgAtrW9L9l5RNczQJ2DUWRIrvQTgMXRGqbSognM9snM4JnDauTOdJJ8-p4R_9h5nkCpFCHCfUDKsFVI8dngQMqc4kkuYg02TwkvAPVOKGaXYfqRoWOHrPXGpwqiBA6tIQ6kT5nScfHZriOdjA6GzjjbEeoHNwOtLKIiGdvHBbFia7C5kllpl2ZeUEYqpxJH_jrr9s_Z7SFWwcj4RC9CFQZMePpFhbe25P3w13c-n00NT-1dGo11XQLlSrL7kxiMy1M9QbdTm2j0b6gsfyAwnKu8OGZQgtdpxDN1M1UThWiWqH9sFZo2XOF6KJCdVGhOq_wnDiNkcLUm7rCW3U3b-3cCUkUXyluX-Nvz_DP-J4uITVZSlUt8L-Xvk4ep5uWRv_F3dF_-PSgq0_PHP2mNUdv3YD-0um5Cf0YdmNGTbfrz83H87-W-dqMuWa6qeaTn4v45Qlx-yrit7mzbqTe-Fjq9px6ozGn_tMnBfxtqNe3VfXJ1NcXqJ820CXuRy6T2FxOoOnfr_PIQaN5b_mVTtex9O1h6IsMHkVrQ24KG9H6WL-Z9qqO6yImcmnM5xV8oaLxh055iU55ROrNjD2dsvVKpV-ZVKyt9NKVeu506f5-IZ5TRp9H5V63tzLITIrvpaumSftbk60f7B9qHNTY1E0GbzV0hwexzrImFXPo9lbfo88MT58JqWahVE3jpz8Ln_610XP3o3o50fVvc1JvmedcM-vZfXkcAjFLw2Yr6GWdbjYupZuNWRRMAJ6uoGo60OS26_4P42ZmsQ=="
