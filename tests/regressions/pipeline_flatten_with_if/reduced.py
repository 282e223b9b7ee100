import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "never_2": "i32", "stride0_3": "i32", "x_3": "*fp64", "x_4": "*fp64", "n0_5": "i32", "stride0_5": "i64", "n1_5": "i32", "x_5": "*fp64", "x_6": "tensordesc<fp16[64, 32]>"}
ATTRS = {"never_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "maxnreg": 168, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(stop_0, stop_1, never_2, stride0_3, x_3, x_4, n0_5, stride0_5, n1_5, x_5, x_6):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True, disable_licm=True):
        v1 = tl.full([64, 32], -1.0, tl.float32)
        v12 = v1
        address0 = x_3 + tl.program_id(1) * 8449 + 25347
        descriptor2 = tl.make_tensor_descriptor(x_4 + i0 * 6144, [64, 96], [96, 1], [64, 32])
        for i2 in tl.range(1, stop_1, 1, warp_specialize=True):
            if never_2 > 0:
                tl.assume(stride0_3 > 0)
                tl.assume(tl.program_id(0) >= 0)
                offsets1 = i0 * 64 + tl.arange(0, 64)
                v4 = tl.load(address0 + offsets1[:, None] * stride0_3 + tl.arange(0, 32)[None, :])
                v5 = tl.sqrt(tl.abs(v4))
                v7 = v5
            else:
                v6 = descriptor2.load([0, tl.program_id(1) * 32])
                v7 = v6
            offsets3 = ((tl.program_id(1) * 32 + tl.arange(0, 32)) % n0_5).to(tl.int64)
            offsets4 = (tl.arange(0, 32)).to(tl.int64)
            v8 = tl.load(x_5 + i0 * 2728 + i2 * 10912 + offsets3[:, None] * stride0_5 + offsets4[None, :], offsets4[None, :] < n1_5, 3.0, cache_modifier=".ca")
            v9 = v12.to(tl.float64)
            v10 = tl.dot(v7, v8, v9, out_dtype=tl.float64)
            v11 = v10.to(tl.float32)
            v12 = v11
            address0 = address0 + 25347
        v13 = v12.to(tl.float16)
        x_6.store([0, tl.program_id(1) * 32 + i0 * 96], v13)


SPEC = "e80a7dd5:eJydlUFv2zYUx6nGbdM0PW-HYUk6YIcBK-w4Ddadcton6ICiF4WRKFuoLGqkFAcFBjjdgGHDBkhyYmC3bZEtJ0uRbrfdDPI67yP0q2SPsiVbSdoGPfmZpB7f-__eH_zx8eOvvn76dElDzwhziYPQJx9_sXaYGoGJv3xU_eHYDVp6GzOPV05UyH3cILwyVLHhYz5KW3jPZaTx7_AVcfGOQ3TL062A29SVf3Hs2r79nOh0lzDLoW3RN8lO0JBdbUEb3_-2G0a9I4uyMPypz7DbIF1U0U48wrjNfeL68pQFrm-3CNxLPTkM3Kbt-sQUc7Xc-Nuh1NMDl1HH0S1s-JSN_jFtjh24UMeGobcCx7f1ncCyCBOp5WAfkssz1ZbOPWLY2IEixan6SHXg2EZL7g_UnXr1YMAN7GBWkUd2fT3qRjGKVRQe9IYGdaEI149iLU4sr74eb62G-_1d7AQk-bz2oNoJs_6ieLnYj7Rfpr1q0KvPbIgDyC9eznrFzBdzrRNPXEOI0XsKIS4KIUtCiNTAjNnERFNFahcVieMbE0XihaLLw94fthXFt9XC5oaS5bu-S2AK5mqfJU6zLX09z4yyzHE3jHuJQ7EZxZVZotfoftpmdlZ6H3oltWQHc5KFdZT9bExWWjB2_BAhtIUSvAfh-fk5Oj9Ww9gE1aujIqyN-pSZhMVIS7mHDdttaKmHTVMFfd60LR8NOHE5qWmT3yosK04oJXtqVHk81tBqygGoSXi8praJB7eP1zSExsbCWU5wel6czZBm38jTNvzo1LI4ge2ZTgOjSW2DiMTEPh56lIOndkkfdGoQeRy4AK3hElOm1NVV3zIXVqaY86AFqc_8JqNBo6mrjA2AP5jmThhtc_HSoC0vgP96C_NnIlGboxfHk8Kqej3nspZxOdrT678OJlOUUfkPaT8vi6IyIUajsJfwbxgY42YBLqp0OmF0U3n-DNo1mO3BhOoTvrfm-X6kOmlS7osLoLUJ5BnvjVEOeRUwTyFrgPlqyJfYomuy3douyG4XZAHrhwi9k6socy3R7PMWuHOKMudXGEOcOgSrMnXVGDqCopPnhNF9ILBRIjDeRmKSSyrxo1u5bxanuq4qXT-9ICe6JGfJN3OSopKkizNJtTf75rraPlkptF2Z13ZpOP7st4vqyre7Rr7BNfM6i5llxGXJc8uId1imT8wGqSZthr0srCXKOlcZ6eiBgRPLdhzRp36TsN_r3yduVX-Ym-pJZqrCbMX6CqxvbiRurbyU-e9hmf5JJ6cvM-sZmIP17syst9BRL5FJYXWpWO3eXryz_ye8CwG8C9gHLTvFt3dn79XS_hCEcBXSERj4bn7knjpS21RHlktHeq_m7A1PBiNhdO81-iB3tczHUJZcrU3m7gDmbjsbuwNwsnalkdH7G3msdYpxg3g6cAcwcKg8MaZKMJ2YS2Miy85UhtycQ1LbBEPKSQopu9mt2W0g1igMw_8BGf0fBQ=="
