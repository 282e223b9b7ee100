import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i1", "n0_2": "i32", "n1_2": "i32", "x_2": "*fp16", "x_3": "*fp16", "n1_4": "i32", "x_4": "*fp32", "stride0_5": "i32", "x_5": "*fp16", "x_6": "tensordesc<fp32[1, 8]>"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_2": {"tt.divisibility": 16}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, x_1, n0_2, n1_2, x_2, x_3, n1_4, x_4, stride0_5, x_5, x_6):
    v0 = tl.full([1, 8], 0.5, tl.float32)
    v14 = v0
    address5 = x_4 + tl.program_id(0) * 512
    descriptor7 = tl.make_tensor_descriptor(x_5, [8, 256], [stride0_5, 1], [8, 64])
    for i1 in range(tl.program_id(0), stop_0, tl.num_programs(0)):
        tl.assume(tl.program_id(0) >= 0)
        v3 = tl.load(x_1)
        if v3:
            offsets0 = tl.program_id(0) + tl.arange(0, 1)
            offsets1 = (i1 * 64 + tl.arange(0, 64)) % n1_2
            v4 = tl.load(x_2 + offsets0[:, None] * 256 + offsets1[None, :], offsets0[:, None] < n0_2, -2.5)
            v10 = v4
        else:
            offsets2 = (tl.program_id(0) + i1 * 3 + tl.arange(0, 1)).to(tl.int64)
            offsets3 = (tl.arange(0, 64)).to(tl.int64)
            v5 = tl.load(x_3 + offsets2[:, None] * 192 + offsets3[None, :] * 3, eviction_policy="evict_last")
            v6 = tl.full([64, 8], 3.0, tl.float32)
            index4 = (tl.program_id(0) * 8 + tl.arange(0, 8)) // 4 + 16
            v7 = index4[:, None]
            v8 = tl.randn(i1, v7, 10)
            v9 = tl.dot(v6, v8, input_precision="ieee")
            offsets6 = i1 * 64 + tl.arange(0, 64)
            tl.store(address5 + offsets6[:, None] * 2 + tl.arange(0, 1)[None, :] * 2, v9, tl.arange(0, 1)[None, :] < n1_4)
            v10 = v5
        v11 = descriptor7.load([0, i1 * 64])
        v12 = tl.permute(v11, (1, 0))
        v13 = tl.dot(v10, v12, v14)
        v14 = v13
    x_6.store([0, tl.program_id(0) * 8], v14)


SPEC = "6ce0f179:eJytlj9v20YYxu8sJ1GcP-jQISg6BAU6NpDsOEPQwVM-QbpkOZzJo3QweSTuSMvNZLvokHYhqURA15iUbMep06BLN4IEOtVfIV_FfU8kJctS0OaPFh5I6u695_e8z_HZ48ePfnjyZAWjLSYFsxH6_RF-9uJVl3sPO9ZOu91q_XIkAof0qPTU8rEeKp92mGq8YYJu2oxYHrECxV1R_KGo4D5_yoi7zaRlu708Ndlm0MlOenSbKeIxSViQ_elQX_IdwoXyJRGu2DK5czfd8qixlb2lNvyRWHagusRkwpVO9loZXWYGsFiXCz_rNzA--_7vftgfHBouTEKFH8UoTixvbTXGzXAv3aZ2wA5a99Z3w8GB5coovj15HKFfU0lFh_XRMj6GmhRXPhN-cSID4XOHwQ5drzgMhF6NmfmFXWdvbdf1SCCka9vEoobvyuwvk6uyamoYxAlsn5PNwLKYzEeWTX2YPD_VAhLlMYNTGyTKT_SftH42N5x8ZFApOTPR3lAvTlrPh8qgNpXLxQFfW436cYxjPQrjpclGXgwS26VmFDfil7wdhu_QV6Oe5OP1UiiQtbLxZS1LHSCiniP4JXQHRufwS11pMhmOFOjORQePPGqaMECp6nLLh4tPpY9GbEero-BFoGYyFcID5pWzndaSVS8Vp1MNxy_nJz24ENeyFPNVPjS6LjdYnpjUp4eeq8Av2yyFjXZYfhQI0KYjQPKRK8gmVayohclHVKnAYbCC35Vu0OkSDacDGr82XMcLABRxqNrKk7FH9g52SPu3YYkB1MH5ZLWiyLJw8JJbUbyitWw_iPFG1NhPBdvWyGoUu3E_jGqJlydvgszfXpIZlTLjSmaM0EYpMzo_x0e6Gbrgt1ZjMmyjUvwY4ffKP1RMKNbG5bWFL-GI0RlGNZIYxvgTsEy9PgMoVQ74uqRTLKCTz9HJ5-gMq4kT6fZUnjKzw1qJBjUetpOepN5CgonFbTtPXb_LZPLd6r31nxLRIqt1Y6BxYySiPb0FIoxvAvrVGv2YGjzIy70UObCPlvvhoAZ75SLYu4vBoinYxgQsmoLNpmCzObCNDwV7c2OC9Z-s8fFUixmWoyp7PifNRdyO2TY3fGJT5eseXJsFcR3ldSFjFBcD_GoVbBvTAF-714IAT7kw2U4UXxsnYNzE4c9AgSs0LHf6xfHmj8STbkdSpxhJ5jHqq-W6VD0BxL0porhZrdDEMb62N4StCVOt6CPCdKGA63UBOL7a3D_yJNSpD7aEM8ZeQbYHkO3UB130nJDTkoXR9Xfom9o1RemaRKs56xw0iYTz9zlnPhKWPtQ5OgUm3llaqqxztvRJkTBrIzjQYem5wC7mArv4bxMdqi5Yw4ZRlQXaRQuzYF_3-f26z3Fedfn9C-ZaWz27ioqyvFwnfHRlcArbMiT3gBQpu_1G1e1N3e1f66K7rvLzxccmXgQPL277j47x5qfEePG_YvzyOTvf8Cc2o7pooneJDmALyVMm3f2jcp0WWV-Qseuzrd1El4_YEXxbOYAyim9Wsm80oxt7lc8xmjTercknTX_l5tLexVYrdsPo1uDNBZBV391-h76s-RWXGrAC129Wnzt9fH7-mbHhOxNodypkfSD2_l6ZlVhH44MZ996pvFsUfZgcJgU1sjD8FwjXCcE="
