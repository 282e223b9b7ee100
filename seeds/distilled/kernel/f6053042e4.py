import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"n1_0": "i32", "stride1_0": "i32", "x_0": "*fp16", "x_1": "*fp16", "n0_2": "constexpr", "n1_2": "i32", "x_2": "*fp16", "x_3": "*fp16", "stride0_4": "i32", "x_4": "*fp16", "n0_5": "i32", "x_5": "*fp16"}
CONSTEXPRS = {"n0_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, stride1_0, x_0, x_1, n0_2, n1_2, x_2, x_3, stride0_4, x_4, n0_5, x_5):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] + tl.arange(0, 16)[None, :] * stride1_0, tl.arange(0, 16)[None, :] < n1_0, 0.0)
    v1 = tl.load(x_1 + 241 + tl.program_id(0) * 256 + tl.arange(0, 16)[:, None] * -16 + tl.arange(0, 16)[None, :])
    v2 = tl.full([16, 16], 0.5, tl.float16)
    v3 = tl.load(x_2 + tl.program_id(0) * 15 + tl.arange(0, 16)[:, None] + tl.arange(0, 16)[None, :], (tl.arange(0, 16)[:, None] < n0_2) & (tl.arange(0, 16)[None, :] < n1_2), 0.0, cache_modifier=".cv")
    v4 = tl.flip(v3, 1)
    v5 = tl.dot(v1, v2, v4, out_dtype=tl.float16)
    v6 = tl.load(x_3 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 16)[None, :] * 2)
    v7 = tl.load(x_4 + tl.program_id(0) * 256 + tl.arange(0, 16)[:, None] * stride0_4 + tl.arange(0, 16)[None, :])
    v8 = tl.dot(v5, v6, v7, out_dtype=tl.float16)
    v9 = tl.minimum(v0, v8, tl.PropagateNan.ALL)
    offsets0 = (tl.arange(0, 16)).to(tl.int64)
    offsets1 = (tl.arange(0, 16)).to(tl.int64)
    tl.store(x_5 + 4 + tl.program_id(0) * 240 + offsets0[:, None] * 16 + offsets1[None, :], v9, offsets0[:, None] < n0_5)


SPEC = "861b391d:eJy1lTFz2zYUgAHZTpQuUn5Am6Z7c5QTZ-gP6C9Ilyw8mHykcCFBHgBabqeoHXrZJLrJXS5TKlKS2-bS_gMeuNpb5yz9A-nU0QVFiZIsOZWSdOIT-IQHvu--hycPHnz9zcOHn2D0CDgDD6G__vn59tOxFdnkq9a-8eMpi3yzQ3gomr8UoZDEBbE3LmJLEpGNfHLMOLjZ78DIoQemE5pOJGjA8j8EYVTS78AMjoA7XtBRqQ2HkZud7GB8_m120nvxLPECYvdjFCdO2LofN5u9N-j2qMOplMBUygMPjCz19Q7iBCGUkGMdXFxcnBZ7tglzjawKW_U04DbwGKORCIlFmYtHIbHtIkhFmzoSDQUwAQYuny29LAmXaATHup4UcbM-EpJTG0SMb-qXEE7qvuYRk9QHc5qXVwvT7Py3jn6YgeMIkEKNI9amTIKdD612QC1QiU0kSYVPPC_1CHdBnUaMeNRlYKsRESLyQajXss2DyG2bxZ9d4GpYbqMSHnSESsF2oZX4RDx6ZQV-GOlXZvFLJUVeljjU81QayDbwl8YPCWuZxk9DYRFdsa4G9O7-aXnehfWbk_XBsWk8Hx5GjgN8guLsiSpPm-dZ1ptxwoucPr3EKTkkAjZllU1ZIbzCCpWsKkZTZhclq7O_57CaFay3eArrHK_BpS7jUsu4liDpJjJ4f0ZrwXR1f1tL_T3fwWpSqezv2AqY_jwm-3Ft3uNuekS8CAbGnYPHFYOdRQZfbM2gMWeAr_YFbegLbsx9mSFobOCLusIX9fF9MSa-_Ic6gzvW0Yo9hrk_swTnhSWFUNVSI5-Ks78E9stlbxyPhv14t2LW3-lqKFRgDXRgB5r3XvXuBNd2u78Sy4r8yCNST5U59WvvMm_jCblqXW098cq61Qk5l-7z2hYT8l3K6XtB1yo55x_TubvLztWQKkvlamGoXV9s7Wf_71Dbpr3N7WbaZleQPhhYlHyAVGub_f30YjHMezM_mrOL5d6lwYfU7BClI6UG9bkGe9eur2gw8imjfuT34xtVYozq3VchD0Li6jSTEVZk6qYFHHr9G2_QrRnMfFOYeBuYu-th7lYwG2tgnr3dWpb8qvG4oM12JMeirYl4OloYkevBFmPwYGXmHVwS6898KlZBtPcvLLuOcA=="
