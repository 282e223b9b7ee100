import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"n1_0": "i32", "x_0": "*bf16", "x_1": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "allow_flush_denorm": True, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(n1_0, x_0, x_1):
    layout0: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], True, [1, 4], tiles_per_warp=[2, 1])
    layout3: gl.constexpr = gl.BlockedLayout([2, 1], [16, 4], [2, 2], [1, 0])
    layout5: gl.constexpr = gl.BlockedLayout([1, 1], [32, 2], [4, 1], [1, 0])
    layout7: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(4, [16, 16, 16], False, [1, 4]), 4)
    offsets1 = gl.max_contiguous(gl.multiple_of(gl.program_id(0) * 8 + gl.arange(0, 8, gl.SliceLayout(1, layout0)), 8), 8)
    offsets2 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 128, gl.SliceLayout(0, layout0)), 128), 128)
    v0 = gl.load(x_0 + offsets1[:, None] * 127 + offsets2[None, :], offsets2[None, :] < n1_0, float("-inf"))
    v1 = v0.to(gl.float32)
    v2 = gl.max(v1, 1)
    v3 = gl.expand_dims(gl.convert_layout(v2, gl.SliceLayout(1, layout3)), 1)
    moved4 = gl.convert_layout(v3, v1.type.layout)
    v4 = v1 - moved4
    v5 = gl.exp(v4)
    v6 = gl.sum(v5, 1)
    v7 = gl.expand_dims(gl.convert_layout(v6, gl.SliceLayout(1, layout5)), 1)
    moved6 = gl.convert_layout(v7, v5.type.layout)
    v8 = v5 / moved6
    v9 = v8.to(gl.bfloat16)
    moved8 = gl.convert_layout(v9, layout7)
    gl.store(x_1 + gl.program_id(0) * 1016 + gl.arange(0, 8, gl.SliceLayout(1, layout7))[:, None] * 127 + gl.arange(0, 128, gl.SliceLayout(0, layout7))[None, :], moved8, gl.arange(0, 128, gl.SliceLayout(0, layout7))[None, :] < 127)


SPEC = "77aca7cf:eJy1VM9v3EQUtvOj2XLiwJ3lgESkpdpNQiWQOBRVOSCiXsKlVTSatZ_tUewZa2acXbikLeUAp7WDIiGOsb1J01JASFxXXo7NH8Cldy6II7fwvPYmm1Ap7QGt1p5573nefN977_tmc3P987t33zCNbZAcfMP486353_cfeyz8yHX6H37Q_vaIRwHpURmqhZ-A064PxAmJEykmePGzopxp9iUQsQPS8UWvyGzoRu7oSY_ugCIhSALR6Bfqo484fqQ8YgMXMhg_VZYHdoTneYzr0XHPDYkVkUDYMPqVcaVlFADXVGOiiTVzQkz32-RJPBHgT4Yes4hFlVajvTnTPPn67b3BD_upL6gdJ0aSdp3OzaTx_P7ghfHusCeZ1sCLTAof2kYW4KXVXsMwUtrHhXF6elTC8Ch326OzZcfMhLRBJoY5VCG1GHfNYUhtGxdGpjzmaCNXwBV0zOrdNjOlqdTGEPqYT6vkzd0h4mE2qGS3dEKI6QzjmYy4ZgGQOm58Zqijiyc9fBHhOAq0Kg4jXnIF9ji3PMEsKFKbapqpAPnNfCpdKI4iTn3mcrCLIVUKOVTFM-1JEbkeKT92QRZ5fUwqRU8VGdgudNKAqu2nlgjCCF2k3BXppDSpw3y_yIT2QKbvM-7kPv1CRDoPKF6z_2O1IztUMsr1iTk4ri0acf3xqevfoIF949bG7Y31jVufTVzvrbWa9zo3W83qv9VqbsoISluruYY7zfy6e8rW-_jeCkZtLeeYG6QqHqa8Q9rf5cqiCHq3OGCrKwd90v4-70YORkzKfrL0d1ExMx6PRoP9tGyTODGT1AlXV8qmiI0H0xPvD_YfS-xGCxB4P07mqqi4EZtfHW0DhMRmgSqwUZgycytSWgTlR8fQDym3J944mZ-ebcZzj-rYioph1xfWNtiXuLIuMNVBpj6p4mqWKtw1VSUvpWFlq-KpvbWMNzhUUVdLaiG0hXNoiTk_i-0ArxknizPQF14GHbslTq6dQV98DehL59CvvRL0539dhb1TY1-dYl6bkjHFnttsB-cjThozyBeXZqHVVb9-LgVx4-EhTgMv53c0E4ljKSQM4usvjHemUjGupCLtUgW1XBhTuTj9_-Si8RK5OJn_57-CUVwhGBdlwi6zVTIxfh2ZKA6Vh3Pl4-oqqahrfmwLTQSOLzbI5bo_ulD3O1j320LfqWLr0rdbzVcTjXXqqzPVWMbH8gPUgc5lHRhX0McF6sAgc_1I8H8BOcjvtw=="
