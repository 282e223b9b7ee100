import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "stop_1": "i32", "x_2": "tensordesc<fp16[32, 32]>", "stride0_3": "i32", "x_3": "*fp16", "stride0_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, stride0_3, x_3, stride0_4, x_4):
    v0 = tl.make_tensor_descriptor(x_0, [64, 32], [32, 1], [64, 32], padding_option="nan").load([0, 0])
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v24, v25, v26 = v1, v2, v3
    address0 = x_3
    for i4 in tl.range(0, stop_1, 1, num_stages=4, flatten=True, warp_specialize=True):
        v8 = x_2.load([i4 * 32, 0])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v25, v11, tl.PropagateNan.ALL)
        v13 = tl.exp2(v24)
        v14 = v25 - v12
        v15 = tl.exp2(v14)
        v16 = v26 * v15
        v17 = tl.sum(v13, 1)
        v18 = v16 + v17
        v19 = tl.make_tensor_descriptor(address0, [1021, 64], [stride0_3, 1], [32, 32]).load([i4 * 32, tl.program_id(0) * 32])
        v20 = tl.expand_dims(v15, 1)
        v21 = v24 * v20
        v22 = v13.to(tl.float16)
        v23 = tl.dot(v22, v19, v21)
        v24, v25, v26 = v23, v12, v18
    v27 = tl.expand_dims(v26, 1)
    v28 = v24 / v27
    v29 = v28.to(tl.float16)
    tl.make_tensor_descriptor(x_4, [128, 32], [stride0_4, 1], [64, 32]).store([tl.program_id(0) * 64, 0], v29)


SPEC = "ef7e4990:eJytlUtv20YQx5d-pI5jx3aebuKgAnovZDso0J50KPoJ0kt6WKzJpbwIuUvskraak9Ueih4KiKQbIGdZou04cNpbbwJ5rQ89Fij6CfoVWndWMknRj6AIctqhNLvzn5nfzv7w5MmXXz19OmugZ1Ry6iD0dfzH3z8lZmCRzz-rf3_AAxdvE-mpqUNtKp80qZre17bpEzVIXNLikjYHbygnGw7FtoftQDHBs58V4cxnzykWW1TajthOexbdCJqDeMIwTngr7rx8cWxRZUrm-UJiRxArjFC0Z3urn0aNWucvtJwIjjeF8tNkWzLfpzztSeHQ-qDnwqkqRgjtkRYYp6enBzrOJuHN-qAwVweJ8ojJeNNIPGJZYKCe2mS2j_qKckVXjdFaN3qQnPRRQlsQxlcgIFG-ZCAwquk_qTcMdywD7jOX4jO_rPjhzDs92oYFC9tW1Fdp39wUzKTpnkV80lMucZyeQ2STpkcOJVoQ1gmgLsjrcsLb3Rauv-xvBLZN5bAUJzMoHW3MssGg82LfFBy0cj-MDF2s9TVdrHZvizgB7dY_qe9UfCZGPmHjapfJCy6rQ5euLWQcLRdBog9zx-hBbsXGxOSPPQm1pjFaMg49KhVTujTp67IyUNn0qPyk3viX8LL9gG8y7lMrG-Ns6hdHCA8HHFruYJuYQMngV4spKIXYxsQ0sRs4PsOjYqWJ7RDNSHaskcXKoyYjDhCYHelNGk-HmW6amERKRq2Jdl8Hx6u7fWUSaMpS2mWQU7wbTUXa6kTTZe7Xitw_yK0_0eIlBM-cEVyrEJxdIFgv62gE8i6QVRuSvAsko0tRNt4Z5ZOJ2kcXYNYh0dV0at0bRNEsr9YlvO49p1JoYNeqwH5RAhsPg0NQKAewmwAebuDTMLpeVCmcafeEtKiMDKShswQgOVsWHl1vv4JeB9Br4sP9Ap9DSa3ApBimTxjdyNsRzn538IxSD1vMVSlUkymjbwbQY1dv0rOKuYEbRnNFK6_daL_2pPBIE47GcP0ycNyjLW8tjOYLCeH0jr4wKtjwJVAYRjfLA-Z2yh0LhZKbww1DOj3nmzBaLOFZ2BlLQGk5S8W2-bcm0IWuh9Gt4qjFJX3URQBvjwO4ctUINaoA1goAjQqAv__78fuYpieT_zQKBBvjCJ4fqOn5gZpVB2oxKq4erVkOb3HVsyvg_fZgFKSO1_Mh0Mj01Qeo16tQnzZyqFM9hV9Bywm3hq0Kozs5K0a40B41rgrA3ZLn6TtDZEyigKR7xXMXzrf3pQi4Vjko7sH9Yl987_bdykUAVOP7c7fOKXlYKnlQKulbbAvSDKOVUsfywzEdj0odK1Udb8b4AhIl7YSPLnuZsxFWZzzFjfxlRu_9Zf5t5x2f5v9JkqXDXvpIl7g8znGp5bg8ruKyiLLRQcNHu_MfoaMNJQ=="
