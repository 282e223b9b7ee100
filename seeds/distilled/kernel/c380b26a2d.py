import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "n1_2": "i32", "x_2": "*fp32", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "allow_flush_denorm": True}


@gluon.jit
def kernel(x_0, x_1, n1_2, x_2, n1_3, x_3):
    layout0: gl.constexpr = gl.BlockedLayout([4], [32], [1], [0])
    layout1: gl.constexpr = gl.BlockedLayout([1, 1, 1], [8, 2, 2], [1, 1, 1], [2, 1, 0])
    layout3: gl.constexpr = gl.BlockedLayout([8, 2], [2, 16], [1, 1], [0, 1])
    layout5: gl.constexpr = gl.BlockedLayout([1, 1], [16, 2], [1, 1], [1, 0])
    v0 = gl.load(x_0 + gl.arange(0, 8, layout0) * 3)
    v1 = gl.load(x_1 + gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, layout1)))[:, None, None] + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(2, layout1)))[None, :, None] * 0 + gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(1, layout1)))[None, None, :], (gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, layout1)))[:, None, None] < 4) & (gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(2, layout1)))[None, :, None] < 1) & (gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(1, layout1)))[None, None, :] < 1), float("-inf"), eviction_policy="evict_first")
    v2 = gl.reshape(v1, [8])
    moved2 = gl.convert_layout(v2, v0.type.layout)
    v3 = gl.join(v0, moved2)
    v4 = gl.load(x_2 + 4 + gl.arange(0, 8, gl.SliceLayout(1, layout3))[:, None] * 2 + gl.arange(0, 2, gl.SliceLayout(0, layout3))[None, :], gl.arange(0, 2, gl.SliceLayout(0, layout3))[None, :] < n1_2, 3.0)
    moved4 = gl.convert_layout(v4, v3.type.layout)
    v5 = v3 % moved4
    moved6 = gl.convert_layout(v5, layout5)
    gl.store(x_3 + 14 + gl.arange(0, 8, gl.SliceLayout(1, layout5))[:, None] * -2 + gl.arange(0, 2, gl.SliceLayout(0, layout5))[None, :], moved6, gl.arange(0, 2, gl.SliceLayout(0, layout5))[None, :] < n1_3, eviction_policy="evict_last")


SPEC = "b426b57b:eJytlT2P3EQYgGf2NtKJIqKgoEKHBCJIB1p7URQhKgoqykCRKBrN2a_tydkz1sx49_goLnTp1rtRIkoUe33HJQRoaFd2S34AEsrPoOSYtdd7t7mvcIpseV6Px_bM-zx-ff_mzS--unXrDYy2QXIIEfqu-Dt4eBCw-FPf27GsXu_-Pk8iMqQyVvhX4HQrBOLFxEsUE7z6TVHONPsWiBiA9EIxLHMXthK_ejKkA1AkBkkgmf1OQ3ONeGGiAuICFzKqnionADcxzwsY17ODoR8TJyGRcGH2hxebJ5NARGaTccAc4lCl1WyCMX7-_T-T0aOHWSiom47ROPPivp2uj16gd4qhZFoDL_PITEhNEEIZ3THB4eHh_nyKAeV-b5YL6YJMUaFi6jDurxUxdV0ToFwFzNNoqoAr6OFcaSo1KmDHPFSrdL1QWjIXVLpmLkFcv-GZTLhmEZDFqGrZsRhcPhmahgjPU6BVOXUCwRwoM5dqmnmMQx5S6UO5n3AaMp-DWxZUqSQytz7TgRSJHxCTI_BBltN5tsyITIqhKp86IooTc04iqrbLrE7lNKTfiEQXW6FwtsH9pTklAyoZ5fo5_vpg0aPNjP963w8__rwZ-WXdfe32J3c2N2737fnRmh96dz6cMu6BVOW9xzuk9-N0K_HMaZ35t8t6DVU1m41aKLiBMunijsHywathQcvQOgpt3MCaINxpceHTcdm4aa2z8Jnp4BbgBCN8NsLyfyHklKvLI8zB9aGXzfnVoXUU2nV4GuMDGDBHE49JpU36w7DMhQ4MkY8Mp_P5_1mt4P_sJH5rc2O-z8nf2NywzV6bcNRr1-FLVlgrVnTLOi2NFYUEFdAY0nGn_VpTfK-9eddoc1cwno7Xmqvj9c4YdXZ3lzp1l_3Gpvde8SM_ZlOj0BjhswzqLszBq-Z0W3PMm1txxp1zvLno099L-IL9ikF7sVCmjA4WhaC6rEXWmb7MjkvyU_98Q-6uCGKdFOTGQom5B9dbN-pCMW-XVvyQcYvYD6bKoWZdneox69tGFHtFlLfK5eqrsi4hnvkFpOMrRy6sdY-7YrIvJIzSKy_Qu60K1etTAb2kwmGjwtXTVPj39atgfp_mrZfxYE8FJquhiS5w4eemdoTmh3q-B-giD1rs1vVjNWLRmupQ8--f4N9f4f9m1Sy5hj_K_TAR_D-4aai-"
