import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"never_0": "i32", "x_1": "*fp64", "x_2": "*fp64", "x_3": "tensordesc<fp32[1, 16]>"}
ATTRS = {"never_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(never_0, x_1, x_2, x_3):
    for i0 in tl.range(0, 4, 1, num_stages=2, flatten=True):
        v1 = tl.full([1, 16], 0.0, tl.float32)
        v10 = v1
        descriptor0 = tl.make_tensor_descriptor(x_1 + i0 * 16, [1, 16], [16, 1], [1, 16])
        for i2 in range(0, 2, 1):
            if never_0 > 0:
                v4 = tl.full([1, 16], 0.0, tl.float64)
                v6 = v4
            else:
                v5 = descriptor0.load([0, 0])
                v6 = v5
            v7 = tl.load(x_2 + i0 * 256 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
            v8 = tl.dot(v6, v7, out_dtype=tl.float64)
            v9 = v8.to(tl.float32)
            v10 = v9
        x_3.store([i0, 0], v10)


SPEC = "19d4868b:eJytlM9v2zYUx6nU_ZWTT7vssP0FgxMHA7ZTT_sLuksvBEM92UQlUiOpOsipxk5DgUGSUwO7zpaVpCnSFQOG3QTq3H-hx_0b26Mdxw5SYEA26SBSJB_5_Xzf409Pn373_bNnuwF5DlpCTMgXf_1w_LrmWci-_ab36kxmCR0xnZrOuW8aywZgmlPf5paZpk7YkdQwaN6BZIcx0CilUWaEku1vhklhxTFQ9QJ0FKuRq0I4zAbNmeFDCA_8svdXyzREMXBLI3vc_C6ksTpLQFpmMRJNVAjNH1GKAelQJfjqdCg45cxY00yCICCTvJjOIqXz_FWlmRzAhHSC8xS0EcZiIPdWZ9KKBLwEbd3Fpgvpdk-lbkvpzvtYqZRmUqs4phHjVunmz1AYFqMeyjinSRZbQQ-zKALt6ihmFvdrLz00alLggsXIwF34RV5pLHjiXhaToiTlTPT388n0lCtUzKQtyqCcR2l_vwy6-bh6weIMZr2vei_zpbii3L0eLoKf10J3goXxpLg7t1rgvyxm2v138c0dxbt_EV9zprWAkCCFstxZUSjvXUs7mf4qoqJ84H98feBR_FhJwBxqTzM5FNJCuIkxrpdDtHeyMJyhcNL6eKVPiC2unU2wG1yLjp94GYLhWqQokMaKhUV5fzP_I_m8Vj7xjHX1SIulxAqZQH9-yAwsmwdNlWCam9fEP3N2hM2__XPmk3-IpvSa6-ZeU5uUcSEHQZ2yMMQGqcxQRJYsDEgDe8Hq2wuqpWOkhiNvpMHz1FgbAs9bdv0gpMstu-Ry7eLVTHe5sXU5312M8ENVFBnA4QUfKsHBzUNmWWUS9LRCegNovViv65qxu4iB-UNSL4vM8MjzY9BqPDuie78sVu4vcT1xq0ita5q8uD-dr2A-vILZ9TC__L8YVkqHoEsS3Blm99MwPwTkFs72rjjdWSaxCAbSJ-0tsjUzBi86dMsOtcoGQ-rTe4DFtLhK9LlWI-PecpWkGfZpwsxzN_eDjee_f4P_hw5ZO9CiA9NZqDD3H13ncvng4fgN1m2GdcssbosXy9zfokX5eHOzPBqf4lmkJ9lghTyevtsqD7wkNOTF7kfy2boq2rWj7cpRsrLxBFEGSxdP0EPySRPJnb3r3PbOb0huGhH6xVdG3KLf3sxrj7O_hbO__6RdBWjbCe6H-yCdJs_zfwAEeiO4"
