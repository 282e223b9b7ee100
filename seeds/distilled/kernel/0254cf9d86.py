import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp32", "start_1": "i32", "step_1": "constexpr", "stop_1": "i32", "x_2": "*i1", "x_3": "*fp8e4nv", "x_4": "*i1", "x_5": "*fp32", "x_6": "*fp32", "y_6": "*fp32", "x_7": "*fp32", "x_8": "*fp32", "x_9": "*fp32", "stride0_10": "i32", "stride1_10": "i32", "stride2_10": "i32", "x_10": "*i1", "n0_11": "i32", "n2_11": "constexpr", "x_11": "*fp8e4nv", "x_12": "*fp8e4nv"}
CONSTEXPRS = {"step_1": 1, "n2_11": 1}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_10": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_12": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 1}


@triton.jit
def kernel(x_0, start_1, step_1, stop_1, x_2, x_3, x_4, x_5, x_6, y_6, x_7, x_8, x_9, stride0_10, stride1_10, stride2_10, x_10, n0_11, n2_11, x_11, x_12):
    offsets0 = tl.program_id(0) * 128 + tl.arange(0, 128)
    v0 = tl.load(x_0 + 4 + tl.arange(0, 128)[:, None] * 272 + offsets0[None, :])
    tl.device_print("value", v0, hex=True)
    address1 = x_2 + 1
    address3 = x_3 + 1 + tl.program_id(0)
    for i1 in tl.range(start_1, stop_1, step_1, num_stages=2, warp_specialize=True):
        offsets2 = i1 * 32 + tl.arange(0, 32)
        v2 = tl.load(address1 + tl.arange(0, 4)[:, None, None] * 1088 + offsets2[None, :, None] * 2 + tl.arange(0, 1)[None, None, :] * 2)
        v3 = tl.load(address3)
        v17 = v3
        address4 = x_5 + 16 + i1
        for i4 in tl.range(0, 5, 2, flatten=True):
            v6 = tl.load(x_4 + i1, cache_modifier=".ca")
            if v6:
                v7 = tl.load(address4)
                v8 = tl.floor(v7)
                v15 = v8
            else:
                address5 = tl.where(v6, x_6 + i1 + i4 * 17, y_6 + i1 + i4 * 17)
                v9 = tl.load(address5)
                v10 = tl.atomic_max((x_7 + tl.program_id(0) + i1 * 2 + i4 * 34).to(tl.int64).to(tl.pointer_type(tl.float32)), v9, sem="acquire")
                v11 = tl.load(x_8 + i1 * 2)
                v12 = v11.to(tl.int1)
                tl.assume(tl.program_id(0) >= 0)
                v13 = tl.load(x_9 + tl.program_id(0) + i1 * 2, v12, -0.0)
                v14 = v10 + v13
                v15 = v14
            v16 = v15.to(tl.float8e4nv)
            v17 = v16
            address4 = address4 + 2 * 17
        v18 = tl.load(x_10 + i1 * 384 + tl.arange(0, 4)[:, None, None] * stride0_10 + tl.arange(0, 32)[None, :, None] * stride1_10 + tl.arange(0, 1)[None, None, :] * stride2_10, eviction_policy="evict_last")
        offsets6 = (tl.program_id(0) * 4 + tl.arange(0, 4)) % n0_11
        offsets7 = tl.minimum(tl.arange(0, 1), n2_11 - 1)
        v19 = tl.load(x_11 + i1 * 224 + offsets6[:, None, None] * 32 + tl.arange(0, 32)[None, :, None] + offsets7[None, None, :], v18, -1.0)
        v20 = tl.where(v2, v17, v19)
        v21 = tl.ravel(v20, can_reorder=False)
        tl.assume(tl.program_id(0) >= 0)
        offsets8 = tl.program_id(0) * 128 + tl.arange(0, 128)
        tl.store(x_12 + i1 * 192 + offsets8, v21, offsets8 < 192, eviction_policy="evict_last")


