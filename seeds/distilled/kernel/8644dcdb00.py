import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp8e4b8", "x_1": "*fp8e4b8", "x_2": "tensordesc<i32[2, 4]>"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0, x_1, x_2):
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 2), 2), 2)
    v0 = tl.load(x_0 + tl.program_id(1) * 2 + offsets0)
    v1 = tl.flip(v0, 0)
    v2, v3 = tl.split(v1)
    tl.store(x_1 + 4 + tl.program_id(1) * 2, v2)
    index1 = tl.program_id(0) * 4 + tl.arange(0, 4)
    v4 = tl.broadcast_to(index1[None, :], [2, 4])
    v5 = v4 // 3
    x_2.atomic_and([tl.program_id(1) * 2, 0], v5)


SPEC = "87baa168:eJydk81u1DAQgJ3tUomeuCCQeImWH6nwADxBucDB8iaTxGpiW7bT3XKiSByQOCSpKOJKkw0trUoREtcoOcMDcOirlMkuKaVSAaE97Gwynhl_387LtbWHjx4_XnLIOmgBESFPvn9bfb0fcvUg8Cf37y2_2hNJTMdMKzPc70JjWQBm4SMINoqA-or6ieFSNMeGCW75U6ByA7QfyXFTejBKgvpgzDbAUAWaQlJ_jpnVfEK5MFZTIcW6x-Nrn1iEJ6gfJSakHgip4_rQuCF4CXYJubD1h3GgqJvQWHpQf54dT2IQlllsP3_6xVc4BQ1ljB-tQu5Slxlr6m1nwfl69d12-maniCTzspzkla9W4e5oNRukJ-RWNdbcWhBNqWUEK8WIGShjvIrZJoQUbILB6enpXne5kIlguS6l9kBnpDKKuVwETqWY52FAShNy35KpAWFg2SmRmbakggnWtyYbVDg698Bk3StQ2GFAjnQiLI-B_sxqzx78TG4PxvhFpe8bsKaZuqHkLjSFxyxD0NipjJgOoNlLBIt4IMBrKmYMMjLNkQ21TIIQqVsIQDfTDil4baHl2DSHroxVgr9pzMx6U8x4b-1O6PLb6SjxfdA9rMVm3qtt6zrdKfyIqyx3zrHMyHOExQ1i2US5m3H9LN0pjYq4zfPBWWKaL_yKM2frwIArhUd9ro1tZkes1JBmgxNyo3fT_tnNXEja-xhc8DGcexj2HtJeQ_rfFtp_sdBebuFS7isXuS-18-rNjHvJhQeTLB_mu_zO7XwwTF_MoDvT-WBkf7RJlZaBZnFbaVDALL6cO-_ofsD9RFp8g442s_xKXyYbPq9QFGgWLbyXPtX4R4cW84_x6q7mCp1QjTvpopkrJ-R6sY6T7DLhVbJbO2PbC65I72nQeyLnd-gsXPnbGq04l6xTvjjsRebDs4Ui5Dc1hc9Fb-YgAtbVp908pKN9u6fdYbjZzpLbdhsrY0XEUqfpDyCDQEA="
