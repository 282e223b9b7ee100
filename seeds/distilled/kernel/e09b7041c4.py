import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*fp64", "n0_1": "constexpr", "x_1": "*fp64", "n0_2": "i32", "x_2": "*fp64", "x_3": "*fp64", "x_4": "*fp64", "n0_5": "i32", "n1_5": "constexpr", "x_5": "*fp64", "n0_6": "i32", "stride0_6": "i32", "n1_6": "i32", "stride1_6": "i32", "x_6": "*fp64", "stride0_7": "i32", "x_7": "*u64", "x_8": "*u64"}
CONSTEXPRS = {"n0_1": 1, "n1_5": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_6": {"tt.divisibility": 16}, "n1_6": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_7": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "kpack": 2}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, n0_1, x_1, n0_2, x_2, x_3, x_4, n0_5, n1_5, x_5, n0_6, stride0_6, n1_6, stride1_6, x_6, stride0_7, x_7, x_8):
    offsets0 = tl.program_id(0) * 4 + tl.arange(0, 4)
    v0 = tl.load(x_0 + tl.arange(0, 1)[:, None, None, None] * 8 + offsets0[None, :, None, None] * 8 + tl.arange(0, 8)[None, None, :, None] + tl.arange(0, 1)[None, None, None, :] * 8)
    v1 = tl.reshape(v0, [32])
    v2 = tl.reduce(tl.cat(v1, v1, can_reorder=True), None, combine_min)
    v3 = tl.load(x_1 + tl.arange(0, 1)[:, None] + tl.arange(0, 32)[None, :], tl.arange(0, 1)[:, None] < n0_1, float("-inf"))
    v4 = v2 / v3
    v5 = tl.reshape(v4, [32, 1])
    v6 = tl.permute(v5, (1, 0))
    v7 = tl.permute(v6, (1, 0))
    v8 = tl.broadcast_to(v7, [32, 32])
    tl.store(x_2 + tl.program_id(0) * 992 + tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :], v8, tl.arange(0, 32)[:, None] < n0_2)
    offsets1 = (tl.arange(0, 32)) % 31
    v9 = tl.load(x_3 + tl.program_id(0) * 33 + offsets1[:, None] + tl.arange(0, 1)[None, :] * 32)
    v10 = tl.load(x_4 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :], tl.arange(0, 32)[None, :] < 0, 0.0)
    v11 = v9 % v10
    offsets2 = (tl.arange(0, 32)) % n1_5
    v12 = tl.load(x_5 + tl.arange(0, 32)[:, None] * 2 + offsets2[None, :], tl.arange(0, 32)[:, None] < n0_5, 1.0)
    v13 = v11 * v12
    offsets3 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_6 + tl.arange(0, 32)[:, None] * stride0_6 + offsets3[None, :] * stride1_6, v13, (tl.arange(0, 32)[:, None] < n0_6) & (offsets3[None, :] < n1_6))
    v14 = tl.load(x_7 + tl.program_id(0) * 4096 + tl.arange(0, 32)[:, None] * stride0_7 + tl.arange(0, 128)[None, :])
    v15 = tl.permute(v14, (1, 0))
    tl.make_tensor_descriptor(x_8 + tl.program_id(0) * 4096, [128, 32], [32, 1], [128, 32]).atomic_add([0, 0], v15)


SPEC = "e8d37c01:eJzNl01v40QYx2eS7jbbfUPiACfq5Y6UpLtd4ELFgU-wXPZiTeJxbMUeWzN2UzhlF3GAU-yWShxR89KuutpdxB3LFrf2G6CKDwEnDuVxnPglTWnTrQSHyNPJTOfx__d_nmfy3ZMnX3z59OkKRm3KGTUQOv77r19_eKHp9qctdeuTh_XvD5hryh3CbbH0Ih4Kh7SoKL-mjDQMKqu2rLpCt1j0RhCmO_rXVLY2KVcNqxMOFNpwW8Fhh2xSIduUy9QNfjGJw_UtWWfC4TKzWFvRzWDQtkmzXfqZGLBRVg1XaLJCmcXN4KVoalRx4TBNZ06wXcL4-M_ftnu_o3d3-4ZFFM9Hfl-11x_u4KUK7p2gB6MO1x2HsnDALYNW8cCEmMT2EkJ9sgUDfHp6EEepEdaqBumwlg3r2XAtGFhcoXwHo3JpJCBOnbXwyCaKAgM0EJquOmgoKBO0jpPn2uRZnTxreADCcQeN6BbE5YgdXKngESigK1TswLgCC6gtthFCr7jLHN2k8mRtlE5M1oeHHXjIlqoK6ohw2NQsvUnDvkIcMhAmaDgwCG_R8MBlxNBbjCrhiAjhmrD3laNxy21pAMChLcrDYSwrrOhzqyPCl03LtF34WzaJaIf9sebP9rbk6o_DhquqlI-l3giTg6IoCHq7I06FRmzq-Tgh4Uke6nZ7u685kGtSmdOxhBRYlZIVPR_j5_twWENnlO-ZOjtsWqxJ4I3hIyLYPIFbTjb4WJqDNpigRVO0p3m0KIc2gehjdAHCc5FBAFNgEPvVce27bKJ4AVxfBSGuzm1AlRat9mNocxHCvzeMcGA5GhD8SGfq8z6ryrWdoWgSOBRHe_paHTDXCpilcBxWQnmo6JvwIp6_lBLxS-UYc8b_xuQrCXtL428g602IxfNvppu8G89SGIUly9nmm4UlBw0OVmgS4Xh-ZbpI8pbjEwCExWnPq5yg1ak5osQc_QYR9F8Ngs8aBOELDFJLc3vWIKuZQaSpQY7Lf1ybRaCewrmJR6KFPLIvNIBqwOgin4xtUZ_aYnVqi3rBFsfLQZQEE4WxMyaZeivlB5n6wUymXgnGnGzFl8zWVZxlqzSB8eAsinCR4rpvWwJ63Obb52mHE_vcUrtWEPvzMD02ycOJ2itpIoDa0kJ1MdfypLe3vYQuVRf_E6Vrl6uIP1Vj3R_O1L5Z3VXTAt1vp7r7t1a6WZ-6k-fx4UI8cs5fPZ8HvmwZypxf-j_3qQmgc1OhAKj2TVyYHhULU5_Vsqm0hT0qYPws38L2TddwdNv4yvPvZhhv38k3kru5bIqKF0hp7gUyRw-doVdeuIlspPSOgvIC-KKFe8hi_Ob2kIuS7NuY2nqR2kEScG7-KEhxpnMb-bW5-fIU83qxJb23MW1J-SJ5z99zY8hH3Su1pOBa7wcQRca2m94Q3rk-utdQNuffClJmj1Nm3SmIx1MQsdTHEpqtm9kF735C46grefcKF7w38IZNrtuQgXLyk6Hn3T9B7_fbOlP2QOWRxWTNEk648BUvj_DK5CDiOVe7S4FboMtFhwYlcVhy_Boobkkfz2gbZdrGN6_ePyS-6n0="
