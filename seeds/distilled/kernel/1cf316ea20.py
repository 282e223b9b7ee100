import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "tensordesc<fp8e4nv[16, 128]>", "n1_1": "i32", "x_1": "*fp8e4nv", "x_2": "*i32", "x_3": "tensordesc<bf16[1, 16]>", "x_4": "*fp8e5b16", "x_5": "tensordesc<fp32[16, 16]>"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n1_1, x_1, x_2, x_3, x_4, x_5):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v12 = v0
    for i1 in tl.range(0, 5, 1, disallow_acc_multi_buffer=True):
        v3 = x_0.load([0, 0])
        offsets0 = i1 * 128 + tl.arange(0, 128)
        v4 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 608 + offsets0[None, :], offsets0[None, :] < n1_1, v3)
        v5 = tl.load(x_2 + 1 + i1 * 128 + tl.arange(0, 128), eviction_policy="evict_first")
        v6 = x_3.gather((v5 & 127), 0)
        offsets1 = (tl.arange(0, 16)).to(tl.int64)
        offsets2 = (tl.arange(0, 4)).to(tl.int64)
        v7 = tl.load(x_4 + i1 * 64 + offsets1[:, None] * 4 + offsets2[None, :])
        v8 = v7.to(tl.float32)
        v9 = tl.where((v8 > -1.0) & (v8 < 128.0), v8, 0.0).to(tl.uint8)
        v10 = tl.dot_scaled(v4, v9, "e4m3", v6, None, "bf16", None, fast_math=True)
        v11 = v12 + v10
        v12 = v11
    x_5.store([0, 0], v12)


SPEC = "307f4ca4:eJy1lk2P20QYx-1ttk23PQRxQBwQSEgcUbIvqHDqiU9QLr0ME3scj9b2WDPjZNULWU5U4hA7ZaXeUONsNtustq2QEDdrfE0-AvsJ-A7wTLJxXrotdIEckrGdmeeZ3___POPHDx58_c3Dh1umsU94QDzD-P3Xn5_9dOrS8KuGc_DlXvXxMIh81MI8FKVTPRQSN4jIXpAA1z2CnBA5kaAsyF8KHFBJHxHEmoQ7Hmupvk3qUSMbtXCTCBQSjkiU_eJjyekBooGQHAUs2Lepn73CHsxAjhcJF9kkYNzPzoTlEjuCKC4NZNY1TXPy3h_dTvfoxGIwGwcyTowkdcKd7aRS6Rz2m9iLSK_6ebXdOeo5jMfJ3eJxbPzY5zhokK6xaZ5CMoIKSQKpzngUSOoTvTUu1WhxScLlKxaqZQKvPMZCFAWceR5ysCUZz36zqZhtBFsW8iNPUlSPHIfwfOB4WEI8da5hIhESi2IPcKmRnqRZetTy1cDCnFNiG-24myRm0qM7251ko9jG06NzmwiL0xACIo9hO05uJAMnvEd2g2ZSGbc7F8YHAxYglwmZD1qcTsP2IU-yk_V9UEc8MeCT4gMY_QmfoVbMBTbVrBjWzIEIsUWDhjkIsW3DwOgLlzrSOBYkEKRmzn6rZn8KzhiQA81TJJXvBiAthTSTcVs_JeEs4rHlMmoRldpY4pOQCfBLk_Q9zBsk1ynXsSAFATXyCNZxkU7U6EEW6SPC2WHvAFWfHs-4zjc-KRuqWDFXXUhCB9c8ss5ROuNUWuEU37gwPl3jYy74jNsFIPNKQJ_0GbcJT4x_QWqy8W3BCsbLsM7nzrv8c36-sOJ0ghq14AcxxxFECnUSBbpMgNsK5r7wwZGXjIdRAJ5rBPCnOe68wD3AQkQ-rHsuXc6ihov0cg3C1fHlwilnLaH6xG6QWupjsX9mMT-M4BHSVyqd1mnqUM8Dv8M3wtL4Pg1qqPbkWFgYkoBN5trSoGHtNQ0_M9Qs3VxlC9U2pzUQT4390Zpeqd7C33l6plNsvEmmNXnMuTwQci5OvKTMuP2u0qwKYutgM0HUFYKodxbkKhWekya1JHIoF1IXzPYctmY52ThUszTyXIN-udRRGli6ACu5maR1p_YFFFEl3rwwPrxuR1kMa9m162R8WCnKpPJPO8oVRFc7ypRePtDf2qgrDWZnzmtKYVKuLHWXvKsTgkQSs7Kw6a3kRPt4rw7QKiXw6sfX8eoSrf-gvZQKaqUlavfX_ave7t_8rZT_NwtnWofduQ4F3Il5f1mLaaOwsIBXgfL8kCzFt9rt4vbt5Fl0T98s65unNpNI9yICmm0Vx2q3dPP2D1AToXTH7Z7nipTs-js9DgNtgCHcmc3KR8UQTLMx5PMr9RzO_AjOfCxhv0MHYsNmpJvrdxHQLU7uFNGSjS3IJb5z9GKp8uANg5NOfPfCeP-1YstnvunObdN9k2vK1zdLuTBL-dIs3fUKW-5d-WoxabH2iqLR-xy388smo4_jMqwKO886nb8AhGiWZA=="
