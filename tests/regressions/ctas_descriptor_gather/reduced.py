import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i8", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([1, 32], 0, tl.int8)
    v1 = tl.full([32], 0, tl.int32)
    v2 = tl.make_tensor_descriptor(x_0, [32, 32], [32, 1], [1, 32]).gather((v1 & 31), 0)
    v3 = tl.dot(v0, v2, out_dtype=tl.int32)
    tl.store(x_1 + tl.arange(0, 1)[:, None] * 32 + tl.arange(0, 32)[None, :], v3)


SPEC = "5d2e4abf:eJy1kE9u00AUxsdpV9wAiUWO4MAGcQBOUDbdjF7sZ3tUe8aaP03UFVkhdo6jVmIJieMUikpvYI1XLLhCV9wjzCRpBTuExGbm03tvvvfN7_3Jyes3p6dPAnKGkmNOiP4Zfb_cRCaGV6MwfHfNTUEnIEt1_NlLpSFF1W28jjSoQVvAlEtMu2_IYZwjTUqaGMUE7-8UcKbZBVJxjjLJxcQ2MY5N2i2CICCL6vJqEwnuLLme16T-xF7WwbCaNeeQG_wYvq1-7wf1kr14Pv-zfxejiiQrtZA0BZ2hnNeDndFwOA_uydNWcJoJpW07kUxr5LYpXBq1IISsYOrEdru99vky4GnYPcpR16oSIsbToC0hjp0gjcpYoslaIVc4CvZ3GDQuodSkxanz18qtbpWWzEWrh76J5W7drTRcswLpYc4-Fg7T9mbiLiqSRKFrr6NMsAjtKgYNjSogz5scZIr2Jkfwgaj_AFlJMVF9608Kmixd2tUFSjFbTmn4YT02SYLSIflxTOzepu-7rrpaxsJhPdphddxrMph9gSgyhclBuzQOrwsvJFbzo3vy7AFg_9cAGyFjlDUJ_plk8D9Ixn7XgeS14ZCzlGNsW1DKFO7trc6kMGlGGdeYorTrzKvYblTmWOZOfY1EURpXowWoM7vyA53nPXrg7aEO-_2uHe7qFwJ8fpA="
