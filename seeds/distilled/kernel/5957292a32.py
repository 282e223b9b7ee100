import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "stride0_2": "i32", "x_2": "*fp16", "stop_3": "i32", "x_4": "*i1", "n0_5": "i32", "x_5": "*i32", "x_6": "tensordesc<i8[1, 32]>", "n0_7": "i32", "n1_7": "i32", "x_7": "*fp16", "x_8": "*fp16", "stride0_9": "i32", "stride1_9": "i32", "x_9": "*i8", "x_10": "tensordesc<i8[1, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "stride1_9": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "maxnreg": 128, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, stride0_2, x_2, stop_3, x_4, n0_5, x_5, x_6, n0_7, n1_7, x_7, x_8, stride0_9, stride1_9, x_9, x_10):
    v0 = tl.load(x_0 + tl.program_id(0) * 512 + tl.arange(0, 32)[:, None] * 16 + tl.arange(0, 16)[None, :])
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = (tl.arange(0, 16)).to(tl.int64)
    offsets1 = (tl.arange(0, 32)).to(tl.int64)
    v1 = tl.load(x_1 + tl.program_id(0) * 512 + offsets0[:, None] * 32 + offsets1[None, :])
    offsets2 = tl.program_id(0) * 32 + tl.arange(0, 32)
    offsets3 = tl.program_id(1) * 32 + tl.arange(0, 32)
    v2 = tl.load(x_2 + offsets2[:, None] * stride0_2 + offsets3[None, :], offsets3[None, :] < 127, 3.0, volatile=True)
    v3 = tl.dot(v0, v1, v2, out_dtype=tl.float16)
    v4 = tl.where((v3 > -1.0) & (v3 < 128.0), v3, 0.0).to(tl.uint8)
    v8 = v4
    for i5 in range(0, stop_3, 1):
        index4 = tl.program_id(0) * 32 + tl.arange(0, 32) + 16
        v7 = tl.broadcast_to(index4[:, None].to(tl.uint8), [32, 32])
        v8 = v7
    v9 = v8.to(tl.int8)
    v10 = tl.load(x_4)
    v11 = tl.full([], 1, tl.int1)
    v12 = tl.join(v10, v11)
    v14, v13 = tl.split(v12)
    if v13:
        v15 = tl.load(x_5 + 4 + tl.arange(0, 32) * 2, tl.arange(0, 32) < n0_5, -1, cache_modifier=".ca")
        v16 = x_6.gather(tl.program_id(1) * 32 + (v15 & 31), tl.program_id(0) * 32)
        v19 = v16
    else:
        index5 = (tl.arange(0, 32)) // 4
        v17 = tl.broadcast_to(index5[:, None].to(tl.int8), [32, 32])
        offsets6 = (tl.arange(0, 2)) % n1_7
        v18 = tl.load(x_7 + tl.program_id(1) + tl.arange(0, 2)[:, None] + offsets6[None, :], tl.arange(0, 2)[:, None] < n0_7, 0.0)
        offsets7 = tl.program_id(1) * 2 + tl.arange(0, 2)
        offsets8 = tl.program_id(0) * 2 + tl.arange(0, 2)
        tl.atomic_add(x_8 + 16 + offsets7[:, None] * 4 + offsets8[None, :], v18, sem="acq_rel")
        v19 = v17
    v20 = tl.load(x_9 + tl.program_id(0) * 1984 + tl.program_id(1) * 3968 + tl.arange(0, 32)[:, None, None] * stride0_9 + tl.arange(0, 32)[None, :, None] * stride1_9 + tl.arange(0, 2)[None, None, :], (tl.arange(0, 32)[None, :, None] < 31) & (tl.arange(0, 2)[None, None, :] < 2), -1)
    v22, v21 = tl.split(v20)
    v23 = v19 >> (v21 & 7)
    v24 = v9 % tl.where((v23 == 0) | (v23 == -1), 3, v23)
    x_10.scatter(v24, tl.program_id(1) * 32 + (tl.arange(0, 32) * 5 & 31), tl.program_id(0) * 32)


