import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "n0_1": "i32", "stride1_1": "i32", "x_2": "*fp16", "stride0_2": "i32", "x_3": "*fp16", "n1_3": "i32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, x_1, n0_1, stride1_1, x_2, stride0_2, x_3, n1_3):
    for i0 in tl.range(0, stop_0, 1, num_stages=1, disable_licm=True):
        offsets1 = tl.program_id(0) * 32 + tl.arange(0, 32)
        offsets2 = i0 * 32 + tl.arange(0, 32)
        v1 = tl.load(x_1 + 1 + offsets1[:, None] + offsets2[None, :] * stride1_1, offsets1[:, None] < n0_1, 0.0)
        offsets4 = tl.arange(0, 32)
        offsets5 = tl.arange(0, 32)
        v2 = tl.load(x_2 + offsets4[:, None] * stride0_2 + offsets5[None, :])
        v3 = v1 * v2
        offsets8 = i0 * 32 + tl.arange(0, 32)
        offsets9 = tl.arange(0, 32)
        tl.store(x_3 + 16 + tl.program_id(0) * 3169 + offsets8[:, None] * 33 + offsets9[None, :], v3, offsets9[None, :] < n1_3)


SPEC = "1b60bbef:eNqt0j1v00AYB_C7phNiQAIEo_kGdiIxsGTjE5SlQrpe7XN66uXOujuTwlReFsTiOCXMKHFeUEsrNjbrPHfhA3Thi3BO4iRtRAeEl3v8SH7u-f_kjzs7z1_s7t6B4JBIThgA3y9-9z9P_DjAz7y6-2HK4zbqYBmp7W9lqTRuEZVPytrXWOUXhON9RlAYoTBWVPCitwXh5Uunl3T7g1DIJPmUScxbpAdq8EzGXNM2KedIbU5XryIqJjE_oFyTYL1PIrN2MfzBhIhQzKVgDIXY10LmPwOqMGOig7Dvo3bMNEX7cRgSacYhw1oTbs7LDEhFxKeY0TfEnJYflYsz6reLt6NyA-T2RsrHDMta0e11U5AOaKOenPSHTOCgm8J0GEbe09RxkivwYBxI-opIF0yFPQ5sRBcuel5t2fPyTMiAyBSCsYqwT3kLjiMcBLYA2YwBjsmR3VGrtLk3VlrSgKgUNrMyvDoB9hkGWONJJBTVdvw05jZDi1uozO7aIsVpx36DRBgqopU5r_QWY4vzFeds-Eq6OPNFO4pthdpYHZpM6AMiwfvBEfK-jOaIs8yXj76a5QKFGXIXeRVW00zng731XlKpba2rPazU8pVaXqnlm2oAbqqNZjCumZ8NM1cES0XHWSo68KZiFhCuNgnNPxOaG4TvrF39ut02MPNri2Ih5aJ6JeUUSX8y-2kj9rqb1pZaKdw6Pk76NoCQJOnWrsD9Cq92Ox74Ox6cY91bYu2tsJ5UWJd38X_mMrdyNa5zPf5VVFxD7qHGmlSS_AF9gwpF"
