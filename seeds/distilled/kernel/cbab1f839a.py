import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<i32[128, 8]>", "x_2": "*i32", "n0_3": "i32", "x_3": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, n0_3, x_3):
    v0 = tl.load(x_0 + tl.program_id(1))
    if v0:
        index0 = tl.max_constancy((tl.arange(0, 128)) // 32, 32) + -1
        v1 = tl.broadcast_to(index0[:, None], [128, 8])
        v3 = v1
    else:
        v2 = x_1.load([tl.program_id(1) * 128, 0])
        v3 = v2
    v4 = tl.sum(v3, 0)
    offsets1 = tl.program_id(1) * 8 + tl.arange(0, 8)
    v5 = tl.load(x_2 + 23 + offsets1 * -1)
    v6 = tl.minimum(v4, v5)
    v7 = tl.full([8], 1, tl.int1)
    v8 = tl.histogram(v6 & 127, 128, v7)
    tl.atomic_and(x_3 + tl.arange(0, 128), v8, tl.arange(0, 128) < n0_3, sem="relaxed")


SPEC = "5e8e562d:eJytlMFu2zYYx6k6bY1hOw4tMKDoI9gNdtgeYE_QXXohaOmTREQiBZKKvV6iZtihN0negu24xrJiI0W3YQ8gSNfksBfIq3ifItvJghrZoScS4id-5O_3B9--fPnd969efWaRA1ACAkK-SP5Z_rL0efSt506--XrwdiHikI6ZivTesp1qwzzQvT9AsFEA1I2oG2suRfOnZoIb_hqoPATlBnJcFQ6MYq86H7ND0DQCRSGu_g6ZUXxCudBGUSHFgcPD6i8W4B_UDWLtUweEVGH1Xts-ODF28bkw1dTqWZfTdJr-ejILJHOynOTv-DBNr8iTcqy4MSDqQskAhrMR01CEeBA9JYTM2AQnq9WqkMoBlZY6YjYXnlVGzHFwQgrtc9fgYJgypIQJ7mU0FuJRHdApLkCEe1nkg4qF4SHQdU29_bCubc7HOFDpuhpweW77kttQzxxmWKFDvGcRMOVBvYgFC7gnwKlLpnUcAm5mfCVjz0c6BjxQ9XtbhlFswKEh0wf17JrEm9MJHfw2H8WuCwoR9Opu46apqvTkHXezvJef8v0X-UXSz8hxIQCV1KXNlOLgkCSfptlJwYUDkyy3tqXpT0iKazLvDr9ajn6gkZKeYmFdKoiAGf183h4BnCZJM6vd5gPe2VY8MlLRTsuDmw2vyJelFNSX2jR3HJGNn4tkI4isFm12fCa8QbWdDqudvuYahIah1Y0D646__NJK-huHed_aWCRkt5XzAFjbgrZHIqfYcPYalGyRDzfI2-tdfk621KfXjbBBe-cqzR6cLBUG18ZMxGGW713zyPpZ78fFAUBEMfC6XqO2Y21kWCfpJtQP19XI7qtdyPofJdalOyP34BqsOkxPNpiypxtG2eoG0b1Brz9p0NexqmdKjvXu2L-47eDpf3JfhlzwsAX-aI0w33uYINgzW-Jbw4TJ8sfti4Fs3xSHLIjh9yEuL3yOCtqQZ3m_-_MiyR89Pp63vTHpi26kzFhYvmToi9uUCSfN-lfk2UZS00mqPvLu3Eiy_q-ku1nOjraSrN2SmnskncVizfkT6TrTPuoIcFaA48Fg1rK6Y-9UQ4jPR4A0nELbMoLqeCYGdP_nubYZNj1qWupod_-23aPmlt30X6Zv9us="
