import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "stride1_1": "i32", "x_1": "*u8", "x_2": "tensordesc<fp8e5[128, 64]>", "n0_3": "i32", "x_3": "*fp8e5", "x_4": "*u8", "x_5": "*u8", "n1_6": "i32", "x_6": "*fp32"}
ATTRS = {"n0_1": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "stride1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 16, "allow_flush_denorm": True, "schedule_hint": "attention"}


@triton.jit
def kernel(stop_0, n0_1, stride0_1, stride1_1, x_1, x_2, n0_3, x_3, x_4, x_5, n1_6, x_6):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v1 = -v0
    v11 = v1
    for i2 in tl.range(0, stop_0, 1, num_stages=3):
        v4 = tl.load(x_1 + i2 * 4096 + tl.arange(0, 64)[:, None] * stride0_1 + tl.arange(0, 128)[None, :] * stride1_1, tl.arange(0, 64)[:, None] < n0_1, 1)
        v5 = x_2.load([0, 0])
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 128), 128), 128)
        offsets1 = tl.max_contiguous(tl.multiple_of(i2 * 64 + tl.arange(0, 64), 64), 64)
        v6 = tl.load(x_3 + offsets0[:, None] * 512 + offsets1[None, :], offsets0[:, None] < n0_3, v5)
        offsets2 = i2 * 4 + tl.arange(0, 4)
        v7 = tl.load(x_4 + 127 + tl.arange(0, 128)[:, None] * -1 + offsets2[None, :] * 128)
        offsets3 = tl.program_id(1) * 4 + tl.arange(0, 4)
        v8 = tl.load(x_5 + i2 * 768 + tl.arange(0, 64)[:, None] * 12 + offsets3[None, :], cache_modifier=".cg")
        v9 = tl.dot_scaled(v4, v7, "e2m1", v6, v8, "e5m2", None, lhs_k_pack=False)
        v10 = v11 + v9
        v11 = v10
    offsets4 = tl.program_id(1) * 64 + tl.arange(0, 64)
    tl.store(x_6 + tl.arange(0, 128)[:, None] * 192 + offsets4[None, :], v11, offsets4[None, :] < n1_6)


SPEC = "09b86726:eJytlk1v3EQYx8dNStMXoV6QemsOnKvdhFSF0544cqFcehkm9viF2DPWjN1Ne6mDuIBA2vWGII6wb900VUpVCXGzxtfdr9CPQnnG-2IHNl2qdCPFYz-et__v_4yf7-_f__yrBw-uGWiPCkZ9hD6yP_zy52PXCz9z7P1Pd2o_jlgc4CYRodw41k0ZEYdK4wVlZNen2A6xHUuPs_wPSZgXeY8p5g-psH3eVH2L7sZOdtIkD6nEIRWYxuuvAhIJbx97TEYCM872LC-4-ZL40APbfixdbFHGRZA_l6ZLrRhmcT0WjUgUURbBVM-aTojNGAfcotmrYpw4gBDRwenTP-0QloNdHsCfCF3PxCaRkcw6xpox-eaLTuvw6KnJoSthUTtFac8Ot7fScdJoHfQfEj-m3dqdWtI6GjDqkIi2U6N8pY0SiHRtLtrp9cpj46e-IMyhHbRhHMNupSf1itVzEcO6A6q1E5E6KW9pWL3jYf40Znqv1FIVsdde-pyHOGaC-z62iRlxkf1leXKqGTFNHMR-5OHd2LapUEPbL7RSp5obliE1PeIDGXWiO2lsvmcGamgSITxqoYOBnhzXDgfSJD4RG3nX295qd9L0UqpbrXSt3OYvRz2fE6udrqe_x_fSxjhpvUYfD5vCK-bswyJpPSsu271dImk_AEPIQwS_HtmH1hv4jbRJXFCrtrloQi8uLCpSZAxlSEyPOcYwJJYFDdSXrmdHaCApk7Q-u9aMfqEpGtJ9LbVMN8fJEPzgWVTCYqEXaFzMPbmJTudSz17OT0vtix75SRMumNu2pJFUJYyB6XLPpKpnkYiAq2HqPujk0HwUM5DWYfDSEMyn95vPdVVDIiU4U6rTyBU8dlysh3MA0WA2cE_wplR9ajm01guI3Htu8iCMIYT1nerp97Ke7fm-6vPIpeK3-nc9VsP1OavNgtVouoPK83FSDdTLACqed_dx_dfB1DCAcZIgNd1XrrKsdXQKapjCC8FpeEr7ctq3w3t0p8iR1-iW3q3LZZQvJ5-toG5UqK-CbZwH-0ljwbphlKjRGVwgHpvRWoLoxKdET4n1GlEXFtB7TAU_AH225vpMNz65nalirDzvwMwwo5YCtJqlwwcVgdqXz00JoxSmsRDGWC7M_06H8xWaXEILjaBdVWllOqhz0iE_qy8jTM70vVg25O-QDflQ_8ckQt_qdNieu_uJmrl7-1_0_kaqWGmeZyWzK8URNk7WwdGbK3mtL-OV_ZeXgVbwqr2Zc5vyerLgNU42F7jejJO30FIraJ1hNKL7IWe62_s8tpbS0ZnzSfVkuYlUOf30dJmpvzH9gCwT31jy_VhfnCRG9SRZAuACCdO4sdD_RiVZJmvvnC5vBbAsU9R7AdC9YzqawU6Vwa0zDIoMOLZ4hHXOUCBxtfy8H65_cGXjB_gWhJE7Trq-K3t0K6i_gAYGTfck1BuCS5l3hQ7tBFsjHSpGyk8WTcjMSyNRBkQlsPYMSpYYShYorKQa2VCYwQYiV-mqCnC102vletK1qwdD-QjqxEdBlrTa146AChe01b7-Gt2e2yaf26bwSgc1plbpgFWWOgVd3CnjZJyVpUY2M0vnIgfr-XXGGb-sdMdT6QJ6IDs9S-vnn6VweNbx3UXNkM1rg7tz9xQcJl-jfFYdaO-0_gFYtGrG"
