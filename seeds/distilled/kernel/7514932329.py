import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "stop_1": "constexpr", "x_2": "*i32", "x_3": "*i32", "stop_4": "i32", "stride0_5": "i32", "x_5": "*fp8e5", "x_6": "*u64", "stride0_7": "i32", "x_7": "*bf16", "x_8": "*fp8e5", "n0_9": "i32", "x_9": "*i32"}
CONSTEXPRS = {"stop_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stop_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "n0_9": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def function0(i1, x_2):
    v3 = tl.load(x_2)
    return v3


@triton.jit
def kernel(x_0, stop_1, x_2, x_3, stop_4, stride0_5, x_5, x_6, stride0_7, x_7, x_8, n0_9, x_9):
    v0 = tl.load(x_0 + 16)
    i1, v5 = 0, v0
    while i1 < stop_1:
        v4 = function0(i1, x_2)
        v5 = v4
        i1 += 1
    v6 = tl.load(x_3)
    v7 = v5 >= v6
    if v7:
        v8 = tl.full([128, 32], 1.0, tl.float32)
        v19 = v8
        descriptor1 = tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 32768, [256, 128], [stride0_5, 1], [128, 32])
        offsets2 = (tl.arange(0, 32)).to(tl.int64)
        offsets3 = (3 * 16 + tl.arange(0, 16)).to(tl.int64)
        address4 = x_6 + 4 + offsets2[:, None] * 80 + offsets3[None, :]
        offsets6 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 32 + tl.arange(0, 32), 32), 32)
        offsets7 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 16 + tl.arange(0, 16), 16), 16)
        address8 = x_8 + 3 * 2048 + offsets6[:, None] * 32 + offsets7[None, :]
        for i9 in tl.range(3, stop_4, -1, num_stages=4, warp_specialize=True):
            v11 = descriptor1.load([tl.program_id(1) * 128, i9 * 32])
            v12 = tl.load(address4)
            v13 = v12.to(tl.bfloat16)
            offsets5 = tl.program_id(0) * 16 + tl.program_id(1) * 32 + tl.arange(0, 16)
            v14 = tl.load(x_7 + tl.arange(0, 32)[:, None] * stride0_7 + offsets5[None, :], offsets5[None, :] < 127, v13)
            v15 = v14.to(tl.float8e5)
            v16 = tl.load(address8, cache_modifier=".cv")
            v17 = tl.interleave(v15, v16)
            v18 = tl.dot(v11, v17, v19, max_num_imprecise_acc=32)
            v19 = v18
            address4 = address4 + -1 * 16
            address8 = address8 + -1 * 2048
        v20 = tl.where((v19 > -2147483648.0) & (v19 < 2147483648.0), v19, 0.0).to(tl.int32)
        v21 = tl.abs(v20)
        tl.make_tensor_descriptor(x_9, [n0_9, 32], [48, 1], [128, 32]).atomic_max([0, 0], v21)


SPEC = "927a7496:eJy1l7tv21YUxi8T51HnpbyAokUBdegaSHbiJAVaeOrcIV2yENfkpXQRiiTuJW3XS2SjS9EOJJUI7RqRlpw4SBMUKDqVJdcoKNDd6H-iniu-LNuynaSFAZPm45D8fuf7zvX39-599c39-7MSekCYQXSEFv54Gj4eKI6KP6_Xaj9uGU5LXsHM4jNPxS63cYPwaCD2FRvzqN_CqwYjjegXYuAlnciaJWsOp6aRvOTYoDZdI7K5TJimmytxqJIlpxH1FF2JtrjSJOpNce-r7F5GNJ0otqzZa9Gv1OA2c1rEsLEN5eSWqZLoN82CqnLTbMEPs5pUkRXMbR51TpyQhn-_6biPu4FuYtXzkd-j83Ouu4M-7K8watvEiENm6qQWjTf1KGzBi_EOQijAq7AzGo1Ck6mEuX1uYYUaDalvYVWFHRTyJtXsSggCMLvSJ6tQzuZwoc2oSrgLJ4g1rvWCOYZNW0TOromLA9m18fYKbGRT0ziB05tK06QKiQMV23hgmRw0WyahjlmDJFuOgXXaMIga9zHnIAfUs5vMdBpNmRo2aRAWP1fMluXYRJVbmD-IgyaciNZ7q3Lt580lR9MIE0pcjoviSRxFbjdcaVKdeP6pVCgPfRdw27SkgWOICvDIZ-JvLhPM9G_jvoIZo0RF65visFx_tMkVDK8pJeJ-r-P7UlrJP5FV7AZwge75MxmKjaLGwDCpoVODxG2vIy5MmZ0smH08jZnYzGfoHqGc3aPR0fBQCg9Ngzeutpdespdecgi9kLfge1N0cYku6UP7LmFOCg3fBebcbphSnD4rToCkd9KbyRU8_T90_VHC_dddH79f189PClV2vdCq2xe3YQZ9f8Z_Quuuf-r0-oARfRwyT778ou12n1DN9c5shAaB3IoHTQwW0Hnaqo-7A8WEZMKG7fln_UCz5uf81-2qux4uY90hvfqNGpToaSbz_Kvlee_sDyHDRoN0TqLR81Ib0DXeLv80raS0367EnXmlm-A5xwCGuqxhxTZZ9LtKOfSAuSJjRZFbjm5TOf3yuK_BBwn2L0R4y9wiCgVJ10iyLW4SYatTpbXP1DdzU6PC1B9kpp4tP-an7gsgqjBqwWvIaeOd80PNukNujcXYQZ-Inm-a3I73tGEgjJC2IkrNLOVmft1G1czNaCRtianRBMlqUbFbj6b26CYnBid1Kd3WpD096w8lqJ83LryklJl-2H4X2xeQkolG7mdCZ3283_fbOsHirWXxmagH3xCsEWZubKWPqcm3cgCv27HQHfr5Vt7PqcBvkIRQnD8pberM_Of9nrNw069WAMCnhwaoVAZopQjQKZKn6eAjaZ_2lVT7mYO1nym0ry4Wwn8tvU3YToZGcpyw3S96Mj1DNjOnBcxc4dMTZaFIFJB3OHstC99Me7EA8fwLfrCk1RdAfO98u10guVgevrCDPtsDRUqhSJNTrVLNp5okjUYHQvnrz-lUjuuI6sOCysPDqOyL8mlemAz1QIPxfsAyJsOTHGMWTuIJidog9UCwOZAUPBCY9MVvGduo9NTt3FMPk8xSt3OgYzjDS__E47dN10UZ0Et5oAG6izAiTMcQ6kYl20p5xQGGQxNs09hL-VYrOV80je8hpjsu3sVqgbe6C-_w7PvN6mOvcY62XTLddr0byrJw3p3J7BtW0e6FT_epqMMgU5dhnl8ucFT9SxXhwZ5qAsgr5eDqnLs8u7FFWxaD8OSk-gwGpwODE9vQ1W3Xu5LDvzYeeuPBfXVcCS9xz79eHr0mjr7cNQUZUR2FuN71HfRR8IAaag_-M9o3BJMj12JlOyweNvYqb98FNWn6cu2I5D2Gx_eMto3AqMl3c-Mt5sa7u3ttNjxfSVLfCZiu-y9o0XUL"
