import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e5", "n1_2": "i32", "x_2": "*fp16", "x_3": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, x_1, n1_2, x_2, x_3):
    v0 = tl.full([32, 16], 0.0, tl.float16)
    v8 = v0
    address2 = x_2 + tl.program_id(2) * 9920
    for i1 in tl.range(4, stop_0, -2, num_stages=3, warp_specialize=True):
        offsets0 = (tl.arange(0, 32)).to(tl.int64)
        offsets1 = (i1 * 64 + tl.arange(0, 64)).to(tl.int64)
        v3 = tl.load(x_1 + tl.program_id(2) * 10240 + offsets0[:, None] * 320 + offsets1[None, :])
        v4 = v3.to(tl.float16)
        tl.assume(n1_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets3 = i1 * 64 + tl.arange(0, 64)
        offsets4 = (tl.program_id(0) * 16 + tl.arange(0, 16)) % n1_2
        v5 = tl.load(address2 + offsets3[:, None] * 31 + offsets4[None, :])
        v6 = tl.dot(v4, v5, out_dtype=tl.float16)
        v7 = v8 + v6
        v8 = v7
    offsets5 = tl.max_contiguous(tl.multiple_of(tl.program_id(2) * 32 + tl.arange(0, 32), 32), 32)
    offsets6 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    tl.store(x_3 + tl.program_id(0) * 1024 + offsets5[:, None] * 16 + offsets6[None, :], v8)


SPEC = "63fc39a9:eJytlDFv20YUx4-24hid9AlqFQWCToUkI0HbSVOnFuiQLlkOZ_KRPJi8I-5IS-lkZSvSQaQSAZlFinZiw20QoOhGHGd9ggL5KFWPlEQnqdMgaMHhHsl7eO_-v_e_n-_f__bHBw8-MdAxCAYeQt89erz39LlLg28ce_T13e4v5yzy8ZCIQO4_r0IZEgek8SswcuQBtgNsR5JyVv4mCaMh_QkwPwFhe3yoMguOIqe4GJITkDgAgSFqvfJJKOgIUyZDgRlnxxb1Oy-JpzOw7UXSxRYwLvziUpouWJGu4lIWFi-GToDNCPvcguJVnR75wEIS6vLrr7_bge4Cu9zXjwhcamKTyFAW0x1jZ_nnvelkOjszuU4lLIwTlKR20LuXdNqTcXZCvAjm3S-7p5PZ3OYiTvab3zF6nAnCHJi2Vn9dioiF1IdKChGqi-tXHpRnEauaBat8Q63dlx7nAY6Y4J6HbWKGXBR_WFSuD01ME_uRF1J8FNk2CJXbHglDYOqqEh7LAExKPC1teVElVbp71PRVbhIhKFhovKiK4-6ThTSJR8RKzelhP54miZFU0STZac7ydJZ6nFhxsptkdvAV3E06g8lr9Fk-FLQumukuoVvUSz89IhLq8NDIfE1WPkEIDVIy0tFqtTLOK9qu1qZbNGGvyLiwQCTIyGVATMocIw-IZekAZdKldogWEpiEnrFeu0ZWq4lyGOkeQpl0lsYg14ipBTLRcbUBgqr68guErraib7aXV9cU6hR1MdQL5rYtQf9emC6nJqjUIiE5C7jUk3oCmZbKAXUeMa2uw8BSuZ6k6sSNtConUuoxk-oqdAWPHBdXeB1NabEGrVLBh1JdmtwPIv2OfSKPVVqP7Hg-wr1nizXWtdrLH5BqGijLopjM0mpG46S1RTSId0_1EG4w3dp8HrQ1pc_foWT8gxLaUGo3lIzVCt1IyfjvlDSYg4bSwRuM7hQfy0g11lFv0cqkr22yRlX-G6pyi6r8AKoMLAd66VCQ4EZqj1LWw_2tlw7KykEaZH8Lsuax_P5UrVsrVQVxbnHNcK-xWdK6NX6hnR1pZ5NQH7a6VrS4cXL7es_O3jiXD_Ud-NAvTifx7ZkWkAuYxPuv0adb1OUa9TXj_obxFKFOjXj6PsL_gw8H7YZve8N3umyhj7bgO1CtqtoNUD_ktvJMuhqCp_e-13GHb4PaR-W6XA1q8jegOgqq"
