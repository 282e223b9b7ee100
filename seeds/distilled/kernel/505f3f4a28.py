import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*u8", "x_1": "*u8", "n0_2": "i32", "x_2": "*u8"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "kpack": 2}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2):
    v0 = tl.load(x_0 + tl.arange(0, 256), cache_modifier=".cg")
    index0 = (tl.program_id(0) * 256 + tl.arange(0, 256)) // 32 + -256
    v1 = index0.to(tl.uint8)
    v2 = v1 ^ 1
    v3 = v2 % 16
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 256), 256), 256)
    v4 = tl.load(x_1 + tl.program_id(1) * 768 + offsets1 * 3)
    index2 = tl.arange(0, 256) + 1
    v5 = index2.to(tl.uint8)
    v6 = v5 + 64
    v7 = v4 + v6
    v8 = tl.maximum(v3, v7)
    v9 = v8 & v8
    v10 = v0 + v9
    offsets3 = tl.program_id(1) * 256 + (tl.arange(0, 256) * -1 & 255)
    tl.store(x_2 + 4 + offsets3, v10, offsets3 < n0_2)


SPEC = "bcaf8114:eJytkz9v00AYxs9N-nfqgFiQEJ8ApYUBEAMsfIKydDld4tf2KfaddXduUhZCJQaY4hQqITHROG5LqwJiRbLsOQNfoJ-A7xDOTeymaguq1Mnn9x7f8_r9Pfdube3Fy_X1JQM1QTBwEXr65_XzjwcO9Z_YVvvxw9X3-yzwcIsIX1YP8qVUxAZpfANG6i5gy8dWICln2XdJGFX0FWC-AcJyeSuNTKgHdnLYIhsgsQ8CQ5D89IgStI0pk0pgxlnTpF4SNX3SaM78IK7-EFtuIB1sAuPCS45kwwEz0GYOZSrZNirG8Nft7e7nnb7LiRn2UO9L8CgcGqh7gu7ELUGVApZGgruwkkSebkduI4T6pK0Xo9FoP2_QIcyuJREXJogQxVLbU2YbsU9MM19E0qGWQgMJTEJNvyoiFIqhrc9WMneLdf_UBBnmm-CfehyLgCnqAZ7osrIwEaeHLf3A3LIkKJkOGg6nDUj7JlEkkp7-_cglwoZ0P2DEpTYDM4uJlIGnvz1WjuCB7ejZKbBBpIN8ImCmfcFbMj1qcM8P9Dv2iGym_Xxz937DfrPbxrVPg3pgWSD0qIaGkY690ixJujsRZSa0w55RzvGtnhWVaDBu8_cIHdQ3sS-4LYiXxQJ8IEreK9w73Z2vbS6wSxUI4oa9meKg0NiKJ1Vjj1tY6KFDpvUDj5u4vhn2KqV0ppQul9L86Ank6j8g9-tEwvVAVwrQ6BqgKwXoYeUi6vQmUWdXoc6uRp3knFemOS-iSznPXsHZmKKcFpSNacp6ZGeU50p0syW6Z-co72p92JsvdL3qXEdXY0-beoEX9hbKncp851TPtH6xrC4sdMpTlsoqWsyrGgUX0A2XTtDdIg7ZOA6oiIJWF2FAU2FAV9765XEYqufDUD0LQ-VGbv1ewCY0z4fCzF0vhCL9__3fk46G7uYBmqxGEZg21Pp5PC4Ny1af1fDqh4FsEG2ofyzdpQ9WdYJWpxNUuZWNu8ryBHX_AjYBut4="
