import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum_keep(a, a2, b, b2):
    return a + b, b2


@triton.jit
def kernel(x_0, x_1):
    for i0 in tl.range(0, 2, 1, warp_specialize=True):
        v1 = tl.load(x_0 + tl.arange(0, 1)[:, None] + tl.arange(0, 1)[None, :])
        v2, v3 = tl.reduce((v1, v1), 1, combine_sum_keep)
        tl.store(x_1 + i0 + tl.arange(0, 1), v2)


SPEC = "5d3757ae:eJytkU-O0zAUxu3Cig0nQFyhndlxAE4wsJiN5doviTWJHdkOrVgNEhJCYpGkUIl1m2Y6f1Rgxy5y7zFHAeyGmamE0CzAG38vdvy99_veHx09f3F8_AijE9ASUoTyH49ffjpjBafPRgfDd2tZZGRCdW4engdpLI3BdGdBM0tN12Z0KjXE3ReQdJwCiXISFUYouf1qqBRWvAaiXoGOUjVxDYdxEXczjDGaldV8ESldlh8aTWUMMzTAK29gBXPnOWgjjAVp3ZUupBUZBHNt3eVdCfl-pXK33-O3VKmcFFKrNCURZVbp7jsXhqa-E0IZI1mRWkHGRRSBdm2UUuv93CaMS0wOTNDUd7-9DD-F0VLBMndazaoa1QtxeFDO5stUUV7VeFfXGJfX6Gk70WL3UuOt4bBrMj-_-Yj8WtKpVz_9WgcmiR972N3KUdcozUHXCLcmp0zIGLc55dwL1JhERBatDEgDI9zvQ9zsoKAWpoGV8S20xmrBIcgmIOqdNzecfl90mztwu-vucuI3oqLIgD9esUQJBm7JqaWNyTy1JqU6BrcupOcSS-CuVZKMqQHXMqq1CF-oMUXmX9vYRKsiToiQFmLPd5UExd1Sq4lxV0xleeFrklFz4pbhsHuzmJLh51UfSACKXe-83XZdOb_QwAsGJKdC1_Vgh7zC9YMbgfHb9QlATrjIjPOohcFNJLSxC9-TB8aU5Mtw47ScezRKQ1kNrtGTm8C2fWDLMNJ9ofVJVeieoP4IqLrNp9qLB_9bPDxY_Z94zkzi8ade_TWi0X5Eg23vvouoLH8BT6LprA=="
