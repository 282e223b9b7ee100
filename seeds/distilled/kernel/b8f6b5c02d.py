import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*u64", "x_1": "*fp32", "x_2": "*i32", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, x_1, x_2, x_3):
    layout0: gl.constexpr = gl.BlockedLayout([2], [64], [8], [0])
    layout2: gl.constexpr = gl.SliceLayout(1, gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(4, [32, 32, 8], True, [2, 4], tiles_per_warp=[1, 2]), 4))
    layout4: gl.constexpr = gl.BlockedLayout([8], [64], [8], [0])
    layout6: gl.constexpr = gl.BlockedLayout([1], [64], [8], [0])
    shared10: gl.constexpr = gl.SharedLinearLayout([[1], [2], [5], [8], [16], [40]])
    layout12: gl.constexpr = gl.BlockedLayout([16], [64], [8], [0])
    layout13: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([2, 2], [32, 2], [4, 2], [1, 0]))
    layout16: gl.constexpr = gl.DistributedLinearLayout([[0, 1], [1, 0], [0, 2], [8, 0], [4, 0]], [[16, 0], [0, 4], [0, 8], [0, 64], [2, 0], [32, 0]], [[0, 0], [0, 16], [0, 32]], [], [64, 128])
    layout17: gl.constexpr = gl.BlockedLayout([1, 1], [4, 16], [1, 8], [1, 0])
    layout21: gl.constexpr = gl.BlockedLayout([2, 1], [4, 16], [2, 4], [1, 0])
    layout22: gl.constexpr = gl.DistributedLinearLayout([[0, 1], [0, 16], [2, 0], [0, 8]], [[0, 2], [1, 0], [0, 32], [0, 64], [4, 0], [16, 0]], [[8, 0], [0, 4], [32, 0]], [], [64, 128])
    index1 = (gl.program_id(0) * 64 + gl.arange(0, 64, layout0)) // 16 + 1
    v0 = index1
    v1 = gl.full([64], 0, gl.int32, layout2)
    moved3 = gl.convert_layout(v1, v0.type.layout)
    v2 = v0 - moved3
    v3 = v2 // 1
    index5 = gl.program_id(0) * 64 + gl.arange(0, 64, layout4)
    v4 = index5.to(gl.uint64)
    v5 = v4 % 32
    moved7 = gl.convert_layout(v3, layout6)
    moved8 = gl.convert_layout(v5, layout6)
    gl.atomic_xor(x_0 + moved7, moved8, sem="relaxed")
    offsets9 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 64, layout4), 64), 64)
    v6 = gl.load(x_1 + offsets9 * 3)
    buffer11 = gl.allocate_shared_memory(gl.float32, [64], shared10, v6)
    v7 = buffer11.reinterpret(gl.int32, [64], shared10).load(layout12)
    moved14 = gl.convert_layout(v7, layout13)
    offsets15 = (gl.arange(0, 64, layout13)).to(gl.int64)
    gl.store(x_2 + offsets15, moved14)
    v8 = gl.full([64, 128], 1, gl.int1, layout16)
    index18 = gl.max_contiguous(gl.multiple_of(gl.program_id(0) * 64 + gl.arange(0, 64, gl.SliceLayout(1, layout17)), 64), 64) + -64
    v9 = gl.broadcast(index18[:, None].to(gl.int64), gl.full([64, 128], 0, gl.int1, layout17))[0]
    moved19 = gl.convert_layout(v9, v8.type.layout)
    moved20 = gl.convert_layout(v9, v8.type.layout)
    v10 = gl.where(v8, moved19, moved20)
    v11 = gl.full([64, 128], 1, gl.int1, layout21)
    moved23 = gl.convert_layout(v10, layout22)
    moved24 = gl.convert_layout(v11, layout22)
    gl.store(x_3 + 64 + moved23, (moved23 & 127).to(gl.float32), moved24)


