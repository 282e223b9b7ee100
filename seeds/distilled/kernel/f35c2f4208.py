import triton
import triton.language as tl

TARGET = "cuda:75"
SIGNATURE = {"start_0": "i32", "n1_1": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, n1_1, x_1, x_2):
    v0 = tl.full([4], 2.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [4, n1_1], [640, 1], [4, 64])
    for i1 in tl.range(start_0, -1, -2, num_stages=4):
        v3 = descriptor0.load([0, tl.program_id(0) * 64 + i1 * 128])
        v4 = tl.max(v3, 1)
        v5 = tl.maximum(v4, v6, tl.PropagateNan.ALL)
        v6 = v5
    tl.make_tensor_descriptor(x_2 + tl.program_id(2) * 8, [8], [1], [4]).store([tl.program_id(0) * 4], v6)


SPEC = "5ad63544:eJyVk8tu1DAUhp1pihASEmJRVrwC6hQQEquueIKy6cZynZMZi8SObKetuqGFFbDJpYzEei6hVasCQkLsImdLX4FHYbAzM72oC0Sy8JHsY____9nvNjZevNzcvOOhVyA5RAjdXbnf_1jRNCDPnz19f8TTGO8QmSj_2JVKkx4ov4rJLpfQq78AJ1sR4DDBYaqY4OarIpxptgdYbIMMI7FjxgFspb36SNE-BE9c27d5m4QwAqpxqPfq74wrLdMYuCba7oRjEUD9I0zshrgvYvvLpM8opkRpVZcdr3P-wC-zcvCZCttKuM4LVIzC5PFa7mcH420SpTBce7S6nw2GoZB5cWsxm6MPY0l4D0p_-udUplyzGJw5qZvPKe8zriEwJ5cTIjFX_X-LhEhwyqWIIhwSqoWsfwZMkcj6xYRSHKeRZngrDUOQpgojojVwc-aixCoBykhkMzInrsklETEam4oSKRkE6KBqteDVw4miJCLSb4bMCi-LwitclRWdhZdycBaAopIlVgWOBAnyYmk2Wfjr2W_0sBIuQKVNtSNZq2NshcOq1w5rdTs89saxJaYO1xH6tT8iu7b0plPvyGHs26xW64uy61UqIZTxnlclJAhsgcaqz0KNJgq4gq43G-0RrRFUwa49V6vCP--8tuYks5qL886-WwCJOkT2O1vkPV_cnF0CaBvMyY4dsAhDBVqZC1LNhPYFo2BGAdFkrGLLYWxT60HjvG8RZYt5tuYkAuIUY2cRDa3-0R5I8WbEu7i7yNuqNC7n4S7ufprMMLaRnt9BZnZAY-o6GxxLCFIK2D6IvPAv7tfS26NXAAkOWKyMDZMpb0JTe49iY2-jez4sTuO8WF50FH7n4DSRIiE9ogFzwpv9LF8efLnC1rZLyPJbv9HKDaTNDCmaIR05yzOepY9QS7NE0-kVmP8geINcfnuBLZ8zKxG6_b_IroMK3ElzUNexHNjg164Ff6-ZLW9jz_4CM34KzA=="
