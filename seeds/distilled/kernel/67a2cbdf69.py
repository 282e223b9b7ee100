import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp16[128, 32]>", "x_2": "tensordesc<fp16[32, 16]>", "x_3": "*fp32"}
ATTRS = {"x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    descriptor0 = tl.make_tensor_descriptor(x_3, [512, 64], [64, 1], [128, 16])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=4, flatten=True, warp_specialize=True):
        v1 = tl.full([128, 16], 0.0, tl.float32)
        v8 = v1
        for i2 in range(0, 3, 1):
            v4 = x_1.load([tl.program_id(1) * 128, i0 * 32 + i2 * 128])
            v5 = x_2.load([tl.program_id(0) * 32 + i2 * 64, tl.program_id(1) * 16])
            v6 = tl.dot(v4, v5)
            v7 = v8 * v6
            v8 = v7
        descriptor0.store([tl.program_id(0) * 128 + tl.program_id(1) * 256, i0 * 16], v8)


SPEC = "cab33043:eJytlE1v2zYYx6nEbYOdstuwXfwJBr8EPeyU0z5Bd-mFYCjKJiaJAkk1Lyf5uGEYJNkNsLNjy8kypCsGDAV6EKirvY_Qr5I-lB2_DEUxBLMOD2WSz8P_7_lTP7148f0PL19-4aAfmQyZj9BB_iV6PaOxS75rd1q_XIdxgE-JjFTjxg6VJj2mypkdU01UowjIWShZr3zDQnLiM-xF2IsVF6H5U5GQa37BsHjFpOeLUzNx2UncK8fUp-W1on3mHtm9b1d7JfN8RjX29EX5Fw-VlnHAQk00pMOBcFn5txdBVtwXATwy6nOKKVFalcO9PWfB3g_T7HLsCZmmP08kCXtsiBrOTcSk4kpDqupWxqHmAQMlIqpmcdjnoWZutaWu8dYXIsJxKIXvY49QLWT5zuWK-KABE0pxEPua45PY85g0hecTDcmrOwsKq4hRTnzQXd3aTVaYz2lgBlNbE7dGU0WJT2TDjHm3kw2zHOV2lA4vZ1SAahLqLHfyKy_qdvJ5cpgOJq-IH7Nx69tWktb6svxgM585vz6I3XegCPCi5kZLDv_FUMhsATB_bAAQqc0WDxaZHTpmu-OPZGL-zcTsMikokZIzFyXZMM_3lhzy_Y220eWdyxSVPIKK2BfEzfKGnW4_h-lm-gF9XQhrCKWr4lTyuugETslaZR3aqA5dpw5HziQAN6rXaJ6g5jy5Imfwco_uHefaurQPyFrletguCxURysOeU0TEdWGAJqrPPY2mioWKtZ1lbDmTmicq2JnFrPKFgxZOUoCHOQiA18QuYRGUtr8p7QtOmblyiSYTFQDHCbSqx4yVc0IUW7Mxtz4jtjS2h0VjOMjVBZNiMD7D7d-mS-I1kX-QkyCzzFZVw9UZ6toWVpl-AuaTFczm4edYLiG2lxC7S7JHaMWyeYjQ8ZIkcu7v0SdJokeTnJfNNcbmYyFWn4HY2YG4-GobIRSHokAH4I1dARfz6caceePJ4HfwfgzeJ5opA7dzVt-DyD_P8mdbK_efDgp1HorwPCiTNHt2-WarE3DbJEuzgw_om4cGmIcGVDsNWJu5Jj-aJ9BidFizHyFw8f9t4j10vGZ_vGI_sujvHr4Uq6XV3ebTUS83t6cQsPA8xbQyu61ybbn_6Hfboe5Wh7qdRYKqZYqqKss0TT8C3lXtbQ=="
