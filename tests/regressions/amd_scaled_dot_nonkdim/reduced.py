import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0):
    v0 = tl.full([128, 128], 0.0, tl.bfloat16)
    v1 = tl.full([64, 16], 0, tl.uint8)
    v2 = tl.full([16, 4], 0, tl.uint8)
    v3 = tl.dot_scaled(v0, None, "bf16", v1, v2, "e2m1", None)
    tl.store(x_0 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v3)


SPEC = "61279573:eJxdUstuEzEU9bRdIFb5ABZ8AUrKQ8AGVnxB2XRjOTPXYysz9sjXbiJW6bK7dKIisYRkkia0akF8wGiyYVF-gV8pN-lDwMpHPuf6XJ97j_b23r3f338YsR44Axljb34Wz06WShevUzl49bx9tDAh533hCtxZriF6kQLWl2BENwMuCy4DamtW31AY7fUH4PYAnMxsv6kS6Ia0PuuLA0BegOMQ6h-58E4PuDboHTfW9BKdP_4uMqrgMguoeALGurw-x1hBEshFaePrcRRFbDw6-XgaW6oVxh-XrJx2ZedFeTW8Go4OqwORBZi0n7SHo79VUfklvCzftu4Un__jtzZ8a-cffplYzzEWGSTH5XY5lcXTXfJpjVm0dUQ_K7y6Gk4yhZsOJo4A7OadSwK8EHEPuYidRWwWpLl5qFm4O7g6u4dc-K2vIo5DHjLhgQqkQM8pJtVQHxV662B0vP2bPZr3nfYezKrKKWQcM8amYkDg-vp6sY5dCZO263vYqSvrEnAli-ZITWmTRvNCJAkBVqHS0rMZgkHoRDdnOyI_4Tybw4CMPK6_PKdJ6QSwbK1ZKDbGFy4Yr3Pgt8Lm_uJW3Zz16eBWSgSiZ7GyOoZmmggvKD8yqzLhUkolGJHp1EDSzAViyKn2witnQ6poTTyk4JrZegdIcYoqSElDac5jmxeB7igq7DXTzZIcTga8_WnWJQ24zcx-PWCrG7vVqq5Hoz9XkUwW"
