import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<i16[16, 32, 32]>", "x_2": "*i16", "x_3": "*u8", "x_4": "*u8", "n0_5": "i32", "x_5": "*i16", "n0_6": "i32", "x_6": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 16}


@triton.jit(noinline=True)
def function2(x_1, x_2):
    v3 = x_1.load([0, 0, 0])
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.program_id(2) * 32 + tl.arange(0, 32)
    offsets1 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_2 + tl.arange(0, 16)[:, None, None] * 3152 + offsets0[None, :, None] * 49 + offsets1[None, None, :], v3, offsets1[None, None, :] < 33)
    return


@triton.jit(noinline=True)
def function3(v0, x_0, x_1, x_2):
    v1 = tl.load(x_0 + tl.program_id(0))
    v2 = v1 >= v0
    function2(x_1, x_2)
    return v2


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, n0_5, x_5, n0_6, x_6):
    v0 = tl.num_programs(0)
    v4 = function3(v0, x_0, x_1, x_2)
    v5 = tl.load(x_3 + tl.program_id(0) + tl.program_id(2) * 2)
    v6 = tl.load(x_4 + tl.program_id(0))
    v7 = v5 * v6
    v8 = v7.to(tl.int1)
    v9 = tl.load(x_5 + tl.arange(0, 32), tl.arange(0, 32) < n0_5, 1)
    v10 = v9.to(tl.float32)
    v11 = v8.to(tl.float32)
    v12 = tl.div_rn(v11, v10)
    offsets4 = (tl.arange(0, 32)).to(tl.int64)
    tl.atomic_xchg(x_6 + tl.program_id(0) * 31 + tl.program_id(2) * 62 + offsets4, v12, offsets4 < n0_6, sem="release", scope="sys")


SPEC = "f629188f:eJy1lj1v20YYx4-y8-YYqMZulr-BJCdGWyBBp84d0iULcRYfkgeTd8Td0VKCDna2duJLq6LoVJt6cerAbdGlm0Cio7-C0e_RwT2-SLLsKrGbduKD45HP3e__vz_51bNnn33x_PmahnaBU3AQ-qv_3cq3r23ifWKZvY8ftb8-pr6rdzH3xOrrvBQSWyAmPwPFOw7opqebviCMpr8ITIkkL0Fne8BNh3XTgQE7vjU56eI9ELoHXAd_9TcXS056OqFCcp0yumsQtz7Y9XBnd_IrdtSDuun4wtYNoIy7kzeiY4Phq2Y2oXIS17Ta2e9aHPzQP8kX5HFmceyKMELREdlqB8FBgntEoP2gn3TU-8JoNTokrSB4NepgzgkYaEwZoQ6hkO2HcRD3E4dhI4y06gXn6MNRlxMpgaYDzhxoJjtYQFG2JwNXbVDECCHVRxUXFxcDxg3gwUioTRBqaSMPG0ZeDIRNTIkGihqXaAQ99Uop1ESFwAARqBvgiVhD6JT7VBIX9GpONhuo5mYnXXXRmWkKkCIddmxGOpAmBpY4MdVeBg7mFqTHPsUOsSgY6QgL4bsg0lNpc-ZbtoIuwQKevukw1_MlGLqLxW6aFGQPjnp68_vhjm-awHMStbR4cZZNJkF_lD-COYRRrcAZaehgzMHBUql_-PTJFLfiv4g36p-q5Xc48STjekl6RZFubcf1RqOAzahuMyGzK9Qny4kf5yazMbWa2qxszUfbk2taoEqLoQAqoK2V11Z1bWpXNIo_2GxMZYrPVhsNrdJKrWKB_UC4atcV_BMHcN5Mz9eJjlTr5CVwlpNtzcm2ts-e_JmWD2ZZnLcqW-RAFGrViXEIwpVztDlFkpVIaiUSrULSQI0SSe1izqE5mSOZl-2N0qUx0mrX4NRvCaf-6eYczvrnrUtwrho5vWrk9C1GVomh-i13cnbNycPcumrGWNiKrqOqARgWtJPc2Ett3l4Q4496VjYunB6EtWkg3IkO_Y_ekQdlefNMQDfOhNp7ZcKCL98vFLamtBSN1Zlv81CoON29Aafb5Gb9P8zNRbtl_1NuPrqEaCE2x67vSOI5L8LoXkEpunN3v8xKIcPofpGl4b1iqIT5oMjGME_Gxr8KxJJqiJZ-jpac6nBjyjd8y3l-lwnHPq2O5ALqsceE-j3YuxXu6eFOOOuK8mA3lx9sRd1x0gGTNvAfW68S2tQffzMU6qOE-UaWf9CUUI8vn_xGOltW5edSlbUoMb2tdtgIH1zS6mE5GoT388GhQfZ0TsNofTo5eriW3_gJS-aSjt7r2FYQrp-jjSsZfoPwuIma6NZqbqCntz0uMzWz9wyXJTn9j3IeCXBH6tcCcjiiwzw4Ei9EIej2TNC0EnR7KmihwpfZpXgK_gZrxNSH"
