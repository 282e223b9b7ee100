import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "stop_1": "i32", "stride0_2": "i32", "x_2": "*bf16", "stride0_3": "i32", "x_3": "*bf16", "x_4": "tensordesc<bf16[32, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(n0_0, n1_0, x_0, stop_1, stride0_2, x_2, stride0_3, x_3, x_4):
    offsets0 = tl.minimum(tl.arange(0, 32), n0_0 - 1)
    offsets1 = (tl.arange(0, 32)) % n1_0
    v0 = tl.load(x_0 + tl.program_id(0) * 576 + offsets0[:, None] * 24 + offsets1[None, :])
    v1 = tl.full([32, 32], 0.0, tl.float32)
    v2 = tl.full([32], 0.0, tl.float32)
    v3 = tl.full([32], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    address2 = x_2 + tl.program_id(0) * 4096 + tl.arange(0, 64)[:, None] * stride0_2 + tl.arange(0, 32)[None, :]
    address3 = x_3 + tl.program_id(0) * 4096 + tl.arange(0, 64)[:, None] * stride0_3 + tl.arange(0, 32)[None, :]
    for i4 in tl.range(0, stop_1, 1, num_stages=4):
        v8 = tl.load(address2)
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        v21 = tl.load(address3)
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
        address2 = address2 + 64 * stride0_2
        address3 = address3 + 64 * stride0_3
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    x_4.store([0, tl.program_id(0) * 32], v31)


SPEC = "d6828e9c:eJzllr9v20YUx0nFSR3HiX_ESZw0P9StUyHZbYF20lSgezo0y-FMHqWDySNxR1pqJqmZshQi5QbIVsCkZDs2nAZdugnkWv8HRf4V9x0pklJspEELdOmkE_ne3bv3_X6O9_zx42--e_JkQVW2CWfEVJRv65_-8vNhizpfN43OV1_Unh8wz0JtzB0xdyiHwsVNIuZeE4a3TIIMBxmeoDaLfxWYUZc-JcjeIdww7XYc6WTLa46P2niHCOQQjohX-c3CLqcdRJlwOWI229aptfwGm5CBDNMTLaQTZnNrfCy0FtE9WKVFmTseVFT19Pu5Qf_li9C0se4HShBuGfUvg2q1_1apjtqcui5hccRtk9TCLSxIZEExYqAoSog7MDg7OzuQ5bUwa9bmi2F9PrK5TnigqCPhYI2ypjpysK7DQIlEixquMhSECVJXs9-aGkEnuKuMSAfWdEWwvj6CDVGdwFC-JI4YnFYainLCPeZSi6BJZFI8mMTHR234QbZhCOKKeN9jcr9Ej4day6YaiUMduzgSFvQoMjFvkvjAY9ikTQZBIyyEZ8EsJ26L216zhWRyk_B4OJkm5HZbxBHRm6QWaSa2nHRcD9scO8eabTkehCELi-04TFv9LGQ1VNsdCg3DeuvJHt3cCFn93Ud7HVR7OdzyDIPwVInTuW6c1Zkk43H_xb5mg8qYuX6gBqHhbG5IrXrRDjY9slf7rNadialkMf57Qi6dC6mnIXuGzQfBvWKR4OM8MLifjwZq5dJPEQe9yUCpgJAudqkWH4IxBRVSm_i4lAbEjY_Kv8SZ_mc7SSnTNBdvTNt2kMfAgiYysObafPy7TkVmb6xpyPJMl6KsafHIMHHq2ROJGBIO0SgI-5TERzJJEmZSzYpHGuacEr3SG8rFUT0XopIK4Q92g7lAjvrB5bIHV4oefJSP_lRWc3rmJ_Q0JD2fXEiPHG4qGUS7AFEjpWgXKFJKjMYlRuN_j9Ef3WrBUXXC0e7pMiz-9yAlHwTSvmMLOKh2yAUs2QzJjRf9Tj6Urgsx-vEgK6yGNnK9qjk4G7PgVJW4qCtjZwS2tGBGP7iaH3MNf7436bCqSNPrNiCxkAveCJSrvVfgMQ88hl0oGmIOORyhGoGyOn5wLbeBv_DsYJsQB8HZK2JQlQp1qHngLUsmjSCaWp7lB4uFha5c6x073HZwE6ZGDDMZ-Ip0HMz0dBo_uJ5XovqLvWxSSa_wtlwOKPjBjbLUhetdeBdC_oYfLBXP_Rvd2ZTlsoDFqYyVYifLaUJKlWP-4AerpelXulMNEHI7N4u0pfc2YA9M6wdrxVSrN9O1M3Bu_U_Bmf4CJf8FNZvnqNk8R83kcxNLZGbdeLt048qUG0un3ClPysu3U301LMBy6yVvS719qJ9JHcYFcHeLvMH6rTszxCXd_uDu4to7lTwoK7lfVjLU6Q5s0w8elnXcezBVx6PieuM_nK3jNWimcerA10V-jDjp-4_eKmtSiJYt3CT3ZJJ5Up1cg6r5NUidvgZN2_Afu6_aKMzXyG8_4LxZ_-gyd3LqHpkEywWQLEjpgbafz2o7ryRZQpIM5IHRUKER437_LwT8mzA="
