import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n3_0": "i32", "x_0": "*fp16", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(n3_0, x_0, x_1):
    v0 = tl.program_id(1)
    v1 = v0 & 127
    tl.assume(v1 >= 0)
    tl.assume(v1 < 128)
    v2 = tl.load(x_0 + tl.program_id(0) * 2048 + tl.arange(0, 4)[:, None, None, None] * 8 + tl.arange(0, 8)[None, :, None, None] + tl.arange(0, 8)[None, None, :, None] * 32 + tl.arange(0, 8)[None, None, None, :] * 256, tl.arange(0, 8)[None, None, None, :] < n3_0, 0.0)
    v3 = tl.where((v2 > -32768.0) & (v2 < 32768.0), v2, 0.0).to(tl.int32)
    v4 = tl.sum(v3, 0)
    v5 = v1 * v4
    tl.make_tensor_descriptor(x_1, [1, 1, 8, 16, 8], [1024, 1024, 128, 8, 1], [1, 1, 8, 8, 8]).atomic_and([0, 0, 0, tl.program_id(0) * 8, 0], tl.reshape(v5, [1, 1, 8, 8, 8]))


SPEC = "1b735709:eJyFk71u2zAQxynHAYRO2Ts0U2c7Rgu0D9CpY7pkIWjpJBGWSIEfsdspaads_mqKjkUkOzYSpCn6AAa1xq-QF-mQUv5KU7TIdCce73h3_59O9vffvDs4eOKgFggGMULh21_PPk8jmr4Og86rF7WTCdMJbhORyuq0dKUiIcjKd2CkGQMOUhxoSTkrriVhVNEPgPkhiCDmbZP70NTh7KJNDkHiFAQGPfuZECVoB1MmlcCMs5ZPk90fJLYZOIi1jLAPjItkdim9CHxtX4koU7NBpeLMB-NB98vpNBU8FCTB1O_1Uf-MNva63eOMdKh0jrqnIyKlTqDXd5ahHjrOm1wz_-bIRrOYE5tW6WdBWn85rLqu271Fz8dtQZUCZnLBY6hlTSJh4dZneWJHkgOEkH3COnd3d5NyyIiwsDbbuPV7d-_ebaCcCx_EcKuCnLFMiUdZ6IxT4vvWQbmMaKDQSAKTUHeWtrayeyvbcHK7d6HQGDq2RSUXXY_tAqkPcug6u3PHVlKQysHctX1eCc0UTQCv7hebg1WOuWhbg3kQSFDSnGtW7hh8M_IiTj0wmU8Use2CR0mcx0SEYCaakZiGzF4bL1cszZWKBNdhhMv0EIQZrQplgrelycEPoZElRLYuPZ6k2oZw-WWyhahZQOPY5FxFIL7VPmasgWvDkfSIfdEtSvXOOrj2ddTUQQBiodh8B5l1Y0Uxm1lFPSJVr7-1UHuxml6lVHoqLD6enVknvX51ER2Uwa1PkxZAii140iyoQSNPS8UTY7POEx0rmsbve_3tTU7fqZYVr-3qPEFTxQVeFu_2tm_R06xFmX9GmD_mDEdcKrPGqVji5DxEyV2j5PwHJfQHSo9As4bkHp6_YBm4OxtWBjdHrrMi5R-cmEc4eUDHecql_eMPYYlHcREDKdvD5WSVYytcfS1cucZ5FRWblMJY4bq_AYZ_7VQ="