SPEC = "f825e7fe:eJzNV01z00YYXglTwmfMV-FUPP04tmOHAqGnnPoL6IWLZiOtbBVZUnelJOVCAtPp9NJKcstMjyRWnIRQCrfehHRtZjh3OvySdui7klb-iB0SyKEXa7WW9O4-z_s877s_3Lr15Ve3b5-Q0B1CLWIi9NPmP7_9sqF6Gv6iUa9_v2l5bWURU4dNbfEhc3GTsHiDj1UXs7jXxksWJc0_l38nFp43iaI7iu4xw7bSZwxbhmvcJYq9QKhu2otxpJF5rxl3ZFna-fevjv83Ovuwa9pYC0IUdnWncT2sVf1X6IPeIjVcl1hJRG2T1LvzmJFs2IijNnyOdRBCXbwEg9evX2_yAC1sNetxOYQHbaoRGiKpxxysGlZT6jlY02CAItYydBetM2Ix0pDya12KYH_URT2yBKFdBmvpMZcaGmFhlf9JHNbZkSHyU-pZrtEmSvFkWk4Uzyfbi3BRbF1nxGXJutqyDZUkXQ27eMOxGeCyQCIT0yZJNj0Lm0bTIlraw4x5bXj9qduittdsKYblkiahyXqLj7SkS-1FljxR7bbjwb3SxuxO0uV_xitrS0r91_V5T9cJzcDcqaCkjJakcewLtKUC7Wrt_4N2tVaiXdsT7WRvtNMhtLu6YRVIp32kE4F0-rZIN3YhnUVKkwGUZZHTHOUPR1BGOcJSgXCtViCMpPEIv3xxYIjRKMRz90qIkYB4PwCnw-m84VkFSENQg7oh6q6sTvab1RHRmqTR5UCPg31jwTaxa5gEgDbNJLLdFqGPrt7fzBdZV2Z-XmcqhvAoXTOuzgBJM8MkXYmTfI1ppoU1zXaD8EhJEkAvrzzGquq1PYgE214GKlXM4KlKuOrNwjPBkWWYXNNtGoRTYq7yY0SBItJBMkDvwiLVZMshlBmM45k86cMJdCTb_VviDN7ZTtqHdtBwn5u27SieBRljKjpWXZvGf2gGwya4qgIrVmDFrqHkm016OiyfZ9pT7t0Kc4hqABl3SbLNX-I2bRpqO-mpmFKDaGhlnQdXrgoA5QzAoBOGR0M-8sP3xF4fRoalkaUgPFbM-N9B3hoMrefZUd2a_1ZxqN2kuJ32KHEIdpkkiF72g2MC0uPhqpF9copDWkjmBEw2fJDL5RG5xJMNKdeFP1EVIyrwhQb8yQrYZejpHoYesTYQMdljduf9RFf5XCQsoCAl-YdzS9lQbQv2YQFwJ3OMVqIFbHrkUYOj97VtWEF4iv8TyOGJkxzSiDmm4Ybh6ez58Ex2CU6tbDMCH9MU3aDM5Tm-auhBeF7Qcfp-ZJEFnkYiPZbDjh8KhqazjAi4pdX2z1Hf0qo5XQESfMkjfFWGC0RF8BaU1TiQD8BcMsG70sP3rvpE71r7TMWDtrX6aeN-16or14TiqklhWddEBvD7j4f86hnsRqWGA-pXmph_JgirgrVpLhnbUlo2cDrCi5TzgkZLjYQGeHn5YqCav3URvzdXVpi5gQozWS_bJsE8gMJXhDIwwTbgV8EuWoPo3buE2lwb1_vamM2svFBHB4JCsFCqxX5Q7fid0qLOFuCMWBQasKhEWFSlb1Ei088VlUGWIdc_Gp_rea-0V75LfVild2-SJKnEVyrxlQ5NBQd2sokqKIr5IsXOWLcbKuL1B1wMN4QYpEwMXasxOgVZcGOopMtDHrmFXbttqApA6gfnXqErgrN0rA5keZwODtTUVsfzVS35qlRKvip7dFwHOkD0ioL-NueHDdYC9EwYjbCyxki7h9VvFErMiKm2Q7KCNDsEdy0VsbPTRFCe3i5wpYGxcKV8Mvk48Wa1DKDfF84MyokAouQ3KGemZEIwM6KgTu2KLCjpyKVH7RyLd6aXD60THtDRO3bC2XBmYmGJR6rKg7IbvjnczBXzjf78nOiSbw4ZKxKSymqO6CEuFlYavi8KzoXdfcTjjAmFGs0WtCmXxCvnL2Y9c9uGRLksJo9f4pPPB0oarAqyhvrB5Vfo0q5SNl7C40vZ1GFUstn9VLLBrmG4kpVCA8nko6MrXTg21gfBPoNSUeA7EFBUMf8_o7K3-A=="
