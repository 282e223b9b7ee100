import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "x_1": "*i32", "n0_2": "i32", "x_2": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stride0_1, x_1, n0_2, x_2):
    i0 = 0
    address1 = x_2 + tl.program_id(0) * 15
    while i0 < stop_0:
        offsets0 = tl.program_id(0) * 64 + tl.arange(0, 64)
        v1 = tl.load(x_1 + i0 * 256 + offsets0 * stride0_1)
        v2 = tl.histogram(v1 & 15, 16)
        tl.store(address1 + tl.arange(0, 16), v2, tl.arange(0, 16) < n0_2)
        i0 += 1
        address1 = address1 + 30


SPEC = "8a57ff07:eJydkb1u2zAQxyln65I-QdtHUBJ0aKdMfYJ08ULQ0kkiLJECSUVGpyTokk2yUwOdo484SJC26FwI1FoPfYHsnfoILmU7afqFFJ14dzze8f__He_tvXjZ7z-w0BAEgxCh15--7bw5D2j83PdGz57axzOWRDglIpbWeRdKRXyQzTtgZBAC9mLsJZJypt9LwqiirwDzfRBeyFNdujBI_OYiJfsgcQwCQ9J8jIgSdIQpk0pgxtnQpVHzgYTmBfbCRAbYBcZF1FxKJwA3MVsCylQz6VnW_MvXSZZPyzSgIWTZUSEVjzfOEtZ1gKsPq66A7ZNKOiQkYqM9pTvb-SQfo3EXZZNpEXLi5mNrmee72TV6XKeCKgVMl4KHYKPlsVMMiIQyMmrkyS5CqCAjE6HFYjHrFAaE-XZTcuGCyFEtY-JQ5vfqmLiuCVApA-opVElgEmyrNMYJhWoYmUVK5p8PaqOfuiDznrmD2IxGaG6hK5EwRSPA6872trDuby9Sc2DueRKU1D_EV07AqQO6cIkixnuztzQe-KBnCSMh9ZlpqjnDnbC2dogQtKsQKZMIpL5SgeCJH-BunA9CV-vBheCp1JcOj-LE5DgicqiLJZSj2epXNt668by39Px0hLfeVoPE80B0-XwD6dWf2rZpsuksoAaVL0iUj3srFg9z67DqZpuVB9nUuMIFZHnvGj25IdSuCK3Q_EYJ3VJa_ETJ-pWS9a-UNm8hWWtImwg9uheR_gui9v8QtfcjOpOBsTo0UQmubxzqfPwzsYLZePsG1qZew9q-C6vf3kGVZd8BKNXZJA=="
