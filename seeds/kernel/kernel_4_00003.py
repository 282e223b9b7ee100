import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32", "stride0_2": "i32", "stride1_2": "i32", "x_3": "*fp32", "n0_3": "i32", "n1_3": "i32", "x_4": "*u32", "n0_4": "i32", "x_5": "*u32", "n1_5": "i32", "x_6": "*fp32", "n0_6": "i32", "x_7": "*fp32", "stride0_7": "i32", "stride1_7": "i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, stride0_2, stride1_2, x_3, n0_3, n1_3, x_4, n0_4, x_5, n1_5, x_6, n0_6, x_7, stride0_7, stride1_7):
    v0 = tl.load(x_0)
    offsets1 = tl.program_id(1) + tl.arange(0, 1)
    offsets2 = tl.arange(0, 32)
    v1 = tl.load(x_1 + offsets1[:, None] + offsets2[None, :] * 3, (offsets1[:, None] < 3) & (offsets2[None, :] < 8), 0.0)
    v2 = v0 - v1
    offsets5 = tl.arange(0, 1)
    offsets6 = tl.program_id(1) * 32 + tl.arange(0, 32)
    v3 = tl.load(x_2 + 4 + offsets5[:, None] * stride0_2 + offsets6[None, :] * stride1_2, (offsets5[:, None] < 1) & (offsets6[None, :] < 72), 3.0)
    v4 = tl.maximum(v2, v3)
    offsets9 = tl.program_id(1) + tl.arange(0, 1)
    offsets10 = tl.arange(0, 32)
    tl.store(x_3 + offsets9[:, None] * 8 + offsets10[None, :], v4, (offsets9[:, None] < n0_3) & (offsets10[None, :] < n1_3))
    offsets12 = tl.program_id(1) + tl.arange(0, 1)
    offsets13 = tl.arange(0, 32)
    v5 = tl.load(x_4 + offsets12[:, None] * 32 + offsets13[None, :], offsets12[:, None] < n0_4, 0)
    v6 = tl.abs(v5)
    offsets16 = tl.program_id(1) + tl.arange(0, 1)
    offsets17 = tl.arange(0, 32)
    tl.store(x_5 + offsets16[:, None] * 47 + offsets17[None, :], v6, offsets17[None, :] < n1_5)
    offsets19 = tl.program_id(1) * 32 + tl.arange(0, 32).to(tl.int64)
    offsets20 = tl.arange(0, 1).to(tl.int64)
    v7 = tl.load(x_6 + offsets19[:, None] + offsets20[None, :], offsets19[:, None] < n0_6, 1.0)
    v8 = tl.permute(v7, (1, 0))
    offsets23 = tl.arange(0, 1)
    offsets24 = tl.arange(0, 32)
    tl.atomic_max(x_7 + tl.program_id(1) * 66 + offsets23[:, None] * stride0_7 + offsets24[None, :] * stride1_7, v8)


SPEC = "4bf59c3c:eNq91j1v00AYB_C7pC8RUyQQ6tZ8A-L0JRITZUCMHYqQulgX-5xYjc-W70wztsDChO2IsoBUKUmTVFQwsLBZtsQUvkK_A9-AcxPbeXFIowqmXC7OnZ-f_vfY7w4Onr04PLwHwRE2Ca4DUH75u_ahJ1kyeiyUim_7xNLEY2QaNHcZDilDVUy9XjiWGKLeN0xQpY5FxRAVi6o6CZowC39VfzTtT2ftuo5kxwVuWzG2Srb9vqObMjbtLjWQpJIq7BpIlvkAXFCGDSr4Hb6ByUAXNxgmjPIrmanKmNqdmwuaAIC2jBjqGTpVmfoK9y2C6mqVYNnv1JFZxf6XY_4HUVcUihn1v5oWYaqGxdGKQTwxWjm4knTNsBiWRQ3RI_-01RCLHy8qlqJg8-a-oR_vFgR2VBQcFuXCgn0N7ndlk_9sFmFf5x81RKpFMJoTvHhO2BgCuBDMEkyV7mZzUfEuzE6V36EaqteXrd2frt2fqr2jsxo2QUggTBBs-MMdw_p71KowE0nMcTOxgQvgyUlskx23eRDZeCk2cNYGwMgmE9nkhzYrsQ18HtsMzjO3wwmWxAl6FqmphOOkM2XfcKbSBNPge-Tk94erFMVS84JKiN_B4DwYTQrJZIaDdjXUUDVLc9yVxDOTPb0yTN1AVcSwSBDxOS8vVDex7aykJw7-JXGJ6vzEZZLE5eA0qowJvftp8-eihppbE5r5YLhpELRJUdxKyNpESL7mkiO56rasmdQt8PGW8SnEPoV_7hOkn83XnGk7YgrLfeKPK23HSr591kIV6rhrkYqzejKWobX0DHkpRnC-UX6ma23GRo_-e4ZCnJ1xnMHnsQwJ4k6ks5mEZn105gpwTmryd0zNPkz6-LRIW1HJIpBg8SNsQWhg6LI7cbb2_Zuth6HZjVj2eWi6BjY1voLj5uJu5Kyfxg8uHqFLxHRNlfgWDdvJXYOHKR3eu5Va3OHh6AUgmNaDyZnbixv909vrLdXnWxRrXodKuoG9lPZUnmz2P4ORYdzryxHkXtLqy2Ot3v4DRXoUtg=="
