import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"never_0": "i32", "n0_1": "i32", "x_1": "*i32", "x_2": "tensordesc<i8[1, 32]>", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp16", "x_4": "*fp16", "stride0_5": "i32", "x_5": "*fp16", "never_6": "i32", "n0_7": "i32", "x_7": "*i32", "x_8": "tensordesc<i8[1, 32]>", "n0_9": "i32", "n1_9": "i32", "x_9": "*fp16", "x_10": "*fp16", "stride0_11": "i32", "stride1_11": "i32", "x_11": "*i8", "x_12": "tensordesc<i8[1, 32]>"}
ATTRS = {"never_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "never_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.pointer_range": 32}, "stride1_11": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "waves_per_eu": 2}


@triton.jit
def kernel(never_0, n0_1, x_1, x_2, n0_3, n1_3, x_3, x_4, stride0_5, x_5, never_6, n0_7, x_7, x_8, n0_9, n1_9, x_9, x_10, stride0_11, stride1_11, x_11, x_12):
    if never_0 > 0:
        v0 = tl.load(x_1 + 4 + tl.arange(0, 32) * 2, tl.arange(0, 32) < n0_1, -1, cache_modifier=".ca")
        v1 = x_2.gather(tl.program_id(1) * 32 + (v0 & 31), tl.program_id(0) * 32)
        v4 = v1
    else:
        index0 = (tl.arange(0, 32)) // 4
        v2 = tl.broadcast_to(index0[:, None].to(tl.int8), [32, 32])
        v3 = tl.load(x_3 + tl.program_id(1) + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :], (tl.arange(0, 1)[:, None] < n0_3) & (tl.arange(0, 1)[None, :] < n1_3), 0.0)
        offsets1 = tl.program_id(1) + tl.arange(0, 1)
        offsets2 = tl.program_id(0) + tl.arange(0, 1)
        tl.atomic_add(x_4 + 16 + offsets1[:, None] * 2 + offsets2[None, :], v3, sem="acq_rel")
        v4 = v2
    address3 = x_5
    address6 = x_7 + 4 + tl.arange(0, 32) * 2
    address11 = x_11 + tl.program_id(0) * 4960 + tl.program_id(1) * 9920 + tl.arange(0, 32)[:, None, None] * stride0_11 + tl.arange(0, 32)[None, :, None] * stride1_11 + tl.arange(0, 1)[None, None, :]
    for i5 in tl.range(0, 5, 1, num_stages=2, flatten=True):
        offsets4 = tl.program_id(0) * 32 + tl.arange(0, 32)
        offsets5 = tl.program_id(1) * 32 + tl.arange(0, 32)
        v6 = tl.load(address3 + offsets4[:, None] * stride0_5 + offsets5[None, :], offsets5[None, :] < 127, 3.0, volatile=True)
        v7 = tl.where((v6 > -1.0) & (v6 < 128.0), v6, 0.0).to(tl.uint8)
        v8 = v7.to(tl.int8)
        if never_6 > 0:
            offsets7 = i5 * 32 + tl.arange(0, 32)
            v9 = tl.load(address6, offsets7 < n0_7, -1, cache_modifier=".ca")
            v10 = x_8.gather(tl.program_id(1) * 32 + i5 * 64 + (v9 & 31), tl.program_id(0) * 32)
            v13 = v10
        else:
            index8 = (tl.arange(0, 32)) // 4
            v11 = tl.broadcast_to(index8[:, None].to(tl.int8), [32, 32])
            v12 = tl.load(x_9 + tl.program_id(1) + i5 * 2 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :], (tl.arange(0, 1)[:, None] < n0_9) & (tl.arange(0, 1)[None, :] < n1_9), 0.0)
            offsets9 = tl.program_id(1) + tl.arange(0, 1)
            offsets10 = tl.program_id(0) + i5 * 2 + tl.arange(0, 1)
            tl.atomic_add(x_10 + 16 + offsets9[:, None] * 10 + offsets10[None, :], v12, sem="acq_rel")
            v13 = v11
        offsets12 = i5 + tl.arange(0, 1)
        v14 = tl.load(address11, (tl.arange(0, 32)[None, :, None] < 31) & (offsets12[None, None, :] < 5), -1)
        v15 = tl.broadcast_to(v14, [32, 32, 2])
        v17, v16 = tl.split(v15)
        v18 = v13 >> (v16 & 7)
        v19 = v8 % tl.where((v18 == 0) | (v18 == -1), 64, v18)
        x_12.scatter(v19, tl.program_id(1) * 32 + i5 * 64 + (tl.arange(0, 32) * 5 & 31), tl.program_id(0) * 32)
        address6 = address6 + 32 * 2
        address11 = address11 + 1


