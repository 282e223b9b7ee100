import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp64", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp64", "x_2": "*fp64", "x_3": "*i1", "x_4": "tensordesc<fp64[1, 4, 4]>", "y_4": "tensordesc<fp64[1, 4, 4]>", "n1_5": "constexpr", "x_5": "*fp64"}
CONSTEXPRS = {"n1_5": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "maxnreg": 168, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n0_1, stride0_1, x_1, x_2, x_3, x_4, y_4, n1_5, x_5):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
    v0 = tl.load(x_0 + offsets0[:, None] * 12 + offsets1[None, :] * 3)
    v1 = tl.ceil(v0)
    v2 = tl.softmax(v1, 0, keep_dims=True)
    v3 = tl.softmax(v2, 1, keep_dims=True)
    tl.store(x_1 + tl.arange(0, 4)[:, None] * stride0_1 + tl.arange(0, 4)[None, :], v3, tl.arange(0, 4)[:, None] < n0_1, cache_modifier=".cs")
    tl.assume(tl.program_id(0) >= 0)
    offsets2 = (tl.arange(0, 4)).to(tl.int64)
    offsets3 = (tl.arange(0, 4)).to(tl.int64)
    tl.store(x_2 + 6 + offsets2[:, None] + offsets3[None, :] * -3, v1, (offsets2[:, None] < 3) & (offsets3[None, :] < 3), eviction_policy="evict_last")
    v4 = tl.load(x_3)
    if v4:
        address4 = x_4
    else:
        address4 = y_4
    v5 = tl.reshape(address4.load([0, 0, 0]), [4, 4])
    tl.store(x_5 + 4 + tl.arange(0, 4)[:, None] * 2 + tl.arange(0, 4)[None, :] * 2, v5, tl.arange(0, 4)[None, :] < n1_5)


SPEC = "b80a9f2a:eJytlU-O2zYUxklLKdAii6wCFAh6hMKaJF30AD1BssmGoKUniYhMCSQ1nskqmS6K7GS7HSDbWrbsIIGbAxQQxG1yhdn0HMWUsvwn9owncdIVn_lIPfL78X1--ejRL4-fPPkOo6cgOEQIzc_-effH1E09-rNz1P5txtMu6VGRSPt1HUpFA5DWtI5dRWVZdOkJFxC8n_4FnHYiIH5C_FSymOt3knKm2DMg8TEIP4p71diDThqUQ4zxh7d_D7NX53kUU68_QIPcT356MLDt7ALdK3qCKQW8GnfNVjlECOX0xASXl5ez-mMh5UG7XIdOOY6FB2KAcCET6jIeWEVCPc8EaCxD5is0kcAlOLgZ23hs7iIUKuDEFFLSVC6kEswDObhtmSQki7pzkXLFukCW66r1xHJ19aZnBhL7vgSTnrhhzFyoco8qOk1iaRQ4hnFERQDVLOU0YgEHryqolGnXbJ-rUMRpEBLGFQQgqklYR57ORdyT1Vs37iap-U26VD6t8jpZvhidkParSSf1fRAL4drVupbWZZmd5y6wqD_Aa1376Pnz7LyQsa8Ms_6gtcngF0ZdJtFW3trkW00em7wRJhaQ9a0L9MOKkr6RErqJEv4KSjbeT0nvUtLblKYpb1Te5mWep6nawNKHwKqmMjQwIhONwQugnde0rmM3-tGVv-a8TZzfJ9KlppStR-z-0aw56JV5Q9rZIn1HN6fUVY15xQN_Ng-84YGXPDD6BI_2kodz2fD4Zs3DstY88L9f3DV6L4XrWkYfRmEROnuBvIZj5ioSUanqtjraEvvbldhNTzVeZQ_-ZE5mfOruTT7VaJtdURYvld152dlKx-x_UjH3GT_Id_Y6zf2VJObauFp8t9Fjbo7gCpaYJ0gaaW5tTMO-QN8XMSdhLJU-2NC_wiGsax1iqY2eNSOhCjWPTXZpFC1bflLPkNPFFYvFFDnVc7PD1CKdU9ILQYCub9Wh5lG8iYDWRyP1VfDIHDR_BiI-M5o92O7Zqimjq-EQ29bwjo3NaJej0ysLG3l31m36_NZn9_lHYlpXfLe1o6p9var2RlW8VrXVOsB3q4N996A_yd2O39_m5VnOHfJwZa54Za4Pt_S__XG_Z_8Bj9L9Yg=="
