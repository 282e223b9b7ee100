import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"arg_0": "i32", "n0_1": "i32", "x_1": "*fp8e4nv"}
ATTRS = {"arg_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(arg_0, n0_1, x_1):
    v0 = arg_0
    index0 = tl.arange(0, 2) + 16
    v1 = tl.broadcast_to(index0[None, :], [64, 2])
    v2 = tl.randn(v0, v1, 10)
    v3 = v2.to(tl.float8e4nv, fp_downcast_rounding="rtne")
    v4, v5 = tl.split(v3)
    offsets1 = (tl.arange(0, 64)).to(tl.int64)
    tl.store(x_1 + tl.program_id(0) * 17 + offsets1, v4, offsets1 < n0_1)


SPEC = "93670c3b:eJxNUk1v1DAQddpy6an8AC7ckbYFJMSpJ35BufRieZNJYm1iWx57d8uJVuKAhKpNFipxbrLZfqmAKnGNkjN_AYn_gVSctF2hHDz2vHnzMm8-7u29ebu_v-mREWgBCSF__9jjLxcxV6-jcLq983JwfCZsSidMK9w470I0LAKsl13sG4b1NxBsmAANFQ0tcima78gEN_wdUDkGHSZy0pQBDG1UX07YGJAq0BRsfZMyo_mUcoFGUyHFKOBpXY4U80f1D5a4QhomFmMagJA6ra_QjyGwrlnMhakvJpGivqWpDKC-6VlsCsIw41Tcvf4MlRNDY5m6T6uY-9RnaLCer3ner2ef5rOTkyXTUV-X5SQ_5c93ZrOjcswSC2RpRdcJguawdCg6-LxAnyVMk7YHnpRcBDDNcq8vzHfXZh8KNuXoLWQYIpit8-EBVVpGmqVNpUEBMy55T_reEWgmApHla3kRqp4hJ97RQksrAtys8MCN5SCtHbLohGf5el6F6hW8EGOHzdYOlz2Ui6jQRkDHiCrhJs83VsBsN3_03yVbP7xE8KUIaMg1ml4GGqlhlm38Jk-qiebGgGhLLRMYFEOGUKbOSpwTQtzvueD29vasMzdmIhrsllIHoDNSobPOSfEqxYJO01aJMQ8NWSAIhIHn2jBtSAVTx2-wq3AbEABmXQoUzh8Tcq2tMDwFeo9qVw_34OZy4g56N2FsVya1Cz-W3IemCJhhbuVcz9KZFUF7ZgVLeCTc0CuG6OzG5trEbnZRTLviCHTzYMsSYxuGiYtKCCI3gZTh6MqXqbIuTbtbU_QbeFSIAd1eLUXTLcHplG5_XQwdA-iHoT9t79S0TV3PZv8AVLuGmA=="
