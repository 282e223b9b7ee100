import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "start_1": "i32", "stop_1": "i32", "start_2": "i32", "stop_2": "i32", "x_3": "*i32"}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, start_1, stop_1, start_2, stop_2, x_3):
    for i0 in tl.range(1, stop_0, 1, loop_unroll_factor=3, warp_specialize=True):
        for i1 in tl.range(start_1, stop_1, -2, loop_unroll_factor=2, disallow_acc_multi_buffer=True):
            for i2 in tl.range(start_2, stop_2, -2, loop_unroll_factor=2, flatten=True, warp_specialize=True):
                tl.store(x_3 + tl.program_id(0) + tl.program_id(1) * 2 + i0 * 4 + i1 * 16 + i2 * 80, i1)


SPEC = "484eedcb:eJzFk7uO00AUhm2TiooX4B2yCRTsA9AhUSzNNqPJ-NgZrT1jzYVEFEhLg4DG2UAk6sTxLsoqXCo6a9wh7SvwFNSEmWRzE6y2ZJr5xzr2-f7zj98cHT1-dnx81_dOQDBIPO8b_fXjQ0l0iA8fNV9fMJ2iHhaZbHxyUiocgwzOnSYKy6pMcZ8JiKvPwHAnARRlKNKSclZ_kZhRRV8A4s9BRAnvmSKEjo6rYRD4Vy-fDPPBaBxxkefvCoFZDEO_4V8KzRRNwbUSysy2R8h2TzyrzzXrUqYgNDts1deE8wxpJniSoAgTxcWd7yGVOLEECBOCUp0oijo6ikCYMkqwUsDM3NlEMgNCcWKp65l7yVlKKEnN6dT1RM33U0lwgkWjHtN2azAcnHlnTm28vL320lj83veyw7vv4xb64Gb6-kZ6s0__qlwioIN9_JWnzcPFxpP__zxtEqlvSWTtqfUvT62_PQVrT4WtEJAP_J_e_bIn6LJZYemgOelgCUt5sJXtrXywlQ9XMrWXW4685ZrgvtWL5Sq4CEHkpcwwoSz2ywyHoRVeIbs0UnZz8F4JfdtdSVuoBA1B5oW76XLkB17j3tP5eqjXZfV8O-VluZn17IZ4FElQ0kxJl1MCZhJihe3fxiyhHUIM5kIzO8SYQViXnCHHbkqChaA2uxJLqVP7tbnqCq7jLnKZxjaMS8LTTNt8UYrliZm4sKvTcR-1P05XebmhXvl5vepm6qrK3foDKJv2Bg=="
