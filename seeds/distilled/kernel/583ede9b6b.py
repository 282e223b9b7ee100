import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp8e5", "n0_1": "i32", "x_1": "*fp16", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, n0_1, x_1, x_2):
    v0 = tl.full([128, 8], 0.0, tl.float32)
    v9 = v0
    for i1 in range(1, 4, 1):
        offsets0 = (i1 * 64 + tl.arange(0, 64)) % 224
        v3 = tl.load(x_0 + tl.arange(0, 128)[:, None] * 224 + offsets0[None, :])
        offsets1 = (tl.arange(0, 8)).to(tl.int64)
        offsets2 = (i1 * 64 + tl.arange(0, 64)).to(tl.int64)
        v4 = tl.load(x_1 + tl.program_id(1) * 1792 + offsets1[:, None] * 256 + offsets2[None, :], offsets1[:, None] < n0_1, 0.0)
        v5 = tl.permute(v4, (1, 0))
        v6 = v5.to(tl.float32)
        v7 = v6.to(tl.float8e5)
        v8 = tl.dot(v3, v7, v9, max_num_imprecise_acc=64)
        v9 = v8
    v10 = tl.full([128, 8], 0.0, tl.float32)
    v11 = tl.maximum(v10, v9)
    v12 = tl.maximum(v9, v11)
    offsets3 = tl.program_id(1) * 128 + tl.arange(0, 128)
    tl.store(x_2 + tl.program_id(0) * 2048 + offsets3[:, None] * 8 + tl.arange(0, 8)[None, :], v12)


SPEC = "e396d68f:eJytlc9v2zYUx6k0rZ20GHrYuRgG7DrIyTZ0O-W0v6C99CIw0pNMVCIFUoqDXWb3Ugy7WHJnYMchkuW0CbL2tN0E6hr_C0X_E-_JvwM4-33iE_lMPn4_Xz7_8OTJt0-fPds3yHOQHHxCvvhe_fZTYccO_eZr8-U5jwOrQ2WoHr6uQxVRD1Q5rmM7oqosAnrKJXjlr8DpsQ-WG1purJjg1VtFOYvYd2CJE5CuLzpl7sBx7JWDnR1j8vHjQX84HNuC46Y8SlKSZm54eJBed5v9Xn5C_RjOzM_Nbn945gqZpHvr9YT8mEvKPRgYu8aljHnEAqiLk5G-WH9CuPklQr15h3e-EKEVcyl833KpHQlZ_u4wRX2s1KK2bQWxHzHrOHZdkLpwfRpFwPVVLYelQrAZ9fF2-qL-UX11n9mBLmwqJQOHdJNBmhrpGTs86Kc769qHw8wX1EnSO2nuho_hS5w86r8nnxYdyWYn5FgSmOVsaM2HQyMPUEX1ihBylNFTjKbTqXFeK9tGIcxyFbY-yYV0QKbEKFRIbcY9owip42BActVmbkRGCriCljEfTSOfSUcKOMXzI4UVXX8oVCSZA_jxoV6HcHY4uVoKusjVV2uFZ_n6ooODJVxXAS6P7LZgNujMoREdh0KhJU4g96n0QJ_HHDX0ODi6ENw6pgqqpYC6oErFAW54FbWliL22xXgEHrIYtevI0ZkUHaVzcDxoZR1Jw0tbBGGMS1ZA1XOd1Xll7-zUMn8ezTnOJZ-ERK9qqaqy7C-h7NagWl-lzRrJZ9uRZHWdfw_LOkSQ_xlLY2KQFRaMV1wmjS1kqj8nU41jvtDxBqNiYe3bEel_h8jMaihbEWUu832di6gN8hfzRcZNq_VqpGyKNTSq-gkhw9aS4YzQ5COil6XOCRYhyAB3TtK7C4hHzWS3t5DdINhIMpsq7DT3Fq8R1-9219ON5YPE-Xu9MV6I13TKugM5AhOa61c8uNPYeXHOglBiBQqO3mDDiLFh0AhU1e0nzc3Otn9rZ6vbJwviIEnvr3PS_b3eZShFSD3czuKU6xupDzZS9-5vSUVbCAn95MF78mhp4Wpu4bV3W2Tu3QG57pKZdwdTMt3aUf4H66JbmyvrNhfGHUya_9y3N92K_yh43hav_qUzx6qNbvIxurVrHGw47vBg8pBU8-Nmfuv_AffjLg8="
