import triton
import triton.language as tl
from triton.language.extra import libdevice
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i64", "x_1": "*i64", "x_2": "*i1", "n0_3": "i32", "x_3": "*fp64", "y_3": "*fp64", "x_4": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "y_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(x_0, x_1, x_2, n0_3, x_3, y_3, x_4):
    layout0: gl.constexpr = gl.BlockedLayout([16], [32], [4], [0])
    shared1: gl.constexpr = gl.SharedLinearLayout([[1]])
    layout3: gl.constexpr = gl.BlockedLayout([4], [32], [4], [0])
    layout4: gl.constexpr = gl.BlockedLayout([8], [32], [4], [0])
    shared9: gl.constexpr = gl.NVMMASharedLayout(0, 64, 1)
    v0 = gl.load(x_0 + gl.program_id(1) * 3 + gl.arange(0, 2, gl.CoalescedLayout()) * 2, gl.arange(0, 2, gl.CoalescedLayout()) < 1, 1, cache_modifier=".ca")
    v0 = gl.convert_layout(v0, layout0)
    gl.assume(gl.program_id(0) >= 0)
    v1 = gl.load(x_1)
    v2 = v0 * v1
    buffer2 = gl.allocate_shared_memory(gl.int64, [2], shared1)
    buffer2.store(v2)
    v3 = buffer2.reinterpret(gl.float64, [2], shared1).load(layout3)
    v4 = gl.load(x_2)
    if v4:
        address5 = x_3 + gl.program_id(0) * 33
    else:
        address5 = y_3 + gl.program_id(0) * 33
    offsets6 = gl.max_contiguous(gl.multiple_of(gl.program_id(1) * 2 + gl.arange(0, 2, layout4), 2), 2)
    offsets7 = gl.max_contiguous(gl.multiple_of(gl.program_id(1) * 2 + gl.arange(0, 2, layout4), 2), 2)
    v5 = gl.load((address5 + offsets6).to(gl.int64).to(gl.pointer_type(gl.float64)), offsets7 < n0_3, float("-inf"))
    moved8 = gl.convert_layout(v5, v3.type.layout)
    v6 = libdevice.mul_ru(v3, moved8)
    buffer10 = gl.allocate_shared_memory(gl.float64, [2], shared9, v6)
    hopper.fence_async_shared()
    hopper.tma.async_store(hopper.tma.make_tensor_descriptor(x_4 + gl.program_id(0) * 4, [4], [1], [2], shared9), [gl.program_id(1) * 2], buffer10)
    hopper.tma.store_wait(0)


SPEC = "a632428c:eJy1VU1vHDUY9m7SCPELEOKQSFARKZTdZBVBb7QSp5YLBaRGkeWd8cxY8XhGtieb7YnChd52NygCDkiQ-ciS0BRUiQtCo5krucMlF35IsOcj2mSTkqhCI43H9mv79fM87zNPHjz48JOHD19tgA3MGaYAvPtZvLCTGIGJbr_fejJmgQt7iPtiNnHRFuPYTp9hhroUQ8uHViCIx_JfBGJEkkcYepuYW9TrZZGJu4GdjoXhYLOjl_1aLePYotiQ0JKP0ueECckDFzOJpNoJup6JI8tX-_1WvKHjuerhvkMMaCAhRbrdbDaOjt7YHnyzE1IPmcMRGO2S1c6wOTgGbyY9TqTELIu4R3ErLZp22EUCR67KTmwDAEK0pT5OTk7GOl8HMbvViDxuYj4EifCRQZjdTHxkmuqjEQmHWBLEAjOBVaCQiEuQ4C11jBTDRqKuQEwshk01hX11wgw45AGTxMWwispOB6rg7KCnGuhZlsBqOjYcjxg4C00kUWgRhiOKuI2zccAQJTbDZpYgIRRUai_pcC-wHUiYxDbmWezoLzMLudcTWYRNG7dCF4mNnw3P9QM1BXUvC3Xc7i1Dn0BpFnnSwfyHdkxR3wtk0qWesYHNp2UXbiJOEJN_frdfDUh1mb9v2vTWnTLwXjH89lp7dX1pfm1lWb87-tVaX4wJszAX-V7Rcmw-V-vueohiYZyuXHy8uwVb38bdwFJBmsS5rLh8nqfpoKa3UdA7UOy-djG76QXMlnQOajZnajZBxeY5Fgc1iYOaQzDFYX4dDiPhIkovJzGfIvEirlINUHsSoJms3LlEaM8NqCQ-7Q9HzaoIRqDxuAI_-3yw81Q4SKEPu0Tq8hmOZkah5evAYfOrfaLLVqUmVGZxGRlThT_i9bpaBH_tVwNaBL8rLj8uuveK4FoIa-11xfwL1XTU-P6MnN6allNnWk0_EQF9TjaRxPpSlTBmRz-S9svpovn_6yK_VBf5lYr7Ul0s17pQKDRrWWQThXPjlOrZY7B4DqPSEgucQI1Ts8YJTDjjP-edsXEes8ucceHUGRsVegtXQC8_W1V7AavcrcIxH5ctRBKUkJr6-OlSi_Uk7JfAJMU07Gf7pwGqc6i2UsnDbh_2lBXiLFH_IA1MfikfeWW2-ZXMNp102vAdVZcvLo_OfxXHe9PF8WXIWnDl61gYSF1yId8lK8tKHiu1PAoR3MlKmLRv7PanJydMZUxJ18SbCuLhaK6W0Gjmxhd7VsAM_ZuOle1AHkzYzDNFnMGJLz2uePQ4HgznjsHrsapbaboFrAppmdUizK8pwvTa4pudEt_sy5buhM7yA4qRTgPqXMGhgwQUjsclZEi7-3n7PJi0zz8UrR99ev_-B5WHltS2luZXO0vz7eKn2DnDzyt5RZ6u7kFk08Bj_wLaAUDO"
