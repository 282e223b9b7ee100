import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*i16", "x_1": "*i16", "step_2": "i32", "stop_2": "i32", "x_3": "*i16", "stop_4": "i32", "x_5": "*i1", "x_6": "*i16", "y_6": "*i16", "n1_7": "i32", "stride1_7": "i64", "x_7": "*i16", "step_8": "constexpr", "x_9": "tensordesc<i16[8]>", "x_10": "*i16", "x_11": "*i16"}
CONSTEXPRS = {"step_8": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "y_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": False}


@triton.jit
def kernel(x_0, x_1, step_2, stop_2, x_3, stop_4, x_5, x_6, y_6, n1_7, stride1_7, x_7, step_8, x_9, x_10, x_11):
    v0 = tl.load(x_0 + tl.program_id(0) * 17 + tl.program_id(2) * 34 + tl.arange(0, 1) * 0, tl.arange(0, 1) < 1, -1, cache_modifier=".ca")
    v1 = x_1 + tl.arange(0, 64) * 1
    v2 = tl.load(v1)
    v6 = v2
    for i3 in tl.range(0, stop_2, step_2, num_stages=3):
        offsets0 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v5 = tl.load(x_3 + tl.program_id(2) * 1021 + offsets0, offsets0 < 1021, v6)
        v6 = v5
    v12 = v6
    for i7 in tl.range(1, stop_4, 1, loop_unroll_factor=2, warp_specialize=True, disallow_acc_multi_buffer=True):
        v9 = tl.load(x_5 + 1 + i7)
        if v9:
            address1 = tl.make_tensor_descriptor(x_6, [512], [1], [64])
        else:
            address1 = tl.make_tensor_descriptor(y_6, [512], [1], [64])
        v10 = address1.load([tl.program_id(0) * 64 + i7 * 128])
        v11 = tl.gather(v12, v10 & 63, 0)
        v12 = v11
    v13 = v0 % tl.where((v12 == 0) | (v12 == -1), 64, v12)
    v14 = tl.expand_dims(v13, 1)
    offsets2 = (tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 64 + tl.arange(0, 64), 64), 64)).to(tl.int64)
    offsets3 = (tl.max_contiguous(tl.multiple_of(tl.program_id(2) + tl.arange(0, 1), 1), 1)).to(tl.int64)
    tl.store(x_7 + offsets2[:, None] + offsets3[None, :] * stride1_7, v14, offsets3[None, :] < n1_7)
    offsets4 = tl.program_id(2) * 8 + tl.arange(0, 8)
    address5 = x_10 + tl.program_id(0) * 143 + offsets4
    for i15 in tl.range(0, 5, step_8, flatten=True, warp_specialize=True):
        v16 = x_9.load([tl.program_id(0) * 8])
        tl.assume(tl.program_id(0) >= 0)
        tl.store(address5, v16, offsets4 < 127)
        address5 = address5 + step_8 * 286
    index6 = (tl.program_id(0) * 64 + tl.arange(0, 64)) // 2 + 64
    v17 = tl.broadcast_to(index6[None, :], [8, 64])
    tl.store(x_11 + v17, (v17 & 127).to(tl.int16))


