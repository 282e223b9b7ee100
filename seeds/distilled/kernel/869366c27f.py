import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i8", "n0_1": "i32", "n1_1": "i32", "x_1": "*i32"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "n0_1": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, x_0, n0_1, n1_1, x_1):
    index0 = (tl.program_id(0) * 64 + tl.arange(0, 64)) // 8
    v0 = tl.broadcast_to(index0[:, None].to(tl.int8), [64, 256])
    v1 = v0 % 8
    offsets1 = tl.program_id(0) * 256 + tl.arange(0, 256)
    v2 = tl.load(x_0 + offsets1[:, None] * stride0_0 + tl.arange(0, 16)[None, :])
    index2 = (tl.arange(0, 64)) // 2 + -64
    v3 = tl.broadcast_to(index2[:, None], [64, 16])
    v4 = tl.dot(v1, v2, v3, out_dtype=tl.int32)
    tl.store(x_1 + 1 + tl.program_id(0) * 2304 + tl.arange(0, 64)[:, None] * 48 + tl.arange(0, 16)[None, :] * 3, v4, (tl.arange(0, 64)[:, None] < n0_1) & (tl.arange(0, 16)[None, :] < n1_1))


SPEC = "2b96c437:eJyVk81u1DAUhZ2ZIpWuRjwA6iNkYAOsyoYnKJtuIk9yk1hN7Mh2OlNWUIQQu0yGVmJL8zNTQIU3iJz1CHbs-go8QnHmJ61KF2XlY_v4-uZ8zofd3Rcv9_a2DLQPnEKA0PPff7aOSzt28LOn5vsZjUNriHkkts8aKST2QNybNtqWWFRliEeUg1d9B4oHAVhuZLmxIIzWPwSmRJJXYLED4G7Ahip3YBB71aRjGHP4OUlOTnJCHRiNU5R-Jk_SnbmBkncZHhGBCua6AiQ6GxxaEWcex2FdcogAS7FZ-IRKcNTr5KQImWMNDsep0ZYYo6MyIBI4DjanzLU4ph7U2psFDDvjtLNwamMvuUAPyyEnUgJVOWcBmCgPdb9iorcR0q1oiS4vZ803-LqOWbWyX-WMO8BTZJQiwjahnlFG2HG0QLnwiStRIYAK6BvL0TRynSCXqISRvlGKdN5BvVJIThwQaa_ZhkhfiNA5j6kkIVgrZ90urNz116EerGVKQk1jusqksH1GbFCZgyWeRkxoCAeQB5jrEGYxxQHxqPaVWIg4BKHOpc9Z7PlWc94DrtbpZpwNhfpmszCK9dwKsdhXWbNZHc2WbZiW-bEQNtbVe_UpefzodGSZn4pB7LrAdcrzbaTaHmpVVUmLvJs2_nSnd4P4r-oacrVG3rmG_NRhcpxurM9PjE73zRds23EYB1jqaLRHJ8k4JOONC7S9JlwvCWcDLGBFuWV8eZ1x74ox-odx9wZj43bGRsvYvCJsdleE5_fvwljdibH-q_S9S8DqvwBPha9BBVrl4Hg6mYbwQvYX8lb0bzNqWv01dXNBPaP9q6X2IfTXD6GZzx8Y9bLTutbPIPkLC2T0ew=="
