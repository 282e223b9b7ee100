import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp16", "step_1": "i32", "stop_1": "i32", "stride0_2": "i32", "x_2": "*fp16", "x_3": "*fp16", "x_4": "*fp16", "x_5": "*fp16"}
ATTRS = {"n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, step_1, stop_1, stride0_2, x_2, x_3, x_4, x_5):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=4, flatten=True, warp_specialize=True):
        v1 = tl.load(x_0 + i0 * 1024 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_0, float("-inf"))
        v7 = v1
        for i2 in tl.range(0, stop_1, step_1, flatten=True):
            offsets0 = i2 * 32 + tl.arange(0, 32)
            v4 = tl.load(x_2 + i0 * 6144 + tl.arange(0, 64)[:, None] * stride0_2 + offsets0[None, :], tl.arange(0, 64)[:, None] < 64, 0.0)
            offsets1 = i2 * 32 + tl.arange(0, 32)
            offsets2 = i0 * 16 + tl.arange(0, 16)
            v5 = tl.load(x_3 + offsets1[:, None] * 64 + offsets2[None, :])
            v6 = tl.dot(v4, v5, v7, out_dtype=tl.float16)
            v7 = v6
        v8 = tl.load(x_4 + 4 + tl.arange(0, 16), eviction_policy="evict_first")
        v9 = tl.expand_dims(v8, 0)
        v10 = v7 + v9
        offsets3 = i0 * 64 + tl.arange(0, 64)
        tl.store(x_5 + offsets3[:, None] * 16 + tl.arange(0, 16)[None, :], v10)


SPEC = "6886431c:eJy1lr1v4zYYh6nGuY9MHm8pGqC3FrCTuwItOmTqfsB1uQ4MI1EWEYkUSCo2OuWyZaolXwJ0LOKPfCLtoUs3gZrzL1z3_hPtS8vyR5Jrrm3OixlaIl_-nodk9l--_Pa7V69WHLRNJachQt-8-OP44DRg8dctv_PV88b-CU8i3CYyVrVT21SatKha_oVyshVS7MfYTxQT3PyqCGea_UCx2KHSD0XbDDy6lbTy8zbZoQrHVGKa5L9FREvWwYwrLTEXfNtjUf6WhPAG9sNEBdijXMgov1BuQL0EZgkY13nPcZyr7__sddPDI1_Ibnd_IAlv0R6qOacwuGJKU66Lc5lwzSIKpYrYzBVdexsKEeOESxGG2CeuFjL_3WOqnJu4Lo6SUDO8lfg-lWbkh0TDkMWlXT9WMXUZCWGFxbl9yS4_ZG5kdtNemqHsiK2vdQ8P-6EgXpo5Wd-Pm19mG_XuO_T5qC2ZHcoMYG663t8iig4iCEq9QfDpkw60_oLPiQ0vgGU18mmziQZCelRmyBmpmLiMt5xRTDwPGmigAuZrNFSUK9p0yu-GM4AlS41GtGMzUVDGCOJmHlVZ3f5I4_HMVzV0WcU1ebS4nOU3fsGct-ELC99XVCtznHCLg3pm6AaCudT0PaLJQEUQ4yAkskWLk4RDUC0OD40Ex3a1ZuQSKZntIUolEYx7qQMpklaA7XAtCHw4GbgvRVuZAfVatNmPiNq-cEUUJ_ATtn-Z_tiHvs_C0AyEDqjsf8G4v9fnTdx4M1QugTLqhQVy1MGNn4Yl0DGQqzoyZa2FyfPuWKU0ezillTo_VlotQZqaaOaaU0gC-hIY1sypZi5mUUHaZs48GhfToBaNLOaMzO_LSLNoZJU12hvaUnCzCsUxNpShrWPWuTTuTHtZ9kkpcbY0jaNX-VyrulbB56e3-mybz5xS6wOr9erY6wPrtTMTG83Ezu9B7M2p2JsTse3cV0_QDbPNdbOLDzL7OBYKDrYdWsptbpG7-G9yNz5M7p8beydlxQ28VkHbrPReW9R7E5lpwUVhDZ8AXJ4AXLUH0uo1gE4JD83g1WfwHHTrqXQP8DY3pvA25uDdRHfXofSRj6JbEb2G8NcXw39y7WzxhE6zB7PNVFteen0GuzqBXU00CLjbTR9UgB6Vz6WWz6fX-OR3XRYlixTdQFEvUdQWEdQqBOn0XkjnroW7t84_5Q_u8pubpbjf-M_oDnM19plU2pJ4tkDiqRkXYcYb4Ix2YsI9DP9nqDR7PMHh1NNHryFLptAuoIK00mxliip7-HgXuiESIWk3XXmHPquQFCUSNEOyMUXy0XbKlYNuv8H_51bx7HTvP9j-DatjFQCAEFrv3S7Pr1_FRVnA-KDqdv8GrIqmHw=="
