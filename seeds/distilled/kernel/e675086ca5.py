import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n2_0": "i32", "x_0": "*fp64", "programs_1": "constexpr", "x_2": "*i32", "x_3": "*i32"}
CONSTEXPRS = {"programs_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 2, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1}


@triton.jit
def kernel(n2_0, x_0, programs_1, x_2, x_3):
    v0 = tl.full([4, 8, 4, 4], 8.0, tl.float64)
    v1 = v0 + v0
    v2 = tl.permute(v1, (0, 2, 3, 1))
    v3 = tl.softmax(v2, 0, keep_dims=True)
    offsets0 = (tl.arange(0, 4) * 5 & 3)
    offsets1 = tl.program_id(0) * 4 + tl.arange(0, 4)
    tl.store(x_0 + offsets0[:, None, None, None] * 32 + tl.arange(0, 4)[None, :, None, None] * 8 + offsets1[None, None, :, None] + tl.arange(0, 8)[None, None, None, :] * 128, v3, offsets1[None, None, :, None] < n2_0)
    if tl.program_id(1) >= programs_1:
        return
    v4 = tl.load(x_2 + tl.arange(0, 8)[:, None] * 8 + tl.arange(0, 8)[None, :])
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 64, [1, 1, 8, 8], [128, 128, 8, 1], [1, 1, 8, 8]).atomic_or([0, 0, 0, 0], tl.reshape(v4, [1, 1, 8, 8]))


SPEC = "609fe5d9:eJytlL1u3EYQx5c8BiD8BG4CpEgdnE62kaRyEQRI7zRuFnvkkFyI3CV2l7pzKkmpDLjgUbKQtBZ5lGQZjgMDaQmytd8g0Ksow_uQzkaMxIbBYmeJmZ2Z_292Hz948OPPDx_essgOKAExIeO_f9h7eh7x9PswmH53d_jkTGQJnTCVavu8N7VhIejBHyDYOAYapDTINJeie6WZ4Ib_AlTuggpiOWkrH8ZZ2FxM2C5omoKikFmvE2YUn1IutFFUSLHj86T5k8UYQYM40xH1QUiVNC-0F4GfYZaIC9M8n4Qp9TKaSB-a14vwLAFhmMH0y79_BSlWQSOZ4KfSiHvUY9ro5tC2rLc_3TvMfzs-9SSGMmFmBSnKIL1358hxHSffr3ZZnMHJt98M9_LjE-b7s8LacCgI2a_1Iyz4UdKgR439JJmBWWGvvRzHnVkHlVQ-qCNiD6x3_LUMTMKms2Kw6W8flGzKNdl0rbSRCvLZ4JJ8XU8UNwZEVykZw9CuEpRXHzqEYBwa9tXVWS94xEQ4bK7NrRtzRK7N7WZV3IBYdq1T5nERWnWKzaJBKh3xwJC5BqFhZC3XrdU6XK3bFpbHlCE1TLEuo7EP162RBvdBH33lWm_20ANSfUgIeakyYXgCdOXcXf9YBbQXE1yoDAINRrenmehhg9_OvUhyD9rSZ4bhJGHqKmYqhPYsEyzmoUCnmmmNQ6DblyZSMgsj2geHoNr56phTHWVBEIPf1Svriwr8EEZlwvTOC08mKUL0ab9ry8WgHZRiRIdHc-0xTOh2J3x7dDKlw9_nYzwA1ILeW4d0y6q6rmny47kCkymR578ueFp1DGy3V_emo_3zVMlQsUTTrfXp1uL0_LiMJcOBc4p-W7hufkm-XKNvl-ibFXqyRn_1IfRLyAWx_gPxDdr3kBY3QAvX-nSa7zLUCV7yT2FYKjnR7b-y2kcwozWYXrv77TLPksorrMlTPMX7RBW-JR7eKueS3C53uPCfSVXL_rXQpn3vmpVjhuP2f_X-rDLf_2iZuw_LfIFT2BdE-wbsXqztTbHe7HUbauX_AIrAnk4="
