import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stride0_0": "i32", "stride1_0": "i32", "stride2_0": "i32", "x_0": "*u8"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "maxnreg": 168, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, stride1_0, stride2_0, x_0):
    index0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8) + -64
    v0 = tl.broadcast_to(index0[:, None, None, None].to(tl.uint8), [8, 8, 16, 16])
    v1 = v0 % 48
    tl.store(x_0 + tl.arange(0, 8)[:, None, None, None] * stride0_0 + tl.arange(0, 8)[None, :, None, None] * stride1_0 + tl.arange(0, 16)[None, None, :, None] * stride2_0 + tl.arange(0, 16)[None, None, None, :], v1, (tl.arange(0, 8)[:, None, None, None] < 8) & (tl.arange(0, 16)[None, None, :, None] < 31) & (tl.arange(0, 16)[None, None, None, :] < 8))


SPEC = "4a33a1d4:eJxNkbuO00AUhscghIUo9g1oKCi9SbOiQFQ8wdJsM5p4ju3R2jPWXEiWCiFAonMurLQtG9vJCgT0FJbdJhJPQMUL0G0XxomVUJ1vzvU_Zz6enr54eXb2wEHnIDnECD18cu_5p9I3lDw98T4suUnwkMhUuTctKk1CUFWZkBGXEK4W34GTQQw4SHFgFBO8-aEIZ5q9BixegQxiMaxzCgMTVlPHcdZ_fk6z6WXOOIXReIImn83JzHWPjrL3czJiChUiCBToX9XN4AKnUoSSJHUpIQWilVNEjGugzZvsskgExYOL8cTZ9xijt2XMNEgSewsRYEl4CG1urrSQkI2d3-hxOZRMa-BNnliBaooQspMtbDabZSs5slUe2uNxtcfe3z323VxICnKGnDt3S5USn_HQKVNCqQWUq4gFGhUKuIK-s7O9zh531nOsLiI1KmFkBWlll3jklkpLRkHN1ver1a3b5kC6lflNGq5ZArhLr_eOrqT5MrQG7y6o6oXhu3PVhR8J5kM9p0QT-xt2eB4TaY-zNJzELOQ2qSRKmQRsWx1JYcIIt8UhyLq7er1QkQmC2FIONARvnhB1vsXeAftb_OqLJDW2CLevet52qN4td0I97M0K5RMrwS7ZXLN-r4scHyKr2_8DvUPA3fqvR9i7KgZWD0j7_-tnqNkt1tRVlWX_AFBjPEs="
