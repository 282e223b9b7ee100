import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stride0_0": "i32", "x_0": "*u64", "n0_1": "i32", "n1_1": "i32", "x_1": "*u64", "x_2": "tensordesc<u64[32, 8]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stride0_0, x_0, n0_1, n1_1, x_1, x_2):
    offsets0 = tl.program_id(0) * 8 + tl.program_id(1) * 16 + tl.arange(0, 8)
    v0 = tl.load(x_0 + tl.arange(0, 32)[:, None] * stride0_0 + offsets0[None, :], (tl.arange(0, 32)[:, None] < 24) & (offsets0[None, :] < 31), 0)
    v1 = tl.multiple_of(v0 * 4, [4, 4])
    v2 = v1 % 32
    v3 = v0 // tl.where(v2 == 0, 3, v2)
    tl.make_tensor_descriptor(x_1, [n0_1, n1_1], [8, 1], [32, 8]).atomic_min([tl.program_id(1) * 32, 0], v3)
    x_2.store([tl.program_id(0) * 32 + tl.program_id(1) * 64, 0], v2)


SPEC = "2ad1a5e1:eJydUz1v1EAQXV8oTlQ0SIgmJ_EHfOFDgio0_AAEDc1qzx7bq6x3rd117oAmQEV354NIlCi-uyQkIkHQW3YL_ITU_Iswvo8kFyGEaLzjnbezM--9ffvkyaOnz55ddcgGaAmCkG8_H798vx_x5EEY9O7fdd_uyTSmXaYT09ivQ2NZCKY4Ask6AmiQ0CA1XMnq2DDJLX8BVG2CDoTqliMfOmlYHHTZJhiagKaQFl9jZjXvUS6N1VQqueHzuPWFCTxBA5GaiPoglY6LQ-NF4Kd4S8SlLYaNhvPj4WDY397OhWL-ICPZTnrvTtZq9k_IrUlXc2tBliOtBLjOdGk7oxjbMcPmNZKzHgaOc7pXNxgxGbrNsxCBSvugM-JMTMI8LkNnkjDfx4CMTMQDS8YGpMGSsxVvQC60JRPo4bXWZDdWJzgS98Fkq3USEjMkhHzWqbQ8BjrHlWcbc3R10MWFqiAwgOndVNbzgl-OvUhxD8rcZ5ZhW-BxJkaC6RDKvVQywUOJsAkzJo0BC9tIqzSMaH08BF2O54VyrbqmHIEfgpvHzGxMw_Y0PPRUnKSIovVfmU-5zgMuRDlSNgL90X29N-vUpe67sfEYdrBa7fDbazs96n4Yd9IgAF1L8aPxq1z0WVVF0d_-FKfC8kTU4w0yZyHYgLwaB8yzSl_Z6m-PY-XTzvNB1jjLO68nglvQTLR2VUA1SgQlQnfRWCgU3xxkKwtwRhpbmDpGKj3NEyxKNfrGg_5g5YTczDe49HdiLidK0kgZWy6sUs2sUsysQuZWIa25VU7JBauQc6uQ_3bIevPMIc2_OKS67JDynxwyMjG-opk_qgMBrG6N1qOQN7l0aXsh3vpUvFy2z7eaCz3by3qSala1Kms1jy5QbPCDDDdOyPUFsdUlYskysa31ObHkIrHFObHFfxP7fevPzC7z49eH5-9nmZ9XOPna0uRXcPIpvqqGdXksi1Yr-v3fDu46Lw=="
