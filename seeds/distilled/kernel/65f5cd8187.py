import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "consan"}


@gluon.jit(noinline=True)
def function0(i0):
    v1 = i0 + i0
    return v1


@gluon.jit
def kernel(stop_0, x_1):
    i0 = 0
    while i0 < stop_0:
        v2 = function0(i0)
        gl.atomic_add(x_1 + gl.program_id(0) + gl.program_id(1) * 2, v2, scope="sys")
        i0 += 1


SPEC = "fdd596ec:eJxFUb2OEzEQdlZUVDwAD5HjaOABeIKjucZyvLO71q3tlccm4arcddd5kygSdbLZBIEOEBLtyltQwSMgHoGKFrxcgLHk-Tw_34w-35ydPXt-fn5_RC7AKCgJ-b7_8Xndcpeyp0_GNwflJJ0yU-GDVrKZMpB370CxSQk0q2jmUGgV3iNTwopLoPoFmKzU09CkMHF5d0BeQPp4aPtwbDOQlcAtzexl91EotMZJUJbZyESlTmHHtYqEn7Iq3rTQMh5TFYJTztBit0yS0ZefX5e-XjfTQpTg_fUWra6SvVOFUBbS_mo3BOh4tUPOSmaSsBGnj-plvSCLAfnFehsTZb1I7t7-uuXMGAEp2SstVCkU9PN6GLJhaVovRsc-QuZzX4_Wr5nVMu4Uk75OvpGH7dQIa0H1jdEljLcThvAHnvyHp10jo0S4ItG2bBbRr2iNNikY32LFuFD5qK0iawSkwUJkNjrLjCUtzCK_xVhojUgBfUxAhatRQsitccoKCfRY1P8LHIv7N9PoqM4yBIthxwstOIRtyixrUEYxmihUDuHgFCtFriANbfySYfnwV5zQMsT4XxhubWG0yws6CJ6DCW-5lpWL4lPJ8CJsEGTXINcVbPAlXm1m9OTVbuKyDMyg5L3-bmjfd533vslLp9VvHHclbA=="
