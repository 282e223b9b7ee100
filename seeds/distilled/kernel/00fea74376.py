import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "x_1": "*i32", "n0_2": "i32", "x_2": "*fp16", "stride0_3": "i32", "stride1_3": "i32", "x_3": "*fp16", "x_4": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, stop_0, x_1, n0_2, x_2, stride0_3, stride1_3, x_3, x_4):
    v0 = tl.full([32, 64], 0.0, tl.float16)
    v7 = v0
    descriptor1 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 1536, [n0_2, 48], [48, 1], [1, 16])
    address2 = x_3 + tl.program_id(0) * 9216 + tl.arange(0, 16)[:, None] * stride0_3 + tl.arange(0, 64)[None, :] * stride1_3
    for i1 in tl.range(0, stop_0, step_0, warp_specialize=True):
        offsets0 = tl.program_id(0) * 32 + tl.arange(0, 32)
        v3 = tl.load((x_1 + offsets0).to(tl.int64).to(tl.pointer_type(tl.int32)))
        v4 = descriptor1.gather((v3 & 31), i1 * 16)
        v5 = tl.load(address2, volatile=True)
        v6 = tl.dot(v4, v5, v7, out_dtype=tl.float16)
        v7 = v6
        address2 = address2 + step_0 * 16 * stride0_3
    offsets3 = tl.program_id(0) * 64 + tl.arange(0, 64)
    tl.store(x_4 + tl.arange(0, 32)[:, None] + offsets3[None, :], v7, (tl.arange(0, 32)[:, None] < 16) & (offsets3[None, :] < 0))


SPEC = "0c1b5d88:eJyVlD9v3DYUwCmf4wBFh_sEjQtkLnR20KGTp6Jjh7RDFoKmKImIJAok5TM82elUoChOOtdA5_ujc-rATVCg6CZIq713ylfoR3AfddL9SWzEvgNO70SRfPr9Ht_Pz59_-8OLF59Z6CWTEQsQIk_cH3-b0cQh3_R27F_OoyTEfSJjtfnahEoTj6liZmKqiSrykBxGknnFnywi-wHDbozdRHERVW8VibjmRwyLAybdQPTLicP2E68Y0YAW54r6zHlm5r5r5krmBoxq7Oqj4i8eKS2TkEWaaFgOh8Jhxd9uDKtiX4TwlbHPKaZEaVUMNyzr-r9_h4Ph2YwKmEoinWYoG7tx7-tse29wMjkgQcJG9lf28eBs5AqZZo8Xwyn6dSJJ5LEh6lhTZbak5euYScWVhhTKNzKJNA-ZISB1ebH8y-JqlkQ-jzRzVu-LuFpF9i4QIsZJJEUQYJdQLWTxj8MVCQAMJpTiMAk0x_uJ6zJZ5m5ANOxcXhr6WMWMchIAzOrCTDK0Ak7DMqdESs4c9GpqUsH26VRREhBpVSO-uzM1eSxvduqb6TDLrMxEg2xjgeD0bBwI4qRZpx5Ktwfv0Rd5X_I6jQnkzWxUX3aLSQhK1ek2QmhMDiFCNzc350azDxDtYiKkw2SKchUTyiPPymPiOBB0J8rnrkZTxSLFbGtS40Q5OzSUVbqXg3TuMJWaIRbDyvC5bKk2j5WXS8z109VFHy5YuK5iMDylvuCUlWOHaAI1B1tN4O09Vp0nEVD0IlCVQ03tE8WqFmGZE6Wg4GB57UuReD42Uj0mq2mjdyxFX5VvqAjjBP7jkKiX5dgMFiejQ9z7fTrXZwB-X853rsqiGJy9hSyp5DFoxx7RPtDJNlv23bRjWAtT2EqXH0Afmyzn4K0GPDDpzsEDd2sJHi3CXvERe7TGvmfd4SDbtlsJmd1auN66zUP1oYdy3cPyXKwbUSFU_dzILRouAkZMvti8IKqRV7n5xUSjEbzM-IhJ8Woc2XinLezturBBwU6roEZ7_Tkq57tVlbHQVPijBnx3D2r8y7txo9two5U6X8E9L_kMWS33zkO524viz66KTgv-6b3AVw8Hf8tRWHST6s6jUH76KMwOBPQuHrCfzufZ2Xi39XRV1KKagd5yoNMK3F0X-N26wJEjoK1vLZrWcPPRxskf0D0T6J5EA4jjQbp1BvCEZIP08Xv0pNVbzfU2R2i417SuobXaubpLo1fHHyl98FHqooVSqzlKw_v0s_Ke_WxN4ieVzZQPZAOIJszxoNKNszrs1eGdfe3ZmpNu1TQ2Y2TwP6jdoKQ="
