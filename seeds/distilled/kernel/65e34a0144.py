import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp16", "stride0_2": "i32", "x_2": "*fp16", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "maxnreg": 128, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, stride0_2, x_2, x_3):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [64, 64], [64, 1], [64, 16])
    descriptor1 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 4096, [64, 64], [stride0_2, 1], [16, 64])
    for i1 in tl.range(0, stop_0, 1, warp_specialize=True):
        v3 = descriptor0.load([0, i1 * 16])
        v4 = descriptor1.load([i1 * 16, 0])
        v5 = tl.dot(v3, v4, v6)
        v6 = v5
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 4096, [64, 64], [64, 1], [64, 64]).store([0, 0], v6)


SPEC = "56ca6fb4:eJy9k0Fv1DgUxx06cNhTbxzYr7AonVkhsac57SeACxfLdV5mLBI7sh1a9dRyQyukTAKV9jyTSct2abdCQtyiROIEX4Gv0n3OtNOZ3SJOoBz8LOf5vff7__3i0aPfHz958pNHnoKWEBHyy9vR69cVTwP220P_j2OZxnSH6cT03rjQWDYCUx-5mFtm6ipmu1LD6NP-GUi2HQENExqmRijZ_mOYFFbsAVXPQIeR2mnKALbTUX1s-BiCXzGvPr9M0xBGwC0N7V79TkhjdRqDtMziTTRWAdTvwwQvpGMV46eTseCUM2NNXWx43ud7H4usODziClOZtJOc5LMwGfTz4TA7KJ-xKIWpf9_fzw6nodKT_M7yeEJelprJERSk571JQBthLJZu_taptCIGN7W2zcn1FpLVnUrao1SOhbQQtKuYziOlEppKraKIhoxbpesPgTAsQhaUcU7jNLKCbqdhCLqpwohZrNycOuLUJMAFi5Bfe-KSHKVI8LipONNaQEAO5q449V_NDWcR071mKgb9SZHnXu6iLL-1nLI4PA3AcC0S7IJGigWTfMOdbj3Ih5vZF3KvUg6usU21o0XXR4mNg193y8ArY5TRvCKEbM7YLkYXFxfesZN2jPT8ehlu1ZVJGBdy5FUJCwIMSGnGIrRkbkAa2PIWq--VHVpSwa4jbrDPCpUX2Gk-dIeQdAXJ6RXtyx-b02v83e_NyQ4uVIWhATye87ESHJpZwCybhUJCiXxG0Loht5mBJcTmJALmWqRuJjLFhmd7oNXBdJdu_TlfSNNh-rxJmu6qtqnr7AacvUucm0PE-fPXcM5c-QVSchNS8gOQ4ig3QG3_C7Vdh7o0-Tre0sRo6AXf5opv-y2-z48XRXzav7LvsHWmRe79de4-aRY12taBnwYKn_fta2dv9G4d_IWvKcXXxCy2vZ9Nbh-ereiDz0RDNrnzhdz9nyztqiydHgWy6eQoUI7vr0bRqfFNMdYd3q5LELhqlxZfB-58PFjhOegjz3aR0Bk5-xeMuqA0"
