import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<bf16[64, 32]>", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "x_3": "*bf16", "x_4": "tensordesc<bf16[1, 1, 64, 32]>"}
ATTRS = {"n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, n0_2, n1_2, x_2, x_3, x_4):
    v0 = x_0.load([0, 0])
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v30, v31, v32 = v1, v2, v3
    descriptor0 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 7680, [n0_2, n1_2], [32, 1], [32, 32])
    for i4 in tl.range(0, stop_1, 1, warp_specialize=True):
        v8 = descriptor0.load([i4 * 32, 0])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v31, v11, tl.PropagateNan.ALL)
        v13 = v12.to(tl.int1)
        v14 = tl.expand_dims(v13, 1)
        v15 = v14.to(tl.float32)
        v16 = v10 - v15
        v17 = tl.exp2(v16)
        v18 = v31 - v12
        v19 = tl.exp2(v18)
        v20 = v32 * v19
        v21 = tl.sum(v17, 1)
        v22 = v20 + v21
        offsets1 = i4 * 32 + tl.arange(0, 32)
        v23 = tl.load(x_3 + tl.program_id(0) * 8192 + tl.program_id(1) * 16384 + offsets1[:, None] + tl.arange(0, 32)[None, :] * 256)
        v24 = tl.expand_dims(v19, 1)
        v25 = v30 * v24
        v26 = v25.to(tl.int1)
        v27 = v26.to(tl.float32)
        v28 = v17.to(tl.bfloat16)
        v29 = tl.dot(v28, v23, v27)
        v30, v31, v32 = v29, v12, v22
    v33 = tl.expand_dims(v32, 1)
    v34 = v30 / v33
    v35 = v34.to(tl.bfloat16)
    x_4.store([0, 0, tl.program_id(1) * 64, tl.program_id(0) * 32], tl.reshape(v35, [1, 1, 64, 32]))


SPEC = "ffe4fb4f:eJydlk1P3EYYx8ekSQghCYRAEsLLktyrXWgrVPXAqYee00su1mCPdy3ssTVjA82lrHKoeqiEZ7eRci3eFwiItLfeXPvYIPUDVPkMfAP6jHdt7xIoUiRLHo_nmeft9x_75-fPv_3-xYsxBW0QRomF0N_fhbO_djVfx19XyuWf9qlvq1uYuXz0QA65h6uER1051jzMo46Ntykj1egdoXjdIqrhqobPTYfGv3NMTc98SVRnkzDDcrbilk7W_WrUGBlRTr6cbOy-eX2sE64x0_UcploO1gOBRLhuVL4Sa6XdD2im41C15nAv6Wwx0_MIjVvMsUg5Sm-VqGXD5ryBEArxNgzOzs72pbsaptXyP3_l48pEh7tYM2lV6bhY12GAWrxmGh5qc0I5qSi9e1lpQZLMQx2yDe48Ln4EU4-ZEKiYkC-Jm_prazXH1Egc6tjDLW5jy2pZmFVJfGgRLB2oMiK0B-7Cl4Q59b1ttfymve4bBmFpjic3T-OeZZI0wA_sD2lHu6-7mkMhCuoFQhGh4a4sy3LUW5vY8sle-fPyztCakd6aYO3yJdc-WlJJl-wZDmuIhdyJWMwWilI2aigj135pMagiaaBR5cAljJtcFic-Yj71TJuoac3iw-KRuINPjpt0fVozqUf0eJCkPyzHcVWfQjct1cAacBD9qZscauJsqVjTVNu3PFPtVS3uGBZOKTiWUKrcJZqJLWAsOZRGEkDL1Oy4o2HGTKKP1NvSuVpptrmGoT2jyZ4JOTWa4jMhR7viepH7jTz3m9noXzRzAaOjfUZLktH5jNH4HKPhOuYk41TeVlAP1ybgU0p5bQKvqAB2ouBV-WRe358u5sCW-sA2TxbAJzrOOtJfmxwXLUoN4sMtuKmOYXDi8bjo2RDtnX7d-7zL_GWqedUvU8CrkJbV5awV70_TXoS0UswtplMglOVhoXyD4sxpkkSgkA5AaPseCcStvBfBaL3lMJ0woSCJtu4A-GNFe9Gt-lsgygeisAe5wpoDRnRfIyqcYoG4nTU9GHu1v0GIq-qmzWNolMmVtuYDSbY0kmeeaft2IMZzYG7crh-5zHFxFbZWKaYJLAw1zCGEO-I3swK7ju_A3Fuy7WKqp1sH4q58JdaU4E6956awupcFrgR3pWGX--seA4UEYqLIaeyefBfCpsuBmMzng4lzJveLSMcHLKbylO-nBqnYXOuHQDwotDC1M1ApLvOezs0m_7dSe0BuIGbyrR5Mp757Ino4KKKly7VTDK_UT1ToJ8pRuEJIZSUT1HkhnSiolCtJgadMSyV0snaBmuIr1HT5F2Pfp3CKVSlIJxNTkoupgzkUHXY79mrM8as1VUqyCqdhuy_OkDlbPD7SHNsFSehAM9-IQ_kykh-dlWEt7aD8oyOVNAzko4K6qQLJAS4eF-xdf7RT4DrbI7kUPB6YfFIAOTswPZd_4oPJehdyorItUa7Z-dysMffwyZBoQVaN-fGZc1EvFVGXiqjburkJ9Q_E0yLmhaWBOJ4VcTwdjuPdwJEPMDOyGzz7gKY_-htJerQqPVL7eDZKa_2_EQWdXQjn6Kcf7jurOZKrl_6N6NK4x1YydBaPSB6-GOZhDiU9gyRuNBUFPDRhDq5VBR7l_8juf8yaW14="
