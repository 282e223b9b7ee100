import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"programs_0": "constexpr", "x_1": "*bf16", "x_2": "*bf16", "x_3": "*u8", "x_4": "*i32", "stop_5": "i32", "x_6": "*i32", "stop_7": "i32", "x_8": "*i32", "x_9": "*fp16", "n1_10": "i32", "x_10": "*fp16", "x_11": "tensordesc<fp32[32, 32]>"}
CONSTEXPRS = {"programs_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "n1_10": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_and(a, b):
    return a & b


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(programs_0, x_1, x_2, x_3, x_4, stop_5, x_6, stop_7, x_8, x_9, n1_10, x_10, x_11):
    if tl.program_id(0) >= programs_0:
        return
    v0 = tl.make_tensor_descriptor(x_1, [32, 64], [72, 1], [32, 64], padding_option="nan").load([0, 0])
    v1 = tl.atomic_cas(x_2 + tl.program_id(0) * 2048 + tl.program_id(1) * 2048 + tl.program_id(2) * 2048 + tl.reshape(tl.arange(0, 2048), [32, 64]), tl.full([32, 64], 0, v0.dtype), v0, sem="release")
    v2 = tl.load(x_3 + tl.arange(0, 32)[:, None] * 2 + tl.arange(0, 2)[None, :])
    v3 = tl.load(x_4 + 7 + tl.arange(0, 8) * -1)
    v4 = tl.associative_scan(v3, 0, combine_and)
    v5 = tl.associative_scan(v4, 0, combine_max, reverse=True)
    v16 = v5
    address0 = x_6 + 7
    for i6 in range(3, stop_5, 1):
        v8 = tl.load(address0 + tl.arange(0, 8) * -1)
        v9 = tl.associative_scan(v8, 0, combine_and)
        v10 = tl.associative_scan(v9, 0, combine_max, reverse=True)
        v14 = v10
        for i11 in tl.range(0, stop_7, 1, num_stages=4, disallow_acc_multi_buffer=True):
            offsets1 = i11 * 8 + tl.arange(0, 8)
            v13 = tl.load(x_8 + i6 * 16 + offsets1)
            v14 = v13
        v15 = v16 + v14
        v16 = v15
    offsets2 = (v16 & 7)
    offsets3 = (tl.arange(0, 32)) % 31
    v17 = tl.load(x_9 + 4 + offsets2[:, None, None, None] * 189 + tl.arange(0, 2)[None, :, None, None] * 94 + tl.arange(0, 2)[None, None, :, None] + offsets3[None, None, None, :] * 3)
    v18 = tl.reshape(v17, [64, 16])
    v19 = tl.load(x_10 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_10, 0.0)
    v20 = tl.interleave(v18, v19)
    v21 = v20.to(tl.float32)
    v22 = v21.to(tl.float8e5)
    v23 = tl.dot_scaled(v1, None, "bf16", v22, v2, "e5m2", None)
    x_11.atomic_add([0, 0], v23)


SPEC = "2638dafc:eJy1V8tu20YUHcpKoqRNoryLog-hX6BHkrpdGV0U_YB0k0WJMTWUiJBDYoaM3aziFugDKFCRsg102epBy3XgprsuCgjDZeM_KPIH_YMC7h2-JNlOKjsOIEjD0R3OnXPOnLnz_b17n35-__4FBT0gjBITIfHJX_9uhJrXxB8vVr8ZUc9SVzBzeHFbNrmLW4QvhBZepYy0xr8RipdNouqOqnvcsGn0lGNquMYjotoPCdNNe0UMmmTZa427iqI863c7f6Py5pAR12O00_m6j1cNjkKT4IcGbSlbHm0b1CVNsbbtMLvFsMXV6vqQa9jETIl6RqPe2dxtEq4xw3Ftppo2bvoBCvrLeu1uUFnqPEe3QpuqbZu7IlxhhusSKgYWpMO7CCGYEBr7-_sjmWAb01Z1nDdr45A7WJOZhA5uNmVjwNuG7qIhJ5STmpL8VqHbxcxFIVmF97scZg65ywzILPhM_kmceLpd5lHXsIiaxkV5RxotdlbgR7V1nRP4e6i1bUMjot_ELt5ybA5gPiQDWHyLiB2ASeakyjWgHmTYo5iu9VbV2k_DZU_XCYth2DtfEvnYKBqPO5vb2LUtQ1M1zP1AydHy0bdbZNUhGkCOepxYISMwCScDrtkOGacL2Suh5BOnNVw2KGZfJklFI49i02hRyRlkUp_NpISiNDwSMo9-wlch-MVbDCoFYOud45M0sFmTsAAph9hC87JVyNkqvIQt8XK2xAxbIwDSpnJYStcUMiHm3LNg_K7bZrbXaqtS5S3CxDDVe5_ZK1w80WzL8eBZtTB_IPryz7GEtZHBCrgticlUCbspqguB3B9-CVB9e05UEyh9dAjJ8gyS1f0EwXMZgn4pA9DfPyX8Dqr9NOG7ncEnAXrr4ObYAnuhKqYAYTGF0F_IrIkRAIsTyNXjsIfE4yweTNAPzmTxxQPx0VR8T7eZH5Sz0DM_DBiAT7oLivJkAhDAK3Ymj8SZfrKdKPfGaMqLx7-btu2oHmW2aao61sATx380DY5N8F4Va5pqeaZrqMnyRaibOJbFrrR1lcPWNwDlR2AucpA0c9PQLBFqmDEDTGFtKCdX7-QeLOJVdIPgbLyeTnAuXddGJsPSRIbvTmQICZLGOFHjOsrkuL7_uvQYz_HaBAknzDLYZJThFL2yRO_OK9HzmY5K80n0QhZ__n8leikLvfBjKlFUAA91sWtoYhsQgz4PwBDbDrzA4BJTcRIJiykJF48n4eikEv4wk3AhyiT8RirhN7N1ZxK-OJHwewck3Je8x83bKFHzhlRaKZbzhpQzmkfPsyfVoRPKL-d6Ts8nOUv5uPXErKAH3AJMD5_bh9T86oa7OK3mJZHMHJcA_sXNHkDgB5dTjINzlx4_7viXM-yvBH3dqd1dLxUKFb_8HH1w_AIhb9YnzYaScLGOlIXCi8q8YkJHPS0cGsrRhUQxo0km-X7G1PqzP79QFk7pNJzmasp55vWZKJTfKnbRgDRboNoVhp0XsvVRXrRJ5PfO_JMSJmLvAb_gbewQP7iaUBMslf0rwFnG2LW8G_ZL5dh0oVev55by7RKUT159i4k_nXZlErNQ60vcj2ShrxsA98B224T9XP1qQGtqLb_3lGPD6kOZX50lqogO1flyUiavU0DX9YyXSnD1WswXlP-uH9yQ_Y069PvXp7pvBgPdWSR3ZP-NtS1YDpUcjCFiu2m7qkyGAN230uGVSle5WfgO7neO217qmW0e1_w9Bg1yx6qPoCcZJEYsa0Y7eRPUWfgV7N0De8cuYDjSIQ9AxW3LI-np1C2PkaankY5_6zm63n9g0Ka0kOyaF2WKi05-zSvPe3Go5EKrTgltRi7AJT36yrYmOaxNcdio750tR_GAKOrC2-Gt8D3udP4D07Xhgg=="
