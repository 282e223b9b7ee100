import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<fp16[32]>", "y_1": "tensordesc<fp16[32]>", "x_2": "*i1", "x_3": "*i64", "stop_4": "i32", "x_5": "*bf16", "n0_6": "i32", "x_6": "*i64", "n0_7": "i32", "x_7": "*i64", "n0_8": "i32", "x_8": "*i1", "x_9": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stop_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "n0_7": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "matrix_instr_nonkdim": 16}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def combine_max_keep(a, a2, b, b2):
    return tl.maximum(a, b).to(a.dtype), b2


@triton.jit
def kernel(x_0, x_1, y_1, x_2, x_3, stop_4, x_5, n0_6, x_6, n0_7, x_7, n0_8, x_8, x_9):
    v0 = tl.load(x_0 + tl.arange(0, 64), tl.arange(0, 64) < 32, 1)
    v1 = -16 - v0
    v2 = v1 < v0
    v3 = tl.reshape(v2, [1, 64])
    v4 = tl.reduce(v3, None, combine_xor)
    if v4:
        address0 = x_1
    else:
        address0 = y_1
    v5 = address0.load([tl.program_id(0) * 32])
    v6 = tl.load(x_2)
    tl.assume(tl.program_id(0) >= 0)
    v7 = tl.load(x_3, v6, 1, eviction_policy="evict_first")
    index1 = tl.arange(0, 2) + -1
    v8 = tl.broadcast_to(index1[None, None, :].to(tl.int64), [32, 64, 2])
    v9 = tl.minimum(v7, v8)
    v10, v11 = tl.split(v9)
    v12 = tl.expand_dims(v5, 1)
    v13 = tl.broadcast_to(v12, [32, 64])
    v14, v15 = tl.reduce((v10, v13), 0, combine_max_keep)
    v16 = v14.to(tl.bfloat16)
    v24 = v16
    address3 = x_6 + 4 + tl.program_id(0) * 63 + 3 * 126 + tl.arange(0, 64)
    for i17 in tl.range(3, stop_4, -1, num_stages=2, flatten=True):
        v19 = v15.to(tl.bfloat16)
        v20 = tl.maximum(v24, v19).to(tl.bfloat16)
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
        v21 = tl.load(x_5 + i17 * 80 + offsets2, eviction_policy="evict_first")
        v22 = v20 * v21
        v23 = tl.load(address3, tl.arange(0, 64) < n0_6, -1, volatile=True)
        tl.atomic_xchg(x_7 + tl.program_id(0) * 80 + i17 * 160 + tl.arange(0, 64), v23, tl.arange(0, 64) < n0_7, sem="release", scope="sys")
        v24 = v22
        address3 = address3 + -1 * 126
    v25 = tl.load(x_8 + tl.program_id(0) * 129 + tl.arange(0, 64) * 2, tl.arange(0, 64) < n0_8, 0)
    tl.store(x_9 + 16 + tl.program_id(0) * 64 + tl.arange(0, 64), v24, v25)


