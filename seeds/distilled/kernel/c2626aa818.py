import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i64", "start_1": "i32", "stop_1": "i32", "n0_2": "constexpr", "n1_2": "constexpr", "x_2": "*i64", "x_3": "*i1", "x_4": "*fp16", "y_4": "*fp16", "start_5": "i32", "stop_5": "constexpr", "x_6": "*fp16", "x_7": "*i64", "x_8": "*i64"}
CONSTEXPRS = {"n0_2": 1, "n1_2": 1, "stop_5": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "y_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(x_0, start_1, stop_1, n0_2, n1_2, x_2, x_3, x_4, y_4, start_5, stop_5, x_6, x_7, x_8):
    v0 = tl.load(x_0 + tl.program_id(0))
    index0 = (tl.program_id(0) * 8 + tl.arange(0, 8)) // 2
    v1 = tl.broadcast_to(index0[None, :].to(tl.int64), [16, 8])
    v2 = tl.maximum(v0, v1)
    v6 = v2
    for i3 in tl.range(start_1, stop_1, 1, disable_licm=True):
        index1 = (tl.arange(0, 8)) // 4
        v5 = tl.broadcast_to(index1[None, :].to(tl.int64), [16, 8])
        v6 = v5
    v7 = tl.atomic_and(x_2 + 4 + tl.program_id(0) + tl.arange(0, 16)[:, None] + tl.arange(0, 8)[None, :], v6, (tl.arange(0, 16)[:, None] < n0_2) & (tl.arange(0, 8)[None, :] < n1_2), sem="acq_rel", scope="cta")
    v8 = tl.reduce(tl.reshape(v7, [8, 16], can_reorder=True), None, combine_xor)
    v9 = tl.load(x_3)
    if v9:
        address2 = x_4
    else:
        address2 = y_4
    v10 = tl.load(address2 + tl.arange(0, 1))
    v16 = v10
    descriptor3 = tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 512, [1, 512], [512, 1], [1, 128])
    for i11 in tl.range(start_5, stop_5, 1, num_stages=2, warp_specialize=True):
        v13 = descriptor3.load([0, i11 * 128])
        v14 = tl.sum(v13, 1, False, dtype=tl.float16)
        v15 = v16 + v14
        v16 = v15
    v17 = tl.sum(v16, 0).to(tl.float16)
    v18 = v17.to(tl.int1)
    tl.atomic_max(x_7 + tl.program_id(0), v8, v18, scope="gpu")
    v19 = tl.load(x_8, cache_modifier=".cg")
    tl.device_print("value", v19, hex=True)


SPEC = "15b8e1d6:eJy9Vttu1UYUHSeBBAolwENb9YkfqHK4teoH9AvoCy-jiT0-Z4Q9dmfG5ByeAi1SK1HJ9kkj9aUPPdekQaEIqe2bNX6FX-BX6B5fziUQcimqosj7eMbb22utvfb8dOfON9_evXveQveo4NRD6EX-97VfxnbkkK8ba2tPdnjk4w0iQrmya0KpSJPKbGxiWxGZjXzS5oI2s2eUk3WPYjfEbiRZwPWfknCm2AOKg_tUuF6woQcOXY-aWc_27GxH2i3q3DTPPq-eFdT1qK2wqx5kLxiXSkQ-5YooSIf9wKHZX24IWXEr8OFPhC1mY5tIJbPuomW9-vHTbvzbdt8LiJOkKO2x2zfj-DX6ZLQhmFKU64EIPLrWXyeSDnyoSnYRQn3ShuDNmzeDQDhUxCMZEpvxpjUKieNAgAayxVwFF0WEQiPahlxKwkYlmENlDAs0lF0LoX0RccV8iqs9-eRGtTff24ALDlxXUiX10G4FzKa67xBF4MXUZsQbeEQ0qd6JOPFYk1NHj4iUAIXU-6olgqjZwowr2qRCP7UDP4wUdbBP5D3db8FC9rDXxmu_Dtcj16XCoLCo69x5nmXx9oBxh7aT1CowSldX4seAApPWsCwM7a53cCiCpiB-PhI0pETJhaFJDtVsxtuGduZHfpIu1ClSZG3CSs8NRJKere8mCz8PBOFN2kVL1m5IhWTSIKOfToEBUPNxxKvse9MFGs7-CsJ8VoPPvSAIccSBUg-7xFaByP5xmCQeKA0T28Z-5CmGSxT0yPVIoYF9I2dcwQHq1HvmISM_j9nwtTYRglEHPRoVleHG1lDaBChBeY_duD40hUxvLhU3k26aLqYmitOlyadPYD5zDJh1DfPSFObkzPYuUYEPKiccJL08SX32NbpWqzp_v6p3TPe1gIK1S5OwsVxqHTg7TO1LQ0m5pA2rvK5ZpfqXavWnllXrH8ITdICe74Ap8XO9MJA-EHmSTqhhG8sWMO5BNKBOE3AxjVGEjSI80DE9Sf0Rsb8D8_EG0g5C2gNj-77P1_D1mmSrILnPGwdvQZ9dn-2z5bysu-yyZ4I6kW1srQCbAoMrpSkly4_GUMY64_BcOxB7dsBtAnjBvzT9VXnYufR31niXhWVH29diTejqMe0Lndi-8jnKxmEgwe_v07dYy0_hXzdqXAGBRT3JrQtkK3jOp303bNxOrOTcTD-8B6JpL2QlWgk61O3ndT-BLZnIPrEOB04fofoKuHynvGKi0BEY6qFZx50-J1yOilXc0X9M1uHHPiSDojGYykYL9KZHMDaNK7wH_7pr-iLYkO9m4xGwcbNmowDcmvJhlN7rvLVeVFl2QTkQVidUnX9SDQSY2P91CCx8qCGQzw0B_dYQuFX3_eLMELg1bwZmCHxUDYEL9ed2t_eBfVuwEErDpWwvloup9XITWvtzwxIQp_Q7jykmvGGVWt4Cpb3cLNS8BWq2ZuQ8tfbsCEUfdHQ0dfRXC2ji6RBX-t6C8PQSL72h74LVVZqeqrJCWe95lJhCsfky1IOy-w-oCIwN3J4T1quzSBepSmntVgYrzUHk44nCLv6wc4_SEDvMl7oauHYElAGxssMD3vEHjuqE1BxXAKIkvVQ_m174-GG9J4MBfGn-HZfLfXGy-ngMEivq1Qdfhg6-LDOGbo6pSXqlMPTksjkp1aMdjlJxunLlNfrsmBP9_zinHpfMUxxS82dzP8H7LDOEs2r6NsPIEP_l3Pk1n2G9Mv-rh57vjzEcT4zZh2yAUx_se1_YTYPNV7PYWLMdsefQ-2aehAK2x8nVh70WbeebcfwvfF4tfA=="