SPEC = "8207df95:eJzNV8tv3EQcHrtNH-krtBwQHLqCUnEB7Sb0xSknbnAql16GiT3eHcUvZuwm9NK0FQeEhNbeEAlOpdnNJmmq0qoS4ubaHBupZw75T1D5jb32ejebpo-0QpGy4-fM_L7v-32ff7x8-ctvrlwZV9As5TY1EVL_btd_udtg7hd1Y742ea7685rtW3iOcFccWpdD4ZE6FdGqHGseEdEf1CYzJsWGiw1fMMdOHghiM49do9i5SrlhOnNRR6czfj3amCNXqcAu5Zj66iOLeJzNY2YLj2PbsWd1ZkWdWZdos9FDYsKD2DB90cA6tR1uRfeE1qC6D5M1mO1Fd-fqLtZ8bDk6jR6lb_EtanvEg1VkZ_80XFgMbjgW_HG3wTSsEeGJqKWqyua__7Sa4dIdZgTh_vAOuxhWKs1bHZvCqpNV35aTUD3uaoRzRnV0o5tewtXFFaERk3CULLOpyVC-pG06RA9CFMozQaW5hSrdOc48j9pxhzsmrUbpTy3qWFAV0UIItck8DJ49e7Ym69Qgdr060XG4TnmAugKqwOy62nWJrsMAdUSDGd7-FUFtQatKB4Dg3v4unYcpPBFMdGH7TKciUOESddMZ7nPf9phFce-upDjRuznemIMf7BiGoJ6Ii00nK1rDYRqN2zrxCKAHc3Zgx3Uar_k2MVndlpUhQkDFRXzfa3DHrzewfLhOebzSq12bO3Mi7lC9Tqtti4jZe5pjuT5cwvIobsv7lj_TSNtgphl3HK9B-Z1PazfbdhXX8jpPxLKqy_O49uvKjG8YlMvjM3G2riSJoubSA9iNxpnrORzXiXxNECo9UAO0hd7rOpIHwkuGcFEyXFAPl0qlh4uCSrg8fVyMa1GOjTKEDcqwqSmDGKEco_D6dA5SOK30URqstbCA-Vmtkw2TEjkBlitCaTGTrvyPiYeWYfb2NcqdG1CZybwysOPN01GcvSaJWzApTBYqlagZKK1ma6nDbJ3OB6GaM_4H2C8TaCUjAVqf-R673KlzYsVdTl1KPLE_x3OhmTN9X9g23Nr5UFGA6x-N5np7hgBtnsd3pV9WJaN-iJRXri9CRX2Vor7KnqmgjMzrqSAd1nYURFRWw-_VW1IMU0XTScXQtmvDp4AFUzkLUmzUggVSIOvEcyzof1DSZrBvC53OMUtG6kBRRukgKslgV7wmRuM1UeClqgVeqvLqXWsAJVgM1Rgxt3WrZHecVkUDqmfCaAiVZUGtLtG-w5yaHaE5Lo2k6D4fKPe7ST53LDtSoC4tGw5vNn_qcKgXbaExZR2cTzAhdxXf628KihJv9A-pWz5y3LhkvOpD03Fc7NsAlokNokG_i_7SmcjskmgatnzTYzhbWNw1TJKCfF96OO4tELw53pAPSeM2mWbFC0ErCMdS92r-lmv8QE_jFelnHw9pHGV8yWgz1bO1RWifGW8WkfJsNHGePn5ppaNhpU9fL5iDesxZRCOoEw9TJ9lB6vGLGR54iOxpSZ4JXoBUJfHvrPjVqw7gxEw6oPypm2vZsqv43GDmAPKdGyBf2vNLdtiWMScID4Z3_NQBDywsFCcP5bZ4UJ5M48-xl4g_53eOP4f78WcHS8h-pnpdRmJWyegCtoD2Igc9aQ4HoZHE2Osk1CNG_GrEePlsdCEH4Ukzb_4XyuFoU9k9Ho3nPDi8hT7YNR4N4AYyn85wA3so4XZoL2LSpnJxe1BKUdzZj7cBEL94drpYzk5fo1J2kisp0tN4OT0deb30dLScns4-Lz2lZS8FqbQOhWTeZpSCjo7UN52ltsH4dtLVpe3p6tK2dHVpoOOO75yujm6hD3dKVymeSg9LCFlqISPljcWs8QLL8eeZ5V7lrFfA8KWSVxs-BKsDWJwZil5Hcp0dlzKFbzops0-GZNbXV1lqal9mSiEzdSQ0fcAmUYYShGV1F8lNFjDlsA1Jr1U5PZbj1Rp7cjtHbPPUt5tno72LOCUF7qGT1foKnHwxBYKj3VrPY06t-OYfS8NF70KtdOHJ7fSKJEGt3Li_WsgFmRre2gwHBmSB50SPBWpwXCaejnBN5oXhRK-Hh-_kRnjixoagmmPr2GAcvBBuvpuChzmrN-BNJ_NHjk3INy1bDpDsVH7y0MkbqwAmPM7sabj8sGS6sHjgHm8Gp7bQ-9vMdmSX-F-ZbTn4bOfIoNkWagZZZqOxVLSTg0ab5AFl0Gibzf8A9PH6Bw=="
