import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "n1_1": "i32", "x_1": "*u32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False}


@gluon.jit
def kernel(x_0, n1_1, x_1):
    layout0: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [1, 8], [16, 8])
    shared3: gl.constexpr = gl.NVMMASharedLayout(0, 32, 2)
    layout5: gl.constexpr = gl.BlockedLayout([8, 2], [2, 16], [2, 4], [0, 1])
    layout6: gl.constexpr = gl.DistributedLinearLayout([], [[2, 0], [0, 2], [4, 0], [1, 0], [0, 4]], [[0, 1], [0, 0], [0, 0]], [], [8, 8])
    layout7: gl.constexpr = gl.DistributedLinearLayout([], [[4, 0], [2, 0], [0, 2], [0, 1], [1, 0]], [[0, 4], [0, 0], [0, 0]], [], [8, 8])
    gl.assume(gl.program_id(0) >= 0)
    offsets1 = gl.minimum(gl.arange(0, 8, gl.SliceLayout(1, layout0)), 7 - 1)
    offsets2 = gl.program_id(0) * 8 + gl.program_id(2) * 16 + gl.arange(0, 8, gl.SliceLayout(0, layout0))
    v0 = gl.load(x_0 + offsets1[:, None] + offsets2[None, :] * 7, offsets2[None, :] < 31, 0.0)
    v1 = gl.where((v0 > -1.0) & (v0 < 2147483648.0), v0, 0.0).to(gl.uint32)
    buffer4 = gl.allocate_shared_memory(gl.uint32, [8, 8], shared3)
    buffer4.store(v1)
    v2 = buffer4.permute((1, 0)).load(layout5)
    v3 = gl.full([8, 8], 1, gl.int1, layout6)
    moved8 = gl.convert_layout(v2, layout7)
    moved9 = gl.convert_layout(v3, layout7)
    gl.atomic_xor(x_1 + 4 + gl.program_id(0) * 121 + gl.arange(0, 8, gl.SliceLayout(1, layout7))[:, None] * 15 + gl.arange(0, 8, gl.SliceLayout(0, layout7))[None, :] * 2, moved8, (gl.arange(0, 8, gl.SliceLayout(0, layout7))[None, :] < n1_1) & moved9, sem="acquire", scope="sys")


SPEC = "5e505221:eJyVlE9v3EQUwO1tpay4wDdoLiAiRcjeRFXEDYQ4US4UDq0ia9Z-tkcZz5iZ8WZTcSBIHHLb9UIkjmXt3aSBtiAkbsiyr8kH6KUXPgEHuIaZtb1hU1qEVqt5M37vzfv3m6O7dz_89N6910xjDzgFYhio8_ufxydu4qF3bcs6OqVJ5OwjHovuPEJDyiEongJFfQKOHzt-IjCj5U8CUSzxA3DYALhP2H6Re9BPguJUuCF429rs58aMg0_AlY4vHxS_YCokTyKgEknlyYmYB8WvfqwcOiGL1I_HIXYdFwkpiknH7FzcmkxG3x5nhCFvnBpp5sdbvbTbHT033prvcywl0DLnjIBlLpaemUcqLDHpGm9kaKgE89I81YGGiAbWlWibOeMe8NQ05iJGLqaBOY-R5ynByEWIfWnMBFChPNershAScWnMYaiulSJduzVXCWEPRGquqY8Qi4lhGE94QiWOwGn0yuVBo13-sK8Wh_m-APV55oYMu1BmHpIoFxEiJCeIB1CeJhQRHFDwyjkSQpVOVE9kyFkShA6mEgLg5SzUkldmnO2LMgcvACt3CYrihWxnERJ7P7osihOl5uhdmWmbIvMxIWXOZAj8oTUj6IAlchYhFeXwcb1zBohjRKVx1uylSupZLyDvfPzZnTvvfYB1Sn3t-KPF97fv9zbXrd3N9fv25vrOYr2thY0Zpj5wUR5Oh4713ayf-Gq7aOf5s7JOuqqKYnSc6e6PUzOdJotWj43D1vbL0fFjESKusoiBR-rWcdpZ6plHy46eYT2hqnRC1WVWm-R0EEWotW_SOr84aw50Xr-1aX2yOGsysjbXt1RSvY2mQPM-Ye4eeNcq9MVKhWzl6v1ary3MjvKhC6J82bcbYVuv6gJ7d-MRFk7M8QBJ0ImeuEzRovyO0xvp99jWQ_91PkAkgYd22yqCKSB-LZDzw5VIqIrkn21amLQx6euXHbOaALevOtieb-8uNBeR1ifWctWC_u-s9Fml8AhJFimch4yP0s6N58abLbJVjWzWRwJqbIsGW4VPje3l5eUVtsWL2Bpmi22nxdassb3Z4triW2N7c4ltd22J7eudBtuDF7Gt_gPbk4TW5FWrAHv61hrg6l8ALl8K8IkIFRVESS8Ft3q6snWQNKcCojlyP08wh1y4LIapOBCvnJAL84__OSLtSFwflXYg7HYQ6mF59Yh8lVHbsb-ZCRepKq2VU7zVU6-C3b4KGujzv6q6kFWpHoVRHpCE0b8Bo0q_nA=="
