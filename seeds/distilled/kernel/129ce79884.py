import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*bf16", "x_1": "*fp8e5", "n0_2": "i32", "stride0_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2}


@triton.jit
def kernel(x_0, x_1, n0_2, stride0_2, x_2):
    v0 = tl.full([16, 128], 0.0, tl.float32)
    v7 = v0
    address0 = x_0 + tl.program_id(0) * 2048
    for i1 in tl.range(0, 4, 1, loop_unroll_factor=3):
        offsets1 = i1 * 32 + tl.arange(0, 32)
        v3 = tl.load(address0 + tl.arange(0, 16)[:, None] * 128 + offsets1[None, :])
        offsets2 = i1 * 32 + tl.arange(0, 32)
        v4 = tl.load(x_1 + tl.program_id(0) * 16384 + offsets2[:, None] + tl.arange(0, 128)[None, :] * 128)
        v5 = v4.to(tl.bfloat16)
        v6 = tl.dot(v3, v5, v7)
        v7 = v6
    v8 = tl.full([16, 128], 0.0, tl.float32)
    v9 = tl.maximum(v7, v8)
    tl.store(x_2 + tl.program_id(0) * 3968 + tl.arange(0, 16)[:, None] * stride0_2 + tl.arange(0, 128)[None, :], v9, tl.arange(0, 16)[:, None] < n0_2)


SPEC = "e7659b77:eJytlMtu20YUhoe2kzjdxG9gP0EhyUhRFF0UKNAnSDfZDEbkkByInCHmYgld0eiqQFGIlGOga4uiHdtwEgQIuiOGW-kV8g59AvdQF0spnKRACi545npm_u8_89uzZz_9_Pz5Vw7qUclphND35vXkxWXIku8Cf9DuPG39ccFNjPtEJmr3ZRMqTQKqqvMmdjVR1SvKSTei2E-wbxQTvH6tCGea_UKxOKLSj0TfFh7tmqC66pMjqnBCJaZm621MtGQDzLjSEnPBex6Lq6KXELdXvSERLMR-ZFSIPcqFjKtr5YbUM5AsZFxXl_0gwa7BsfBo9Xa-i4kp10TDKRa97_wEDoNDEcMnk5C52CVKq2q05TizJz-Ohi9Oz10BSwnXWY7ysZ8cdvK9aTo8Lo5IZOhZ6-tWOjw984XM8kfr8Qz9XkjCAzpCO85LuJFiSkNyey0N1yymjVJS26t1kyabLZHYTUHfREIk2HApogj7xNVCbv_lMbWQgbgujk2kGe4a36fSln5ENOSzNw0brBLqMhKB5vaqWdQAiZgb29IlUjLqoTQb5bmTn7HDzjDfWt_j5HQcCeJl-XY-7vrtb_K9g-F7dFD2JZvvX8CBaGvcJYrOw0OniAGrOkEIHYzJAKLb21vnokEdgh6t6i5sV4WQHpU5ckoFUBkPnDIhngcBKlTIfI0minJF287i33KKuWqopINGTNWcsASuzKMqn6bNME3UyWwXsqOblZjLyfXNWt35CnvVhx8Wvq-oVnbihoK51I49okm5lKyIiAyovTAc5As49WwJ5mmuW6-0q0uiFDhL2RsdSmGCECyraQAYJo0RYc1Yir6y166IEwNtHBPVs-O5S4_PBrj152TBbS7xbA_ZVfq6rqrhCsFOXvjJt_RpfgD--yQEdB8E9EkIDvoMhJazgvFvCNN0g4IzTVcUfvhiCoWKweAfZ3DnX_vFDNorBguNZymyi-xLBM27kOUPllUABLKdtCl8T0D3w3XBjLYfbB1fQkEaKEiiqarTYfZw8xXZ_egrUsZkwGITZ_nj9Zz80e7xdSJFQgLYDnPCLUwFjYWkw-zxe7S_8kG96YO5AUYAYM5_BPzX-P_-X2tw_74aHM2epP8Bfv0h_HPDl7Q-tIHXZF7YoN60wWehn6sQoEYQFdQLQJuG-r0e-HXMW7hzMlEugTz7dfMSXixOudE_TecD4JfOXc02oGb7qF6csrZgl-E_JTw0uw=="