SPEC = "73fcc4d4:eJytV1tv3EQUHm-SdtumJX3iAXFRH5Gosk1pgRf2AfELyktfrIk93rXqm2a8zeWFbAoPoApsb4iEeEHdi5M0UUqFhHizxm8oQfAH8kMQKJzxZdd7S1KBVlqPZ8YzZ875vu-c-erBg08_e_jwqoQeEWoRA6Hb9Lffv9tRGir-qHJn8emu1TDlFUwdVt4TTebiGmEzO6KtuJhFoYlXLUpq0Qti4WWDyJojaw2m2xb_iWFLd_V1ItuPCdUMeyXqqmS5UYvaiqFEu0ypE_Wu-PZl9i0lmkEUV9bc9ehn3WIubZjEcrELy8mmrZLoF82BVeW6bcKPOnVdkRXMXBa1SlLp-OPnLe-H7Y5hY9UPUNDWK_d8yTtBb4crVHddYvEutQ2y2FnGjCTNO2nTBAtZCyHUwavQOD093RU217FVW0Rdm6qE-ihkDlZ0qyaFDlZVaCx0WV3XXNRjxGIEJoJ3qItCsgpbucyXQjiBrhLmiyHisNZNdOuQNixXN4mczeL9jmwy31-Bh2xrGiMw3FPqtq4Q3lGxizuabpGugWmN8N2GhQ29ZhE1DjFj4ClYy61Tu1Gry7rlkhqhvFcXLZV3qL3CeJeoNTi9idmjA8U2nQYMyeKNd8S89m1F7GAYvGu7dUKfvVdptlflxe97yw1NI1T48xOe2MDjKPK2Q8cWy1M_kILOu8LbVe-LPZdiizk2A8MSo7vMxIYxZjUXa1eKax__WOXp5DhZ_jm4ncAYsRTiB6U0nlVf2uypOgWc8J6wHVba8Lbbmg1mXMrnlL7pghU10kIzUo8JBCl8zyGU6Ux4nR8MnA4h4_uDV-LEOw0rdVtc6LeduMiAl4ZtO3LDAhAZsoYV16bRr6rOwHh7RcaKIpsNw9Xl9HQ81AycAPBQkElmDlF08MM64fviIwF-Q1dMHiqYUp2oaLMnTJHvbPWYgsF1Em_rS3d6wo5B50zS6beCYCYQLS-YzR2Qs2Au75g9QbdGaICKFBDNpShlwlY1p8IWGuLCn38_mcoGNMwGaZQNxzP_9PkgpXzYQgh60bmUiM-gxDR0hSAZ4mBx7lL-P7EkSigSh-Jfxi4SMF4agvHlv4ow9ucycM7nobj0NAOnNCudBUQ-DL8BLAtAjCYAsTQdiPFUIMZTgNhMMXc3x9xsH3OXM8yVs3O1csxdCZ7pFQ90940RwEUp4NLHUkF6AQg54ABvpynGvGkQy6Al5dDyclx5fVgh6T_pbBFU8QRQ8QuAaiJ2BFjez8ECXprLkcKF4B2CWQrVHYihnLryao6ZKyfoTbF73WYun8zjzK1owOGjjT6J0YDE0atTt4QmUBeNETe-GHHj3fQp2JO4eweyBVQKj_PU1hOd8lrqmjDpk9f4IXwFBsrLa_IKZCcyiMa-QbA4hyxOi9pwqs46ofYmOPveEDNLiPf3EuRsr41PKGagXg2LROgH17I4BOWrTfCpztCG51_bbkNR4gfX80E039wB11kqgKAKSek5WXXEm6qbzA9uJNOCquRf30zWgPpgzbKtNTOCueBWmxLPv3GC3snjGw_FV8rKlCqS0jIFnUqFqPablaxiCaRxkZZGIp0-K6MRD442SnnEA-momZUvrx7ygWiNEEwV-05Q7fM0Ot5hdQiXAXMTna5M1-knHasi3891qxQLtdpNrSz0HzVh4N5dgMr9ISRIM3FqZIoEIeGelws3mpNevZoYlnN-johfpJqIzxHxZlpEfNAvIuJUu_3gtUy7J0jOQormMuj367nixGcqTl41lKdUDbPnwnBUcOYnys3UUngs18dTFEHI74fFMC-k5Wwct_x5X_LL0YCIC-NELNwb0KQcVu7nMFQ4_h_-RW8QY374fMwPR99CzSS99d-yW4F8Z2a3_sUinloyjdDxjLKp2YFyf-gucTy3nXNMpD9wvW6pZNUPbiboDMpV78tUKHvpOap7oP0OtWsUm3FIiUOwy0q5KSCiB8kCsG8Ww5tfd1V3zSFit_yycADXTuURk5fthqUy_gIiwVLiyppOIbueKVBZhDoM2Ha0ESaLiLuMONzQZeZoo6gf3r-wSNpp"
