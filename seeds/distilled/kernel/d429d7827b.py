import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "constexpr", "stride0_0": "i32", "n1_0": "i32", "x_0": "*fp8e4nv", "x_1": "*fp8e4nv", "y_1": "*fp8e4nv", "n0_2": "i32", "stride1_2": "i32", "x_2": "*fp8e4nv", "x_3": "*fp32", "x_4": "*fp8e4nv", "x_5": "*fp8e4nv"}
CONSTEXPRS = {"n0_0": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(n0_0, stride0_0, n1_0, x_0, x_1, y_1, n0_2, stride1_2, x_2, x_3, x_4, x_5):
    layout0: gl.constexpr = gl.amd.AMDMFMALayout(4, [16, 16, 16], True, [1, 8])
    shared2: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[256, 16]], [1, 64], [1, 0])
    layout4: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 8], False, [4, 2])
    layout5: gl.constexpr = gl.BlockedLayout([4], [64], [8], [0])
    layout7: gl.constexpr = gl.BlockedLayout([1, 16], [8, 8], [4, 2], [1, 0])
    shared8: gl.constexpr = gl.SharedLinearLayout([[0, 1], [0, 2], [0, 4], [0, 8], [0, 16]])
    layout10: gl.constexpr = gl.DotOperandLayout(1, gl.amd.AMDMFMALayout(4, [32, 32, 8], False, [4, 2], tiles_per_warp=[2, 1]), 8)
    layout12: gl.constexpr = gl.amd.AMDMFMALayout(4, [32, 32, 8], False, [2, 4])
    layout13: gl.constexpr = gl.BlockedLayout([1, 16], [2, 32], [4, 2], [0, 1])
    layout15: gl.constexpr = gl.BlockedLayout([8], [64], [8], [0])
    offsets1 = (gl.arange(0, 1, gl.SliceLayout(1, layout0))) % n0_0
    v0 = gl.load(x_0 + offsets1[:, None] * stride0_0 + gl.arange(0, 64, gl.SliceLayout(0, layout0))[None, :], gl.arange(0, 64, gl.SliceLayout(0, layout0))[None, :] < n1_0, 0.0)
    buffer3 = gl.allocate_shared_memory(gl.float8e4nv, [1, 64], shared2)
    buffer3.store(v0)
    v1 = buffer3.slice(48, 16, 1).load(layout4)
    v2 = gl.full([], 1, gl.int1)
    gl.assume(gl.program_id(0) >= 0)
    if v2:
        address6 = x_1 + 4
    else:
        address6 = y_1 + 4
    v3 = gl.load(address6 + gl.arange(0, 16, layout5))
    v4 = gl.expand_dims(gl.convert_layout(v3, gl.SliceLayout(0, layout7)), 0)
    buffer9 = gl.allocate_shared_memory(gl.float8e4nv, [1, 32], shared8)
    buffer9.slice(0, 16, 1).store(v1)
    buffer9.slice(16, 16, 1).store(v4)
    v5 = buffer9.load(layout10)
    moved11 = gl.convert_layout(v5, layout0)
    gl.store(x_2 + 32 + gl.arange(0, 1, gl.SliceLayout(1, layout0))[:, None] + gl.arange(0, 32, gl.SliceLayout(0, layout0))[None, :] * stride1_2, moved11, gl.arange(0, 1, gl.SliceLayout(1, layout0))[:, None] < n0_2)
    v6 = gl.full([1, 16], -0.25, gl.float32, layout12)
    moved14 = gl.convert_layout(v6, layout13)
    gl.atomic_min(x_3 + gl.arange(0, 1, gl.SliceLayout(1, layout13))[:, None] + gl.arange(0, 16, gl.SliceLayout(0, layout13))[None, :] * 17, moved14, sem="release")
    v7 = gl.load(x_4 + gl.arange(0, 32, layout5))
    moved16 = gl.convert_layout(v7, layout15)
    offsets17 = (gl.arange(0, 32, layout15)).to(gl.int64)
    gl.store(x_5 + offsets17, moved16)


