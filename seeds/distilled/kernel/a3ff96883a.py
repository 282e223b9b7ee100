import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*u8", "n0_2": "i32", "stride1_2": "i64", "x_2": "*u8", "x_3": "*u8", "n0_4": "i32", "stride0_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, x_1, n0_2, stride1_2, x_2, x_3, n0_4, stride0_4, x_4):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v8 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=3):
        v3 = tl.load(x_1 + tl.program_id(1) * 8128 + i1 * 24384 + tl.arange(0, 128)[:, None] * 64 + tl.arange(0, 64)[None, :], tl.arange(0, 128)[:, None] < 127, 1)
        offsets0 = (tl.arange(0, 128)).to(tl.int64)
        offsets1 = (tl.program_id(1) * 32 + tl.arange(0, 32)).to(tl.int64)
        v4 = tl.load(x_2 + offsets0[:, None] + offsets1[None, :] * stride1_2, offsets0[:, None] < n0_2, 0)
        offsets2 = i1 * 4 + tl.arange(0, 4)
        v5 = tl.load(x_3 + tl.arange(0, 128)[:, None] * 36 + offsets2[None, :], cache_modifier=".ca")
        v6 = tl.dot_scaled(v3, v5, "e2m1", v4, None, "e2m1", None, rhs_k_pack=False)
        v7 = v8 + v6
        v8 = v7
    tl.assume(n0_4 > 0)
    tl.assume(stride0_4 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 128), 128), 128)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
    tl.store(x_4 + tl.program_id(1) * 8128 + offsets3[:, None] * stride0_4 + offsets4[None, :], v8, offsets3[:, None] < n0_4)


SPEC = "fdfc6516:eJy9lc9v2zYUx6X8aIOdgmHnNcB6LmQnK7adfNofMHSXXlhaoiwiEimQVGzsUgc7dcAAW26D7rhZtuPMQbqil10Ggbom-wuG_ivdk2zZqttszWHTRY-iKPJ9P-_79OTBg6-_ffjwI9M4JIIR3zA-bT5_9ezMo-FXLbfz5efWkymLAtTGIpQ7Z3koFW4RufmCMNz0CXJD5EaScpb9JjGjin5HED8iwvV5W48c0oxa6ayNj4hEIRGIROmrACtBO4gyqQRinB06NNh7iX1YgVw_kh5yCOMiSM-l7REngl08ylQ6MDfNq2_-GPQGJ6c2h9WYqX5sxIkb7tfjy26jdzw6wn5EhtY9q9s7Gbpc9OOd1Xzf-HEkMGuRgbFtnsFxJJWKMKXPRcQUDUienFB6thqSsDriYXYasfwwxNFVNV76nIcoYoL7PnKxrbhIf3eonCeFbRsFka8oakauS4SeuD5WsLO-yIVFMiQ2xT5Ip2f5olxXn9qBnthYCEoc43icb46sp2NpYx-L7WxI9-v9QRybcR714o1Vms9OEp9jpx9vxr9EXxTCvDY-m7QFLfYcwSFJLWliSYpwfx4GQE0-NeBKcAeiN3BNc5IeKGaZy7CWjrhwiIgNcyJDbFPWMichdhwIjJH0qKuMsSRMkpo5v1vmqNDVmJBOLreMHzcmwJ46RMaNfJKEsPPVndS4Qo2LUu7Fy_pipX-xRM_acEPcdSWB6bHtcWoTnThYYSg42HAECrVINo0YiNpiwGrCGcqzXCqqJ1jKKICvXShP8KjloZxqC-CMF3wTwdtSj4jTIlYSYHl4bvMgjGAK5SOdFEWZuNT39Ygrj4ifa8fDDqr9NJ5jBvH_NMy_Gnp-qkynaa9Es7VAswdo7q6hMedY0hLJ3hKJWUXy5l0kpvEOkt23kFgLJDVjHcnl8aMlE9MomcC1ziNb55G9xaNikGvJ6PeQyf5bMtb3CbNQvfTP5XFhoOk8hdpqwoDn9w-AYr1C8ep-WDLMKgy3Fwy3gOHeGsN0ztBc2WpraauVl6z0g2y1-4G2uux-smR417wJw3_y1JR0Qs7yZdfTu7mv3odseM_GuYP2q9p_vKtXJ5jrf-ZwhXJeBCjcWjW-webW9g8AKlTeZXfoezIh9aD2AgIEih5KaMSCS6mHopwSa1PZNH-5-HQ2W4YIq42pKEf6V-jnEfRzrCDNqYulghyUp_NfDgDrx7dXR4o3bnW7vf7tE6DBBen1d14bd8payaqtuCiUQdl-B_9v9x0U3feGVtc3tfqiNLLrSiM7lR5wB6z_au7Czgelax9X3Vx53iieQ0UdlBVVgIG_TFbxc-9v9ykDWg=="
