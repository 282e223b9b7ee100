import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2):
    v0 = tl.full([16], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=2):
        v3 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v4 = tl.sum(v3, 1)
        v5 = v6 + v4
        v6 = v5
    tl.store(x_2 + tl.arange(0, 16), v6)


SPEC = "17ed11b1:eJylkrtu2zAUQCnnMXTy3KV_UNjJVmTuF6RLFoKmrmQiEinwERudEnQouhR6pAY627LsIIHbbt0Eeu4v5AP6Ey1lx06CtshQLrwUH_fec_Th-Pj1m5OTZx46BckhQujo59Hi04wan7zqHnTez7mJ8YDIRO1eNaHSJARVz5qYaqLqKiZDLiGsvwAnvQhwkODAKCb48qsinGn2FrA4AxlEYmBLH3omrAvP81CRFqMZFdw9yXWWo3wSJIcHWTu9KM9IZGDcedk5T0fjQMgs39_sZuhjKQkPoUAtb-ruakbtVQJSMaWBa3sjDdcshqZUqe31_RKShyuRLGeG9xnX4NuHvX2LhEiw4VJEEQ4I1UK2vvtMkch1gAmlODaRZrhnggCkrYKIaJfZLhpMWCVAGYlc1_a6udQgiRiNbUWJlAx8dDFtkuPO5VRREhHZWo6Z66zIcy9vojRvbZotRpNIED_Ld9Zf8nY7vUUvqoFkq5SlqxEO6zJ2gNUlcmNChi765ca8gd53pDr1NuzWpZA-yBx5lUoIZTz0qoT4vgtQqfos0GiqgCvoeuu545UrjqiCYYNXuRIqpSXzwYXNJiTrzIsN2ruDdnHPenXcXg_chEUQKHDbU9oXjIKd-ESTUsUOb-lohGDnhjuAIXdeKsFxjyjY0rMVUcrE7rWF7kthwj5uDIZOxPTO5USKgbI3VMSJcWscE3VqJ81mfTEe4u7n6drciugPD9l18uWyrtPRlQTfUFezibN8d_vT7bybnwIk2Gexso4xU96UGucxts0v6ghm-d7mdN7aPT9Ps72RoyMkpNn-LXq-cbZcyyo2rorHqtZ-MvSEnj-0ZFsr2Z2U4r-d-E2mvzh50sBM9R3hyEX_tHDwyEJ7uU62cpD-BvbUBH0="
