import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*bf16", "n2_3": "i32", "x_3": "*i8", "start_4": "i32", "stride0_5": "i32", "x_5": "*u8", "stop_6": "constexpr", "x_7": "*i32", "x_8": "*i32"}
CONSTEXPRS = {"stop_6": 1}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "start_4": {"tt.divisibility": 16}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "waves_per_eu": 2, "kpack": 2}


@triton.jit
def combine_and(a, b):
    return a & b


@triton.jit
def kernel(stop_0, stop_1, x_2, n2_3, x_3, start_4, stride0_5, x_5, stop_6, x_7, x_8):
    descriptor0 = tl.make_tensor_descriptor(x_2, [256, 128], [128, 1], [32, 64])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), warp_specialize=True):
        v1 = tl.full([64, 64], 0.0, tl.float16)
        v27 = v1
        address1 = x_3
        for i2 in tl.range(0, stop_1, 1, flatten=True):
            v4 = descriptor0.load([i0 * 32 + i2 * 128, tl.program_id(0) * 64])
            v5 = tl.permute(v4, (1, 0))
            offsets2 = i0 * 32 + tl.arange(0, 32)
            offsets3 = tl.minimum(tl.program_id(0) * 32 + tl.arange(0, 32), n2_3 - 1)
            v6 = tl.load(address1 + offsets2[:, None, None] * 264 + tl.arange(0, 8)[None, :, None] * 33 + offsets3[None, None, :] * 0)
            v7 = tl.sum(v6, 1).to(tl.int8)
            index4 = (tl.arange(0, 32)) // 4
            v8 = tl.broadcast_to(index4[:, None].to(tl.int8), [32, 64])
            index5 = (tl.program_id(0) * 64 + tl.arange(0, 64)) // 4 + -32
            v9 = tl.broadcast_to(index5[None, :], [32, 64])
            v10 = tl.dot(v7, v8, v9, out_dtype=tl.int32)
            v11 = v10.to(tl.float16)
            v19 = v11
            for i12 in tl.range(start_4, 5, 1, num_stages=3, warp_specialize=True):
                v14 = tl.where((v19 > -32768.0) & (v19 < 32768.0), v19, 0.0).to(tl.int32)
                v15 = tl.reshape(v5, [32, 64])
                v16 = tl.where((v15 > -2147483648.0) & (v15 < 2147483648.0), v15, 0.0).to(tl.int32)
                v17 = v14 + v16
                v18 = v17.to(tl.float16)
                v19 = v18
            v20 = tl.where((v19 > -32768.0) & (v19 < 32768.0), v19, 0.0).to(tl.int32)
            v21 = i0 - v20
            v22 = v21.to(tl.bfloat16)
            v23 = v5.to(tl.float16)
            v24 = v22.to(tl.float16)
            v25 = tl.dot(v23, v24, out_dtype=tl.float16)
            v26 = v27 + v25
            v27 = v26
            address1 = address1 + 33792
        v28 = tl.where((v27 > -1.0) & (v27 < 128.0), v27, 0.0).to(tl.uint8)
        tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 3072 + i0 * 6144, [64, 48], [stride0_5, 1], [64, 64]).store([0, 0], v28)
    i29 = 0
    address6 = x_7 + tl.arange(0, 32)
    address8 = x_8 + tl.program_id(0)
    while i29 < stop_6:
        offsets7 = i29 * 32 + tl.arange(0, 32)
        v30 = tl.load(address6, offsets7 < 33, -1)
        v31 = tl.reduce(v30, 0, combine_and)
        tl.store(address8, v31)
        i29 += 1
        address6 = address6 + 32
        address8 = address8 + 2