SPEC = "bb2351e6:eJy1Vk1v3EQYtpv0A05B4gpyhSo1Uoh2N0kVkFBaVHKiAoly6SoaTezxehR7bM2MswknCkWoXFi7KBLiVLLeTbppCwiJ68rLAYnmB3DJhR8SXn9tdjdtkiZFUTTjmdmZd97ned5n7t--vfj5nTuvq8oK4YzYirL5587WxiOLeu_XzLX35krfbTPfQXXMPXHpF8Lwsk2Q6SHTF9Rl8a8CMyrpFwS5q4SbtluPI4Ms-7XuTh2vEoE8whHxu79hG-aQafvCQgZhLne6j4VuEcOH_SzKZLdTr3lI95HjGqT7O2VCct8hTGIJB2Wjf5genIcs14E_7llURzoWUnQfqKq6u_PXg8ZPG03bxUYQKmHb9ObJLFsN1euNPeVKu86plITFkQOhigeKojTxGnT29_e3k-AtzGolpd8tq5HLDcJDRW0LD-uU1dS2hw0DOkokLGpKpSUIE6SsZm1JjYTEXCptsgYHSRGqC224BTWICBeSSeKl5z7lPpPUIShf1-sP5Kt7O3VokGuagkgRb_ksyRAx4pZuuVQncdPAEkNYRKfYjmzMayTe9hm2aY3BsjYWAnIn4qfS4q5fs1Dy8xrhcSvfqMnduogjYtRIqVnn2Eu75aaDxcpj3XU8H1ah5Ctupug0TWrbceRKi_CHpZaN111fthwMAa89yb7QKuYUM6l08m8J9_tnpmZPY8eYvnHr5q3FWzc-Tqeuzk5p1fK1KS37X5rSbnOfJGNT2vzSZIsyk3AR32uyEir90BI6hjuqvU06U9nOcjQwvpCON1l5dGhzDZV-bC37JmxWsGEhLtLW63W7jY0dYWEOVxU25DUI1QHaTATK_a0ECAaQh-p40wNwxzo0ITxkWiR4ZL9uJbwgxpN8rzwPu-q_nXwkzcRHkIlP04WfpaNZKqbrVAI-cIqkch2ZLr9arVbmsrwsZSm5Npt3SpCbo1K_qz48YfJnKlNa8j8POy9iWyTJh_HK0uSXjY0t3QX5wX5BeC78mZYbjbvRKrZ98rAMs7nCxvqpCiaCc3vKOydTWDeTVaC8SFXjw2oaL9QUTBRiCl5GS_GwlnIF9bazFmGpHCOmVjKN1iPhQA1rp9NoPe70F8DHU9gMgkbL66gO-iBxGyrWMhakVyixd4wSn6u5HOr2su3qK0CvYaxfG0L6CiD9YbYuR7makiajToJyFcjzFUiiPCqJN4cksbn-vBXZ7TPJdMiah5mBDOqIIBwfUszYPYCcCuXo0J_9PRR7-XDs5bwsVOczimbc7IsAWPgol5aOgaXnB4LQQKrfplGohTxtygjmh-S5OSTP6xBFLsx0eRFKtQSxpPnLQ4B2Nm_n8zaRaqHMjuFK5ILvQY4OyfPS0MUJHHnTlZ9ki_MD4YYvr9opTVI7t9vEqz-oVpKoJ2FpkizQi8tJIzi_p1wuZNo7UqbqgRHmig3VF0q2b4C5Ie5n0tX6RqhofSNU91-5EcKLA049jQ1uCQuIbkMvt8IX-t__7HhfJ05XKexLGXS68sH4fmFrlVGFXu5lScgUOlC_L4RN05upgDYb32Q1PHq3NF2ZO_I-z74_g4tUEnn0LTxRKpauA081h7JGcGEPuHAiBnZPxMCJoadYn4GHn2ITBwx848z2kfMuLYoZ73qn5N0I2TYFcdqc2ATMIxI6lJFjXGBX9YawqhxRS1OwBotpWtkm7wKhZgpCpWzZVbVeXvHjhE-54188cHwNntRvn9XwR7EbwSzQXqHhP-_J_HKYndqoV05h1IV8EmxmR8VeOjDsFJ6iul_cU946obaOe4SdDZP4aEx6r7x6nwKVXfXZcbjMH8YlwWNuFA9tsPg2oprtu-w_xXFu4Q=="
