import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp32", "stride0_1": "i32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(n1_0, x_0, stride0_1, x_1):
    shared0: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[4, 2]], [64, 4], [1, 0])
    layout3: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [8, 1], [1, 0])
    layout4: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [8, 1], [0, 1])
    buffer1 = gl.allocate_shared_memory(gl.float32, [64, 4], shared0)
    barrier2 = gl.allocate_shared_memory(gl.int64, [1], gfx1250.mbarrier.MBarrierLayout())
    gfx1250.mbarrier.init(barrier2, gl.num_warps())
    gfx1250.tdm.async_load(gfx1250.tdm.make_tensor_descriptor(x_0 + 4 + gl.program_id(0) * 256, [64, n1_0], [4, 1], [64, 4], shared0), [0, 0], buffer1, mbarrier=barrier2)
    gfx1250.mbarrier.wait(barrier2, 0)
    v0 = buffer1.load(layout3)
    v1 = gl.cos(v0)
    v2 = -v1
    v3 = v2 + v1
    moved5 = gl.convert_layout(v3, layout4)
    v4 = gl.atomic_add(x_1 + gl.program_id(0) * 256 + gl.arange(0, 64, gl.SliceLayout(1, layout4))[:, None] * stride0_1 + gl.arange(0, 4, gl.SliceLayout(0, layout4))[None, :], moved5, sem="acquire", scope="gpu")


SPEC = "bf27108d:eJydU01v1EYYHi97qOBPJD2BFCFvSBHiVHHoiUMl4EIUjWbt1_Yo9ow770w24QTc4LTrQCSk3nZtE_LVokq9WvY5P6AXjvwHTmHsXcJXWwlkyfN-zfO87-vHT-7e_eXe_fsXHbIJSkBMyLuNt5f2DiKe3gyD7cHqT-7TfWESOmIqxR_-AMGGMdAgpYFBLkX9JzLBNX8AVG6BCmI5qnMfhiasDkdsC5CmoCiY6jWLbY4GscGI-iCkSqoj9CLwjcWLuNDVwShMqWdoIn2o_uICtTIJCM20JeqieZBaur-7N41kYh-VRtyjHkON1W7PcU5_17vj53snPqCneKqlorFk_iQj2SxIr61mP_fHb8hywZFqP2lK2QKhrsuR4lqDqHMlY3BnQ4aQJ3Ym3CWEzNi2Nc7OzvbbKSMmQrc6NwekxJR5XIROmTLftwbJMeKBdgoEgTBYnK6To2ZK90vYtlQabTOlnZLbZrN-m4QUd08dS3iijNA8AbqobM4Di_r6cGQPKoMAQWP90oh2h-DXhRdJ7kE985lms4ALyGOmQmgOY2Btb7SdhUxtp7MHoORJxJBiJJWmgiWAzTFGTIFPt5jiTOjlg4WvbSv_3Arjq7_aGcG_00Vvsx1p9NUR1xG1_dgW9Q4NpLq8vr62srS6sbGytH7dWmutMVhZcjeuFHF3pxzG0tsE_3jufqAjBwu_o3Mt3a153ZzpcgsyaMFuLEBvLPw5-KvhDh0ypTio5vFMDKj7rECP2Q30mym_tjrdpu6LYmiCAFSnh9Nev-621NRVNd6behInmXOulQl5VHBhi7F-ON4rBIRMwyTrfSxwPi2Y2tVMsgvn2az3WfoV0zKxcu2q-h8xLrwhP34QYPMdAqxyqXxQGXH-S4nk35VIvl2J9ZdKbL5VifW-ESzmoQC_KRmi_cktqo6UNKFVkb0bgqqLBcpLjOzXiq115MkkNTZGE4ab9RQhKZn3m-EKcvRkCtMwNf-vrt73qsttzyuP9-czu3TwlawGX8iKNN3IdWNlNc7D2EjxHozeR0s="
