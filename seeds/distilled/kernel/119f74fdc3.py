import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2):
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + tl.program_id(0), eviction_policy="evict_last")
    v1 = tl.program_id(0)
    v2 = v0 + v1
    v3 = tl.load(x_1 + 16 + tl.arange(0, 32))
    v4 = tl.histogram(v3 & 1, 2)
    v5 = v2 ^ v4
    v7, v6 = tl.split(v5)
    index0 = tl.max_constancy((tl.program_id(0) * 4 + tl.arange(0, 4)) // 2, 2) + -2
    v8 = tl.broadcast_to(index0[None, :], [32, 4])
    v9 = tl.rand(v6, v8, 3)
    v10 = v9 + v9
    offsets1 = tl.program_id(0) * 4 + tl.arange(0, 4)
    tl.store(x_2 + tl.arange(0, 32)[:, None] * 9 + offsets1[None, :], v10)


SPEC = "83b01ab5:eJy1kzFv00AUgO-StDSdujEgpPAP0rIgJiZ2pLJ0sS7xs32qfbbuzk1gagaQ2OyLiITYqB2TqAiYWCN77k-gK_-Cco6dQGk6IaZ7uvf0zv7e994cHj59fnS0i9ExcAYuQs9-qA9vs35oksePuq9nLPSMAeGBwPMyFJLYIJqZR4aMg734Aoz0XDCswLBCQX1WfBWEUUlfguGfALdcf7BITeiF9mLcwPji-7dx9H6SuD4xY4XUGX14EEWX6G424FRKYHnKfRe6SY8ISD3dQowRQgkZ6uDq6ir1uQk8ykRA-pTZOAuIaeoApcKhltSHJFyiDIa6lxS6UHJqgoh0AgIxxgh95iGT1AOjrinWF3Vtfj7Qh-FblgAp8mnf8Wkf8sQkkqTCI66buoTbUMxCRlxqMzDzjAgReqCbSYf7oe0YlEmwgeef-r4XhBJMwyPiOE8cnZjDCe1LwyVCjs6GRvfdtBdaFvCSRiOv3ijyxSKazAPu25x4BtW4cI1rpHFQgU6jyZn--1g1qnuF8Km-q9k2l5dxR8O99xfcxQaws3JaDmG2zi4Zx-gG5L0K8t5UABPQxRXsvRXsuLOiHeMaN_pX3Gb5UoU734A7v4F7WvLVFQn3B2Ij_EWJfP9P5E_y6p2iKJHPHCrkEnqsWhXERtwcTcsOunFJfejzWG3VOdVoldhTEbhUKrVdD-NOdcZbo3MBfZ-ZhkW5kEVZSpkJw1jtLEtUpxW9Wk4UTysIP-e9F0Y9-CLjEACRolH_Wdkg4YTpEbdVYgXLBmp7ZzTVIJgpmmstdn-n2-3qE6XPIYp3L9H9lRJFpQSulWitlMDXlFiH-7Ud2rUbeuB6Bys99vF1TdY7qTo7K09U-3-Ismkvbxflo3C0CK6ObpXlYCXLkucFflDUvpQrGv0Cfk5TIA=="
