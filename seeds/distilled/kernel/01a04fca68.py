import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "i32", "n2_0": "i32", "x_0": "*fp32", "n1_1": "i32", "x_1": "*fp32", "n2_2": "constexpr", "x_2": "*i32"}
CONSTEXPRS = {"n2_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def combine_product_sum(a, a2, b, b2):
    return a * b, a2 + b2


@triton.jit
def kernel(n0_0, n2_0, x_0, n1_1, x_1, n2_2, x_2):
    offsets0 = tl.minimum(tl.arange(0, 2), n2_0 - 1)
    v0 = tl.load(x_0 + tl.arange(0, 2)[:, None, None, None] * 256 + tl.arange(0, 256)[None, :, None, None] + offsets0[None, None, :, None] * 512 + tl.arange(0, 1)[None, None, None, :] * 1024, tl.arange(0, 2)[:, None, None, None] < n0_0, 0.0)
    v1 = v0 + v0
    index1 = (tl.arange(0, 256)) // 8 + -64
    v2 = tl.broadcast_to(index1[None, :, None, None], [2, 256, 2, 2])
    v3 = tl.gather(v1, v2 & 0, 3)
    offsets2 = (tl.arange(0, 2) * -1 & 1)
    offsets3 = tl.program_id(1) * 256 + tl.arange(0, 256)
    tl.store(x_1 + offsets2[:, None, None, None] * 1534 + offsets3[None, :, None, None] * 2 + tl.arange(0, 2)[None, None, :, None] + tl.arange(0, 2)[None, None, None, :] * 3068, v3, offsets3[None, :, None, None] < n1_1)
    v4 = tl.full([2, 256, 2, 2], -3, tl.int32)
    v5 = tl.full([2, 256, 2, 2], -0.0, tl.bfloat16)
    v6, v7 = tl.associative_scan((v4, v5), 1, combine_product_sum, reverse=True)
    tl.store(x_2 + 528 + tl.program_id(1) * 1024 + tl.arange(0, 2)[:, None, None, None] * -512 + tl.arange(0, 256)[None, :, None, None] * 2 + tl.arange(0, 2)[None, None, :, None] * 2 + tl.arange(0, 2)[None, None, None, :], v6, tl.arange(0, 2)[None, None, :, None] < n2_2)


SPEC = "d976b958:eJzNlE-P20QUwGec3RYBh73xAUDcihIHIcEH4BOUSy-jiT22R7HH1sx4k-XU5c8BqUiJd1mpx7J2vLu0Kn8qccSyz5HgwHW_Bhyqhuc43iTLtgiJA_Jhnsfv__v5fXX37sef3Lv3OkZDJgXzEXr--y8PvrnwePSR64w_fN_8-lzEARlRGamdi1pUmrpMFd8zQQc-I05EnFjxUJQ_KCq45p8yEu4z6fjhqMxsNojd4vGI7jNFIiYJi4tnAdWSjwkXSksiQjG0eVBkw4haw-JH6oMhcfxYecRmIpRB9URZHrNjCOZxoYvvRm5ErJgEoc2KZ0svccCEphqyaG5_diJIhnhhAI-MPG4RiyqtiiPcwfM_fjqaPDxJ_ZDa0wQlqRP1zWNjjpGBJ5fo3XwkudZMlJkMfdYrsgDqUUcIoZSOQVgsFud1hR4Vbhddib3iSjTXt_0iC6XN5HHHQDhXUCMXLs4jatsgoEx53NFopphQrIebs7s6zdXZxxk0XWqUszHkpdUq2Rwq5zZTx_CG5waa74A_zaJlrk9lLDQPGFnZVFcXK6vy8QgOEjqOYlqVZ7Gou8vscmZ5IbdYmdpU00wFMJHMp9Jl1XksqM9dAUo5VQq6rsqn2pNh7HqkNnaZLGcrN6kMR6rMmO2ybhpQNVyKZmb5NIieWGEQxaBG6i9luhxs6nDfL7NQe0w-6n6eii7pHs-URSG6UZ3yvpkK8_rV6Zh0H84GseMwuZwkdKFssq7KopicnEKrpwneGnOC0GGuDoC9g6C4PznJuLDZeJoYSe2yUTImX8K8ucKzpkW_FheDAxLJ0JU0KHPJIka1eq0tF7zMXFqnPk06m8GMBBuHS0-dOpLSoWSTaecSvdOCVjWg4RY0sGpRwxuorfnq4TVqxQ2oIWz8A2otWteRuwk1Y2EYa9R2Xxh4_sbz_x40u47fgFb-K9DOlAfT95ld5StpsUStt6TuRtI-S0WP9FqQoMIWpd42Sm_9WTV5VVWN0pkVwrahQk-TnS1SDrN96sfs2zv9-1tau0k6cHofXFNL73Tf64LiOYQXJKJcJsmtTX_J7S27ZGf3iwZFoA6GDelkDpdK50CjHVsaZgcx7VNo1AZity7R29cQSwcUevyqfVbcuM_w3yEDxjovg2yvheklsC0ayObG3tZGw2vMfnsBdeMWMvil_0eYNTvNfCVdJjFbunDLltmyVb_P39zbRGvyFx2WPtE="
