import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i64", "x_2": "*i64", "x_3": "*i64"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([2], 0, tl.int64)
    v5 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [2], [1], [2])
    address1 = x_2
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=2, warp_specialize=True):
        v3 = descriptor0.load([0])
        v4 = tl.full([], 0, tl.int64)
        tl.store(address1, v4)
        v5 = v3
        address1 = address1 + 1
    tl.store(x_3 + tl.arange(0, 2), v5)


SPEC = "40de3de8:eJyl1D1u2zAUB3DKTpZu3dreoJuTFB16gJ4gXbIQtPQkEZFIgaRiI1MzFV0KfaQBOha2LCdw4LZbN4G6R67Skv6InaAeimjRIyiRjz_9oc_Hx-8_nJw8c9ApCAYRQs7zy9dfp27qkXcHvd6na5bGeEBEIvdubCkVCUA2U1u7isimjsmQCQiaH8BIPwLsJ9hPJeWs_SkJo4qeA-ZnIPyID3TlQT8NmtJxHFRm5dXU5cwsyVReoGJE377JO9lFdUaiFL73PmZXI5-LvNhfTeXoSyUIC6BEXWdi3lPU1TcJCEmlAqb0rUiZojHYNoXSs80Qku0RT9ppykLKFHh6-1y_Is4TnDLBowj7xFVcdH57VJLIdI-J6-I4jRTF_dT3Qejaj4gyO-u5JcIyAZeSyJy4ndmXLEdE3VjXLhGCgocuJnZz3LucSJdERHTbET06zMuicApbZUVnddbyau6BdAVNTA844sTLi-6a6A69qDnDIZdK1wNBFz1Upmk4aqrYaMtLZK4xGZrqj7mu7RcIDV2vqWVCXMoCp06I55kCVTKkvkITCUxCz6kWeKiGoTWVeaeWSlDTTG6nIFmuPV9rrh7T8w3v4mk9G5gb5r4vwUxP3JBTF_TYI4pUMjailQEIQNuT9ImEeyU9i4DYzrDtH41Mn-NzEPxiNMQH3yZLeyvR0cuF2rZpsu0s7S2gsgdRMr1zAVm-d4ders3apdnYbv9Pt4oLD0S20-yRVbamyjZSzmOp9r-kPPtRVlLXKTPpCpghWqO1a7S2JlKmsVltrkLB0yDENt6BSemty-MkNVHHMZGnemxz31jMw23Mbrvca4GZd--99u_Qq43XAqlcG5UPo7XUytHTI1Y-OWG73HYqTVa_g6kMjUlkqp1uRw9CuO2W_QVz9Fu6"
