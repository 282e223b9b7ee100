import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e5", "x_2": "*fp8e5", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v8 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [64, 256], [256, 1], [64, 64])
    for i1 in tl.range(0, stop_0, 1, num_stages=2, warp_specialize=True):
        v3 = tl.load(x_1 + i1 * 2)
        v4 = tl.broadcast_to(v3, [64, 64])
        v5 = tl.trans(v4, (1, 0))
        v6 = descriptor0.load([0, i1 * 64])
        v7 = tl.dot(v5, v6, v8)
        v8 = v7
    tl.make_tensor_descriptor(x_3, [64, 64], [64, 1], [64, 64]).store([0, 0], v8)


SPEC = "688183d2:eJytk71u3EYQgMnz2RZcpQqQACnSpQpOUgwEqa7KEziNm8XeckguTO4Su0tLViW5C5AA_LEPSH3Ho86RcY4RIHBHkLVewS-Qh4hnj_cjK0UCJGSxQ3Bnf75v5sdHj77_4fHjB67zBJSAyHH-_OLLr15estSj3x2ORj8tRRqTE6oSPXxlQ21oALq5tDEzVDd1TE-FgqB5A4JOIiB-QvxUcym63zQV3PAzIPIpKD-SJ23lwSQNmhmLWLPULATvG5v7dpOrwI-AGeKbs-Z3LrRRaQzCUIPLkVh60PzhJ7gqCWWMr0pCzgij2uimdF3XKbNyeskkJlJh8sIp5n5yfFSMx9lF9ZRGKcxGX4_Os-nMlyovDna_c-fnSlERQOkM3VcJKM21wY3b1yoVhsdg761Me7X_hOTml0y6y1SEXBjw2hugBm8jKROSCiWjiPiUGamadx7XNEIchDJG4jQynExS3wfV1n5EDe7crixzohNgnEaIsLuySZZRxFnc1owqxcFzLhZ2czJ6sdCMRlQNuxk_PsrLonALG2XFYHfLl9N5JKmXF3eKyk--hYdZ9t75rD5RfL1lhWeE4_mEaqhiNKZfOPjM6SlGf-FTSeWBymqdUMZFMKgT6nkYOJUOuW9wsIycGk4tOo0TjeIe6KyytNarDVZbZJtJ3WrPcD25uzrBgUjf12B0u2Ch5AzauUcNrXSM2Cq8ZQDtMhUIJhDIu8bisKfeUWlrqjVWjm5XJlQyDUJizQQI-DWTcZKiJRJT_aSdW2XNxeyUHP6y6B30aA7afreua5psupwoBGcLLS-GG3i2bO6cYzHVWC8xLpkXd2_8Gj7veRWuU-tnQopncWWwxjRmrPCiTPEEi4H0Ru7tM9HJ5_ZGodSmvSXH3YsZ78S4S9teIZbvqNmFh83Wk3vb00KD0HDo9uPIveWtGF_bI_c6CozdvT_nH_21_9Jft5XW7aRdRUDtOYm9mDPDU8_PQEkr5-hjOddjZ6untXpmnkQx93eFXt69N3i-5HGisH00NL9in6XYZ9RggZ1n-f3pmxsGsIEUZPnBe-fTv3HveuDlthFK5P1_4x7vYI83qMv_TNqze21If8zV4jze4lwDu_7E6fqENc3sA9jhqgA="
