import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx1100"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp8e5", "n0_1": "i32", "x_1": "*fp8e5", "x_2": "*fp8e5"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "allow_flush_denorm": True}


@gluon.jit
def kernel(n1_0, x_0, n0_1, x_1, x_2):
    layout0: gl.constexpr = gl.BlockedLayout([1, 2, 1, 2], [2, 8, 1, 2], [1, 1, 1, 1], [3, 2, 1, 0])
    shared1: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[4, 64]], [1, 8, 1, 4], [0, 1, 3, 2])
    layout3: gl.constexpr = gl.DistributedLinearLayout([], [[0, 0, 0, 1], [0, 0, 0, 2], [0, 1, 0, 0], [0, 2, 0, 0], [0, 4, 0, 0]], [], [], [1, 8, 1, 4])
    shared4: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[4, 16]], [1, 8, 1, 4], [3, 2, 1, 0])
    layout6: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 4], [2, 16], [1, 1], [1, 0]))
    layout7: gl.constexpr = gl.BlockedLayout([1], [32], [1], [0])
    shared8: gl.constexpr = gl.SharedLinearLayout([[1], [2], [4], [8], [16], [32]])
    layout10: gl.constexpr = gl.BlockedLayout([4], [32], [1], [0])
    v0 = gl.load(x_0 + gl.arange(0, 1, gl.SliceLayout(1, gl.SliceLayout(2, gl.SliceLayout(3, layout0))))[:, None, None, None] * -28 + gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout0))))[None, :, None, None] * 4 + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(3, layout0))))[None, None, :, None] * 4 + gl.arange(0, 4, gl.SliceLayout(0, gl.SliceLayout(1, gl.SliceLayout(2, layout0))))[None, None, None, :], gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(2, gl.SliceLayout(3, layout0))))[None, :, None, None] < n1_0, 1.0)
    buffer2 = gl.allocate_shared_memory(gl.float8e5, [1, 8, 1, 4], shared1, v0)
    v1 = buffer2.load(layout3)
    buffer5 = gl.allocate_shared_memory(gl.float8e5, [1, 8, 1, 4], shared4)
    buffer5.store(v1)
    v2 = buffer5.reshape([32]).load(layout6)
    v3 = gl.load(x_1 + gl.arange(0, 32, layout7) * 3, gl.arange(0, 32, layout7) < n0_1, 0.0)
    buffer9 = gl.allocate_shared_memory(gl.float8e5, [64], shared8)
    buffer9.slice(0, 32, 0).store(v2)
    buffer9.slice(32, 32, 0).store(v3)
    v4 = buffer9.load(layout10)
    moved11 = gl.convert_layout(v4, layout7)
    gl.store(x_2 + 63 + gl.arange(0, 64, layout7) * -1, moved11, eviction_policy="evict_last")


SPEC = "7f12d195:eJytVkFv3EQYtZOVivgNIEVISIkUFXuzhIgLEaoohwohtb0kikYTe2yP4rWtmXE2QT00cCi9rTdRJC5UqOvdJmkpcOG62NdE4sqlJ35Dr-Ebe7yJwyaUgNa7833jzzPz3jy_2cf37n12f2XlbV3bICwgvqY1t18_2T_yaPSx62yZpmE8PgjiNupgFnH9JxLgdZ8gJ0JOzGkY5D9zHFBBvyIo3CTM8cNOltpkPXbz5x28STiKCEMkHv2CfbiHHD_mHrJJELJ2_oJbHrFjGM-jgRgdddwIWTFqhzYZ_epEMDLywjZ8WORRC1mYCz7a1XX95MHr3e7-ft8PsZ30tF7qREvkwz39Lb3RfaXNDjuMCkGCLG3Doviupml9vAXB6enpgVymhwPXGI1DUx-HzbPehVEaMpuwPU2fmh7yCFs0cPVhhG0bAi3lHnWENuAk4GRBL9umak3VGqcpF5gJbUi2YEGC7-k39MaQC0Ztwvf-bDR0KCBRscaXLA4EbROkavNxh6rPnnegQaHjcCJ49iwOJG_EzgaWF1KLZH0bC5zyNnCd-pi5JD-IA-xTN4CiIeY8bsMoL4XHwtj1kHzYJSwbqGH6LOzwLCW2S8x-G_ONF1bYjmK4hWSW9Ytt6jvU97M0FB5hP5gDH2-HsRiu-6G1QewfyxRtYkZxIO4fqVwApj8-d_2bn5Z1d4ru2VVzfqY5PyN_1-ZnViFcOsvMIpSXzBaqSmNtbkADhzCefd0PTGTsDbiFAe6N_CldaD7dQsZ3g_XYgYpSF-9kJSV5Nhp194-4hxkgssJoO-np57WTaI-OqFQzUMaJnQ_K0oHccoCmHlTQjr-vRiqwfQHYvizq7ha9JcCbHSqAZ9C7oGIbOSGbXV1tzc8sttYUwhJvS2ZGEUqcgLDkbeDTgGB2gVWtxuoDmPkWlRJZl1t1p3ii4leOKwcuL1NNU17Ns0llh8qataylMplW33OrnnvY3a94YQSCiCS9KcVpMpPo354nNLuSUO0_8GkuTuCzphjFJ_fhPbmo0g9qfN6Cme_KMsUh4J-o25ZSLMytxKpamG7ukILzMbqJBcmAI-VU02NmwKbeezOb-v1JaUOJVnnQ9GQPMvQLXpMc71ROk0z__zZjy0lLm8muazPGG9qMcbXNrNQ28P0J21XooXSVQtk1DzGQWXnI8U5lImbdRE70b7IScp5LGzmsbASLpNeo9nW5NzX9CDaRcq3SunqD61o_0X-rqf0jqblS57XXt1xtse5CbksFgkWFZizrS2g50W__EzGtvxMDcgWxhIx0k8Yr7d1KpfnVh-lFkV5yUFYH4idjkS6PNXp6fY1eqsx_dwA-4x5suQ_RJEkekk1qCeTD35CredeuIccdkFyzLrnlXAlOnlvd1PXjMPgLRZrtsQ=="
