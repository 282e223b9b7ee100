import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:80"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*i64", "n1_2": "i32", "x_2": "*i64", "x_3": "*i64", "stride1_4": "i32", "x_4": "*i64", "x_5": "*fp64", "x_6": "*fp64"}
ATTRS = {"x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, x_1, n1_2, x_2, x_3, stride1_4, x_4, x_5, x_6):
    for i0 in tl.range(start_0, stop_0, 1, num_stages=3, disable_licm=True):
        v1 = tl.load(x_1)
        offsets0 = (tl.arange(0, 32)) % n1_2
        v2 = tl.load(x_2 + tl.program_id(1) * 1520 + i0 * 4560 + tl.arange(0, 32)[:, None] * 47 + offsets0[None, :])
        v3 = v1 % tl.where((v2 == 0) | (v2 == -1), 3, v2)
        offsets1 = tl.program_id(1) * 32 + tl.arange(0, 32)
        v4 = tl.load(x_3 + offsets1[:, None] * 32 + tl.arange(0, 32)[None, :] * 0)
        v5 = v4 > 2
        offsets2 = tl.program_id(1) * 32 + tl.arange(0, 32)
        tl.store(x_4 + i0 * 3072 + tl.arange(0, 32)[:, None] + offsets2[None, :] * stride1_4, v3, v5)
    tl.assume(tl.program_id(0) >= 0)
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v6 = tl.load(x_5 + tl.program_id(1) * 8 + offsets3)
    v7 = libdevice.cbrt(v6)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    tl.atomic_xchg(x_6 + tl.program_id(1) * 9 + offsets4, v7, sem="acquire", scope="gpu")


SPEC = "94a56961:eJy1ls2P20QYh2c23XZBHOCGKFItxJ1kd7tCHDj2LyiXSmg6scfOqLbHzIw3Eae2SJU4INnOshJHyIeTstUWbpywxhcuK_EX9MiZC2cY23G-mmjZFnLx2LE97zzP-5vk67t373x2796bEDwg3CcuAH99_sdv36ZmaOFPPm4-mfqhh7qYB8J4WgyFxA4RWerhns-Jkz0nPm67BNkBskNBmZ__JLBPJf2SIHZMuO2yrhpZpB06WR824MWvqB-dnA5sxqPomxHHvkP6oAHH-sWSmuppQLigQhJfqmc89CX1SDEpl_kk9DvUl8TKzxZfkEAtnbEgX6qy8bPLWIBCnzPXRTY2JePZLxYV2NVVIWyayAtdSVE7tG3CVWq7WOqZ1XmxYCQCYlLs6pWos-KhYpkuNb38cVoWhJonY2FiF3OgBvRgf1zMv7jYKC_G_TgBSTGKTk-HLsNWnEB9fnQYRS_Ae2mX03LKka6RtLLycJCNPM1OnAD9GeKeHv2tPyPGLcKjVATYpL4D0wBblh6AkehQW-pDURVISa-gJ_SNklOLiGhUYKredl6zmt2Uny_glTers64-IGbbgkihxmaHUZOooYUl1hp9QUZ6bQ5R09DXbBxf60iZj9pYEJWamHNKLJViIUJPv-1cdjgLnQ4qxDma8TOTeUGoJSIPiwdqWBjNHg16qPXduNJQsIGqmkvlWRbV2HZKbIlhaHAfrIEbFvNX8KrhJoDToiE7uuOa2XzYghXWBMCXwL49AzsWRS0tWB2bcA10YtyqUScfwRr2xe6f4OKd368KfN7ka-iFp5v29dCPZy8ectYVakQsR3PrchxsdPJ46LfQft3Mt_KihbWm_WVNF7cDVVVWiRp4THtq1J4SuPPw4VzftSV9xpo-sNb3xlwb2KIt264NrGoD27TdN-baDPCfZWSzKPXqorYm5mBFxVtgpiIvVZwVT2FOUJfKTpzsJj_QlmYfX_tqwone5vRO_f2nqUsl4djdmTAblVux0r40CsZJlDR2l3KWV6LghowtZMFLZEFwiawmrLP2Usbuz2VBYyFLL3tdl1rXlW9JWP5vNrdXEjcRHS3G1aNVefnzlVOEJZyFbVrV2kKHdeIMNUvc4YrmD0FeVVpqnofrejK0g6PDeE-H6-bGvbGU1a_3w_7qdlj5iS_Xs6Yl3qutxLONrw_2rmxkxcMkYEL_fTjepGIGPt8GPr8kMbdrlCWsd9V8riozU5e2LXKsS4mTGzXQ-PqjiR36ZpGYodnmUifkRyyZR03UMztOFN94Ad5fi8nrIIdXR_7G__K7fnmj59saXQ0E8VJsfhFSTkbCZAEZOEFYODhacXBzpZv_AV7UssQ="
