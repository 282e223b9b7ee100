import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*u32", "x_1": "*i1", "n1_2": "i32", "x_2": "*u64", "start_3": "i32", "stop_3": "i32", "x_4": "tensordesc<fp32[64, 16]>", "x_5": "*fp8e5", "stride0_6": "i64", "x_6": "*fp8e5", "n0_7": "i32", "x_7": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 2, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0, x_1, n1_2, x_2, start_3, stop_3, x_4, x_5, stride0_6, x_6, n0_7, x_7):
    v0 = x_0 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :] * 1
    index0 = tl.program_id(0) * 16 + tl.arange(0, 16) + 1
    v1 = tl.broadcast_to(index0[None, :], [64, 16])
    v2 = v0 + (v1 & 127)
    v3 = tl.load(x_1 + 1 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :])
    v4 = tl.load(v2, v3, 1)
    offsets1 = (tl.arange(0, 16)) % n1_2
    v5 = tl.load(x_2 + tl.arange(0, 64)[:, None] * 16 + offsets1[None, :])
    v6 = v4 + v5
    v19 = v6
    for i7 in tl.range(start_3, stop_3, 1, num_stages=2):
        v9 = x_4.load([0, i7 * 16])
        v16 = v9
        address2 = x_5
        for i10 in range(0, 1, 1):
            v12 = tl.make_tensor_descriptor(address2, [96, 64], [64, 1], [32, 64]).load([i7 * 32, 0])
            v13 = tl.permute(v12, (1, 0))
            v14 = tl.make_tensor_descriptor(x_6 + i10 * 1536, [96, 16], [stride0_6, 1], [32, 16]).load([i7 * 32, 0])
            v15 = tl.dot(v13, v14, v16)
            v16 = v15
            address2 = address2 + 6144
        v17 = tl.where((v16 > -1.0) & (v16 < 4.611686018427388e+18), v16, 0.0).to(tl.uint64)
        v18 = v19 + v17
        v19 = v18
    tl.make_tensor_descriptor(x_7, [n0_7, 16], [16, 1], [64, 16]).store([0, 0], v19)


SPEC = "0a8cb82e:eJzNVrtu3EYUHUqy_LZlu0iCBIHqpNmVZTlIJSBAvsBp3ExG5HB3IJJDzJDetRvJslMkRbDkygKcLlnu0noYcow06TbDWkC-wHXK_IFzZ_lYvSw7ggOkIjkP3jvnnHvufH_nztff3L17wUDLVHjUQeijR1_99GS7yfwvG3a7Xq_Vftj0Qhe3iPDluS39KgPSoHL4gnpkyaHY9rEdSsY99askHgvYA4r5PSpsh7dU36JLYWO40yL3qMQ-FZiGE7-5JBCsjZknA4E97i1bzJ3tL_vEXB6-JA5sxLYTyia2qMeFO3wuzSa1QgjWZF4w7BqGsff4r27n6UbqcxihIopRnHwW3pyLF2c6j7cCQTzpc0ktlVgkIKn0qcmI03eIaFC1GXrEYQ0Pph_22rj2dLAU2jYVPfjBXoJUuTzLhsPORp95Fm1HsRH3WB7gu4S0mTQG3LYlDYytpfvYF7whiJulgvqUBDCpU4UAq52NYl0UT1Q5xshY22YSmxwwIF6gEpfI5RVYnDicWFE8Gf_C6jrWK_RJ2hIsCKin-i4AK7sIIUgAXl6_fr2poW4Sr1EbVq_1YZ8LiwoIAichJvMaRuoTy4IX1JdNZgfGQFJP0nrxrBl9SEMERkrbECiQEDkFcphFZTyjJ6k_irsrQi9gLsXFuqwaKFarnRY8cH5iqQZmkzOT5iz0pQvkHuEgS4mUoQt7d4Om4GGjiTV0DSpUCWIieEuq5yZ3_RC-sQZLJSMxaALrJYGA2d6UofJAasTeNgBBYYp6Jo3iqbhXEDAx-WhgMUHNIBvo30Eem_kTk8AYE3EGdizM50x8-q-ZQG9lAh3PBHrfTDwLvRzM7AAnz6BKoGbv0aOl8a609KnVoPWkJYh_LENriVfHc-sDaRKIMaN0FQFpc-OqW5jfm0KqSqUoO5e1KRAwXRIQT515OJD33SXu_Pw5ENSzOdT9jXI6mv6xD2XfoF00CWAGJGCm2gLLkUxqhNTzMUAAcDYGZGc8QX2174v72T7Hm3jpcO7j0BPccbBNzICL4e8Wk7ljEdPEbugEDOfHUqntkJFYdrV54sJTwB7Vjt6kvdNhpqtSkwjBqIXW0lFm-GaJFRphNdCJjAcnR4NRN47PjgypE58rIVjf2AXiTcF8SA3n-j0fJ7af29Yr9EHKPdzkMsjGSobT0JtGLuh1ENbMSNHroGjjeHM5vZJrlZJrhZJ1QPRmk9DpLhFJsxIjteNQomNinSTqQQbJAyq4doH5UlCjA-9dQoUPZFkXQkNIwGBYymamgiU6X-nGGOsG8oSxENI4QUPqBOWo_b3yv1bOqpbDhUIOF6ujHaeHS3Hf9r-gt-LZRRDEx6Ug1CFBoNFjPtHo59p4AkzN5nb3BMSB3tB6Tq2ObxcrdSwW6tAh0d6HR7xOnbbrZKWgKuiyEwR1qxRUjhgkUipKaYNKQRcumF0UXy4xXZyNLj0sLN9A4FFH8b9S4Z_39v8P_kf7TI7_9Nvxzw7gn72h1xy6hb1zca9t5mFqeGF_F1mYB44WDnE0ffj21rM43LyuVjXRvXzl4tomc31o_UzS4TZUXwjVRwI4xmonurqRmETClmtVY5lZ1d0G0Izi61UzOncNRqPrGy_2MQx1L2gnurHPaCtesxOvDH_-8T4oXHnPV4VDhWTpqEUhHaQKWnwN3y7JWcmKFn_7QIs_-3eW_2JUPp1_ACpicvY="
