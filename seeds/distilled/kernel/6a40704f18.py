import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<i16[64]>", "y_1": "tensordesc<i16[64]>", "stop_2": "i32", "x_3": "*fp16", "n1_4": "i32", "x_4": "*fp16", "x_5": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "clc": True, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(x_0, x_1, y_1, stop_2, x_3, n1_4, x_4, x_5):
    offsets0 = tl.program_id(0) * 2 + tl.arange(0, 2)
    address1 = x_0 + offsets0
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True):
        v1 = tl.load(address1, cache_modifier=".cv")
        v3, v2 = tl.split(v1)
        v4 = tl.full([16, 2, 2], 0, tl.int16)
        v5 = tl.reshape(v4, [64])
        if v2:
            address2 = x_1
        else:
            address2 = y_1
        address2.store([tl.program_id(0) * 64 + tl.program_id(1) * 128 + i0 * 256], v5)
        index3 = (tl.program_id(0) * 64 + tl.arange(0, 64)) // 8 + -32
        v6 = tl.broadcast_to(index3[:, None].to(tl.int16), [64, 16])
        v7 = v6 * 3
        v8 = tl.multiple_of(v7 * 2, [2, 2])
        v9 = i0.to(tl.int16)
        v10 = v9 + v8
        v11 = v10.to(tl.float32)
        v17 = v11
        address5 = x_4
        for i12 in tl.range(0, stop_2, 1, warp_specialize=True):
            offsets4 = i12 * 64 + tl.arange(0, 64)
            v14 = tl.load(x_3 + tl.program_id(1) * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets4[None, :])
            offsets6 = i12 * 64 + tl.arange(0, 64)
            offsets7 = (tl.program_id(1) * 16 + tl.arange(0, 16)) % n1_4
            v15 = tl.load(address5 + offsets6[:, None] * 62 + offsets7[None, :] * 2)
            v16 = tl.dot(v14, v15, v17)
            v17 = v16
        offsets8 = tl.program_id(0) * 16 + i0 * 32 + tl.arange(0, 16)
        tl.store(x_5 + tl.program_id(1) * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets8[None, :], v17)
        address1 = address1 + tl.num_programs(0) * 2


SPEC = "ba9258f1:eJy9lj1v20YYx4-MkzhJkyhjJqdF58Ky3Q4dCk39BOmS5XAmjxIbvuHuaFmZJAMdAhQoSdkGOnRo9ULZceA0KFB0I46r_RWCfouO7nOkaEmxk6JxURgwj8fn3p7f8_-fnj9-_PU3T57c1tBTyjzqIJQ87H27NzFCk3xZX139_sALXdwmLOBLh6rJBWlSrk1U2xCEZ6lLtj1Gm9kr6pFNh2IrwFbIbd_Lf-XEs4X9jGJ_izLL8dtyZNLNsJkNDMfID7jRouaGGvt6OpZRy6GGwJZ4lv1me1yw0KWeIAKmw65v0pEVwKS_F_9xy3fhjwUt28AG4YJnfV3XTv_y-lG8P7B8FkXPR4x4TdpHS9phQBm3uYD58iMWesJ2KRzHD-TcwbLXju8HOPSY7zjYIobwWfaHaXPiwPYxMQzsho6w8WZoWZTJ1HKIgCnzY5UjzANq2MSBI8sjNUidybENV3bjfpygZGCvr0U_7Q8dn5hxoiW_2PVYj96glbTNbDWPHMHCdDUrHvXysY5GLiSQ7yKE9CHZhtbZ2Rk6UEltwekg2mcmZTFKeUAM22tqaUBMUzVGvGVbAo059ThdhVdBmEAp3VZp4PFyCim2Tcpj9YkGxRrouMrONEwez9JVROdHbXhg37I4hc9jo-XbBpVDkwgytGyPjhzCmjQ_CD1IRtOjpkwB4CbhVKYGYcymZp4SzoEuzC5azA-bLWx7gjYhqeOWaplyyPw2ly8N3w1CeMcu4U_lUH0cfGZs9QbbePXHcQkCEnlLFkvnMsui_REPHFskia5SHCXXikes9Y44NXzPxJbNuMi70f4EXiEpnoiTJcBT_6Jf0_WoN9oiTkh_XoWIlFHeIgGNk-tFQNyIl3op73i-13EzCHgFGTGYHUCpqHpiNEqu62_QQ3Xklg_LVHDzEi4q4aJFuI2TLjrVUMkXoQW-F7jW_oHr6RK6lOyUVH5QPjERWgENZAnzTKmNVQ_ulH1p0Yc78hiGwGp4s4PbLcpoXhHNjxxK1Kaw2jraASz1CovK1-lSLS_nymVf7SzW4kY26LwzKp9FAUjbM-l2nNwocp80atF3kCKbo3FZfX8ewoYC5jcZcXNAFVAi-HJVQUDnRaHXwOnAzuPkZjVNfGMnhQqhjDjXJr6FC5uYj1flHSfL5_E3e-PSDnQIGiq7iZNbxdcoRl3oGwCaOLldDUhuLS9UyXTInWRoBetrasbbxSiwqTh5MOu980NlWbo25sr6DHkIKKEvBBZyzsbky5kuAb-cczUayAWPyyehN83Jf-B28m23yxfdrtI46o3V4nhtd8wNArvXc-WAcT9JPiq9MLl7fvJ-ZYv3VJfKYQOc8ZPLnXGoKq8UUNmzoZU62lNl3ihUtAcueabNyei8WZ86ZoK0C9JCC9Kqa--QWAJ6rSSWnHSnIttDp48uc9D8bQeV73HQEXch_6UY5fssVF7FQjPln-uVBIuMnzaQLBfPc2WiUx73Kx414PHp5Ty0BRaoYlGbsdAWr6wZC-0CC_3fsjjprpyz-EqvUHwIiJlMFpBMAp_DL5kteoFK_uEX24iaTajkNiPBpYB2hl4db1TSWSmkA8w2FpmtIHm-O1lgG5g-GE1tJqx79-_2XoCYQxAzEXB9d6O4BldkcVfFD96gj9-6obQLIpuqaxeAPiqvKO3_1tZuqa2rSWvunruqtCa8BRgcaL1TXp_PoVpfA3mdX3HAKYr-BriJC18="
