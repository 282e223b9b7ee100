import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "x_0": "*fp32", "x_1": "*i1", "x_2": "*i1", "n1_3": "i32", "x_3": "*i1", "y_3": "*i1", "x_4": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "y_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "enable_reflect_ftz": False}


@triton.jit
def kernel(stride0_0, stride1_0, x_0, x_1, x_2, n1_3, x_3, y_3, x_4):
    address0 = x_0
    address2 = x_1 + tl.arange(0, 32)[:, None, None] * 1024 + tl.arange(0, 16)[None, :, None] * 64 + tl.arange(0, 32)[None, None, :] * 2
    address7 = x_4 + 1
    for i0 in tl.range(0, 5, 1, warp_specialize=True):
        tl.assume(stride0_0 > 0)
        tl.assume(stride1_0 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets1 = tl.program_id(1) * 16 + tl.arange(0, 16)
        v1 = tl.load(address0 + offsets1[:, None, None] * stride0_0 + tl.arange(0, 32)[None, :, None] * stride1_0 + tl.arange(0, 32)[None, None, :])
        v2 = tl.softmax(v1, 2, keep_dims=True)
        v3 = tl.load(address2)
        v4 = tl.load(x_2)
        tl.assume(n1_3 > 0)
        tl.assume(tl.program_id(0) >= 0)
        if v4:
            address3 = x_3 + tl.arange(0, 32)[:, None, None] * 1504 + tl.arange(0, 16)[None, :, None] * 48 + tl.arange(0, 32)[None, None, :]
        else:
            address3 = y_3 + tl.arange(0, 32)[:, None, None] * 1504 + tl.arange(0, 16)[None, :, None] * 48 + tl.arange(0, 32)[None, None, :]
        v5 = tl.load(address3, tl.arange(0, 16)[None, :, None] < n1_3, 0)
        v6 = [(v5, v3)[item4] for item4 in (0, 1) if item4][0]
        v7 = tl.permute(v6, (1, 0, 2))
        offsets8 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
        offsets9 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
        offsets10 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 32 + i0 * 96 + tl.arange(0, 32), 32), 32)
        tl.store(address7 + offsets8[:, None, None] * 15360 + offsets9[None, :, None] * 480 + offsets10[None, None, :], v2, (offsets10[None, None, :] < 480) & v7)
        address0 = address0 + 49152
        address2 = address2 + 32768


SPEC = "6868ee13:eJy1lT1vGzcYx3mynQCdNHeJ0HbqJMkZ2qJDp65d0iULS9_xdETuyAPJi6xMTjK1XU5SaiRj4zudlTpwGhQoCnQ48JYuzkcw8hX6CdzndHpzLL_EQaGBpHjkw-f_-_Phj3fufPv93bsfWegelZz6CD3_7st_fsnsyCFffdH8acyjAHeJDFX9RdlVmnSoWs8Css0l7eSvKCdbPsVuiN1IMcGL3xXhTLMHFIv7VLq-6JrUoVtRJx8r26PO7XLZ6-kySV2f2hq7-oH5g3GlZRRQromGnXAgHJr_6YawIfZEAD8ZeszGNlFa5UNrzTrKi2Hc391zhYzjn1NJeIcO0Yb1IqRSMaVhK_NSRlyzgJZHl9ocLIY0XB6J0CxlmL_2hQhxxKXwfewSWwuZ_-UwRXzICBPbxkHka4a3Itel0mSuTzTEM4elWFiF1GbEBxWKg3JRmavP7MDs9If9ARrssc12_HQ38QVx-gNrkLjhZntYbzTiY_Rp1pVsslcKwWkLTZrNZIsomgYgqnqC6gglZBt6J-jkZFwK7UHuzXzebS267TwV0qFyiKxapkJiM96xspA4DnRQqjzmajRSlCvatqq2NW2bVjpRDWV0uxRTDZuNRgaUmEPV8GgdNcoPaAgnQugoR4czOaefF4cLfSdrioMuNFi4rqJamf2Ie4xr6hQj2xPMpiZxiCapCkDm1CeyQ8044iBkh1PHZGCKUoUis4mUDJZlRClwDATSnhRRx8Pldh0AMqo2NokUXWVe2iIIIxjjgKh7Jikn88fj6lRN3HwyUjaBeJCSKdlMZ1qLmcbk_71t3Hw2qphPmL1Bazky1YGLIs_j3UwJV8P16A9qC6x96xHwYgoA9LjgvSDfiWf01wbPWWvYqJfsP3mHfb6CPZqzP7kW-9p12cMRl9l_U1tiv3M5e3Oa_Sni-6FQUDTu0_OhmzPQzXWgPwSErRlCEP4Nqu0gM49fMZySWS_JxIDl49VY8pVIKsXjM1fNmsr9jqzxTNN4IeeHiQnlFvhd4fqY85U8V7v2knaWqUKdEm1jZuf--jH6_H2EW-nlf69Wx-rv6-VbS17eeNu0PkD8eRWbYSjGVYuJRhcWtFE5iXuJyzjNJrO4Z36bz8PgEHaCFPBWD3c9KunSdbhi6Uup06GtpMS4EioE932TCg3b_9p8nPAW3pwVvVvFtOhtLlE_-ru-VPD2emcmJ-lUnhiFPe0J3h_cmLlisLbxMIH3OtiHuBoycqASZvBeB3Cw_uDm5LuyYt54NMVtoVNVE0AJSeNB7eYx-mxmr6KyV62yV21mrwb6YWqv2kntslKJLn8mrYvtZc3tVW8cWW8XBvsawfAii5n_5X5fXimLfeUBOh9WT3zSXuGT4tWpIZjaWpSD22deQ6tYKgpx_B-B6pRj"