SPEC = "2e885db3:eJy9WEtz00Ycl5xAeJPwOLSl0wy99AJjO9BCT5z6CeBQelg20srWoFe1UuxwcqCHdspBkiHTXrEVJyFMKMNMpzfN6hp_gF4yfJN0Vy_LjyR2Ah0ftNpdeVe_x3__f_12__4PDx4-PMNzj5GpIYXjfgJf__hysyob31ek-t3bxecbmq2CGjQNfGqTNbEFKwifeIs0uKggIBlAsrGsa-QvDDXZkp8goC8hU1L0GvFFtGhXgq0aXEIYGMgEyObfq9Ay5TqQNWyZQNO1x6KsBu-gQp8AkmLjKhCRpptq8AYLVSTadJWqrFnB61rFAIINVF1EwfvocVtFmgUtunzc-7dk0F2Aqq7Sn2lUZQEIEFs4aBZ4vvvvtabTXG0rOhRdj_PakrFQ9nYaOw1nl_uyUzNly0Ia8U1dQUXeV-lr4OZOg-PasE5b_N7eBnuzKtQqxSBrlgJfN0VkehzfwQYUZK3CdwwoirQx6-OqLFnTaxhpGJX4-Er_m4JoWtMdVKcLWpjuoctzHfo-soiw1-Vn2Qxk4CbHcdumrVmyikAyOcw6kvlkq0YvQJckjCxM1oSqLguItEVowXVDx5STJeQr0KwgsmFrUJErGhLDDsSYwofJtlU1dbtSpYRYqIJMssbQRiJpm3oNkzeCrho2vQcqxI9JO6JipVUHxT_XFm1JQmaEY_fXKyRbjYRB4KxuiWiJ7gQYJn3EcbmVVhXVw4az2pJ003Ge-yaFDzW5OX6TSgPLmL0fedN7PYpRuG5ryXa2egPICHN3uhHmlFl4p-i6AWyN0qgACQqWbgb_iDKOBQYFAai2Yskg3jzpSAqMeN9mIgfYQIJMMXqCwi32ENO4IgsqedaJNgRKL9awACmcXNiSF8prbDe9Tj7t1HOdc1Gn23Q93mMt549UhAXvlVxqTs_zVIHXBxQYRJeFRIgvqBTmIyG-2Nvb40crMWuWE1E2Ob6QqrKQqpKLVZmoscyPViefqrM53S3M86k6m93pe4VCLE-2pyF9kkn02daghmNthj1tkg718yLEKOwI0DTlj6HWcqpWCnh3jifRyiFhOk24mPI6knEH3dKWHMrG5wNstNl-YkaCHiNcxsheDLizXwwYRNVJAXUSLPnjer0tydqwzzMsyRhY7oveQopeCtEUiZYLI6MzP7veXA8_d-r31NwnCv2G7rcx6bMxydk4OKKNw0Ebk34bpyhwDbfpedOxH70Tvb1nB8RJ5k0mhS9GG7OniFuJIl5ymSRe7h2kicSBXKwJbj9NsP_jDxdFeIAo6AlMPb2_wzI8yGSqaN0UIBPGrZyt5ki8WuyqV7LkehfjQ9ZxTz71NbTEeMrw95qOl2I9k8wbC-24eSTEZ2PEZw9EfO54Ie1gG44T0va14e2-IxflPejThIu58FSK-Eyj4binms5qivHpjItd7qtPCfJYsh4CecxYF27EVwAt7pAUh6yxcbDsY5UGjU40DJbJ62wCvdmm_0aPPbC4DGpVZFJ6Mp4mo-cppefbPnoe9PIhRlFreWg83ljM3ya0dJWmqyqsu96ZlKrTu9y1lKpw6CD6n-iiJ1Ph-qf0xBhBKBwAvYWR2oHCz7ZsIh8LuoEig3zXh_DOZphzSGKDs5OEmjED-2BqNY4DCsfLnPKBvS-tP2Zgj2C80wfj9SSux1l9mxVUrncuOh3dszTKpMieT1V7bricGq3aSc9NfgLFHi-Ziq05iWTDQ-AN3_bdRvErAtzXLRp52jeKN4sM-7uD2OeCRIvC4HoXEpy9M-dXOniZVtDLakCD_YWUm9lcJnZxZZ3uSmPosTmzKVmXcpXH1wf5YFSue4TqY2rQIgdXH1yv-sjVHo-mpnqVR5dvTJoaZcVkuC_ZR02SDi9DNlk1bAGFUvTLZry_IigV0yLxEWGpaDJQyg1M5QfKQwPtOu3KFzefNVLN5Kuby5kmGKLupV3umwHWuWHWpzPWuT7W-ZGsc8OsD50147I-k2N9nud7rO98mNTXvS8IH_lMGuDcR2KFBrqaCY2oWfYFBarGmFGAbkdRSBwLXt0oPfM1Ko7sC8JM9AXB18q5vvhTA6O_NFiddS986MsNo9TG9a70aaBZmLvMonfHRLgKDTp-NRt3dxrulSy40FpuCSl0KqVBN5HjXs1lkOG-6mGfzkbK514sFJc7RCZDsnB3glQVbl4Twac4SieK9akU1nGVMqHQViIHxvIh0WCFcVge4vBcECb1FCPRcf4DIy2p6Q=="
