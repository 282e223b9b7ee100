import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp16", "stop_1": "i32", "n0_2": "constexpr", "n1_2": "i32", "x_2": "*fp16", "n0_3": "i32", "x_3": "*fp8e5", "n0_4": "i32", "x_4": "*fp16"}
CONSTEXPRS = {"n0_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, stop_1, n0_2, n1_2, x_2, n0_3, x_3, n0_4, x_4):
    v0 = tl.make_tensor_descriptor(x_0, [128, n1_0], [16, 1], [128, 16], padding_option="nan").load([0, 0])
    v8 = v0
    address0 = x_2
    descriptor1 = tl.make_tensor_descriptor(x_3, [n0_3, 16], [16, 1], [16, 16])
    for i1 in tl.range(0, stop_1, 1, num_stages=2, warp_specialize=True):
        v3 = tl.make_tensor_descriptor(address0, [n0_2, n1_2], [64, 1], [128, 16]).load([0, i1 * 16])
        v4 = descriptor1.load([i1 * 16, 0])
        v5 = v4.to(tl.float16)
        v6 = tl.dot(v3, v5, out_dtype=tl.float16)
        v7 = v8 + v6
        v8 = v7
    tl.atomic_add(x_4 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v8, tl.arange(0, 128)[:, None] < n0_4, sem="acq_rel", scope="gpu")


SPEC = "fff4414e:eJytVEFv2zYUply3DYYefB0wYOs_kJNuGHYYctov6C69EAz1JBOVSI2kmqCXpd1h6GGAJacBdhtgy3KyFNl6602Qdmx-QC_9Bf0PGWlblltnQNHlxEfyke-97_vee3b__g8_PnjwmYMeguQQIvTPu-_fPJ_RxCPf9V331xOeRHifyFh1T62pNAlAOTNrU01UWUTkgEsIyr-Ak70QsB9jP1FM8PpvRTjT7DFg8QikH4r9KvdgLwnKUcdxLsQfo-Ho-NwDRSWLtZA4FMRLM5RN_Lj_Tfb6sDd8iz4vBMcDoXRV7EumNfAqlyIEt8wj860aIYQm5MAYl5eXJzbQgPDALVdmv1uomFDGA6eIiecZA-VqwHyNpgq4gr6zWF0nN9VJjQo4MGG0MhncKZSWzKSY9ewtxPN45zLhmkWAl4716mDpXZ3tmwUL31egVTVL-IBxDV41pQPBKFQTj2gyi4Uy-DyCPCQygOosBGLTw7YcNDbJjjnhTye8j92jqaLEuN2px2xne3yA3d-ne4nvg5yDdbGFqtV3dV2Ww-OxL2SabbVgpui3XBpAYIS6zmkMUjFl069etNmb8quzdgvx-k7E9aqSek0NnZehEDFOuOElxD6hhsvylccUCQ3nmFCKoyTUDC8Srgo_JHMiz62wsIqBMhIandRn9pEVUchoVBWUSMnAQ0-mNjjuNyB0KwtCOsoyJ7PWMOu0ZT6_QlI33pPUF_8tKbvsOAtlHRmme3NpHRlpOa22fm61hT5ZW87uSlq7S2nZgNelrVxFBv2FsGpb7x5RsEK03pTa5DFI8cuEu3i7gdmZa83Kb3W028hv-z357VaLeHVllbeJfzfL_fhb-DrrfQz-6Cr8UYv_ly3-5Sfjf7e30drXif8Hvb1JwRXdPqfgqaVgp8H7boP3ToP3AsiLTm-t3-eoTyhROs1uLqXe66Xdw0MzBjxhTm-1DZDduPnkT9OTielJok091slgl2a315w6t8zj9PbxKdEiYhQbh2G69RZ91VBWf8wURmtM5UJ6IDPk_I9xvMnZNY7jYjmIltP4JOFmKAXcuBVEqSQy_5zrgRRJMMD2eWBG2XT50UwNDDuhsXLwAnAnEVEPX1ARxYm5xnZXjRVEBaE_YQlhrqiIYRzEyZzvew3frw8bwu99ON_rJr_5eB_-C9l9YEo="