SPEC = "65f0019c:eJzNVzlv3EYUJldyfMSH4ttAEK9TpUiAlS3LdhDAW6V24TRuBrPkcHcgkkPMkNLKRaA1nMJIs-Q6AtLF3lMX5Bhp0i3I1voHgX5DfkAA5Q2PPXRYUmIgqUjODPlmvu9933t88fjxt989eXJGVeYIt4mpKK2ZLx_8tFqhztdlo_rgbuHFiu1ZaAFzR5xalbfCxWUiJt4QG5dMggwHGZ6gzI5-FdimLn1KEJsn3DDZQr-tk5JX7q8v4HkikEM4Il7_Nwu7nFYRtYXLkc3sOZ1aU2-xCW8gw_REBenEZtzqbwitQnQPolSo7fYbOVXdqp1s1P9QLi63TIZ1P1CCJr1z2y_Wt5XPugucui6xwzZnJin02xZsRDQUOBSuws3Ozs6K3FoF2-VCvs24TrivdIWDNWqX1a6DdR1ulLaoUMNVOoLYghTUNpyYu0qXVOHbrvDzXdg31Ynw5RRx4gib3LNdahGUrgoHA-nicH0BLogZhiAw3dEqjGokbOnYxbAFolFstk3MyyRc8Wxs0rJN9LCLhfAseHvTrXDmlSuAmkvKhIcdCQmsaHG2IMI20cuk0LKwmNvQmOV4MIXkU9iKoWsZ1DTDNnMrhL-arjWrqPBzp-QZBuESv3yYbSGK-v368obwSi7HmosMziw_UFOUfeVZ16Qu4dj8s8cMxAFJEi7Vl7syKObED3LBazrtFwNVqfU4MbELqfHqG7mEE1HBDiyZkEsCtejnlmB8lQPFGkFVxv1gUk7V_YnnPUgHJFmLgDsq-itzhDgIEkVC5wmXWRG8uwnAapw6LuMoyYcTQctwpmf9vD-5rVzvMhtVmHCjXamhpKmRz1JDGU2Nm8dOiVv7pURKcbSSXBF2lZjttrDgcCnXHTmCFjP4u_EoWgw34SUIhkqLaAE4I6E8SgkLEq2bBMs9xegoTdhh6ynh7BlwOp1xGmPwRZhEiqKGf8tX_Xy_ubhnyZD3bFE9k9ZHMRcgrGtHEFaipvqByO1CrJ4BVj9YQtFxJDQKanQkAe2rE6mM2xlEcHw1wzDsD4E5CWqYnan7H20rN_4n0ERj0ERj0PQcJsCX58nB9hIdgk70ZuwxTmWJ1xqZp9IkKBfuqLncGZrL7IwaDnaQuEub2jqp-sGpGMdGvpir_xCrPNdJDrCzCmnvcFbm2ArBNxyCXaFmjie9xKI2tTxwptODbwQnT0k7aQsHHCoIzsQTQb4YfJzd-adr64JozNaTHcsvrZGqg2FAOosfnE3cI8ir_olavCUV1qyUOPCuYeH6wblsRdE_K8Otpe7lYMqD4HwcCtzvQmpDxeDMuecj3hV_U2nH4ZsWrnaS_bTkCvhaKwkyFbRKhnzbPy9jNA1pjdcHg1M_tmPjbUwoOxvDRIAkCteHj8yJep6dYjZSuXNvTcYc5NmQsCYywOQZ7_-uU5EUYKxpyPJMl6KEwbBrgIlD1kWbsglAqV9AmQ_X5UuyBzCpBjxpmHNKdKXWkcHRzMuO0DCknBLFxaMRBJ_EZaQeXMyOspyd-NLgcBeWYn4Bp5jfy9lEcPFSbQNywsFl7BJkY1vSlyrySrZq3zZAXu60pHkm6nypZPJ8uTPWE_QP7AmmDikAxd0FQMZ4dEzZ7nI0XYbax9HSQjAA_PAmIUqahP0cb1TBUrl3B_VBArqlFsNkH4kB9uLMcMxFP7g6IObylaUhE9dSBQARn-8iImHgyGSohzVok-NkTA7IeLiHjIeK8v1xy8tQPEcpNNEeWqIP1Lv15pnsokwy2sO9_mr6WcsuoNlMZA9jkQGBs6PWu6X-lRawMOZvDUPjRDVU1Srlun9tW7mVcRT9I46UDyiYR4ry7pcPRNJ7GuqsjTq6esKeqACiJtwdTFVTEAsqFfRmAJrQmEOaYlHEHN3LOCpmHN0b4yi3FI113_7VTEw3kl4atHRzXy297_9mDzW5jBr1yNTk0g7kXe343dmAmei__NUpxAzcHzAQpgzcH-nxttTcrt8fODbjpB5cv7GtfLqvQt6H_MFVJDWuqXHkpw4WRaP4L_8sR4tIOOpWx0j6w1pBddg6PxirHu_qURI_lKjW_wbF2k5-"
