import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp16", "stride0_1": "i32", "x_1": "*fp8e4nv", "x_2": "*u8", "x_3": "tensordesc<fp16[64, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0, stride0_1, x_1, x_2, x_3):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v8 = v0
    address1 = x_1 + 14116
    address3 = x_2 + 14
    for i1 in tl.range(1, 7, 3, disable_licm=True):
        offsets0 = i1 * 64 + tl.arange(0, 64)
        v3 = tl.load(x_0 + offsets0[:, None] * 64 + tl.arange(0, 64)[None, :], tl.arange(0, 64)[None, :] < 64, float("-inf"))
        offsets2 = i1 * 32 + tl.arange(0, 32)
        v4 = tl.load(address1 + tl.arange(0, 64)[:, None] * stride0_1 + offsets2[None, :])
        offsets4 = (tl.arange(0, 32)).to(tl.int64)
        offsets5 = (i1 * 2 + tl.arange(0, 2)).to(tl.int64)
        v5 = tl.load(address3 + offsets4[:, None] * 30 + offsets5[None, :] * -1)
        v6 = tl.dot_scaled(v3, None, "fp16", v4, v5, "e4m3", None)
        v7 = v8 + v6
        v8 = v7
    v9 = v8.to(tl.float16)
    x_3.store([0, 0], v9)


SPEC = "82849bf8:eJy1lc9v40QUx8dtdtvlsFqJO0SIKyhpFiicIiHxFyyXvYym9nM8qj1jzYybCAmp5cKuuDhOtxJXEidNSdVlxYWbZV_JYf-Bir-AfyHMxI3bVOXHrsQlfuOZ5_fm-3nv5fmTJ199_fTpOxbaB8HAR-jLZ_G3L848Gn7RcXuff9J4PmVRgLtEhLJ2ZkypSAdk9hIY2fMBuyF2I0k5y3-RhFFFvwHMD0C4Pu_mqQN7USebdckBSByCwBBlvwZECdrDlEklMONs36HBo1fE1x7Y9SPpYQcYF0F2Lm0PnEhH8ShT2cCyrPn3fw7i45NTm2tvwlQ_QcnIDVs7SbseH6UHxI9g2Pi4cRifDF0u-sl2td1HP6SCsA4MrK3NcxExRQMw1xEqn10vIby54mF-89avfM5DHDHBfR-7xFZcZL85VJbJE9vGQeQrivci1wWRT1yfKAUsvzACYhmCTYmvJcpnxsno51M7KCY2EYKCgw77gySxkiFt7cTJRpX6i5ORz4nTTzbNq-anSbsdX6IPJl1Bl59PdT7QQmmglZfHCKH2iPS0tVgs0NTQ8PS9G1llNlHKhQMiQdZEhsSmrGNNQuI42kCp9Kir0FgCk9C0ymfDSpdKoQn0dEQlk7mVtSeaIHVAJm2zDeEyNrpYyXd1NL-41nN5PJ919QNz15Wgt8e2x6kN-cghiqQy0GKmPhEdyKcR03J1GDj5hDO8RyTkK63yCZEyCvTXLpQneNTxdEUp6GjZx6Zc9ImR4F2Zp-B0oDkKiNw_t3kQRnoLm1U-WpbVyKW-n6dceSBGH1HmHg17uPHjuGS41HseorxMrCiyLF7RqCUTN9yFx-zAVN8lqt8CYl0DqVdArDuBZP8KpHYLyKIEMv_swwpJ-_c_KiKvF_V_YlLcZlKsMzmN2JWIb0SnquTiv9K5E8l30zKrBm4ej6VNdDx9n8K0hWbTXLFZqT_frd2F517yU7Sb1Dc0mff_nszG25N5VJK5ItJcrLfKw4pL_WGF5b3Fm0BZb5RiDcUUeiFnxu1_x2EaYmclutZ0vvk6vw5fan7mcIUNKtDK368m12Czdu-Z_hsIldce-p5cttNQaAMeB62pflM65VOxMotZZWKiNn7WUzXSU5Uonf3UJVLp1JSXmwmvMfSTrSpYsnH_8DDub52MbH2snzxYTct6f_voVF-bGWqZ9nypxbUFDfX8NkNeQNx_cIneNbp5XKpiVS5FWScDDWtZJgNdJtdVgm5UyVvP0Xa9Ko5Vx5pw623nGN8rzjMfiAmATULIsGmtD6ttVJQORTEwqtQt_ZvF8V_frH0v"
