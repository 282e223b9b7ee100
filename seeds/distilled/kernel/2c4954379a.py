import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp8e5b16", "x_1": "*i32", "stop_2": "i32", "x_3": "*i32", "stride0_4": "i32", "n1_4": "i32", "stride1_4": "i32", "stride2_4": "i32", "x_4": "*i32", "x_5": "*i32", "x_6": "*i32"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def function1(x_0):
    layout0: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([16, 1], [8, 4], [2, 4], [1, 0]))
    v0 = gl.load(x_0 + gl.program_id(0) * 16 + gl.arange(0, 16, layout0) * 0)
    v1 = v0.to(gl.float32)
    v2 = gl.where((v1 > -2147483648.0) & (v1 < 2147483648.0), v1, 0.0).to(gl.int32)
    return v2


@gluon.jit
def combine_sum(a, b):
    return a + b


@gluon.jit
def kernel(x_0, x_1, stop_2, x_3, stride0_4, n1_4, stride1_4, stride2_4, x_4, x_5, x_6):
    shared2: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [0])
    layout4: gl.constexpr = gl.DistributedLinearLayout([], [[1, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0], [4, 0, 0, 0], [0, 2, 0, 0]], [[2, 0, 0, 0], [0, 4, 0, 0], [0, 0, 0, 0]], [], [8, 8, 1, 1])
    layout6: gl.constexpr = gl.DistributedLinearLayout([], [[0, 0, 0, 0], [0, 2, 0, 0], [4, 0, 0, 0], [0, 1, 0, 0], [0, 4, 0, 0]], [[2, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]], [], [8, 8, 1, 1])
    layout8: gl.constexpr = gl.BlockedLayout([4], [32], [8], [0])
    layout9: gl.constexpr = gl.BlockedLayout([16], [32], [8], [0])
    layout11: gl.constexpr = gl.DistributedLinearLayout([], [[1], [2], [4], [8], [0]], [[0], [0], [0]], [], [16])
    v3 = function1(x_0)
    buffer3 = gl.allocate_shared_memory(gl.int32, [16], shared2, v3)
    gfx1250.tdm.async_store(gfx1250.tdm.make_tensor_descriptor(x_1, [32], [1], [16], shared2), [gl.program_id(0) * 16], buffer3)
    gfx1250.tdm.async_wait(0)
    v4 = gl.reshape(v3, [1, 16])
    v9 = v4
    for i5 in range(0, stop_2, 1):
        v7 = gl.umulhi(v9, i5)
        offsets5 = gl.minimum(gl.program_id(0) + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(2, layout4)))), 2 - 1)
        v8 = gl.load(x_3 + gl.arange(0, 8, gl.SliceLayout(1, gl.SliceLayout(2, gl.SliceLayout(3, layout4))))[:, None, None, None] + gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout4))))[None, :, None, None] * 16 + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(3, layout4))))[None, None, :, None] * 16 + offsets5[None, None, None, :] * 8)
        moved7 = gl.convert_layout(v8, layout6)
        gl.store(x_4 + gl.program_id(0) * 201 + i5 * 402 + gl.arange(0, 8, gl.SliceLayout(1, gl.SliceLayout(2, gl.SliceLayout(3, layout6))))[:, None, None, None] * stride0_4 + gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout6))))[None, :, None, None] * stride1_4 + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(3, layout6))))[None, None, :, None] * stride2_4 + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(2, layout6))))[None, None, None, :], moved7, gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout6))))[None, :, None, None] < n1_4, cache_modifier=".wb")
        v9 = v7
    v10 = gl.reduce(v9, None, combine_sum)
    v11 = v10.to(gl.int1)
    if v11:
        v12 = gl.load(x_5 + gl.program_id(0) * 4 + gl.arange(0, 4, layout8), gl.arange(0, 4, layout8) < 4, 0, cache_modifier=".ca")
        moved10 = gl.convert_layout(v12, layout9)
        v13 = gl.histogram(moved10 & 15, 16, layout=layout9)
        moved12 = gl.convert_layout(v13, layout11)
        offsets13 = gl.program_id(0) * 16 + gl.arange(0, 16, layout11)
        gl.store(x_6 + 1 + offsets13, moved12)


