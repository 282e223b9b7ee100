import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp16", "x_1": "tensordesc<fp16[32, 64]>", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "clc": True, "sched4reg": True}


@triton.jit
def kernel(n0_0, x_0, x_1, x_2):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0 + tl.program_id(1) * 20480, [n0_0, 128], [128, 1], [32, 128], padding_option="nan")
    for i1 in tl.range(0, 5, 1, num_stages=1, warp_specialize=True):
        v3 = descriptor0.load([i1 * 32, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = x_1.load([i1 * 32, 0])
        v6 = tl.dot(v4, v5, v7)
        v7 = v6
    tl.make_tensor_descriptor(x_2, [384, 64], [64, 1], [128, 64]).store([tl.program_id(1) * 128, 0], v7)


SPEC = "80a36bf9:eJytkzFv3DYUx6nYToDOBVoUHTx2KnR20aGTp8wd0iULQ1NPd0QlUiCp2PEkZyuQQSe5B3QLcCfLTl04DQoU3QRpvQPafoB8hn6D6-Pd2WfHRdsh0qBHUI9_vt__ve8ePXr4zePHH3jkW9ASIkL-ePj7h9-f8TRgX_V8_8W5TGN6wHRiNl-50FjWB-OduZhbZpo6ZodSQ795DZLtR0DDhIapEUp2PxsmhRVHQNVT0GGkDtoqgP2034x5xLtzwwcQfIG53ZtVroYwAm5paI-aX4Q0VqcxSMssHkdjFUDza5jgqXSgYnx1MhCccmasaUpvw5t98meZl6MzrjCVSTssSDEJk92dYprt5cfVUxalMPY_97N8NA6VHhYP1vtD8qLSTPahJFveqwS0EcaiePuTTqUVMbjatW0v1ktIbq5U0t5E9CZSKqGp1CqKaMi4Vbr5LRCGRQiCMs5pnEZW0P00DEG3dRgxi3rtpaNNTQJcsAjhdRcuydGJBI_bmjOtBQQkG5ZF4RVjsbuTF_fWdZyMLgMwXIsEFWmkWDAsNtx278tie5rlb8mntXIEjW3rAy0WohXeEnqTfWZgEe6SKkbTzAkhZHvCDjGaz-fk3Bk5QEj-Ouw1tUkYF7Lv1QkLAgxIZQYitOTUgDTQ85Zf36sWBEkNhw6sKaYvp1mNJgu8MF7d7UOCmrOvUfbyiuzq7-5yjXqR0V4c4IeqMDRgTXuWyoGQFoLulA-U4NBOAmZZZWIkXkVM96F1hbsarym2FxEwd2XqaiRjLGAsmXw-kT71T04NZ5g4fdk6yuND6v9wurRrgXP2F2mXx3dd0-SjGpsmTi0Mi80V72m2Pdx4XikdgC48UptnUslncYP9d9ekrSuT9tCjj6886t7xqPl__jTvx5-9a3v2rt3B5xbhSSgkvAO4-xfAkyPQ6hhp9m7T_Iy0i6O6rnTKqIgoEOs4UDjJ99cdXm5u3Tv-EScoxQliFkyX5cP7o9c3iOI0asiHD96Sj-40e7cEuSJYkmlGFgTLOZm_Z4AzL7tLsPyH5m7_o7lvt3Tg1FbEb_N1WHduYN3dmT0h3TJh0aT538rznDI="
