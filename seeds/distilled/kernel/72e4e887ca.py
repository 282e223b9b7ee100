import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "start_1": "i32", "x_2": "*bf16", "stride0_3": "i32", "x_3": "*fp8e5", "x_4": "*fp16"}
ATTRS = {"start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 32, "kpack": 2}


@triton.jit
def kernel(stop_0, start_1, x_2, stride0_3, x_3, x_4):
    descriptor0 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 49152, [512, 96], [96, 1], [128, 32])
    descriptor1 = tl.make_tensor_descriptor(x_3, [96, 32], [stride0_3, 1], [32, 32])
    address2 = x_4 + tl.program_id(0) * 32768
    for i0 in range(tl.program_id(0), stop_0, tl.num_programs(0)):
        v1 = tl.full([128, 32], 0.0, tl.float32)
        v8 = v1
        for i2 in range(start_1, 3, 1):
            v4 = descriptor0.load([i0 * 128, i2 * 32])
            v5 = descriptor1.load([i2 * 32, 0])
            v6 = v5.to(tl.bfloat16)
            v7 = tl.dot(v4, v6, v8)
            v8 = v7
        v9 = v8.to(tl.float16)
        tl.make_tensor_descriptor(address2, [128, 256], [256, 1], [128, 32]).store([0, tl.program_id(2) * 32 + i0 * 64], v9)


SPEC = "72354428:eJy9lMuO2zYUhinPJJkUfYNe4AcIAl8mRdFVF0WfIN1kw6ElyiZGEgWSGhtZ2d21i1aSPQN0bcuei4NJBwGK7gRpG_cRAvRJ3EPJ1yRddVB7wQNJPDz_95_Dn54___6HFy8-MdApFR51EPr877vvzm86zP-mbffqjWe1X668wMVdInx5dK1DqUibyvRSx6YiMn1NPdJyKLZ9bAeScS__XRKPKfaSYn5Ghe3wbpZYtBW003mXnFGJfSowDSpvXKIE62HmSSWwx71Ti7nV5NQn5mnljjiwEdtOIDvYoh4XbvpKmh1qBXBYh3kqvem2fWwG2OUWTd8UWQKXeoooqKJ8-oftQzG4w134C7_DTGwSqWQ6rBiVxezJMIwuxjYXYfhzIojXpkN0aFxDfZJJBanyuQg8xVwKurmfXwaePpla2S6LO4dzHwee4I6DbWIqLtI_LSZLBcQ0sRs4iuFWYNtUZDPbIQqSZ7caK5Y-NRlxAFc215s0S4eZbjaY6jNxbTSVJnGIOMzHrNmIhlGMYh2Fo4tLk4Nq4qkoNuKJ7Tcb8dt-NRwkZ8QJ6Lj2tNYPC31RfLR9Hxm_rsUeGHAI8DKza7ACngVwULYDIHu1BUCE2iGwQ4b62R6n_4POzCRCMGqhwayoDNfXnNCKUxxXSk7xwVb76OLWotIUzIc6sMOJFcWH8aRl178q0L1DX8y4bhipsllXsKKUBGqntUmLSFqEjbRYmqhYjo3EhUaX5wghSDEhPYiXyyUyrnT_d4BqLd2E9XQmocGZ1zZmPrEsCFAiO8xWaCqpJ2ndKNeakRTC0Iz2tBMyXlTQCYgVDBTEJ_o19eX5IkX6d7s2YPV1frt1pNiRzbuwYG7bkiqZTc0OZybNJhZRJJEu2JEAvDbNtH4tNV8jzuYOJbpQrKWhMZQ9eUkFH4x7uPHbtDSuQPgXMvooK7PleZqGH6H9IE5s_2v6LK5q2l_-G-10j3S5HKMtabQFvURb0Og-QJ9UN5ira8wfhZy9Dznfh7ydlnvA_eNVeUgNN9etXi1aHWxorm0o2S4-3Xdhoi-9KH64avRqNXrQ1zeDxeHpo-10DA8fHgxuYCYDmEmiQE8_jB6ttz_WH5ZzEh0NLgUPPF1mCple79gMN4CgYfT4HfrsA3PzD0bJKA1ezdAIfP22MHa0XBr3PUBv-wsDbayFeGXuaNH_7yNk6TPf83RzS-X7nurJOd5MjoYKk4NQXiYpPAvDfwB8YFOS"
