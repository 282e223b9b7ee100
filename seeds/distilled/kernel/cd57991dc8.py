import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna3

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*bf16", "x_1": "*bf16", "n0_2": "i32", "x_2": "*bf16", "x_3": "*i1", "stride0_4": "i32", "n1_4": "i32", "x_4": "*u32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, x_1, n0_2, x_2, x_3, stride0_4, n1_4, x_4):
    layout0: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([1, 1, 1], [4, 1, 16], [1, 2, 8], [2, 1, 0]))
    layout1: gl.constexpr = gl.SliceLayout(0, gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(3, [32, 32, 8], False, [8, 2]), 8))
    layout2: gl.constexpr = gl.BlockedLayout([2], [64], [16], [0])
    shared4: gl.constexpr = gl.SharedLinearLayout([[1], [3]])
    layout7: gl.constexpr = gl.amd.AMDMFMALayout(3, [16, 16, 16], True, [4, 4])
    shared9: gl.constexpr = gl.SharedLinearLayout([[0, 1], [0, 2], [0, 4], [0, 8], [0, 16], [0, 32], [0, 64], [1, 0], [2, 0]])
    layout11: gl.constexpr = gl.BlockedLayout([1, 4], [64, 1], [4, 4], [1, 0])
    shared12: gl.constexpr = gl.SharedLinearLayout([[0, 1], [0, 2], [1, 0], [2, 1], [5, 0], [8, 1], [16, 0], [32, 0], [64, 0]])
    layout14: gl.constexpr = gl.BlockedLayout([1, 1], [1, 64], [8, 2], [1, 0])
    layout15: gl.constexpr = gl.BlockedLayout([1, 2], [4, 16], [4, 4], [1, 0])
    v0 = cdna3.buffer_load(x_0, gl.program_id(0) * 512 + gl.arange(0, 4, gl.SliceLayout(1, layout0))[:, None] * 128 + gl.arange(0, 128, gl.SliceLayout(0, layout0))[None, :])
    v1 = gl.load(x_1 + 4 + gl.arange(0, 4, layout1) * 0)
    offsets3 = gl.minimum(gl.arange(0, 4, layout2), n0_2 - 1)
    v2 = gl.load(x_2 + offsets3)
    v3 = gl.load(x_3 + 4 + gl.program_id(0))
    buffer5 = gl.allocate_shared_memory(gl.bfloat16, [2, 4], shared4)
    buffer5.index(1).store(v1)
    buffer5.index(0).store(v2)
    v4 = buffer5.index(v3.to(gl.int32) * 1).load(layout2)
    buffer6 = gl.allocate_shared_memory(gl.bfloat16, [4], shared4)
    buffer6.store(v4)
    v5 = buffer6.reshape([4, 1]).load(layout7)
    moved8 = gl.convert_layout(v5, v0.type.layout)
    v6 = moved8 + v0
    v7 = gl.where((v6 > -1.0) & (v6 < 2147483648.0), v6, 0.0).to(gl.uint32)
    buffer10 = gl.allocate_shared_memory(gl.uint32, [4, 128], shared9)
    buffer10.store(v7)
    v8 = buffer10.permute((1, 0)).load(layout11)
    buffer13 = gl.allocate_shared_memory(gl.uint32, [128, 4], shared12)
    buffer13.store(v8)
    v9 = buffer13.permute((1, 0)).load(layout14)
    moved16 = gl.convert_layout(v9, layout15)
    offsets17 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 4, gl.SliceLayout(1, layout15)), 4), 4)
    offsets18 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 128, gl.SliceLayout(0, layout15)), 128), 128)
    gl.store(x_4 + gl.program_id(0) * 384 + offsets17[:, None] * stride0_4 + offsets18[None, :], moved16, offsets18[None, :] < n1_4)


