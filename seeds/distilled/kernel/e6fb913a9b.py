import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "n1_2": "i32", "stride1_2": "i32", "x_2": "*fp8e5", "x_3": "*u8", "x_4": "*u8", "n0_5": "i32", "x_5": "*fp16"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, stride0_1, n1_1, x_1, n1_2, stride1_2, x_2, x_3, x_4, n0_5, x_5):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=3):
        v3 = tl.load(x_1 + tl.program_id(1) * 2177 + i1 * 6531 + tl.arange(0, 128)[:, None] * stride0_1 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_1, 0)
        v4 = tl.load(x_2 + i1 * 1090 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * stride1_2, tl.arange(0, 32)[None, :] < n1_2, 1.0)
        v5 = tl.load(x_3 + tl.program_id(1) * 128 + tl.arange(0, 128)[:, None] + tl.arange(0, 1)[None, :])
        v6 = tl.load(x_4 + tl.program_id(1) * 32 + tl.arange(0, 32)[:, None] + tl.arange(0, 1)[None, :])
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e5m2", None, fast_math=True)
        v8 = tl.minimum(v9, v7)
        v9 = v8
    v10 = v9.to(tl.float16)
    tl.make_tensor_descriptor(x_5, [n0_5, 32], [32, 1], [128, 32]).store([tl.program_id(1) * 128, 0], v10)


SPEC = "97509c3e:eJzNls9vHDUUxz350aY5pQckuG0kzrC7Iahw5MCBc7n0YpwZz46VGXtke7IRlybkBAKxOxsicYTsj2y6UUJVCSEuI8-1-wdwqeAPQeF59idNq6YRIGYP-8Ye-z1_P-_Z_vL-_Y8_ffBg1UHbVHIaIvTnr7_98d1pwOIPa_7uB5vlr_s8iXCdyFgtnVpTaVKjKrugnGyFFPsx9hPFBM9_UoQzzT6nWOxQ6Yeibjoe3Upq2aBOdqjCMZWYJtmTiGjJdjHjSkvMBd_2WLT2mIQwAvthogLsUS5klJ0pN6BeAl4CxnX2qF6LsZvgSHg0e1IMTyLKNdHgftT6sx9DFDgQEfxkHDAXu0RplbWcRWdYX2w1Do9OXAFDCdfNFKVtP96opk_3So39zg4JE3pcfqe81zg69oVspndm_U30TUcSXqMttOycwlIUUxqcmzOZcM0iaoWR2gxmrzSefxNxfpJwuxDqmTklFx-HQsQ44VKEIfaJq4XMfvGYGglCXBdHSagZ3kp8n0rT80OiwbM5t1CwiqnLSAiym4EdZJmEzI1MzyVSMuqh_a51jsuHXeWSkMjl_JhtVJutNHVSazXShdkyj47aoSBeM11Mf0zuQcta4xl6u1eXrPDZgSBppb1FFC3MjZEZAXF1iOBpk12wLuHp2ywIQLFyNjUrqCOkR2WKnJ6Kict4zenFxPOs0VEB8zXqKsoVrTij_zI0W11Rj-5auZUNqQfkmUdVetf20hhcD1f20fCtg_OJ3uOv8_MZgGJIPqjDHxa-r6hWZkak6waCudS0PaIJ5C347oBYNZr3Ew761jj18h7kmV1wPhHX9IhSkITKnOtAiqQWYDtdDTh1xxO3pagr06FeDYSLiNo-c0UUJ9CF7ZtpF7nd9lkYmo7QAZU_lA_6o3DLuDKhdreg1uaVWdNa0XS8iyvfd0fJAciGD781o_CNybLGBOdS2vHje3QzLZVeADS7EczLMUwHvQJm2ZlAfR5maX3K0lmfsERouPTRP0TyJBYKNqWdMUwzg2n-I5iVAwutOoG2XkAb873SDjCrE5gjYMM3PjHTReT5HNLlcYU6ALT08grNrg80e3l1omtXpzMjOq3Op3sIPQ_UvALo3zD26W4suB12heO0KM1rc3whvH1gsDFfUM6embk38wRuFQRK_ysApRfpX7qG_OZm8pt_Qf735uT_bE78UfqfekJjWzQUENyeHV2Hi0vLt76CvS_WQek4DFSbVqPKBRgYtNxWcJRKoZQ5lrZrM6r2bVcxUT6Ympjohb6cdci5jsVHcBoncBoTDavr-3CzgNB1kMOFoRcxzqIkaqYrs5DShdv7Z7EUManBEMwJN3uN5spR215Kmumq_bLyfnG9uLN_AlpxizqD6S6AiCtZDJcBe3eQtNFcfYbetGIHQmkzSbd8lG5olGMtW2lFjrUu0VyKOXMpduPMGjoPS9PcKo1zq4WuptaVrdq8_qE7CCmxwWG7GPRFm5fx5mSrhEAmm-XmJFMKIYfv_p6PZsnt2df4C23g1Ec="
