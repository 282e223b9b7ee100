import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"stride0_0": "i32", "n1_0": "i32", "stride1_0": "i32", "x_0": "*fp32", "stride0_1": "i32", "n1_1": "constexpr", "stride1_1": "i32", "x_1": "*fp32"}
CONSTEXPRS = {"n1_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_1": {"tt.divisibility": 16}, "stride1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(stride0_0, n1_0, stride1_0, x_0, stride0_1, n1_1, stride1_1, x_1):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1, 1], [8, 2, 4], [2, 1, 2], [2, 1, 0])
    layout1: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([1, 1, 1, 4], [2, 4, 2, 4], [1, 2, 1, 2], [3, 2, 1, 0]))
    v0 = gl.load(x_0 + gl.arange(0, 16, gl.SliceLayout(1, gl.SliceLayout(2, layout0)))[:, None, None] * stride0_0 + gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(2, layout0)))[None, :, None] * stride1_0 + gl.arange(0, 32, gl.SliceLayout(0, gl.SliceLayout(1, layout0)))[None, None, :], gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(2, layout0)))[None, :, None] < n1_0, 0.0)
    v1 = gl.sqrt_rn(gl.abs(v0))
    moved2 = gl.convert_layout(v1, layout1)
    offsets3 = gl.program_id(0) * 32 + gl.arange(0, 32, gl.SliceLayout(0, gl.SliceLayout(1, layout1)))
    gl.store(x_1 + 4 + gl.arange(0, 16, gl.SliceLayout(1, gl.SliceLayout(2, layout1)))[:, None, None] * stride0_1 + gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(2, layout1)))[None, :, None] * stride1_1 + offsets3[None, None, :], moved2, gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(2, layout1)))[None, :, None] < n1_1)


SPEC = "52721fe9:eJytkk1r1EAYx5NlT-LBj7AHQQtFstsKKh6KB_HgzXppKcNs8iQZOpmJM5Nu9aTgxZfDbrcUPEqT3da2VkUQD0JIrvYDeOlXqZNkX2yhiiIJzH_-82Sel_xeLC7efbi0dME0VkEwoIZx79vXza13Pglvee76zevWy10WBaiDRSjrH4DhNgXkhsiNJOEs_ygxI4o8AcTXQLiUd7LEgXbkpfsdvAYShSAQROknTPUZcmkkfeQA4yJID6TtgxPp-3zCVLrX8UJkRyjgDqSfCZNKRAEwhZVOVLlf3FDnQz4P9CNCn9jIxlLJtF8zzaNXF_vd_lZMOXZ6G8ZG7IZzrf6lWqN7bFwZdgRRCliWCE7BSpNA1yv7hmHEeF2Lk5OT3aIDHzPPSieyaUxkK024cED0DbM2lCG2CfPMYYgdRwsjkT5xlTGQwCS0zGptjlbLTKTCQhlDWNc1KFlUNdT9EUenXmgUxxCW1RyKiCkSABpF5hNjFJ7vd_SCuOtKUDLbiVgxPHDyge1zYkMWO1jhRAZ64AnFwoNsN2KYEo-Bkw2xlHqoMjtUvuCR56PiYw9ENqiuyWLBOzJLwPGgGQdYrh7YPAgjfYSKXRaX_yp2CaVZwpUP4q01oPgxj9SwTbm9Cs77aovWsCCYqe-v90aG0k39uO3Ra3eqwPulfXW5Odso3pXZxvKN2UZrtjFfyFbptqbSWpkZEOaCkNnz3WocFrI2B9LGutGFbJvMtWLWnFq10hqF_uI3Sn97HVlvBu3I1TeWrBzVjawaXJ6naXdrKB8JhQTrbZhTmHrGs3ERT7tb-sdxAd2eeWxcHiOWV4jVRog1xojVzkHM_CvE6r9HrD5FzFyYIrbwPxDLTiPmFHn_BbEd6euhU63-hNkIrIGkOu1ZrtqnsFrWWD0owkZQaV7OBW0K2PwUt2Ypx8TNjXcaupkpbc0JbfmYtoll5qdoOxOqaWueoa2eVzMsaesmHo04-wl3wlEH"
