import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "x_0": "*u64"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit(noinline=True)
def function10(n0_0, x_0):
    layout0: gl.constexpr = gl.BlockedLayout([4, 2, 1], [1, 2, 16], [2, 1, 2], [2, 1, 0])
    layout2: gl.constexpr = gl.BlockedLayout([1, 1, 1], [16, 2, 1], [4, 1, 1], [2, 1, 0])
    layout3: gl.constexpr = gl.DistributedLinearLayout([], [[0, 1, 0], [1, 0, 0], [2, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]], [], [4, 2, 1])
    layout5: gl.constexpr = gl.BlockedLayout([4, 2, 1], [1, 16, 2], [4, 1, 1], [2, 1, 0])
    shared6: gl.constexpr = gl.SharedLinearLayout([[1, 0, 0], [2, 0, 0], [0, 1, 0]])
    shared8: gl.constexpr = gl.NVMMASharedLayout(0, 64, 1)
    v0 = gl.full([4, 2, 1], 32, gl.uint64, layout0)
    v1 = gl.reshape(v0, [4, 2, 1, 1])
    moved1 = gl.convert_layout(v1, gl.AutoLayout())
    v2 = gl.reshape(moved1, [4, 2, 1])
    v2 = gl.set_auto_layout(v2, layout2)
    index4 = gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, layout3))) + 4
    v3 = gl.broadcast(index4[:, None, None].to(gl.uint64), gl.full([4, 2, 1], 0, gl.int1, layout3))[0]
    v4 = v3 * 48
    v5 = gl.convert_layout(v4, layout5)
    v6 = gl.full([], 0, gl.int1)
    buffer7 = gl.allocate_shared_memory(gl.uint64, [2, 4, 2, 1], shared6)
    buffer7.index(1).store(v2)
    buffer7.index(0).store(v5)
    v7 = buffer7.index(v6.to(gl.int32) * 1).load(layout2)
    v8 = gl.max(v7, 2)
    v9 = gl.max(v8, 1)
    buffer9 = gl.allocate_shared_memory(gl.uint64, [4], shared8, v9)
    hopper.fence_async_shared()
    hopper.tma.async_store(hopper.tma.make_tensor_descriptor(x_0 + 8, [n0_0], [1], [4], shared8), [gl.program_id(0) * 4 + gl.program_id(1) * 8], buffer9)
    hopper.tma.store_wait(0)
    return


@gluon.jit
def kernel(n0_0, x_0):
    function10(n0_0, x_0)


SPEC = "8b63b525:eJy9Vc9vG0UU3nXdNuXUIxKXHIkUoXUaRQjBoQhxauBA4dAoGo1339qj7M6sZmYTpwfUEkUot911FQlxovGunbZqCkLihszulf4BXPgn-APg7Q_baVpacUE-zJvx-56_N9_3xke3b3_65Z07b5nGDkgOnmGMfjvsHk_s0KEfdCzr6JSHPtmjMlDtsU8HXEJv-gw47XpA3IC4oWKC5z8qyplmd4GIXZCuJ_by1IFu2JueKrsPznoJ-6mBSXA9sDVx9d3pz4wrLUMfuKYaKxFfODD9xQ2wIOkLHz8y6DOb2FRpNR22WubzD-kwio9HNvW8KLo_4YJxj3Eo7sXD6HukLrAk5TpOjOQk3FgftltmdJjuUi-EhzfWMo_ui1CPu56wd8B5Wm_JLpUMQc_Nvx43JxoG-o-Pet57H9eZt6rjd7fWV5fXVpc726vLW5063CjjMsDtIrS2VzLGXZAqvxcdjyWoPg0gTsyK1QNkZcbG_VemtObEY_OwySgm1SrBOUNON0MtGkIrr-_IeFM_nYpt3c_Gorf1xfG8HySZMu7AIE4uLe72aEQHTBmZcF0Fuv2ou08CKXqS-jm2FADVysz6jGtw8oZrVgpG5QWqmy9Q_RqpfsLQHawbIvRWhZiRLmltWQ2vWgmrCdcWofVyOAO-6rxpu7qB89o99kNPs8DbJ939OGkvxLl0MPaYBkk9ayJcIinvQXEO-BS9iPOgSd1XnFxeYNsHb3Li5__NiZV4r1Hu3GBcSR6yDs5OPRQ_WGWPaD30FpGM9-Lk6pznsHX5yrep8oRWrazOmYnXIOZ8_VmNiu_7yPeLav-icv8uVcV0-_-18yPkF9pA8GmLk6Wq66Tdiq8enO4ABMRhvsore7cyO1Ra-PlF0LUKFLfjpZcw5jnMMweULVmghSR4JiGKr_1pvJMxRbSDgyLK507pfLwnmdbAi1QKDyyjWjpG6uPDqobtJQMrY2AYf5-WT20fLWcZYxVQG4UzxwF1HAyMVPWZq9uZAq7AMlMUXuqlMd4ZvrQqvj4u5wopxeVXEJQFjTMZcs18IE1WMT9okvMne7iQes5VPgn5bKrtvmA25COHaooPP_5m6lGJw_DEA1oSIiVr46xPFVF9gRPBqQ-quOCh34vzFvoVxf3sq83Nm42NaoHRKBulmCvfjLhFrAeZwj8CKq8XJ-zG2smAWN9l3dDFCSxlebuo2RT5dBpFUdrzQsH_AUoksmQ="
