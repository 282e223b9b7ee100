import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<i64[64],NVMMASharedLayout(0, 64, 1)>", "y_1": "tensordesc<i64[64],NVMMASharedLayout(0, 64, 1)>", "x_2": "*i64", "x_3": "*i64"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def combine_steps(a, a2, b, b2):
    return a * b, a2 * b + b2


@gluon.jit
def kernel(x_0, x_1, y_1, x_2, x_3):
    layout0: gl.constexpr = gl.SliceLayout(1, gl.DistributedLinearLayout([[8, 0], [32, 0]], [[0, 2], [4, 0], [16, 0], [0, 1], [1, 0]], [[2, 0]], [], [64, 4]))
    layout1: gl.constexpr = gl.BlockedLayout([1, 2], [32, 1], [2, 1], [1, 0])
    layout4: gl.constexpr = gl.BlockedLayout([2], [32], [2], [0])
    shared5: gl.constexpr = gl.NVMMASharedLayout(0, 64, 1)
    layout9: gl.constexpr = gl.BlockedLayout([4], [32], [2], [0])
    layout10: gl.constexpr = gl.DistributedLinearLayout([[2], [16], [8]], [[32], [4], [1], [0], [0]], [[0]], [], [64])
    layout12: gl.constexpr = gl.BlockedLayout([16], [32], [2], [0])
    v0 = gl.arange(0, 64, layout0)
    v1 = gl.join(v0, v0)
    moved2 = gl.convert_layout(v1, layout1)
    v3, v2 = gl.split(moved2)
    moved3 = gl.convert_layout(v2, gl.AutoLayout())
    v4 = moved3 * 3
    v4 = gl.set_auto_layout(v4, layout4)
    v5 = gl.load(x_0 + 1)
    buffer6 = gl.allocate_shared_memory(gl.int64, [64], shared5)
    if v5:
        address7 = x_1
    else:
        address7 = y_1
    barrier8 = gl.allocate_shared_memory(gl.int64, [1], hopper.mbarrier.MBarrierLayout())
    hopper.mbarrier.init(barrier8, 1)
    hopper.fence_async_shared()
    hopper.mbarrier.expect(barrier8, 512)
    hopper.tma.async_load(address7, [gl.program_id(0) * 64], barrier8, buffer6)
    hopper.mbarrier.wait(barrier8, 0)
    hopper.mbarrier.invalidate(barrier8)
    v6 = buffer6.load(layout9)
    offsets11 = (gl.program_id(0) * 64 + gl.arange(0, 64, layout10)) % 1021
    v7 = gl.load(x_2 + gl.program_id(1) * 1021 + offsets11)
    moved13 = gl.convert_layout(v6, layout12)
    moved14 = gl.convert_layout(v7, layout12)
    v8 = gl.associative_scan((moved13, moved14), 0, combine_steps, reverse=True)[1]
    v9 = ~v8
    moved15 = gl.convert_layout(v4, layout9)
    moved16 = gl.convert_layout(v9, layout9)
    gl.atomic_max(x_3 + moved15, moved16, sem="relaxed")


SPEC = "8bee303b:eJydVs1v2zYUl522afcPbMf0sGEBgsF2gqDYKS2GXdbu0m7AGgQELVEWZ5kUSKqOc0q7BUMvg60AATZgl9myk-bD3TBgt0CQrsmhxx3WP2LHYUP2KMmpU6cJOgQxqSdSfO_3oaenDx58-sXDh-8UjDoRjLiGIdGLZGvb9C38cblUerrD_AZqYuHJ4qCBV5kgteg5YbjqEmR7yPYl5Sz5RWJGFV0jiD8iwnZ5Mw4tUvVr0Y40HWIt6G2_5tsEsV1iKmSrteg3yqQSfoMwhRU8CTW4RaLfbQ8eiBzegD_hOdREJpZKRpvFYuGY_7TZ_nGrjwVmNdIJjKBL5yudpfZGKBUWyui7uMV91ZcuNYl1kF2hR1hQzNRxYWM3jyiyqv54UnM_uq8X3k2DH5bnZiDyCYWsaNVXxLpLGcEiv7u8fGtuprQyN7M8X9ETPVsuzc1U9GQhv1VezCdwo5wGTpeebtL_i7BhYWV2tk-ZTYSM19tbva85ZZ2gkJYULBUDw1iHcCg9l6ogKOalBlP5pFP4dk8SkzML2VRIlex7GMZRscaz7DKttAx13XG5WYea8mrKeea6mDTTynjG44ntNnxXUc9toWqrE1wZHV_8bgCJEYHdqW1uo5SRON-WbKejINYQTr7tK54fO5sTNKhm2Uww9OcZht6fzDtPOs04BXplVoPncmx1gqvBz7Tcbr803hs0BVWKsDgU3CWlKB3KUdgAkcpNwzB6eBUmJycnIRcWEe2B9LBJWa0w8LBlwcQIpUNtVciUVRhAPqBUCQtBHhaRbbhBvPRZQ-EzRRsE5WuS00C-NtlrwoC4bUuiZNw3HQ6yi3sWVjiUDey6oYsF4LfjM-zSGiNWMsBSgjlkPFSO4H7NQZQpUiMi3jd5w9P6RA0s63HPgRvR4-4qKv3Qr_o2AA8oFOPswXESRe2tISRhCuopLlAG1TXgcXEBeLz60rjZpyAUqxEPuHYeaOk1-Iyz8C2N4DNOTna06x0gvxS9CUKjLwmTpJRDaYyg7Bytj8DsFF6hmaOT7GQjwsqYBKqvI6iVxQZpDLXiIWyBs0CoqOkQQRJdUBVLEu-5BOuUkM7b6EKCvTUi-NDBEkmHC4UYBrCTA-lgkO1IkJ_t5tdajoegxs-_vHfv9v00lisSnK7dXL5E2kd_XabshUllP4NCqlgISkTyBAgujwjW3B2t5xQnySZA2Sl0lqJu6_I1p26ZziUAfrl5PuE9jd2FpL_455vMQB3jrek_nvp3kn8ITvgpft1P8dv7KX6zn_raQLCiJ3hTxiGxaqTUawrsnWu0UYtx0-Yw8QIrnqH5qwsbSiVrGfr3VtYkMvpTJZQzDaQ_Wa8Z6x6vXtDa95Vxyo-n_z7lPLW-NKGfCmL68D5mJnTN6znvwbXpDaCUSmMgCBAqSXKxht89U9sH5zSVxXPfzl3GVSe4MXrjXH881l0OKLPIKkDse8AeaQdXbnzfq0OwC58coaVaHtHb-poB4GgfPinMukRV7jNLxs9BaWBgrausC-YasLTiMg0kYxq4uLz6_3BorumehA-go8NBmhYcpFmZP2PEwyRLKomBlHZYc33O_gMzpf4R"
