import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*bf16", "n0_1": "i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def combine_steps(a, a2, b, b2):
    return a * b, a2 * b + b2


@gluon.jit
def kernel(x_0, n0_1, x_1):
    shared0: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [0])
    layout2: gl.constexpr = gl.BlockedLayout([1], [32], [8], [0])
    layout3: gl.constexpr = gl.BlockedLayout([2], [32], [8], [0])
    layout4: gl.constexpr = gl.BlockedLayout([4], [32], [8], [0])
    buffer1 = gl.allocate_shared_memory(gl.bfloat16, [32], shared0)
    gfx1250.tdm.async_load(gfx1250.tdm.make_tensor_descriptor(x_0 + gl.program_id(2) * 64, [64], [1], [32], shared0), [gl.program_id(0) * 32], buffer1)
    gfx1250.tdm.async_wait(0)
    v0 = buffer1.load(layout2)
    v1 = gl.where((v0 > -2147483648.0) & (v0 < 2147483648.0), v0, 0.0).to(gl.int32)
    v2 = gl.full([32], 100, gl.int32, layout3)
    moved5 = gl.convert_layout(v1, layout4)
    moved6 = gl.convert_layout(v2, layout4)
    v3 = gl.associative_scan((moved5, moved6), 0, combine_steps, reverse=True)[1]
    moved7 = gl.convert_layout(v3, layout2)
    gl.store(x_1 + gl.program_id(0) * 31 + gl.program_id(2) * 62 + gl.arange(0, 32, layout2), moved7, gl.arange(0, 32, layout2) < n0_1)


SPEC = "4d432d50:eJytlEFr3EYUx2edS-iXsHsoSaEU7SYtJYc09NBTb0kvCWaYlZ6kwdKMmDfjdUwPSSCH9rRaN4acLa3s2InbEOhVSJcckg9QCv4Ipd_AfdqVQ1qDQ6FIaGbePP3n_zQ_zY937nz7_d27Hw3YBhgFCWN__PnsZPcwltmNKNwajr7wfjpQLuUTYTK8_AsoMU6AhxkPHUqt2l9RKGnlNnC9CSZM9KQpAxi7qD6aiE1AnoHh4OqXIqE5HiYOYx6A0iatn6MfQ-BIL5bK1oeTKOO-46kOoH4lFVrjUlBWWFpoGf0tzGg9HuuULpPF0ue-QIv1zspg5e1fX-9Mn-weB4C-kZnVhidaBPmMzYpxOPwyX5uesNW5RG6DtK10p4O2qSZGWguqKY1OwGOLZlSMBUKZUlG4s8ZYIbaow05PD7oyY6Eir64wE75U0aDKRBBQh5UYy9CyOYJC8AYlWmEsq2CL5C3mtyoqSZK9vJuCjATZrWPjlJUp8D6reRfok5ujCTVchyGCxXbux1r60BSBsKIIpYIyESaC9igB0bngnVW2R56KbTD6OBbIMdbGciVSwPYFxsJAwDeFkULZt4Prh33EkoXfP4mSz29P5PZ2AsHtRfw7cV87e3X42dryvuetfzpPFsFqnGh_A4IXy-GZJjvsx-8Uv1nm9VL3huskc23UPb9aXyo-G9_nY2GMBNM83Nvi3tP52IUhmMXevXnQLGptm7qe7hbdpuezwWxPXhvlazl7OJeKUrF5MN3d9zWhQy7y2UqfMH1cborEwd7Q8y52_ub1h6yPzlt_b_Fj9IlPA74zBpQP-exS72E2WHlMFElklQFiCKG92MqVDzm5ft4JOSCytIFpfumEfXyGdrtEe8n0ObzZGd6n7-M9KLUJwOTsP2O-eg7zVXbz35i3F2Pe7DvVHQoQNP8Ans4WWrMn_sApkchIUVIlEOmwoL_Hxka7KObdyxGxNO9l9jEmnAjqpoQgoo-RCtx47us0czTNu1FTLM6h_5_tR4Xy-PDnOcFBzlfbjghCfHiGeDf-oV3WtiB8WkaJ0-pvWHBkcQ=="
