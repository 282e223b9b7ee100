import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "n0_1": "constexpr", "stride0_1": "i32", "stride1_1": "i32", "n2_1": "i32", "x_1": "*fp8e5", "x_2": "*u8", "x_3": "*u8", "x_4": "*fp16"}
CONSTEXPRS = {"n0_1": 1}
ATTRS = {"start_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(start_0, stop_0, n0_1, stride0_1, stride1_1, n2_1, x_1, x_2, x_3, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v10 = v0
    address1 = x_3 + start_0 * 128
    for i1 in tl.range(start_0, stop_0, 1, num_stages=1, disallow_acc_multi_buffer=True):
        v3 = tl.load(x_1 + tl.arange(0, 1)[:, None, None] * stride0_1 + tl.arange(0, 1024)[None, :, None] * stride1_1 + tl.arange(0, 8)[None, None, :], (tl.arange(0, 1)[:, None, None] < n0_1) & (tl.arange(0, 8)[None, None, :] < n2_1), 1.0)
        v4 = tl.join(v3, v3)
        v5 = tl.reshape(v4, [128, 128])
        offsets0 = tl.minimum(tl.arange(0, 32), 1 - 1)
        v6 = tl.load(x_2 + 4 + i1 * 64 + tl.arange(0, 64)[:, None] + offsets0[None, :], tl.arange(0, 64)[:, None] < 64, 0)
        v7 = tl.load(address1 + tl.arange(0, 32)[:, None] * 4 + tl.arange(0, 4)[None, :])
        v8 = tl.dot_scaled(v5, None, "e5m2", v6, v7, "e2m1", None, fast_math=True)
        v9 = v10 + v8
        v10 = v9
        address1 = address1 + 128
    v11 = tl.full([128, 32], 0.0, tl.float32)
    v12 = tl.maximum(v10, v11)
    v13 = v12.to(tl.float16)
    tl.make_tensor_descriptor(x_4 + tl.program_id(1) * 4128, [129, 32], [32, 1], [128, 32]).store([0, 0], v13)


SPEC = "c340776b:eJyllc-P20QUx-1s2m5_ST0gcSQHJG4oybaocKEnxB9QLr0Ms_Y4HtaesWbGTcppF8GhB1DslEUcYe2k2e5qS1UJwckaX3f_hf4nqLyxk41bumwFyWGe5-eb9_28eQ_v3v3si3v3rtjWFhGMBJb1-ad_vfPjvk-jTwbe6OOb_e_nLA7REItIru8bUyo8ILL1lDC8GRDkRciLJeVM_yYxo4p-TRC_T4QX8GGRu2QzHhQHQ3yfSBQRgUhcPA-xEnSEKJNKIMbZlkvDTr4VYWereIYDWIi8IJY-cgnjIiwOpeMTN4bDfMpU8WQ4iJATo5C7pHhe7RKHhCmswIu693cvAmeQz0P4i8inDnKwVLKY2Gv2yfM_J-Pd3ccOh6WYqSS10syLNvrp8XZnvJPfx0FM9rofdrfHu3seF0l6ZTWeWD_kArMBmVgteyrNoY7eh5tJKhU4oQ9FzBQNiYmTUOXjmBmniasPVgMkan7xqGwE1n4WcB6hmAkeBMjDjuKi-MOlsg4MdhwUxoGiaDP2PCLKmRdgBSfrI6MRkhFxKA5ABX1gFhmJAuqEeuZgIShxrW9mlWeo-2gqHRxgYZV7dKM_NY6sOltVZzJJUzs11jhtrYLw024WcOwm6Vqae9Ftcmtin7St9fEL64PZUNDKnRz8J72iajaKPAQm5CMLfhkegfUSfnPDiQ_B7FqnZq84NfvtnAuXiIllt2YS6KBsYM8i7LpgWLn0qaesqSRMkr5dt71F27Xz6pLWjIyMKrJysA03F9QlcnJyw2qbKSSqfTpaqrGYXh6t5KlWlAdDaBD3PEmU1CtVp47PqUN05mKFcxmCSjmEb0D0PGagw4DBpBlwuYklKZci6BmWEqCV-kj5gscDH5ntBkTo6WLjTPCh1DlxB6SbhVhuVWa_Mg8dHkYxzELmS2dVWmQeDQKdc-UT8Uvvu4x1UW-ppl2pOa8v0-iHODRHequRdtWfsf7rXXsj1Pt5WsNXiw-b6PrmZVkU493sK05ZkrYXbDyq2Gila2vbkFAzQaSPI5KkFxbjANTxdtLemckH8BY8CAuYtcDrYvprfDu90wGw3n8zWJkJ69vD9V5NVGrZZwHVfjNI7SVI6R17SVFqNxC68zpC-hyEXgXHNYedDY7-3-D0cifAYXQ-Od0dULi_VBjif_ytrt1bqFtLc6mSptMGaTr_XZqikffnSmOdk-Pgzak0zew-3j5XG_0v2szJKOLMLHuLxC7fVp83CmFCv9EI_Ylt6dXxdfz3Xa6QSUgCKqyv3uTJhYuXHoJQkfKPt_cCX2bkVtjfE8boh72nYCBTYSWUEMGl1HOYU2-k52JplgenJsKq9QTKTQzlBiu40dyDEgruKr80lRG0SdLLKwfS1nozh5PLzQp79cwKOwvxiIZxmKTXGntdubpzGAke4QEcjRhm2rwKpoYn6XUzr_dRVY2v7TyGKDNDiXk3noKWjqAR1ExTWAUZJ9dfWO8amXwulV6SWtakNhCdLAmdvALoywag_5nL453OKZidBZgT6-RG5x915xwwyzMfjfIgINj4hMwdLAPSzSVIVbROul-WizTWgNH4b7-yY-U="
