import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna4

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*bf16", "n0_1": "i32", "x_1": "*bf16", "x_2": "*bf16", "x_3": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": False}


@gluon.jit
def function11(x_0, n0_1, x_1, x_2):
    layout0: gl.constexpr = gl.BlockedLayout([1, 2], [4, 16], [2, 1], [1, 0])
    shared1: gl.constexpr = gl.SwizzledSharedLayout(16, 1, 2, [1, 0])
    layout4: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 8], False, [2, 1])
    layout5: gl.constexpr = gl.BlockedLayout([1, 8], [16, 4], [2, 1], [1, 0])
    shared6: gl.constexpr = gl.SwizzledSharedLayout(8, 1, 2, [1, 0])
    layout9: gl.constexpr = gl.DistributedLinearLayout([[2, 0], [0, 1], [16, 0]], [[1, 0], [8, 0], [0, 4], [0, 8], [4, 0], [0, 16]], [[0, 2]], [], [32, 32])
    buffer2 = gl.allocate_shared_memory(gl.bfloat16, [32, 32], shared1)
    offsets3 = gl.minimum(gl.arange(0, 32, gl.SliceLayout(1, layout0)), 33 - 1)
    cdna4.async_copy.global_load_to_shared(buffer2, x_0 + offsets3[:, None] * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout0))[None, :])
    cdna4.async_copy.commit_group()
    cdna4.async_copy.wait_group(0)
    v0 = buffer2.load(layout4)
    buffer7 = gl.allocate_shared_memory(gl.bfloat16, [32, 32], shared6)
    mask8 = gl.arange(0, 32, gl.SliceLayout(1, layout5))[:, None] < n0_1
    cdna4.async_copy.buffer_load_to_shared(buffer7, x_1, gl.program_id(1) * 992 + gl.arange(0, 32, gl.SliceLayout(1, layout5))[:, None] * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout5))[None, :], mask8)
    cdna4.async_copy.commit_group()
    cdna4.async_copy.wait_group(0)
    v1 = gl.where(mask8, buffer7.load(layout5), gl.full([], 0, gl.float32).to(buffer7.dtype))
    moved10 = gl.convert_layout(v1, layout9)
    gl.atomic_add(x_2 + gl.program_id(1) * 1024 + gl.arange(0, 32, gl.SliceLayout(1, layout9))[:, None] * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout9))[None, :], moved10, sem="relaxed", scope="gpu")
    return v0


@gluon.jit
def kernel(x_0, n0_1, x_1, x_2, x_3):
    layout12: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], False, [2, 1])
    v2 = function11(x_0, n0_1, x_1, x_2)
    v3 = v2.to(gl.float64)
    moved13 = gl.convert_layout(v3, layout12)
    cdna4.buffer_store(moved13, x_3, gl.program_id(1) * 1024 + gl.arange(0, 32, gl.SliceLayout(1, layout12))[:, None] * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout12))[None, :], cache=".cs")


SPEC = "42fc195d:eJzdlr9v20YUx0k7Q9H2f4iy2YVhSLYqqAU6JA08xVOSJYZxOJGPP2ryjrg7WrYnu1ubRZILF-1UwCJlx477Ay26CtQaT526BB37X7iPPySX_hEHRqZAEO7x7t17j_f94B2_efJk6emzZx_q2hoIBp6mfan1f9x74bjB57a18dmn1W8PWeiTNhWBnPoFGG15QKyAWKF0OUt-lZS5yt0CwtdBWB5vDyMTWqE9PG7TdZAkAEEgHP5GPVwjlhdKh5jAuPCHL6XhgBliPMdlanjUtgNihMTnJgx_d5lUIvSBKaowUT77pxVgPuJwH38icFyDGFQqOdzVp_XTme93O7t7fQNTdXtTvX7LqjV6lUpnZ2BQIVwwte1u6vGCyk1mEI9Ts9vTzv1ea7MxpsGCIsNktH7c2iSt0LLwDXiQHFghM9JS_rA93qJetp8oTqRDBZjxOhiKi6lBW7hKAUsiwT2oDSMfD0buaprWpxtonJ2dHaZH5VBmV89NdOTCBNHT9IEMqOEyWx8E1DTR0CLpuJbSYglMQk3Px6oeSUWF0gawgfmU7N2rDPDMXBNkr5IuQpDl_VmETLk-kMIvmUwU3slxGwfCLUsCLseGw10Dkr5JFT0IuER91yHyqLAhOQwZ9VybgZkMqJQoEMZTjuCh7RBUEWwQSZzqiR59wdsyicC0oRoZHvWDlwb3gxDXiE_lWnLi0U0eKrJOhUuZ0o6KZ4Wl_l2zvfkHHjfWwHyUTc-s1OYqC6tzlZX6XKXWSI0FNNIRF6qrsye5FONwp_qDo2ImCziLAR-33a0tD8zH2XwRt9bAMBh6EigWIENPxT7FE9o4yZ_GYV_9dVRMZFEXMSr1zfn7yw-Xl5bvFyGxwpVFDJj-m1jhEvUkjAueHQjwkAYz2dnfINUf4pyyDMTTO5Vkcuij0XDYKfOq_5_XT67ndXTOazF3Ja8fXOC136IS3sis_k6ZvXsVs6fT_1yidnQDtQchK6gr8RtJH9tBDu_o1vD2U1rfzO5Xb8FuM0MVYavfyO6rf0vozlyHbvNqcgetPPlFdJ-X0L2iymZRVIbu5Son4H7dZ1VS-y6W2G2puDvadxcXkOVameWPfkpyAUZJDrLiPvZsRKTT1V9r98bwjd4WvuE7ha9yJXx3LrfMm-ArIddnlMnbtMsD6eDZocLJBdT2Jfjjk4-kwQPYt4MwzoGLPZcBFRdw_KKE4zYK_dBNa2-lUR9lO8aSpxJXU4mrY6kb6URq5aqj0Tx3qRdjs2jEk62NfEs17dGptTppgauzaZ9bKLPxsTbKTirrcV0tvbel6vame30raNRRm-7UTuwy9JfJdmfvuOhiEpsWdLrTSE-p-b2XKOGnFGa7Tfe6lqXIoPjVtT9vyDE_xSVX5udUL1_G9WtvuezybBQXcvmaS1VfnKieypqqnr9U1hE6ke2FnP0HhgRZuQ=="
