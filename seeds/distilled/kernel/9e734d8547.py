import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stride0_0": "i32", "x_0": "*i64", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, x_0, x_1):
    v0 = tl.make_tensor_descriptor(x_0, [8, 6], [stride0_0, 1], [8, 2]).load([0, tl.program_id(1) * 2])
    v1 = v0.to(tl.float32)
    v2 = tl.erf(v1)
    v4, v3 = tl.split(v2)
    v5 = tl.interleave(v3, v4)
    v6 = tl.full([16], 3.0, tl.float32)
    v7 = v5 / v6
    offsets0 = tl.program_id(1) * 16 + tl.arange(0, 16)
    tl.store(x_1 + offsets0, v7)


SPEC = "e7dadc2c:eJyVk7tu1EAUhse5bCKqtIiWhgZ5k4iCGvEEoaEZTcbH9ij2jDUz3l2lSuiQKNYORFDver0bBQUQEq1l17xCngPRhOPsBSIKhFzM0Zlz_b_x64OD5y9evrznkCPQEiJCnj36Ub2b8tRjT7uu-2Ym05j2mU7MxkVrGssCMNW0tbllpipjNpAaguoTSHYYAfUT6qdGKNl8NkwKK46Bqh5oP1L9uvDgMA2qEY94NTM8BG-_zf2yyNXgR8At9e1x9VVIY3Uag7TMYjkaKw-qb36CVWmoYvx0EgpOOTPWVGfOuvP94c-z4fvzKw8M1yKxStNIMS_LST4ST_bz7bXhNblfqjbf2Lrsa2EtyLrQKoKuU8Q4pzkja2TMBmjcODezdvKQycCtVma3Kk3CuJCBUybM89AghQmFb8nEgDRYaX66ToFyaUtKGGAba_LtTok7CZwv77SXkGA7Qq50Kq2IgS7impVjEd1c9vGgyvcNWFNPUxkKacGrJzxUgkM99phl00QZ1LsHRcR0APVlBKydjrbbkBHOOj4GrV7N5lVd6r6dGM4wuNOMxN7uaEDdD5PD1PdBt3q59api01TV8HzcSp3lTj72k71dlDMjJyfD8xHCzfK1316n9RYmiYTN8_W5P9vON5ZWtnZ6aYAr6VFfaGMbDL9oF9I4cQ-yfHMRuZOvb7S1phiLUkps3lleDU-LHotSGO09djFk4okeLpXlW6vczc58DnwHMMy2rsmDJfFmTpwsie8siZM_iRdKe6Az8g_cf2HO3CXl7H8g13ch30GL_w12WnCdpZJFIpDIv2TG4C9i6isbapUGIW1lDEDXk8ULmZoQgUZofeQqTlL00ZiZo3rcBlSnCL27hH4rnNvMm90iH_4CWc7Ksg=="
