import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"programs_0": "constexpr", "n1_1": "i32", "x_1": "*u32", "n0_2": "i32", "stride0_2": "i32", "stride2_2": "i32", "x_2": "*u32", "x_3": "tensordesc<u32[4, 64, 4]>", "n1_4": "i32", "x_4": "*u32", "stride1_5": "i32", "x_5": "*u32"}
CONSTEXPRS = {"programs_0": 1}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "stride2_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(programs_0, n1_1, x_1, n0_2, stride0_2, stride2_2, x_2, x_3, n1_4, x_4, stride1_5, x_5):
    if tl.program_id(1) >= programs_0:
        return
    tl.assume(n1_1 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.program_id(0) + tl.arange(0, 1)
    v0 = tl.load(x_1 + offsets0[:, None, None] * 161 + tl.arange(0, 64)[None, :, None] * 5 + tl.arange(0, 4)[None, None, :], tl.arange(0, 64)[None, :, None] < n1_1, 0)
    offsets1 = tl.program_id(0) * 64 + tl.arange(0, 64)
    v1 = tl.load(x_2 + tl.arange(0, 4)[:, None, None] * stride0_2 + offsets1[None, :, None] + tl.arange(0, 4)[None, None, :] * stride2_2, tl.arange(0, 4)[:, None, None] < n0_2, 1)
    v2 = tl.maximum(v0, v1)
    v3 = x_3.load([0, 0, 0])
    v4 = v2 - v3
    v5 = tl.min(v4, 1)
    tl.make_tensor_descriptor(x_4 + 4 + tl.program_id(0) * 16, [4, n1_4], [4, 1], [4, 4]).atomic_and([0, 0], v5)
    tl.atomic_min(x_5 + 16 + tl.arange(0, 4)[:, None] + tl.arange(0, 4)[None, :] * stride1_5, v5, sem="acquire")


SPEC = "9c0cf9cb:eJytlD9v20YYh-9kukMnb0WnGminTqKcDO1koEDHTumShT2Rr6iDyTv27mgZmZSkQNNNf1oDGQORoiSkSPMNCHIr7K-Qr-IeRVKiHCt1gEw88e54r57nd-8fjx79-PPjx59jdAaCgYfQv9---OmvxA4d8v137d-XLPStARGBNFbFUCrigjxcFGNbEZkmPrlgAtz0H2Ck64HVC6xeKCln-VtJGFX0CVj8HETP44MsdqAbuum0hfH1L6vp6OXlXIAKBRuNnkfkgkqceEDOKXPxImR9yhQ42dNVILgriC-t9p9zaROPCJzP6ElndBl5nDjjCZrMwpPOFJ8ao3fo62QgqFLAslhwD9oo9nUBcooR0mfoAbq5WRYl9Qlz2-lmaB5vhp005sIBMUW4lciA2EVFSUAcpxjEsk97Cs0lMAkdXD7N6tnW04oIhRK40DUoOW0dG4lUgjr66KtXh8U8BLoKhN6IkCnqg1UtzTcvqvXZ64F-WLzXk6BktmUyt_uc2pBFDlEklj7xvFhjcSFbhox41GV6UUKkDH3Qn1V9wUO3bxWbXRDZvPpMJPhAZjE4LpiRT-TZ3zb3g1BPWcWvLCrWpVGPel4Wc9UH8ar9LGKmZdYijtciZheW-XLeDXs9EIWJa_xDVlaV52m60YRLTcadmnCl6bTWhJua8FZT-r6mFsLvaUI7mrZ6am23NR1cDRuehvgaDz_CVH4vU4uAS30lzmG_rOw-str3lGX-FrG21allHaxlLcuSG--vhs2JznZCM6j9dnb8foayzX8pFReNgPqhP560NpYnCA-Ho8s3mo8taKC4sMogHDSD8EXCmdXnUuW3EpFWiUB1Im6aiWjdnYj_ycE9ruvpNgbXGBmN-7rjUoNmtcfXumsVZ1lFmWimT46egOBPNbeTHW4tlK335fm0OKg8oOCgCS5k2FWC2Go8MbYIWwcFwpUAJ7TB8ikbTw7XsxPDGBvPl2cAgeVQX2ZlA53boVTcz_Smtw3u5f7R-PAd-jI6o8yZEebU4LMafF6Cj7pEwgfhN7om2kd8D2mjJq3_QA16sqF89Mm6oi4LbEq8OxWtm9iDOuZGHfIHTVnf5PUnyoSviOZK7cLBmuNXt6h9OK4NYlXXmuC96I52m5VZoTu6Cx02PkGbyvdG-6Na1EL2NT5Pj271ppkEPyH2ryEVEEubB5A-q9qNaT3ceMgqDw-bHo7z6spoCaP_ACjNw74="