SPEC = "730b40ce:eJy1Vstu20YUHSp24ryd97OJHKDLBrKdpEZXWvUL0k027IgcSoT5wgxpuVnJabpoFi1J2Qa6jUXJdhw4DbrpThjuCrtfUAT9E_cOKVKU7TyaptqQImfu3HvOvefwx4cPv_7m0aMTEpon1CIGQlt3_zi98qKhO1_VtcXp6Url2YblmXITU4dNbIpb5uI6YeOviIVrBpE1R9Y8pttW_CvDlu7qj4lsLxCqGXazH6mk5tX7W028QJjsECoTr_SbiV2qL8q6xVwqW7Y1r-pmP5p3sDJfeo0N2Chrhscaskosm5r9l0xpENWDwxq65fbbJUnaPbbd9sPVNc2mvv8sotiqkzYakzbhDKYzl1huvEU9y9VNAhnbTrzuWWI3UeNCFf3Xhm07smdR2zBkDSuuTfu_qzpLs8CKIpue4epyzdM0QnlPM7ALwfm2AERmDlF0bEDJ8ZbYJPAwdMXkS11xplxZ7jIFG5iO8TV9diZoByEKxZ2_vLqu2FA_ttwglMKO5kw_CKtVfylawIZH1ip3Ky0_KS8Ib-SvA-nnrNSSBEdgV1f4JoAJzzw4hhfK5y-H5WPq8gIaxOFvwYZ_Amzi_djwUWx6CqZUJyoagDSdgVSKU5DCsJSCFB7JK_8LTa5uq4QpVHcgD9mwsRqEY2GnpsH7ctV_g272bEtu2MzlvSbVE5YiSJ1UpOQyi5LLPRSZ0J5spYpQeafVwYtwL-3tIbQhurYBSFb6-e10v8egLXWrLvUcrKpwgyLW0DUXdRmxGJmW0iscksCMemRRoM_CXQnttHrQ4TqkHe60xALisBUkftsZ_IPV8faQj2QD32rCRbY1jRGX8a7SsHWF8I6KXdzRdItEAFidxKLmGmYkR5VvGQSLPGVRGVqDrDuPCbWX1hblmV-6KVcJarstxJNQMe_3_dUetI7puSQIxweoVsvB2FJkU5XQUELQjp0U9aPhc32uXZ4oA-if78O6NIJ1R6Q2wLsMeKMU7hLAvXc43PntzO305DaSSu_hYOZ9XLR3WhNTGRXtXWliChXI2H36r-kYzssIMeuOzUAAFwbk8A3PggGoW7DuAE9xDzPmmRB6221Q26s3ZBGxDoPUHcTuULvJeETUOpmJFAObzkvFNh3gSJVNzOZ5J5HDJx1rRp7NhmgqGSIgezYjG8j6E0kTiOfpxbEgfJOCpipQomcG4THBaVguB0e_35gnxJFBkhkHunQmdRUPBtXk0AGRbqlkMQgn0uVV_4dkCeqmyKDN2neyQ-06xTDnlDgEu2wsq6ew_3gy4MMA0iDA34UA8WEB1lQbBPNEtr19bOL40guQIg-kCLuExaJNFcxg0cmBeJSrwYlWLqYXhk9P_pSJ6bj0YSJaEMp3yGlRRI_8TwYzFNFekpl8L2sAlKvoqYGKns5LXsmwOZMBGJwW0ADSrIEdmP2zuaIG460hlpP5-rMJlDCGQXguexiemSysPT9E-Bw8Ds5nLy7mQS6I5evMq7kUEAnCS3kkdLEQ6fIwmUuFx1cyVyiP5Hh1eO7lVt4q13ILCa9cHWkVnhdyfbjmyDWR8vUs5s3wuTcnjPeGiPiqYEBANCV-cPMNunHAd-JUC1P1S_SwIITLQnMSHVzeg9-hMjj50a5TreSWUxk4zvLuKaFyVw-oHN-vcvEHqRx808HR-_wnfov_PNlIY1fk-1mDVjKFup8rlDe3-y2K08CJG4FSNBu6QXz_SUeMlDTMZfDV8CALJ8XZp9Vnab-3M5-6lfwPhE1N7bOpfmZTOSXlnJLCh8Be6kEBOsCHNMLHAR6C3G6CjIXDbP8AA--y_YiZIBqf3FoqHeElhzoLfB0YBo9stwEcfTEtPiG-zDgT0N7haU6jfoItwP52ykVw6-k6LEh6ge83FlQ0lsE83X6Drn_MGKVE-W-dm338-Bk9_oAdCaHSf2OnOBUfyc6hJAjU54qol0YGxf8HZeAGCw=="
