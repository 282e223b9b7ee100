import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "tensordesc<i32[1, 32, 8]>", "stop_1": "i32", "x_2": "tensordesc<i32[32, 32]>", "x_3": "tensordesc<i32[32, 8]>"}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "matrix_instr_nonkdim": 16, "allow_flush_denorm": True}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3):
    v0 = tl.reshape(x_0.load([0, 0, 0]), [32, 8])
    v15 = v0
    for i1 in tl.range(1, stop_1, 3, num_stages=3, flatten=True, disallow_acc_multi_buffer=True):
        v3 = x_2.load([0, 0])
        v4 = v3.to(tl.float16)
        v5 = v4.to(tl.float8e5)
        v6 = v15.to(tl.float16)
        v7 = v6.to(tl.float8e5, fp_downcast_rounding="rtne")
        v8 = v5.to(tl.float32)
        v9 = v8.to(tl.int1)
        v10 = v9.to(tl.int8)
        v11 = v7.to(tl.float32)
        v12 = tl.ceil(v11)
        v13 = tl.where((v12 > -128.0) & (v12 < 128.0), v12, 0.0).to(tl.int8)
        v14 = tl.dot(v10, v13, v15, out_dtype=tl.int32)
        v15 = v14
    x_3.store([0, 0], v15)


SPEC = "36d10cb8:eJy1VMtu00AUtZtCTXkVgcQO8gkNFQj4AL4ANmxGU_s6HmHPjGbGJGLVLpG6iO1SCQkhRB7mUcRDSIidZW_hFxCfwa7MxE3jCIRYgLLI-HjOfZ3j-_D27Vt37t5dta17ICiElnX-2aX80auA8Jtdv3_j6vrOSxpHqIcFl8uvzFEq3AVZvAOKN0NAPkd-LAmj1XuJKVHkASB2H4Qfsl4x9mAz7hb7PXwfJOIgEMTFxwgrQfqIUKkEooze80i09gGHmoH8MJYB8oAyEVVvpBuAF-ssAaGqeN3rcuTGKGIeFB-n9DgCqrDS6Wv0k891FShgkf4JHhAXuVgqWWS2bX99ei4bZHtvPZCuIFwxgUKGvSS10iHZuJK2ncE360LODF-qKu8JohTQchzphmRmWdYI9_Xh4ODgpWkxwLS7bh8dO0UuOXYJ7do5x56nD9ZYBsRX1kQCldCx6_91e6yHKJSVQ1_HVzK97OS6GaILSx3zEvg03cQNGHGhHHlY4ZFPKIxDLLpQ7YeATXxk6rGHOtvoAQi2Peyj9ceTzdj3QZiWvvwop7SqzDL7spN9-eHYmd12isHe0GciSc_OOk-snbHQTUBmr7TeiJgqEgGallnuzx-BN58Yr17E1GgDXtUwR-tDyBhHMRUsDJGPXT3q4rNHZK0xdl0UxaEiqK60yv0Qm0lXb43PkOTgEhxqJ5X7hmRsFhI3KnMXC0HAs7YnJjnq7E6ki_VIVkrTRpKlqT1taJAuzRp78hu9W4cv21rvi7_RW5cNG0Ut-64103334D8I3z4Svn0o_DThgvJjGenB1dKXptxNLKGaDWPRDNaCGa40zfC19b2sQ1VVpjPrjHoE2goj84kk6XI68nnnmsaS1tbWEXwsHfv8Olw1-PL2C8FiarIV8xvHZ0QnWWoQV46ITnJ8ThwJRWF-yzHkqRjJsQb5RPqcdAzoNMBVDV434IkGeHIWwElWahhImKSn5vDJxu3TdQgnOWXAocc0dmbmlWz19NL2a23PWNsTK5DV1iA5s_euYSDtOwGD5Ow36_wvxqn-uCjW_oVf1v5iUeilq7mHdlk0h_HExsKC2Krq68YSa44OmprtMPgJvjqZeg=="
