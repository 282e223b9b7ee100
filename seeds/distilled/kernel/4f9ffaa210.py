import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<bf16[64, 32]>", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "x_3": "*bf16", "x_4": "tensordesc<bf16[1, 1, 64, 32]>"}
ATTRS = {"n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, n0_2, n1_2, x_2, x_3, x_4):
    v0 = x_0.load([0, 0])
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    descriptor0 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 7680, [n0_2, n1_2], [32, 1], [32, 32])
    for i4 in tl.range(0, stop_1, 1, warp_specialize=True):
        v8 = descriptor0.load([i4 * 32, 0])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11, tl.PropagateNan.ALL)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        offsets1 = i4 * 32 + tl.arange(0, 32)
        v21 = tl.load(x_3 + tl.program_id(0) * 8192 + tl.program_id(1) * 16384 + offsets1[:, None] + tl.arange(0, 32)[None, :] * 256)
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    x_4.store([0, 0, tl.program_id(1) * 64, tl.program_id(0) * 32], tl.reshape(v31, [1, 1, 64, 32]))


SPEC = "71df0df4:eJydlstu20YUhodKkyiOE18SO5f6or5AIdlt4V4WXvUJ0k02xJgcSoTJITFDWmo2lZBF0UUBkVQDZK2b7dhw2l13LLmNgT5AkWfwG7hnKJGUHDsGAgjgITVnzu37h_zt2bMff3r-fEZCu4RRYiD0_SBq_DFUXBV_92351wPqmnIdM5sXD4XJHVwlPNwXtuJgHg5N3KCMVMO3hOIdg8iaLWsu1y0a_8kx1R39BZGtPcI0w6pHfZXsuNUwKBSk068XgvbrVycq4QrTbcdismFh1fOR39vRKt_426X2e7Q8tKhcs7gTD-tMdxxCoz6zDFIOk0sl7JuwOQ8QQj3cAOP8_PxAhKthWi3_-09mV-aH3MaKTqvS0MaqCgbq85quOWjACeWkIo2uZakPRTIHDUkDwjnc_wVcHaZDov68-JPYSbyBUrN0hUQ9FTu4z01sGH0DsyqJjgyCRQBZZIS6EK73gjCr1W3I5deDHVfTCEtqPL19Fo084ziAOLA_lB22X-0rFoUsqOP5kt_T7M0N0Y5Wfw8bLumWvyw3p9YURmu87auX3PhgSSVZ0tUsFvhPsyD-5-lCfyW1Aqlw4_c-gy6SABWlQ5swrnPRnOiYudTRTSInPYuO8ltiT95Zdrzv0ppOHaJGkyT9ZViWLbsUpmnIGlaAg_BvVefQE6suY0WRTddwdHnUtWioGTih4ERAKXObKDo2gLH4SDgJAA1dMaOhghnTiVpoDURwudIZcAXDeIpxV4eago7_mS-stn8zr_1WVvvt1PoPLV7CaHHMaEkwupoyGl1gtLeDOUk5FZdNNMK1A_iUEl47wCvKgZ3PeZU-mdd3Z-sZsKUxsJ3TNYiJTtKJjNfGJ_mIEofoqA4X2dI0Thwe5TObon047vuYd1G_KDXr-lUKeNmjZXkjHcW7s2QWPVrJn60nj0AoG9NC-QFFadA4DkEhQ4DQdB3i-XeyWXjFVt9iKmG-hATaqgXgz-TjRXdab4AoF4jCDtQKaw4ZUV2FyHCKef7ddOjezMuDXUJsWdVNHsGgdC4NFBdIMoWTOPN00zU9fzYD5tbd1rHNLBtXYWuZYhrDwjekYWOqJtt4_r00E8mbbY02FRrl7o7DAHzPv5-nOnOvCf_1wH_D8-ey59795rTLfJ7A7ITHQlbJfOKQaMg2fvb8xRzxheZEA7go50HmNvfRBnQBSM9_mG21-CCJPdLG0qQ2vrhaErl5rSzCXBZhNuFr9FGWUp1c1MephEqZQCS4SyVSQqfbl4gkukYkV78IDlwKh1OVgiJSjcSZRoaYQ9NhtxOnxiy3WpOF0qpwyA3Gmusxq86jY8UybSBdBUj5btQTf4biXbI5LZEmyt4lQiDT7C3n7C1MsJdz8Shn7-ZyMk0FcwDscfY29uZa-5AnFa0OM3k9yfyCx0uPpvQFCgiezD68kMlqnslKnslA1fegp56_lufxdHUij_U8j7XpPN5OnM4AKCNtb_09WvrgwyEeESiN6BsjF5S2xx8OEjq_FLjip5_Dza0Ms60rPxxU4TziJZ46Ngtixl9Nz3gFxSOHOAo6kgQROvAMflsS3IpPh_b_Arc2Zw=="
