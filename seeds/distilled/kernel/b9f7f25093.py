import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp8e4nv", "x_1": "*fp8e4nv", "x_2": "*u8", "x_3": "*u8", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(n0_0, x_0, x_1, x_2, x_3, n0_4, n1_4, x_4):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v9 = v0
    address1 = x_1 + tl.program_id(0) * 1040 + 3 * 2080
    for i1 in tl.range(3, 0, -1, disallow_acc_multi_buffer=True):
        offsets0 = tl.program_id(0) * 32 + tl.arange(0, 32)
        v3 = tl.load(x_0 + tl.arange(0, 128)[:, None] * 64 + offsets0[None, :], tl.arange(0, 128)[:, None] < n0_0, -1.0)
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = (tl.arange(0, 32)).to(tl.int64)
        offsets3 = (tl.arange(0, 16)).to(tl.int64)
        v4 = tl.load(address1 + offsets2[:, None] * 32 + offsets3[None, :])
        v5 = tl.load(x_2 + 127 + i1 * 128 + tl.arange(0, 128)[:, None] * -1 + tl.arange(0, 1)[None, :], tl.arange(0, 1)[None, :] < 1, 0)
        offsets4 = i1 * 16 + tl.arange(0, 16)
        v6 = tl.load(x_3 + 16 + offsets4[:, None] * 17 + tl.arange(0, 1)[None, :])
        v7 = tl.dot_scaled(v3, v5, "e4m3", v4, v6, "e4m3", None)
        v8 = v9 + v7
        v9 = v8
        address1 = address1 + -1 * 2080
    v10 = v9.to(tl.float16)
    offsets5 = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(x_4 + offsets5[:, None] * 31 + tl.arange(0, 16)[None, :], v10, (offsets5[:, None] < n0_4) & (tl.arange(0, 16)[None, :] < n1_4))


SPEC = "14498aa8:eJytlctu20YUhoe-JI5X6hNYQNplC8k2irQrr_oE6SYbdkwORSLkDDEztJ1sKqUtgrQbiXIFdNmINK3UgdugQNEdMdxar9B36BOoZ3SjfAl8SSFAPOTM8Mz83_l5Xj1-_NXXT56sG-gp4ZT4CP3wycvvf86syMZfflH7aUCjwNzHPBQrb3QoJG4QsXqsY0tikWcBPqCcNPLfCcW7PjGd0HQi4TFa_CEw9aT3nJhsj3DHZ_sqtclu1MgHwnKJva2XvZsu48TxiSVNRz7P__SokDwKCJVYwpvMgNkkdUJ431_jf9NlAfx46HqWaWEhRdFdMoxhPeu2D3vHFoP1mMpOjOLECbc247Nmpd1K97AfkX7ts1qz3es7jHfiB-V4B_2YckwbpLuMRm95RKUXEH1eLtVJectCtSBE_s5nLDQjypnvmw62JOP537YnsA_HNbFlmUHkS8_cjRyH8CJzfCwloepUa2qKkFge9kEidaIXaSF8zwpUZmHOPWKjZqcbx0bc97Y22_FSudteL_EZtjvxcpw54SOyTffgcbX9D_o42-feOEcKmyI1Y3zZytMAKIjDKkIowQcQGaPRaKDJuHDqWhnW85Rxm_AYGZkIseXRhpGF2LYhQKlwPUeiI0GoIHVjcoUcY51QRg4gsRTxWWsnA4SeTUS8o0dJKA4hMzqdKTmdWZyW0o6nq5N9uJjMcQSRQh1H1PWoJLY6slzmWUQlNpY4oZiK1Me8QdQgoiBhg8KcDGplFwsy109lWAgoJKFOpctZ1HBN_bYG4epo-t6Es32hUmI3SC0JsHj61mJBGMGQqe9UouflieP5vkqZdAl__Wn9RUJrZu3wSFgYNnHWKjSg_oFZ--VoQnoGZVjdUePNFkWet2fQVkpo1Qowq15gluhDTLhNwgk7NGc3OscuvxG7yg3ZVStzdNUZuuFKBaHhWvWW-Irz0ByPkvdDK2bQihm04hpoV5JqAYb6ZQxNNU5_DsNq_Dp6BLYxAMHDCwjyO8mPbm2d0UT-b0vrNI25_qMF65w1L4qvrvHObcS_o2PqN3PMrzVNZXNGBVQfLqErgNwbA6kYV1hiygOVLCpzFuiOVqhcbYXKnMVOieKjD_mKnSMxIAcho3rZBEdR4igueeHGON7rha1F1Ve-UWV6pbT0b2wmTf0dIwDgftlhDpdXVu-9goYdSrfa912RkO1gq8-nwQCeTJYVJ_PQxHJpwMsBvjCw_Bt0wwi6IZZwmoEDXRu2Kl2lmzFg6cRrZfJ46X4rE88oo8-CvNnurPUS3eY78bqeU_983LAftI5BEaqBwpwe8GGctDvrC8VTTIpnWjXds-bUwV20aOChUVZQ_d8P735oY142G9Oy6f5_vQ-QQNZLtXODSjkWLlQCgF5sd9f5-Dvd6rZnrQ6NO11C6-WjjVnz255V2hjRRjHZaKGrrP0f1UWeRg=="
