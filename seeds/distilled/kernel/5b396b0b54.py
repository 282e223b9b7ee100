import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<fp8e5[16, 16]>", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, x_2, n0_3, n1_3, x_3):
    address1 = x_3
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True, warp_specialize=True):
        v1 = tl.full([128, 16], 0.0, tl.float32)
        v11 = v1
        for i2 in tl.range(0, stop_1, 1, flatten=True):
            index0 = tl.arange(0, 16) + -16
            v4 = tl.broadcast_to(index0[None, :], [128, 16])
            v5 = i2 & v4
            v6 = v5 < 4
            v7 = v6.to(tl.bfloat16)
            v8 = x_2.load([i2 * 16, 0])
            v9 = v8.to(tl.bfloat16)
            v10 = tl.dot(v7, v9, v11)
            v11 = v10
        tl.make_tensor_descriptor(address1, [n0_3, n1_3], [12, 1], [128, 16]).store([tl.program_id(1) * 128 + i0 * 384, 0], v11)


SPEC = "e8080a72:eJy9lD2P20YQhpc-nT_OV-hKI31KQzolQRIESJf8Aadxs1iRQ2kRapfYXVqKKx0MI4iLgKTOF6S0JYryWcE56dIRZGv9Bf-GFOkvQ1Jfh3QpwmYHu1y-M887w58ePfrmu8ePjyzyPSgBHiHCfPzFy4UdOOzLdqv14xsRDOiQKV83LstQG9YDnS3K2DZMZ-mAjYSCXvYOBOt6QF2fuoHmUhS_aya44U-ByiegXE8O88SBbtDLJtaBtfr6-SSMLqauVGH4IlFM9GBCGtalD0pzbUCYYqkCYfgAUFb6xSIQfS4MOMV-Kn94Uvo0EEp6HnWZbaTK_nS4Zh4KUmbbdBB4htNu4Lqg8tT1mMGPF1dlVVT7YHPmYZLFsrxUVuBxe5CfzUtN2jqfa5t5TDXyKe-cRpMoJnEZhZOLhS0FJiFMFFvxzPU7p_H7cTM8S54wL4Bp62FrHFb1RfH93Xlk_bwp9sS6NIpjHKBAvld4_tuucKZMvscB_Pz_pJLfpJLaTCkODlnjaW_wnKzxxPGtGk98sCv5l4uECwdGUdyoDitMz2dsxLU1l66rwfx12f2B-kr2FEMVBT4wg4d1ZXnJkQknig-39-NbjTFuL2058JkCOuSmH8W349e8XVE-fLZQgEVhI776KvW4AcW8xkK6tIJf4N2ZzTR6dyeedd32Z9Wt2-U3rxzQtuI-MqOeZCh7N05c_3P4NG42ww_kQSoF7UttinSoeIktT5AztLNq6dTLJyQZYN_rlwSfJhaL4TU-5E05DX1MopVtw3aWap_ZXPSs1GeOgwFJdJ-7hsw1CA1tq15bVlK1BElhVHaKjldWs5lq7CPMOm6Wx-DXomRu9yW3IZ85zLB0bWqCbvUgL2voMg1bS_OlB6wUpmWqZIppzJ6CkmfTET39dV43So1hdULyzeeKYlKlgNJIJ9tSvbem2mxGd0uoU0fi7tGuKSZ37h2cvcVODLATmQGNlkRHF-_24GOLKQij-x_IRxvk-QZ5USMnNfI163PyfkxW1riifX5N9mFbO9iN_w778Pp4C_t4Dfu8ZH21Gcr1q8XVbkqr1_PlEBdat7vOd2N7wyX8QaJw7VHxL4-Kmx49m4kW7WxGEHOrhnAm2rvN42oLLexsLKwMWH37d1FLFXmWhWH4D3TOoMw="
