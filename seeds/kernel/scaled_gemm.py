import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp16[1, 1, 64, 32]>", "x_2": "*u8", "n0_3": "i32", "n1_3": "i32", "stride1_3": "i32", "x_3": "*u8", "n1_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, n1_3, stride1_3, x_3, n1_4, x_4):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v8 = v0
    address0 = x_2
    for i1 in tl.range(0, stop_0, 1, flatten=True):
        v3 = tl.reshape(x_1.load([0, 0, 0, 0]), [64, 32])
        tl.assume(tl.program_id(0) >= 0)
        offsets1 = tl.program_id(0) * 32 + i1 * 64 + tl.arange(0, 32)
        v4 = tl.load(address0 + tl.arange(0, 32)[:, None] + offsets1[None, :] * 32)
        v5 = tl.load(x_3 + i1 * 48 + tl.arange(0, 64)[:, None] + tl.arange(0, 1)[None, :] * stride1_3, (tl.arange(0, 64)[:, None] < n0_3) & (tl.arange(0, 1)[None, :] < n1_3), 3)
        v6 = tl.dot_scaled(v3, None, "fp16", v4, v5, "e2m1", None, fast_math=True, rhs_k_pack=False)
        v7 = v8 + v6
        v8 = v7
    tl.store(x_4 + tl.program_id(0) * 4096 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v8, tl.arange(0, 64)[None, :] < n1_4)


SPEC = "d7dd4e8a:eNqllUFv2zYUx0U3bYOdetxtxoBdBzkuhm0nY4d9gu7SC8FIlCVEIgWSaoKekmHA0MMAW04N7LhZsuIsRbrttMMAgbou1x37VbJHybIdL4WBTTCgR5ES3_v9_3x-9ezZ1988f_4Bso6oYDS0rN___Gr0unASl3z5hf39giURPiYilvuXJpSKDKnsXJjYUUSWRUROmKDD8i1l5DCk2Iuxl8iAM_2rJCxQwUuK-QsqvJAf69ylh8mwnHQQuvn748loMr1wOIOPMjVOrTTz4v5BOhiMzvIXJEzozP7UPh1NZx4X43R_NT22fsgFYUM6sfbQZUyFDKSiTOk3ImEqiKhJUyh9tR7SeHPE4-oiYX7AFHWrjbrK30LOY5wwwcMQe8RRXJR_uIEkIWSPiePgKAlVgA8Tz6NCF15IFOxcXRtEWMbUCUgIFesr85LBEQZOpAuHCBFQ1zqbm82xfT6XDgmJ2NOzoH8wnqQpSk00SjurKl9Pr10qHRHEkAUOOXHH6QMz2_ssHXRH76wPC86wz6WqimMRmDx0DolTu6xv_TKPALw8t-DKyAlEt3AtjBg-0LOtVdgrCxkTJ2BDVMTEdSGwcukHnrLmkjJJe6i52yiv0VoFPTHEJWRSSCUCyDTtmkkaNxvOHZ8HDtWZSxTJZQQEcyh4SLXJ-pBIuqKir0JKzJ7YJNmZQQbZSyr42ewE936cN6zrum_2Ld18q6om5wgNuufwCH5dVI_K0TRrQO2lPyefp12DqbtFBzV00JJO17IGDR10e4vWdMoNOjkXLhUpsnZgslGLaxtT98a8vASFuhugrltbLpfq67VP6-X66hhumHuepDD9XrDVImFgviEDoi3jqmVcFUTKJKKyula-4MnQx8b9QzDxvDkHOhP8WOo3Do_iBMY4IvJIZ2ayNEoctEoA2JvuSgddrqE_rKEPEED_5H5LZiapHbZ8sgZv_X_wNlpjt9fY7W3s1Tb26i72db-4I0DmBYy-n__a4y1_vYN_Tt0htTMDvw57dXivKrB3GOqcK5-Kn_rfZczG_bax2HVjyVhv_QjVjxZNeb3tpaBwf0Phv0pdl9boe-lyhc1qCio_WnWoyYO9h6-gpcfK785CX9ZndCYgoAdR7y0EGFQ7ktA4BZeyWsCa5jN6IdqwulqFmKjOL9BkE2iyRAGrhUekgpKVX5m_AVB-nD5ebZ92Hp2ejsaPpyArF3Q03n9nfdT6rmp8t2G4Seu3yR27lf-2m4X-ezscrOw2WLbDyc2Te455teOYr_y2deBds--yk24abqe9LqQP4oKCepevvjW2edraY1At7fF0oxX3D6AFVE0yVQUWGf0Df9-dGw=="