SPEC = "4c9da97c:eJytl0tsG0UYx2ftlLovyddewCAVUSmq_EijiiOqOPXWcmkVrca7s95R9qWZ3Tj0lCAQj5N3bRkhcaHx2kmTNgXxuFq7J0Ry4AYceuXGjXOY2Ye9fiSpAcXKzHwznsf3_eY_nz9_8OD9Dx4-vCyAdUQMpAHwy18__tndV7H1bkPZrFRvl7_YMxxdbEJi0cILZMC6hkTFEhWHYtMIvqXQwDZ-jERzAxFFM5tDX0Z1pzE8aMINREULERE5w--gxvpERXOoKsrIMIk-fEYlFckOm0_Fhj3cbzYsUXJE3ZTR8HtsUJs4OjJsaLOFIquvWGy5n6L_omrq7I9YKpZECVKbDts5QTj-2m63vuz2JLae6-W9HVyrusXW9kCChGAkgy233Wp3e5oJZdcD3q5i3UG365VVNugleGPQJNi2kRH4xNRQuVeHFPk6OxptAwB6cJNVTk5O9vhhVWg0ykPfJDIiLhhQC0rYaAgDC8oyqwCfqlixQZ8ig6Iya9qQ2GCANtn8NnWLA3ZALCPq8i5k0XYRgEPiGDbWkZiMCkeGZHBw0GSFaCoKRTYN-pJqYgkFPRnacNcyKYvFBvI1SBoo2HMMqOGGgeRwACllzqTBoa0S02moIvM4aiAS9LnvkRz0iNmkwTPJ1C2HtUUd0vWgFwWmr8EPTcfuU40tJT-PW-IGJBga9rHww35isdmmf7_b0G7d5wPvRcZ3KsslZnlPM6V1JCe2R5XV5VJlbbn06M5yaYWX1aRko8trN2_2saEgQoPtnU2x_FW_7iisOQpVKRidNAiHwxaPNrVdT_B6isXD7YLtdIatUW8uYcEVMp1urvuCeVUi2LJNwpxsEtRy8y_B9T6moi3r4cDkqFE7SNEIYzRAgkUxxQJMYHEeDsI0DqURDkKCA5jFIVgEB3YP2UoJCwcagnwbIt8rOFQhFalqEls0IMMifE5VSFjUR0H9Yz-xREG9wYPaxI8fa0i-H9nH0Y0_j1jYeLQqabS4s0thvIcwitKAIDanhVxvKQqFJxTdfDZQO4pJXO_SqHPpM58wZyLmCaFPuQ5IwVOmJxRT7o3g2dgZzJXBwbiJrGzLtMJdx4g5D0dCsN3nPWK106dMLCABQcRH2_MuRDtoea-lO2l3-47uaCp2vYupzXvtwgRksaAUou5OoSAITE5uTslJPipqwxidjpBKSic_qSmjamVcrY6rNRCLTkfI5c_VHSEua0lZTcrKNIB8z7mUwY5QLBZiDDvgv3LIdogkDLWYxHCsSgG_W1xhR0EJXlWnfCQ3UM2XNKhbZ2qWhg0EyZRm1SYUq8fgvov5Qep8lnvRN1Kl4qIUqVL84c3ydKsybq1M91WTVjRPdbp3Ze6svJmI4534fq1NKGIte8eOtoLUwWHAr5mfiFghw1-Yfc4iBjMvWxThmMOT0zgEczlMHr8OYCDOcChMcDjL3ylCGN2dEYfX87lEDjtHPwNwLHjnvpDhJIrjm3-qOIbZh_JfILlLVRYOJo0xlpUe53AelTu3mvUzwTwWfl0QzRkYq2fAWJkL3xw0TwV-Hpqf7MWeL4srqZZej7S0Z1TGpkJkSoZm7PmsvTq25yI7o30lSzsDIHlTAg67e7H7lD1GjsSi7-iudzlWbvfSx7ss_4veupCRjelwbx0hS5SxzsXJYVdED8epwRXvCa603MtbzPQEKy33yke-gRjlwS5_KJHGlpvIG6_GucQS0_i3Fk4ZwaumjDM5wtJMjrD0f-YIWWVeRIfLZwAvwZ6CNS3wTVtF5Jtygv-gHieEU_wf_T2B_43ZzDHKEmvViMG1OO3ISuPtLCyFIJt-7KnsIpkNAhkn19Jc8Oqnfb5bdp6zN3Ys_Daxs7fn5bSzWxtQ9j5piKazHibtdNp7B6lhkVm3xiJ_7SV4fbHE9Dz4pnRZWCxBXej3yinwvcKPlbHiLv74H3UnIvng_Nc_-oESCWomCrH6xvWRIdLO1TgTXs2i-GaqWhzFVstvaI5p_APWQmgp"
