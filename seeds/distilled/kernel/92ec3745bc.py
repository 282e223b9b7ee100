import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*u8", "stop_1": "i32", "stop_2": "constexpr", "x_3": "*fp16", "x_4": "*fp8e4b8"}
CONSTEXPRS = {"stop_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False}


@gluon.jit
def kernel(x_0, stop_1, stop_2, x_3, x_4):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1], [64, 1], [4, 1], [0, 1])
    layout2: gl.constexpr = gl.BlockedLayout([4, 1], [32, 2], [4, 1], [1, 0])
    shared5: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[2, 64]], [512, 1], [1, 0])
    layout7: gl.constexpr = gl.BlockedLayout([8], [64], [4], [0])
    layout8: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([4, 1], [64, 1], [2, 2], [1, 0]))
    offsets1 = gl.program_id(0) + gl.arange(0, 1, gl.SliceLayout(0, layout0))
    v0 = gl.load(x_0 + gl.arange(0, 512, gl.SliceLayout(1, layout0))[:, None] * 2 + offsets1[None, :])
    v1 = gl.sum(v0, 1).to(gl.uint8)
    v2 = v1.to(gl.float8e4b8, bitcast=True)
    v11 = v2
    for i3 in range(0, stop_1, 1):
        v10 = v2
        for i5 in range(0, stop_2, 1):
            offsets3 = i3 * 512 + gl.arange(0, 512, gl.SliceLayout(1, layout2))
            offsets4 = i5 + gl.arange(0, 1, gl.SliceLayout(0, layout2))
            v7 = gl.load(x_3 + 1 + offsets3[:, None] + offsets4[None, :])
            v8 = v7.to(gl.float8e4b8, fp_downcast_rounding="rtne")
            buffer6 = gl.allocate_shared_memory(gl.float8e4b8, [512, 1], shared5)
            buffer6.store(v8)
            v9 = buffer6.reshape([512]).load(layout7)
            v10 = gl.convert_layout(v9, v10.type.layout)
        v11 = v10
    moved9 = gl.convert_layout(v11, layout8)
    offsets10 = gl.program_id(0) * 512 + gl.arange(0, 512, layout8)
    gl.store(x_4 + 16 + offsets10, moved9)


SPEC = "4278086e:eJy1Vc1v3EQUH29C2qaX_AUoHCo1UlRlN0sIHDhUiBMHpJZLo8iatcf2KPbYmhln054IXFpOay-JxJXs2vlsASFxtbxX9g9AoP4nKLzxxyabtqlUUfkwH372vPf7mPfs4cMvv3n0aF5DW4Qz4iL0efZJc__YocFntrXzabv1wxELPb2LeSBmfyEMd1yiW4FuhYL6LP9VYEYlfUJ0f5twy_W72dAkndDOTrt4mwg9IFwnYfYbduGdbrmhcHSTMJ972ZkwHGKG8D-HMpmddO1AN0Ld802S_U6ZkDz0CJNYwkHl7h9WAOfpju_BwwOHGrqBhRRZv6Fp4zTr9_b2B66PzShG8c_hejxuIK33En2UdjmVkrB8yH2XrGhDD9IVfQ2hAd5Rk_PzI1WAg5m9kk2mzWzoc5PwGGmpCLBBma2lATZNmKChcKglUSIIE6SplSP8WkjMJUrJDpwnhUqhkUIt1CQibqjXJBB9hNALHjJJPaJXkaPJRhWdn3Zh0H3LEkSKPDEcnxokH5hY4qHwANGhi7lN8qOQYZfajJh5ioUA1ET-QjrcD21HB2iJTXieKJAhYsD9rsjPDN8LQljrHhZb-aBgIHHxYz-Uacf1jS1iPi-X-jbmFDM51v49qXYkpPxX03bv3S8jvyq27240lxebm8uLG2vtalKPK2pcSiizCBf57sGOvvJT0gktWAJN41mUlwWNRlnW2z_mIAsDcAi9KNYUkRGgGKHvj7YICXSTeiIH3qjQEiMU0vfyb3v7aYdKJYYobsSpFayTdqf8TNutz4WoA8vnUXx7OqLxdMiBbdJHM0CjEpyRH4NwBRWKmfzsghigNj-9WJLg8soPRochq3BODcw5JSbaTdQbvfljIgwMhM2MDuhqK-rH8UysZr14djqdKsn5K0k-q5PULpKUihk7hL_-_wm36oS1ScIfVAnPTaXWrz13Ix5YQXOtdt2dK67LimEVFUO78uAeOEHFFz7cOz8_R9o7OlF7vRO1CyfOqY8rJ2qVE9X578uLcG11sCATZN-nO_-M32bO2ourreXF1mVzgmtXps25Wpuz4HM8p03Zc1Da7OZEBAXh0Y3vDqEmphgZcMnIJdc9Fw4GT-ucwCQgUXxrWts3n55Q1UYAOQEgJGV4oviFQquPJ9fQwkm1U1T6BVT6dRH4oNgty73XpRLQhU4jqXysg6HubmxA4WvtTVXyx83WdPFvufn-ngL3zqvgrpfXXgFrceFtLh1T6H6cbmNJAIPoVjS_D5LzOelFt1-iD2tzjEpzoKolARx1U0JTTanUf4TeJP-Fadkv1LKP4HatVR9d037yq5IfXSd5U531Lu3nUDigLBdm14k8ES6c9YrG_5miQTH_QMVVJACVb1b9pCXV6i-JX1Jyb9dyr0U5nl0YlSUWiu8NbTf02X9Z4N6Q"
