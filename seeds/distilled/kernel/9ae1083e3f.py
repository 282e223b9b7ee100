import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*u64", "x_1": "*u64", "stop_2": "i32", "x_3": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(x_0, x_1, stop_2, x_3):
    layout0: gl.constexpr = gl.BlockedLayout([1], [32], [8], [0])
    layout2: gl.constexpr = gl.BlockedLayout([4, 1], [4, 8], [1, 8], [1, 0])
    layout3: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 1, 1], [8, 4, 1], [8, 1, 1], [2, 1, 0]))
    layout4: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [8, 1], [1, 0])
    layout5: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [2, 4], [0, 1])
    shared6: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[4, 2]], [4, 1], [1, 0])
    layout8: gl.constexpr = gl.BlockedLayout([4, 1], [16, 2], [4, 2], [1, 0])
    layout9: gl.constexpr = gl.BlockedLayout([1, 1], [32, 1], [8, 1], [1, 0])
    offsets1 = gl.program_id(0) * 4 + gl.arange(0, 4, layout0)
    v0 = gl.load(x_0 + offsets1)
    v1 = gl.expand_dims(gl.convert_layout(v0, gl.SliceLayout(1, layout2)), 1)
    v2 = gl.convert_layout(v1, layout3)
    v3 = gl.load(x_1)
    v4 = v2 << (v3 & 63)
    v5 = gl.full([4, 4], 1, gl.int1, layout4)
    v6 = gl.full([4, 1], 7, gl.int32, layout5)
    i7, v11, v12 = 0, v6, v3
    while i7 < stop_2:
        v10 = v12 << 2
        v11, v12 = v11, v10
        i7 += 1
    buffer7 = gl.allocate_shared_memory(gl.int32, [4, 1], shared6)
    buffer7.store(v11)
    v13 = buffer7.load(layout8)
    v14 = gl.gather(v5, v13 & 3, 1)
    moved10 = gl.convert_layout(v4, layout9)
    moved11 = gl.convert_layout(v14, layout9)
    offsets12 = gl.program_id(0) * 4 + gl.arange(0, 4, gl.SliceLayout(1, layout9))
    gl.store(x_3 + offsets12[:, None] * 2 + gl.arange(0, 1, gl.SliceLayout(0, layout9))[None, :] * 32, moved10, (gl.arange(0, 1, gl.SliceLayout(0, layout9))[None, :] < 1) & moved11)


SPEC = "e034c29d:eJy9VU1v3EQYtjfbsk1pxQmOREhIRYqq3U1UCjc4cEICqeXSKBpN7LE9indszYyzm55IKULlZE_QSogTZG1vCP0AIXFdec89Iy79EfyB8Pprs0mTtLmglebLM-888z7PPu-ju3c_--revUVd2yScEVfT1Pf__j0cG4GJP-5024_2WdBDfcx90Up7eMA4sSfPCMMbLkGWj6xAUI9NfxeYUUnvE-RtEW65Xj-LTbIR2JN9YTjEXM2P_VEd48RyiSGRJe9P_qRMSB70CJNYQiTU80wSWz7E-6tokeP14Md9hxrIwEKKyW5D15-P-W7403DketiMlKb2glurUTN8ob2b9jmVkrAs5p5L2lrcA0hit6lpIzyAgXZ4uJ-DdDCz25PY4ybhkZYKHxuU2XrqY9OEgRYLh1pSSwRhgrT1WEjMpZaSAcSWImqlgJuaRET5J-JDYE17ygMmaY-gatd0tlBtzn7rQ4c8yxJEiiwxHI8aJBuZWGJIGNwUu5jbJNsPGHapzYiZpVgISJDInkqHe4HtIMoksQnPEicfmdmIe32RPTa8nh_AHPWw2MxG-cdJ4uJtL5DphusZm8R8Uk7RFuYUM6kdVHMJgP9533Zvflru-7xYvrHWWV9eWlvp5u3tvGmvf5BQZhEusp29AWr_mGwEFkzz9Ley8gXT6WQSDg_IwMfMRCbtiUjpBUGqqUfaQ6CBCv18YM_19Bi09svQVpeXCnTQF9A6Rz2g_DocPjE8BjxLVAaKVGMGQv-muj4RLuT__LR8AXffybdVN7eXl05JFKCpAN1eXlo9Gtar3WIIyHJolWwXCkAhqPadE6qdVKrVatUeHh6WUg3PVOoJhYa1QMML6HN6nj5FD7tuqc_pa-nzVEXmuunM60bPysjTLNfNr8VjkEssYKxZM6YaCzu18CB_Y6AWXstgyyX1C-2oZjP8Nt7CbkB-7lxE8qfoap7GmsMjXZ0O4rLaoytdwDlD8eGr9D24KI5u1bfz9Xkccd-hLlHqag1CvVnqSl1eeDgS0vMb44CVVjE9yOcCEczd7Sw1MOeUmPpOki-j7g-JMDAQ3MjyUNHurnqjCBqq1iz4lTJ4NHx8xBTa2I7UYvXhyoPUpZJw7DbGnoU4-CwBnKq1ODwQDuYgB8Pz4cC1OmZ09bsDmtcPkJQARSXltiQXOKSuOjRL3Ud1mCJ1n0Dqviw23ilWy_zd7FMJQgRDklRuI8vjN9Zyq-iuV54xz-krqHr7GFWds62ocyu_oIzfPeZFiY2lA3VGXS_lqqtL1x6URhjDozdJQSSQwEmomtdfaO_VhjB9rTI2G3a00iaUPitpjdoo3jpR0sq-c7K0qZZeW4dqLJ1tHtn_U9zGwgGrcGEUE9MmnVHuJcedZfrs2BRhqV-8-p3Ca_0XXOnO-fkRr7mTrcw7WXs6VwHD2HYDj_0Hhgfacg=="
