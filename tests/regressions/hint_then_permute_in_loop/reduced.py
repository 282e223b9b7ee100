import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*u64"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1):
    index0 = (tl.program_id(0) * 128 + tl.arange(0, 128)) // 32 + -128
    v0 = index0[:, None].to(tl.uint64)
    v1 = tl.full([128, 1], 0, tl.uint64)
    v2 = tl.full([128, 1, 1], 0.0, tl.float32)
    v13, v14 = v1, v2
    for i3 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=1):
        v11 = v0
        for i6 in tl.range(0, 2 + i3, 1, num_stages=2):
            index1 = tl.program_id(0) * 1 + tl.arange(0, 1) + -1
            v8 = tl.broadcast_to(index1[:, None].to(tl.uint64), [1, 128])
            v9 = tl.multiple_of(v8 * 2, [2, 2])
            v10 = tl.permute(v9, (1, 0))
            v11 = v10
        v12 = tl.full([128, 1, 1], 0.0, tl.float32)
        v13, v14 = v11, v12
    tl.store(x_1 + tl.arange(0, 128)[:, None] + tl.arange(0, 1)[None, :], v13)


SPEC = "0a4e26d6:eJy1lL1u1EAUhWc2AfKLRE_BE6BNgih4AFqa0KSxJva1dxR7xpoZJwvVboEQEkLrMUSiRBvbm5AoQEdnjdsUPAFvQR3Gu8nuBkFJ5Sv7-N453z32m-3tp893dlYw2gPBIETo3rNf9z6M3MQjTzba7dfHLImcAyJiuXjSlFKRAGQ1ampXEVmVEekyAUH1BRjZDcHxY8dPJOWs_ioJo4q-BIfvg_BDfmByD3aToMowxigbfDjMKfOgm2qkh8njR_qihwevjkiXSlRw35egfvROdl84seCBIFFdCoiBKPmg6FCmwDO9weHI5cyeiqlU41mXfr5PwgQ-tW8qWvrIj7c2MyuZaobth41q6HOh9fq0hb47p9W49TYXhAWQoQVc2G6KuuYkBiGpVMBUfSoSpmgElhCP61HCJies56jhbyHnsZMwwcPQ8YmruKi-e1SS0LJxiOs6URIq6uwmvg_ClH5IlG1uzpsFODIGl5LQ8jSnzUsN7JC6kSldIgQFD_eLZrjTfl9Il4RELJgh3dpMs0wv6KYa6MWZvVvz9sbuU706fZyid9d-WzO_SlB7L7Gt6znv5mzmnQhl5lBAbG6AMXM4Wv8ZB-qlmda3r5zfmVrLpqlbmtzDF70_Unf5t9DhudB9Hp8stiO5n-rlaZ90qV9MnLSsqrSMokRBqldmYJf7ORceCI1Rb5CuzKdz7Z_p1Ktrh7kFKGCQrv9E98sDQRsWdR7Zb0tmCCFrwBaXl5fHzdfWsXtqV9Nyo7oainApY-JSFuAyJp5nC5TLDvUVKiQwCRt4cm3jfLxNVEK3WbJsDl9KmwAPpMbNU4jHg8-vF3wlNOezjY_V5vTAXpwJWmkKt8OpC-bII4rYH4IdlttEBWCOE2YXGjDLuCRSJpF991x1BE-CjtOwD2wMrrcwkh2bi9BWZy6PYovZcyIi98xRI6j6w66z8bGYZKeBf9GrJ8PquqoGg9-9kS-w"
