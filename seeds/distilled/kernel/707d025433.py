import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e4nv", "x_2": "*u8", "stride0_3": "i32", "x_3": "*u8", "x_4": "*u8", "x_5": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, x_1, x_2, stride0_3, x_3, x_4, x_5):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v9 = v0
    offsets3 = (tl.arange(0, 32)).to(tl.int64)
    offsets4 = (tl.arange(0, 4)).to(tl.int64)
    address5 = x_4 + tl.program_id(1) * 161 + offsets3[:, None] * 5 + offsets4[None, :]
    for i1 in tl.range(0, stop_0, 1, num_stages=3):
        v3 = tl.load(x_1 + tl.program_id(0) * 4096 + i1 * 8192 + tl.arange(0, 32)[:, None] * 128 + tl.arange(0, 128)[None, :])
        offsets0 = i1 * 64 + tl.arange(0, 64)
        offsets1 = tl.program_id(1) * 32 + tl.arange(0, 32)
        v4 = tl.load(x_2 + tl.program_id(0) * 12288 + offsets0[:, None] * 64 + offsets1[None, :], volatile=True)
        offsets2 = i1 * 4 + tl.arange(0, 4)
        v5 = tl.load(x_3 + tl.arange(0, 32)[:, None] * stride0_3 + offsets2[None, :])
        v6 = tl.load(address5)
        v7 = tl.dot_scaled(v3, v5, "e4m3", v4, v6, "e2m1", None)
        v8 = tl.add(v9, v7, sanitize_overflow=False)
        v9 = v8
        address5 = address5 + 322
    v10 = v9.to(tl.float16)
    tl.store(x_5 + tl.program_id(0) * 1024 + tl.program_id(1) * 2048 + tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :], v10)


SPEC = "4fccfb71:eJy1ls1u20YQx0lLThyjBz9AUKh9gEKy3CLoyeihT5BectmuyaW4MLlL7C4lpSe7txRFIVGugfbW6NsfcBoUCHojlkBP1ivkCfoCPaWzkkVJdj9iJKYOHIrcndn5_Wd2nz1-_OVXT55s2tY-EYwElvXXz38-__HUp9HnNa9ZqZTL349ZHKIGFpEsnhhTKlwjsviCMLwXEORFyIsl5Uz_KjGjin5DEK8T4QW8ofsu2Ytr6VkD14lEERGIxMXfQqwEbSLKpBKIcbbv0nCrvx9hZz99iQMYiLwglj5yCeMiTM-l4xM3Bmc-ZSo9bdQi5MQo5C5JX3kRuEU-D-EnIp86yMFSybSztmZPvFed1tHxyOHgCjPVTqyk50XV7aRUah326ziISbf8Sfmgddz1uGgnD_LXbeuHvsCsRjpWwR7AaEUdfQIrkFQqwpQ-FzFTNCQmH0Lps8UjiZafeJSNYmYCJ65eSmDhZcB5hGImeBAgDzuKi_R3l8pZArDjoDAOFEV7secRoYdegBV41heGBZIRcSgOINv6zAwyKALqhHroYCEoca3DgXGOykcD6eAAi0LWpdXtdidJ7MRYrWQtX-3xcS_g2G0nhWToRY_IDqsnpcuD1mvro2FD0KnfPgRKyr09LMnUrKTTW3X2TwjM5ZEFVw83wXoD19jowIckltPchFFcuEQklj2UQJyymj2MsOuCYfWlTz1lDSRhklTs2b1s96cptoakaTIvTWRDkA51iUwuD8xrEsmjyRY4n5Ssi3nurz7PLhYwpmP0WQNuiHueJErqgeNz6hDdc7HCo4hL0HCd9CFjNaLHMYMk1xiwG3KGzFLzDOshljIOYcIL5Qse13xkKNcA1uCKd0_whtTnDg-jGJ5RiOW-7k1VfNhtospPgxndedInX1s6DyHL0rQ1B1NMnsePkt3SfyOxZ0isOY6StXuFw35j3RWOy3Q3x7Gb0ygbLVxnoW_DApoH-JuByBYgsvcLYlTnUFg0IAbI9hwIJNuwmIWg9RKI9SmIUhFAfHwNRLpSF_aiJop5Tdi3hbD1tjXxQc7g4ZzBPxG4UQ3ZKoG8V2UrLMakGXFmJrjzwvh2PIusjKrz1vVQm4YFfKrLfAotvQhrpVjuLRhdL5YrRouaeY_9y35bVsWc1XrO6vIXa2J_ccvm9Q6QsnfuXjsrMP64AePE5QoZgASQ3M_3mqNCcf3ed1BZkfIvD7qBL3tkJ6x2hTG2w8oLMJA5C0jYBAWXUo_hm9lE2VluIqzWxmLxQiy9KJzC9hnD9okVrG_swYEAgle-Nhs9sGonG3k4ydr9w6F8CseQp-HIi5mj4Cxz0GpvHPfMQaKdbJpPK5-ZM8GDwxFkihnWKUwF6Lggrfbma-vDucyyGz15SV-dubw6d7k7lnJ1la7U1ZkUrcnGe2zHK8r6Xx2NpA86ARn8u5Y-nWtpmmvYyrOZu6mSWn8Dm2K2Lw=="
