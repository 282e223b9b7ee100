import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "constexpr", "n1_0": "constexpr", "x_0": "*bf16", "x_1": "*i32"}
CONSTEXPRS = {"n0_0": 1, "n1_0": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 32}


@triton.jit(noinline=True)
def function0(n0_0, n1_0, x_0):
    v0 = tl.load(x_0 + tl.program_id(0) * 33 + tl.arange(0, 1)[:, None] * -17 + tl.arange(0, 2)[None, :], (tl.arange(0, 1)[:, None] < n0_0) & (tl.arange(0, 2)[None, :] < n1_0), 3.0)
    v1 = tl.reshape(v0, [2])
    v3, v2 = tl.split(v1)
    v4 = v2.to(tl.float8e4nv, fp_downcast_rounding="rtne")
    return v2, v4


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1):
    v5, v6 = function0(n0_0, n1_0, x_0)
    v7 = tl.where((v5 > -2147483648.0) & (v5 < 2147483648.0), v5, 0.0).to(tl.int32)
    tl.atomic_and(x_1, v7, sem="acquire", scope="sys")


SPEC = "bea96f56:eJylkr1u1EAUhcebBCQqSkqgotwlgBAPwBNAQzOata_t0dozZu44u6HKQgUFsr0hEiWKvc6vAigSDYVl17wCD0DDIyzj_QEUQYGQizke3ztzfc738tGjh4-fPLlikQEoAQEhj299fvXm2OfRA88d9W7f7b4-FHFIh0xFuH7UStTMA9w4aLWtGVbvQbB-ANSNqBsjl6L5gExwzZ8BlVug3EAO68KBfuxVJ0O2BUgjUBRi6zxkWvER5QK1okKKgcPD68UgYvag-sgC00jdIEafOiCkCqtTtH1wYnOZz4WujodeRO2YhtKB6nx-ShyC0EybKRa7n9zIDEN9GZpHRT63qc1QYzVZs6wv384myWQvt81VWbaR5X23dy_JLmWlG92HO2IrSZ6XNlOKg2MdCMlFwAU0O-kk2d3LA8mcNCOLrszqJF_JzXKouNYg6kLJALp5nyEUoXEBJ4SQnI2MmM1mh60vPhNel_yUPauQygGVEatE4wAXnlVGzHGMuFqgz11NpggCoWct1u6sMGEoTUoYmTs1ZpZpNY46gNl3y3yECCc3CDlTsdA8BLqsa35uLKvrk6FZqHRdBI31QSxaf8Gpp7YvuQ117jDNCgyNUUXAlAf1YSxYwD1hikqGaHzH-kz7SsaeT9tmD1Q9XR6TKznEugDHM56EDAdz2ZvLU1uGUWyqaPtW5_Nkc5cHQV1I7YN6t_kiF13a3Z2iCYopq9nnm7dz0bu4tT-i3bfTfuy6oOah2PVi5KapqmSvVIA-iyDNrEVmaScl4xK3DXjbYbWT7BUYBVxnWWdFwtpSpNb4BMGWwqEuV6gbU5y3HKXZ-i9Y0s74wPy_aBPLlRawk2Sd9VXh5aydMUk3dkzzEdMyNCwy4STp5a_k2gqcZgFO9QdoFngkf4XjAgzJCoVkCQL5dxD-M_4L0e4jhCWzn8ZcQYG2jGAft3FsYuutYmstsprfUkt-AOp2DNk="
