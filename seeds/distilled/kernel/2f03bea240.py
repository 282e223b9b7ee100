import triton
import triton.language as tl
from triton.language.extra import libdevice
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna3

TARGET = "hip:gfx942"
SIGNATURE = {"n0_0": "constexpr", "stride0_0": "i32", "x_0": "*i64", "x_1": "*i32", "x_2": "*i64", "y_2": "*i64", "programs_3": "constexpr"}
CONSTEXPRS = {"n0_0": 1, "programs_3": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(n0_0, stride0_0, x_0, x_1, x_2, y_2, programs_3):
    layout0: gl.constexpr = gl.amd.AMDMFMALayout(3, [16, 16, 16], True, [1, 4])
    layout1: gl.constexpr = gl.BlockedLayout([1, 1], [2, 32], [4, 1], [1, 0])
    layout4: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(3, [16, 16, 16], True, [1, 4]), 4)
    v0 = cdna3.buffer_load(x_0, gl.arange(0, 16, gl.SliceLayout(1, layout0))[:, None] * stride0_0 + gl.arange(0, 16, gl.SliceLayout(0, layout0))[None, :], gl.arange(0, 16, gl.SliceLayout(1, layout0))[:, None] < n0_0, 0.0, cache=".ca")
    offsets2 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 64, gl.SliceLayout(1, layout1)), 64), 64)
    offsets3 = gl.max_contiguous(gl.multiple_of(gl.arange(0, 32, gl.SliceLayout(0, layout1)), 32), 32)
    v1 = cdna3.buffer_load(x_1, 1 + gl.program_id(0) * 2048 + offsets2[:, None] + offsets3[None, :] * 64)
    v2 = gl.sum(v1, None)
    v3 = libdevice.abs(v2)
    v4 = v3 <= v2
    moved5 = gl.convert_layout(v0, layout4)
    gl.assume(gl.program_id(0) >= 0)
    address6 = gl.where(v4, x_2 + gl.program_id(0) * 785 + gl.arange(0, 16, gl.SliceLayout(1, layout4))[:, None] * 3 + gl.arange(0, 16, gl.SliceLayout(0, layout4))[None, :] * 49, y_2 + gl.program_id(0) * 785 + gl.arange(0, 16, gl.SliceLayout(1, layout4))[:, None] * 3 + gl.arange(0, 16, gl.SliceLayout(0, layout4))[None, :] * 49)
    gl.atomic_or(address6, moved5, sem="release")
    if gl.program_id(1) >= programs_3:
        return


SPEC = "9444e53c:eJytlc9v3EQUx-0kQogLCeIPWFUcGmkV7Y-oEgikFpWeCFyCkFpFo1n7-Ydiz1gz492EAyKUC1xwHBTEtbteZ5OGAELiatlXcuyBS_-V8GxvNk3SlqpCq92Zee_5jd97H333-_X1e1_cv_-Wrm2CYOBp2idfHr-7f-i4wQe2tfX-aueHCQt9MqAikAu_AaM9D4gVECuULmf575IyV7lfAeF9EJbHB3liQi-0s8cD2gdJAhAEwuwP6qGPWF4oHWIC48LPjqXhgBliPsdlKjsa2AExQuJzE7I_XSaVCH1giiq8qLb-ZQV4H3G4jx8ROK5BDCqVzPbm9LnTJz_uRT_vH_VCy8JLPU7N3ViLh-6t1XhxMXqqvTfGJHhdYpiMdtOBcJUClieCe9DKqqWTJT4WIvc0TRvRLdycnZ1NytIcyuzW27NtO0u4MEHEmp7KgBous_U0oKZZbhLpuJbSxhKYhLZery00KyqUlsIWXqtkrC-mWKNrgoyXSicE1b0nImTK9YFM44qZYRpdPB7gQrhlSVAyPwhZ2T8w87HhcNeAfGRSRRPpY88TjwobiknIqOfaDINSKiX2VeYnyhE8tB1SPmyDyMfTNCPBBzJPwLShNfKp3Dw2uB-E6CLlKU8MioMbrhh07NFtHqqxT_HNtn6tT6RPhUuZOtW_PppaFJbyT9f2VqhvrtxZu7t2b-3Op5XrZrfZeNC-1WzU341mY12EUNqajdWN5Ycj1iKtn8bSoFiIXgzdbmdSt-EZ-1JlH26R1i_jevrl0N_J6xYUeZZFV7DQ4_KJ-HYDsbjxMixGPSrhVdDIrqOha9fQ0Go0ZkicI1Kjoc_QuN2YoaHfnqJx-uarwJFfhuMSEiPLZVATkV8QUfwnEUVNxHMxyKYMpD2PG5tgXoNAvwRBGyH4uI6cAlBOuo1zf9BpNrqdcrM6NaCjtbG8g3NtX8y12zld1POqkrwoB3soUEMMrD_0d-O5aq7Rrv7dAU6elGMqcFiuzCabAAExXb_sSSgV9_Nvov2J5_ZM6GOHduP56bNzOwdWyIxSdYa0JzEqLQunAmMW4kduO4rnMUaAVynTow8_KhNRzIhyxEUUawtPtZvnHBX_J0fzz5eYqxxdSMzihcTMt885ml96bY6KSb0SqvSXIJWPSx_ZPgi4xH-HPqRVBNnOj2YxeDjBZPjipLdNBg4IKFIU-rJRM5EqXihSB9JBIjzcXcFyKMFPcThQNlwaPJghemRyRfAsKLuK6d9PLlH6GVJ6l6vP69gpqK1m4zUUDH-Wv0WEO89K0-kbN4qqcwUiPNy-7pw1rqgYHwtQoWBR9LCCWU-xun6JwYX27xwGgtuC-pJ0L-tlFCW2F3L2L37CZAI="