SPEC = "92787736:eJylVs1r3EYUl-I4sZ1L_4EW95BSgwm7643jFFrsYHKK6aHuxcEdZlej1WCtJGZGXrsnmxJoeggrGQyFQmi8H3Gcr5ZCr4t06CWGXnsJ_QN67qWH9I00Wq-8_irFWCON3uj93nu_9377cHn57pcrKxO6tkaYQ2xN2_rnwa3dZxb1PqmZG7dvFr7bd_w6amDm8bHXxMEVmyDTQ6bPqetEP3HsUEG_JshdJ8y03UbUNkjFr_WeN_A64cgjDBG_9zO24R0ybZ9byCCOy-q9F7xqEcOH71nUEb2DRs1DVR_VXYP0fqEOF8yvE0dgAY7S3V9ND_why63DH_MsWkVVzAXv7ei6fvjXnZ3m4902dQyyEYRauEdnSsF882ELb1CudVzT5ETozyqbyGNujeF63GXEI1jw9zoSATGijo03XV90K7ZbXSPGy_QRrWNGsSPe_HmgNgTZEH9cr9k37qSG95Ltj--XVqcn78-W5XVOXgqrUx3qmITxaKu5-7TqQlTwoSDUM3QP2uvY9smPBeW6w21aHfJ8qK_kXDfA9RfSUDkuTk_CzqIrPod8YyfDU0i2cd24sbC0uHR3aUHtlwHaTGl6Uv5LnMvMJ7AFTxK6oLYqnKz6p_fh46XVKXg3lQuG-xXBcBWCuaSCCTV9e8DiAOjgMoOuo8pmEI4oo-DSN12bCoBp609dEwHcGokGjmUFvBzu-bPloQJqJxVQv1gBD_UPz6vg3JkV7AANk2hGFbjgcj-ayX408cCJl0k0xEC-Z2BBmuHI6KPWGmzubbisbYhNj8gvdeqYA4roBbREdY2jius7Bo9eY8PgCDjDBDIp4yJuwVdwm9ehn9o2ZpC6fd_BNq0550avnRd7cTj2duJba3Fo8dFuggr8bO9toML3nYpvQpgS_micQorjXq-527JdbAThlbBlegnJ32ofdBuMCkGcqF2HScF3NE2DssLNu3fv9uXssCBzhV4bCENYoHW5h6vUqY10PUgB3GhtblFTaB1OHE4KugLWhVBgRvBgvgvzghqEByPwiniJh1fMdwStE6Ss4v6GMo6eN2BBKbN41KlaLjRVNJTkeCDJXcw5DCYevRIWc_2ahST1aoRFioRxi7kNDqV0654Pz0jWNmolQ-6cAfP4f9BTFqWYFSXJ_JtepMoSybK85BZmAKdChZyaQXg1a8kr3x5QOcYhRA74O6lhx6YOwSw71u-h1wdqJwF5S46i5PleYp4hTdmUDMSbfbjFWXktF1YB9pmZ-CyXiI9O4OrscCaeURhbjK5DnyWDhAuXkWZw9a32fka_-L_RT8_op1-Yfvrp9IvOpl-cp58hPQ33-Ln0i55yCzhgJ9PkdAqeJjS_5TK_eKLQHFc9KRBKUpKbslrBGsoyJZlZ6o8LoNxCnEaXjosBWRwLn9BiOP9mq6-LxQyuIuOxhnmSQ9uSIkhlcisy6mOEBDUs9lFJxiiUc-q5LFd5A-Q6MimrdU6tKeVKymCm1D9UODqTkrMgBTZ5l1IV9ktzOTnJpG4cGnG2nMSdF7vfe2epXXx2D32Vy03xhB5SCSlniIsqzLRug0AbFmEkCCf6QHfGxse3T_5tc-3UIp4qy3-fB7V0HKr6rTIM9UUmuGn3hxPXHqUym4xEpbPxfroiLPQLSu5AOw6oQXwmPQ_167nAfrgQPwsDMRb67Ms4VjpG4ZlSjphl9SalcHJo7hiZjzib42U60uYTqV_ISf1MTlWy5o2kqDTbNdt3nX8BKWD4hw=="
