import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "tensordesc<bf16[128, 16]>", "stop_1": "i32", "x_2": "*bf16", "n0_3": "i32", "x_3": "*fp32", "x_4": "*bf16", "n0_5": "i32", "x_5": "*bf16"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, n0_3, x_3, x_4, n0_5, x_5):
    v0 = x_0.load([tl.program_id(0) * 128, 0])
    v1 = tl.full([128, 16], 0.0, tl.float32)
    v2 = tl.full([128], 0.0, tl.float32)
    v3 = tl.full([128], 1.0, tl.float32)
    v27, v28, v29 = v1, v2, v3
    address0 = x_2
    descriptor1 = tl.make_tensor_descriptor(x_3, [n0_3], [1], [128])
    descriptor2 = tl.make_tensor_descriptor(x_4, [192, 16], [16, 1], [32, 16], padding_option="nan")
    for i4 in tl.range(0, stop_1, 1, num_stages=3, warp_specialize=True):
        v8 = tl.make_tensor_descriptor(address0, [192, 15], [16, 1], [32, 16], padding_option="nan").load([tl.program_id(0) * 32 + i4 * 64, 0])
        v9 = tl.trans(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v28, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v28 - v12
        v17 = tl.exp2(v16)
        descriptor1.store([tl.program_id(0) * 128 + i4 * 256], v17)
        v18 = v29 * v17
        v19 = tl.sum(v15, 1, False, dtype=tl.float32)
        v20 = tl.minimum(v18, v19)
        v21 = descriptor2.load([tl.program_id(0) * 32 + i4 * 64, 0])
        v22 = tl.expand_dims(v17, 1)
        v23 = tl.mul(v27, v22, sanitize_overflow=False)
        v24 = v15.to(tl.bfloat16)
        v25 = tl.abs(v24)
        v26 = tl.dot(v25, v21, v23)
        v27, v28, v29 = v26, v12, v20
    v30 = tl.expand_dims(v29, 1)
    v31 = v27 / v30
    v32 = v31.to(tl.bfloat16)
    tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 1024, [n0_5, 16], [16, 1], [128, 16]).store([0, 0], v32)


SPEC = "bc9e6786:eJy1ls1u20YQx5e2kzqOE8uOndhxk-gJCtlOmqInn_oE6SUXYkUupUXIJbFL-uskub20h0Kk3AA568t2HDgNCgS9EeTVfoPCD9EXcGf1QVKVXKNpCx24AmdnZmd---f88OLFN9--fDmjoFeEM2Ii9Hzh-cefO5qn46-_Kvx4xDxL3cbcEVPHcilcXCIi7Fh4h3FSCt8ThosmUQ1HNTxBbRb_IjCjLt0jqr1FuGHa21FLJ0WvFB4JrUz0p3Lbh_42TgyTaK5quHvhr5QJl3sWYS52wZNq2ToJPxoOOFTLtgU_7pSppmpYuCKsTyjKufijXnvz-lQnQuPUcW2umjbW_QAFzaKx9mVwVsnVLtBSx5YehBt3tjl1XcKiFrdNUkAtC5IU9bMKQk28Ayt0eXkk8y5jViqEyXIt7AgHa5SVlI6DdR0WqCXK1HBRWxAmyJrSexaUFpSIu6hDdiCOK4JzBeU6cDAKSQY5-Zo4EAehtla2qUaipo5d3BIWNs2WiXmJxCcmwTKEKlNCDQjY3CPcrjZ21MKbdtEzDMK75zvPoai3M47q3UgQQR46rL0-1GyoJ2auHyhB03A21rvVqLa2sOmRRuGLQmXIaKJn5J9VrraZHLVZ69o0DJvXg9U0TvB5Yho8SpZ1ZWLypxaHgpI6moSSyU5r0bFDuKBC1it6xz3mUouo3TJGJ-lf4mT_2U586LEyZS7R4wyakx9M23ZUj0GDTdXAGkAR_qZTAUWyt1WsaarlmS5Ve2WMOoaJu0ScSspV4RCNYhPwjU_kJgmpSTUr6miYc0r0iWpbBlfXDtpCw9CvyahB4XD1g2AqkKtacCNThptpGT5Llr-jxTHMTveZzUtkVwfIRiPIysdGn9yDPEKbXXIPgFw0Fl3lk9E9C-dGyD0ActHpoA99y-g0bUzXPDrZhodqG4Yg8HoYdV1G66EeyWMWsSBJfcfA32CYSfbXh9mfRVHPVRyHwHsHILI8l_jBrX4hc3l_er9lc53wQEEdsctstmu1XOBPSGZ1G5CeSZqVD9Ct6lsAxANAsAuHAKNjTnRPIyronR_cTjroz3x39IoQR9WpJSJoABVKW_OADEvukvJILc_yg9m0_zdvV9853HZwCZyrcCZp-ZbsOJjpXT9-cCdJRvFn93tuB3mH8ioKrwjpa5D33UzeM3eqWasm-Fz3g7nUwr9bGd6dy6Q1O27zfHrUnNz7PoMrnJKTmj9_gVZGKI3HUir1FdRpHKjoGjpHqPTPJ9GASv_voIyvgTKRj3-CZzSM536TFdSNgRRAZrGUAGB1I2FVllG-yLJ62JUgx9z1g4WMQMwPdWKAnpAc3Uv7Mff9legljOvurkO6IFLWA3ExjbNwbwyIo3q09D_p0ad_Ss_C0S_pJ7V-qOGHji1gYNnq9zy-rudZSXo6IkmJtziSnR6-3_cz93t-3P1OuXiQ-YjcuJ-AcWh4TJPTkbyqchDyg-Vk1sn7c9VDbntMJiv9NXARoq5kDJYrifI9TCPUV5YeDElfXKnVH84u_iX9x5n0H41Jv63TLSizHzzJJL_6uJLmmk_nMv_JcK5jFCZ_gZavUpimbFF_fEOD6e0yO71t_hfIbY6Z3c6n_o3axFerzRhteTbQls2oryzPhpGbHlKW2p-jEijb"
