import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.load(x_0 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v4 = tl.full([16, 16], 0.0, tl.float16)
        v5 = tl.dot(v3, v4)
        v6 = v5
    tl.make_tensor_descriptor(x_1, [128, 16], [16, 1], [128, 16]).atomic_add([0, 0], v6)


SPEC = "5d182027:eJytk79vEzEUx339JcTUjZH_AKWNhAR_AH9BWbpYju_dxarPPtm-JmJKJ8SAdLmDSIwouVxbUoWysZ2cFVbG_itgJ20TCRiQ8OL37tl-732-794cHb14eXz8MEAnoARwhD7ulT_e1zQLyfNnrdcXIktwj6hU71x6UxsSg27OvU0N0U2dkL5QEDefQZAOBxylOMo0k2JxrYlghr0CLE9BRVz2bBVCJ4ubMggCVObl6JxK4Z4UZligYhKl7cPi22A_P6tOCc9g3HrSGuSjcSTVsNhbx4fobaWIiKFEW8HU3TeM2ssUlGbagDD2SmXCsAR8ucrY2dqFdNOTqd3s6guXMsWZUJJzHBFqpGq-hkwT7mrHhFKcZNww3MmiCJStI06My2fnHhDWKVBGuOt3MfOXPAzOaGJrSpRiEKLBsCyKoBiz9mFebK37KUcTLkk4LLb9t4OnSwY36HHdU2yZoHIVQbupEgdSv0NuTUjfWT_duvBwu45Gq7k3D5pKqhBUgYJap4QyEQd1SsLQGajSXRYZNNUgNBwEq70VVEtWqIa-R6h9DbU2ioWgi30fhXSVen7H7_akna-BLo_bWc9tWEaRBhee0q5kFOwkJIZUOnE0K05UDPYiE45XLCC0tRS4QzTcw7I10TpL3Gtz01Uyi7uYCQOx4z7teiu0EyV72l5RmaSZ83FC9Imd-GBzNu7j1ofpSqgl0-8PkF0lXyyaJt-cvJ1b6vu_DV4oXXh3LVSxvXP2yc1B5uaAGFfbIB_ujq5dz1Sx1I0LVhBmFPLh3g16NDlhIhw76r65rtTG3gm6WClZ3glZ_lXH_ypf-Qf1Fv-i3nkqtfujT-FWwBkH4ovCvgnkoR9sQG8fOuiL-ztL7vkvS3D1mQ=="