SPEC = "3444fb85:eJytl71v20YUwElbiZ1O3ToVtTsUFWAE-qrhpFOKwFOMFqizxDDoE3kUCZNH4o603ExKO7QpOoh0YaDtFouSHSfpB4p2FajV2rp0ydw_oZv7jjzKlhzZilLYAO_eHXn33u996fH6-ur9Bw_ekqVtTAm2JOnhj0_-2H9qmO7tmr57q1L69oj4tlJH1GVv_4IJqlpY0V1F95npkPhXhojpmQ-x4uxgqltOPY40XPVr3Wd1tIOZ4mKqYL_7G7JgTdEtnxmKholD7e5zphpY8-F7hkm87nG95iqqr9iOhru_m4R51Lcx8ZAHB6XSP3UXzlMMx4Y_6hqmqqiIeay7NyvL_b_-2Wv-tH9c9XUdDrUcpAWhFLaqenE5zJ00mi-lxTZ8Bg6MVI2gcqdOTc_DJI6oY-FCq4oYjmzQg-1JktRCuzA4PT094poZiNQK3cGw2I0cqmEaSnKHuUg1SU3uuEjTYCBFzDB1T2ozTBguyumzIEfMQ9STOngXzvQYv1IHdDQ1zMKTBl_GLtvrz8DZP1OfeKaNFbE3HgjEC_GzOjwUR9cZhuW2ajimiuOWhjx06DoMkOzgyEK0huMjnyDLrBGsxR3EGNgUvucZ1PFrhgKGxzVM4zZHADta1Kmz-Lnq2K4Pc8VGbDuOVASkum0LfeH4XptZcJb2Ip0pO4iaiHh9-eNjIfHg1n9_VrNufs433kuEHxaXFkDyieWo21gTsg0Q8v_NpYWNSjpc5mMYlJYWVviwlIgLm_n8o4NdpfBDO6WbQO1fl-KBsr1et9vcb6XU5ZR6kAPm741g7l6OOOUaSOOw5gROKcWZy3AGuQxmIAmUbwqypZtEQOy9OcRWEmSXMhwmiEYIFhKCdx3vU4hpRLQhMbK1m3fW7q6trt0R8jLQKwO-skC5iiyGQbYCcDfzIMvn2yYBlizmaItDaOfjRPlefA7qzDmoi68FVR4LVR6K1QsxGswOoMrjofaugHroEwFmGC9BhE0foxHWargQqRay3ctQd6ppzI2wPvluCPYHF4OzxONvuZIEZBKWEIUZsS9bpKCUvm8zFYECs70Ds1wCiKUhiLk4UXEoMmfDJ2axCQTfmTD7puiaY8NxJAybGbCm4CW_Pq9xQTgZpVey4B5ezowDFpgT_p2Y5pgZiMJ-CmoFYS5z8z15ZvbriFmOx2ba6Za2BS8h-kK8MEi9_2afSFgu8sBN5veS7RnQjSTRljcB46WuoU7jGY3mfnYtimHg4iC8lhVfOch9c2zyRgHsx3ggXKbPu9Np07YR4Ny9UJdWh9Qpj01WxWVef0QNWqc-TqtSZTP_1IQ-hpo7yMMx6HkAHhiE1886i_Ca9CiLDFhv8Z4kCOfCA79c4uvB9fPLmbaQRW3wkyCcTzeeNHLB3GPRV8jS5PaShuxVHWevgqi0BZ6A02dFPFfEU9DkSVsMBGVegtNqXLjSffry_SGLF19Z9yupD51V_7ODRu19wWA3ziw7P43Bbk1nsHNWSOQfifmKmHPnSQTlkhhw_a42mDSBuYriAimPlfM3GjUXJD6H4mZw46X0fpZke1O0uAv_Q4u7NehwtwYNrtyYICX3xpTQ3lByhp8acO4UNbR3yAzIxRbsTeposcWT9RRldGECdqWsv12-6OpfHaUKF5RKVk23Yl5NW6Q4KoIaUslqCA-Afq7RSy2Q1JFmVLN8h_wHlE2ylw=="
