import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"arg_0": "i32", "x_1": "*i32", "x_2": "*i32", "x_3": "*i1", "x_4": "*i32", "x_5": "*u32", "y_5": "*u32", "n0_6": "i32", "x_6": "*u32"}
ATTRS = {"arg_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 1, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(arg_0, x_1, x_2, x_3, x_4, x_5, y_5, n0_6, x_6):
    v0 = arg_0
    v1 = tl.load(x_1 + 16)
    v2 = tl.add(v0, v1, sanitize_overflow=False)
    tl.store(x_2, v2, cache_modifier=".wb")
    v3 = tl.load(x_3 + 4)
    v4 = tl.load((x_4 + tl.arange(0, 16) * 2).to(tl.int64).to(tl.pointer_type(tl.int32)))
    if v3:
        address0 = tl.make_tensor_descriptor(x_5, [16, 32], [32, 1], [1, 32])
    else:
        address0 = tl.make_tensor_descriptor(y_5, [16, 32], [32, 1], [1, 32])
    v5 = address0.gather((v4 & 15), 0)
    tl.store(x_6 + tl.arange(0, 16)[:, None] * 97 + tl.arange(0, 32)[None, :] * 3, v5, tl.arange(0, 16)[:, None] < n0_6)


SPEC = "d7a31858:eJzFlTFv20YUx4-y3CGTsnToUHjtUkh2k6EfoJ8gXQIUhxN5JA8ij8Td0ZQy1d66FBLdGu1akaKcOHBTBOhKHOd8hXyGzF3cd6SoKmltNHWLggD5cLx79_6_-_Pxm0ePvvjy8eN7FppQwWmA0FeT34bfP_NZ_LnnTkeHD4bfXvAkxCkRsbSemlAq4lHZX5vYVkRWP1NOxgHFbozdRLKI6xeScKbYE4qjYyrcIEp14dBx4lWXKTmmEsdUYJpUL0OiBJtixqUSmEd84rCwKiYxsSfVLySAhdgNEuljh_JIhNVzafvUSWAzn3FVPUu9GNsJDiOHVi-bLElIuSIKqmhHf3VjKAb7UQiXiH1mY5tIJaszy7JeVZ-czX84XxPhNesWGcqW7OhwPj8tjkmQ0DfrhJudqKNPCpiFh9-tpE0CIt7UzcTzPIiIs8iszbrX6MMyFUwpynURgnp5hhDKyRSC6-vrIhIOFfNSgkLGPauMieNAgArpM1cNCoAr1KCkU0igJEwEPg6Vc3hB4ybXlUi4YiHFmzn1dmAzt75M4YEj15VUSb2y_YjZVOcOUSR3GacFlO9RfZFwEjCPg7aSSAkApL5SvogSz8dGs0eFfm5HYZyAfhwSOdF5g_1kOcWjH1fjxHWpMLrv6yZxXVfV_HwJkhZZrwWSIeuklDM42lm4dhNum5P5en4OeiJB54veDrD6PYANWmCoBYbuBEzfAgxsy-WdiS0_TccG2uEuNKtuk7fUNj7ay35io7vaqN9S6f9nVNZxJOH7Pv53rHTUUQHp-3qb-y0u_cZOiwGQ-eg2Mhem4fiEe8OqhbRAHaXeO5TQShr8Q-sdDy0GHa5F7_9yUb3adJ1cRKm8Gd1nu4Y60LuGegE12YLF8J1hjygfUGT72TI5OswGB9le_zX6uIxMY5RK_02i23BU3WS9DdSRdQNc2Lujmx1YN-PVt-OtN3jri_aJiUJtg-OEyw3olRnAsxZK2Yzhmb6CFVAbHs9wClCoNhTGRFJ9GVBipGAjHTXk69LcIbu1BJ35EyqiU8D-YIsdcL7qId1sa7gvZ39-uXsqXd_bN_hv6Xt_UEc71FtLQ0_t8O91-K33x0_2_rm7t7_F-o7dsvP5WvrALICooI5Hh7kx-l_a_jTnQ_yw-w0PtHE-HMnDt6h_cH-3uc5_BwkY_Fg="
