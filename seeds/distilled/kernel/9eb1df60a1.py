import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<i8[64, 32]>", "x_3": "*i8", "x_4": "tensordesc<i32[64, 128]>"}
ATTRS = {"x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True, disallow_acc_multi_buffer=True):
        v1 = tl.full([64, 128], 0, tl.int32)
        v7 = v1
        descriptor0 = tl.make_tensor_descriptor(x_3 + i0 * 8192, [32, 256], [256, 1], [32, 128])
        for i2 in tl.range(0, stop_1, 1, num_stages=3, warp_specialize=True):
            v4 = x_2.load([tl.program_id(2) * 64, i2 * 32])
            v5 = descriptor0.load([i2 * 32, tl.program_id(2) * 128])
            v6 = tl.dot(v4, v5, v7, out_dtype=tl.int32)
            v7 = v6
        v8 = tl.full([64, 128], 0, tl.int32)
        v9 = tl.maximum(v7, v8)
        x_4.store([tl.program_id(0) * 64, tl.program_id(2) * 128 + i0 * 256], v9)


SPEC = "5aa16cc0:eJytlM1u3DYQxyl7nY-ih9zSFAiwj7C2c0hz8ikPUCSXXARaonaJSqRAUrGR0_oUpCgQSWsb6DHZ1cpxXDjtracK5NXbR_CrOEPJu5Y_cjAQXTgSJf5nfvMfvXvx4vnLV69-cNBvRDASIvTwvx8f7ZVe4uNnv_TefmJJ5G5hEcvOoQ2lwn0iOwc29hSWVRnhbSZIv_pCGN4MiRvEbpBIypn-W2JGFX1DXP6aiCDkW7rwyWbSN6MlZ2n2x6-jNNsfB1yk6e-FwKxPRqjjHMZESCoVYcociYQpGhGQ5bE5SNiAMkV83Uql-ifkPHYTJngYugH2FBfVvz6VOARBF3ueGyWhou5mEgREmDIIsYLDzbGtypUx8SgOIUl9ZD-yFYTUi_TO1Gq6vd2p9HCIRceM6fpaNspylNso3ds_8DiDJJjKcqd-lm-cDNOd4jUOE_KhN0zr4rL87mIzc97PC0UOCGBFPX2oBIVnCYjoVvH6r4visVC6xYLE-htkTIvM8u3I6DkZfZWMuUym9LAQlPjoHNHqHBHSDaI8X2oQ5cuLykf7xz6RnqAxZOGGHPtZ3sk_0qf5Rjc9RT-XnLkDLpUptwStsyggbdKr6mUN1ct6c_fEKSJwlNxDaAN1J3gbwrMzdOZ8sj4bAMtetQhXq1LG2KOs75Qx9n0IUCEHNFBoKgmTZNVp1p5T1KBRSbYtf5mfDLulhOZA4nnX7pLYasI19QacekRPfKxwISMgWgCAPjG2jk0sITinpI9Cgq2qa_NEY8hh8oYIvjPedtf-nDbsgcPsAdLNSUaPrDRIApsqvQHcSg2uC2Y7RY_n5PTN5JyG3MQm1dBDC3onwwt8zhn6zvi6Mwct-EHcIjjrInQ8d_D5--b4wtL1N_poCxaXB4EkSupLzCcBZaRBrm-FfL2NfIh0fZAxFXAe-xwm-c6FZTsryzufYUwSGBOsiDTDNLvTnvp7N0-9_SXSKImy_P7ihfzuvSFsfWn1EoZHkDS7f4p-uuZ-0_QQXerhue13N6BxwLPu3C7Y_vv7ftZpda4z79zudev79oQrfdDf6IPF_2SO33L5Hy0hZJozjBk1urWeJValafoVbV3fZw=="
