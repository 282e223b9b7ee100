import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<fp32[16, 64]>", "stride0_3": "i32", "x_3": "*i8", "x_4": "*i8", "stride0_5": "i64", "x_5": "*i8", "n0_6": "i32", "x_6": "*i8", "x_7": "*fp32", "x_8": "tensordesc<fp16[64, 32]>"}
ATTRS = {"stop_1": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16, "kpack": 2}


@triton.jit
def kernel(stop_0, stop_1, x_2, stride0_3, x_3, x_4, stride0_5, x_5, n0_6, x_6, x_7, x_8):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True, disable_licm=True):
        v1 = tl.full([64, 32], 0.0, tl.float32)
        v14 = v1
        for i2 in range(3, stop_1, -1):
            v4 = x_2.load([i0 * 16 + i2 * 64, tl.program_id(0) * 64])
            v5 = tl.permute(v4, (1, 0))
            v6 = tl.load(x_3 + tl.program_id(0) * 512 + i2 * 1536 + tl.arange(0, 16)[:, None] * stride0_3 + tl.arange(0, 32)[None, :])
            v7 = tl.load(x_4 + i0 * 512 + i2 * 2048 + tl.arange(0, 16)[:, None] * 0 + tl.arange(0, 32)[None, :])
            v8 = v6 + v7
            offsets0 = (tl.arange(0, 16)).to(tl.int64)
            offsets1 = (i2 * 32 + tl.arange(0, 32)).to(tl.int64)
            v9 = tl.load(x_5 + i0 * 2048 + offsets0[:, None] * stride0_5 + offsets1[None, :])
            v10 = v8 - v9
            offsets2 = i0 * 16 + i2 * 64 + tl.arange(0, 16)
            v11 = tl.load(x_6 + 16 + offsets2[:, None] * 48 + tl.arange(0, 32)[None, :], offsets2[:, None] < n0_6, v10)
            v12 = v11.to(tl.float32)
            v13 = tl.dot(v5, v12, v14, input_precision="bf16x6")
            v14 = v13
        v15 = tl.make_tensor_descriptor(x_7 + i0 * 32, [32], [1], [32], padding_option="nan").load([0])
        v16 = tl.expand_dims(v15, 0)
        v17 = v14 + v16
        v18 = v17.to(tl.float16)
        x_8.store([i0 * 64, tl.program_id(0) * 32], v18)


SPEC = "be96f955:eJy9lrtu3EYUhoeWbMvybe0mSccESBusLt44qVSlVuE0bgYjcrhLiDskZkhp4WqlLk4RkpIVJGX2Jtky5BhJkY4gu0D7Cn4V5Qxve9FKtmPYLJYElzNzzv-df-b89OjRDz8-fryooE3KGbUQ2v331t_PnjdM5_u60fpudfnpEfOaeJtwRyw8l4_CJXUqrr6ijGxYFBsONjxh2iz5UxBmuuYTiu0tyg3L3o57Ot3w6tHxNtmiAjuUY-pFfzWJy80WNplwOWY229TNZqW36RBt88prYsFAbFieaGCdMps3o5dCa1Ddg8UaJnOjvTlFGf7yZM8PDjqGzX3_aY8TVqd7aF55DmsIU7iUuckx95hrNilEbDvJocfkaKrHY1lEry3bdrDHuG1Z2CCaa_PoH90UWRRE03DTs1wTb3iGQXk8MCziwuTJiRQEC4dqJrEg5fhYDpJ6WKbWTHb6ck1c3e8LjViEzycdc2U52AtCFMon_9eDQ82G_Alzg1AJu4azshyuqf5Ob4tYHu1Uv6m2_TS9ILxT_h0oP-epzqGzl6P0CHfjj5htfHm28UAjnJtUR3naS0XaKE87DK9kaYdzZS6_H5zoVGjcdCAKbNlED8L5_N_Kmv8GfTGwGW7Ywk0G29xM4-hB4LSqpLcVlN5WUa8J5SaerSFUWeuSFjwqZ2cIHckibIBY1ah8XIoGAqrMZHVl4BBdhwfUEw3TcFFfUCbokpLdYY1UVTSgLVlLIhwq6BRGQ-FC1OFpJD-gjniG5NXXGrap0birE5f0RBP07EH6dRrLHDaIoEmhUXxsUSIXxjJU1IEwuk8ot3c6Lbz8Wz9TPlVhGKE4mytJ9rL15bogTuQfDKDOm55Lg_BqoWglmN_p2VynPFQQFE830_Ra-If5MKyooOhXU0J2ZWSZmFEmZvYmEzTNLBP0TF6zBc1XRMr_VrailrKqharDK3Lx4TV0UlR1_nVyMirzdExyvA03bBuGoK6IR3U_wWSQ125O5chjUMd1Bp8VgMoijgdECK9JRXziNrjt1RtYTlgHP_Tzqbvc3hbxS81uOoBAx00iNuNuujftHmVxVfFKYQI1NQHgXSnwApDh5ygugkqSKCpxXR_h-nIKV8ZoZUTtU-BCl-BCYyYAYsOFt-OKJ3FdaJxkhCg576EPQiSdtjqOQi18FscSRAf0CMKFnEN47Xp7ZKYbF5vpPB1ljIw6IqN8NCOdtkcbVHuczQI6Rya-3EjJBUbqGiajn9BFDwoXnbbBRrVVYPdgil0aUuahQ-FtuBzOtSBcLPgt3BjjdzN_Gyy-QV_PBjh1rKDRsXI2eaygd4JXyeBVZsOrjJ8vI2NVJ06X9zVViS65-Fyawe797dWjeh1OEQluJkYgA4fXQP5i4qLdLqviWgEUEo7zjbE2TrSqlqdeui1qRADOW0VnoAY3Jc-ObsPb22U3sXf11tzukcNhQ5W9aH_DWKq1ai-gpfGgpSEu1HfbD27P6DnuZnME6njLEV9m7rQw9svtdn9qt32Lf8_5Nii5Bzl2Obf6viff23uQ-JIepMMIkxvjtxMtyGl7gsUL2nII0zG06yIIK7n4ihrc3QElTCG7jmz3vFeCCe9UUv9lGO_L90s12cre2zmE2mIyjAg-eDUGBppITv3g_hv02bkeMJnqATMYKkKZSfdl7zdzg618SOu3XlpzfYzRVN-ny-EXaZ5Mai61fjim9VJtuI6SbIq83VuHtUCoyPf9_wAGPfWj"
