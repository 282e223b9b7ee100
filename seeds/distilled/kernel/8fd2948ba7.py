import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*fp64", "n0_3": "constexpr", "x_3": "*fp64", "x_4": "*fp64", "n0_5": "i32", "n1_5": "i32", "x_5": "*fp64", "x_6": "*fp64"}
CONSTEXPRS = {"n0_3": 1}
ATTRS = {"stop_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": False, "sanitize_overflow": False, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(stop_0, stop_1, n0_2, n1_2, x_2, n0_3, x_3, x_4, n0_5, n1_5, x_5, x_6):
    for i0 in tl.range(0, stop_0, 2, loop_unroll_factor=4):
        tl.debug_barrier()
    for i1 in tl.range(3, stop_1, -1, num_stages=2):
        offsets0 = i1 * 16 + tl.arange(0, 16)
        v2 = tl.load(x_2 + tl.arange(0, 16)[:, None] * 33 + offsets0[None, :] * 0, (tl.arange(0, 16)[:, None] < n0_2) & (offsets0[None, :] < n1_2), 1.0)
        offsets1 = (i1 * 16 + tl.arange(0, 16)) % n0_3
        v3 = tl.load(x_3 + offsets1[:, None] * 8 + tl.arange(0, 8)[None, :])
        v4 = tl.full([], 1, tl.int64)
        v5 = tl.full([], -3, tl.int64)
        v6 = tl.minimum(v4, v5)
        v7 = tl.full([], 16, tl.int64)
        v8 = tl.minimum(v6, v7)
        v9 = tl.broadcast_to(v8, [16, 8, 1])
        offsets2 = v9 + tl.arange(0, 2)[None, None, :]
        v10 = tl.load(x_4 + (offsets2 + 64))
        v12, v11 = tl.split(v10)
        v13 = tl.dot(v2, v3, v11, out_dtype=tl.float64)
        offsets3 = i1 * 16 + tl.arange(0, 16)
        v14 = tl.load(x_5 + tl.arange(0, 8)[:, None] * 143 + offsets3[None, :], (tl.arange(0, 8)[:, None] < n0_5) & (offsets3[None, :] < n1_5), 3.0)
        v15 = tl.log2(v14)
        v16 = tl.full([8, 16], 3.0, tl.float64)
        v17 = tl.dot(v12, v16, out_dtype=tl.float64)
        v18 = tl.dot(v13, v15, v17, out_dtype=tl.float64)
        tl.assume(tl.program_id(0) >= 0)
        offsets4 = (tl.arange(0, 16)).to(tl.int64)
        offsets5 = (i1 * 16 + tl.arange(0, 16)).to(tl.int64)
        tl.store(x_6 + 1 + offsets4[:, None] * 64 + offsets5[None, :], v18, offsets4[:, None] < 16)


SPEC = "ec33fe2a:eJy9VU1v3EQYtvPRbtOPbPoHIBJX0G42jQQX0gsnjuXSy2jWHttD7Blrxs6uemkCFyhI2N4SiWOb9TppE6WUSoibGV-pxA9A-QucOYWxvevtpruloBb54PHM-87M8_G-_vrWrU8-u317SVW2ECPIVpRPP__J_v6Rhd2PTKP74Y3Gt4fEd0AHMpfXH-VD7kET8fQJIrBtI2C4wPA5pkT8yCHBHr6DAN1GzLBpR8Q6avtmetSB24gDFzGA_PSZAz2GuwAT7jFAKNnSsZM-hbbMAIbtcwvoiFDmpMdcs5Duy1MsTLz0ccd0geYDh-rooeY_KzbwHUQ86MkLFPPpz4Yr7wEs6siHuRbWgAa5x9OeqqrP_zrtBdHevkFZEHwTM0hM1FMW546ZTzzsoBwc88TR-BO5L35RNzvwSX4ZpIsX2XhqU-oCnzBq28CAmkfZwi865iUoqGnA8W0Pg7ZvGIiJxLCh5yEiTnJiAXeRhqEtqRNHeVLOq401R-wO8jNB4_6Aa9CGbDHbx621sBdGSpSPgnAvaUPGMJJ4dnaCYAjt3hDavHI2G9osMHNTwKRvDkxzBEapwKglmD-Ulb2-TaEeRnNR33A31qN6PThV3ks6DBcnxPJKqKXGjnQYv68oSr0Pu3J0dnamHuausyTsxnjYfCemTEcsUtSEu1DDxFQTF-q6HCgxt7DhKQOOCEfN4buhxgVRSoK68kSPR8uribQZ1hGPVmWOdERxsnIyYnIYmJ2MqS3CxVFHvgA1DI48LsZcDzSLYg2Jvg492DcwQbGkw0Ti0CeSOJPImET6uQ05EolW6CtnIOfS7FyceBajvmmBfDdTCjAY7ttntMNFjHQTNfoO5FvFsFkMjzXquL6MAvmX6BcFJc-2bRFTz0LsQfPLPmmAtZE6y4U6fdIcT60WU_tdsPbDoNS-EOm5-qcoUGRZmgYjBedHCtakgqvnFFSmKaiMFfx4rGD62gqqsxRUa5WCNfXNKxhzR1bGW5Cww6A7VbcvcqVaI1nUkSytCVlqorxYqcqBRmW3hMQLowVZbRvrQbAbb0PbRw-aOxPLi5PLD99vyfXEwQQ7vhNGF8rlaGFxZzLv4rm85sZEXm2Yd-FinnfYZtIleWMOo0vFSq9eU8NavnaEiY66EnFppKXSSHJ9Lrx0L8EE5Bxlg5wPydix_EVoWxy0qU90Lp5Ia_Cy1wEDM-6VGh24lMt_0_aUSivdstnnsmPdTIpt5Oyu5HN9gs-botqkpDTmro29KLpcOT26Ug3Dpd0jjiQ7enmNTALb16mEe7WK6c3NX959LPupL_sp9BDPg4blc20YVfsvDXBcSc3ff51dP_XXrJ_a3ap-fvvuLRdQNqWAsv-tB7aKHnhjVFm1qgdWU3dHxXZjsgcufDUqNzFsguZaGC1XKobXzpVLfSzwsGL2Wx80KpesVD_A6Ep9wiSiirlexfSuLq-85CQpFGUoCK-fKu-ODJT9awP9c_9Vp_tHrfxT36z8s_kq-4hX2yebNI2eHzbbNC933WymaQ64JaW082YwNs5Ut-RtYeOc8mpW3qVQPgj-BtuT-Vc="
