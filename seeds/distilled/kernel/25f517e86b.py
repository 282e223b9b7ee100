import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp16", "step_3": "i32", "stop_3": "i32", "x_4": "*i64", "x_5": "*i1", "x_6": "*fp32", "x_7": "tensordesc<fp32[64]>", "x_8": "*fp32", "n0_9": "i32", "x_9": "*fp32", "y_9": "*fp32", "x_10": "tensordesc<fp32[64]>", "x_11": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "y_9": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, x_1, x_2, step_3, stop_3, x_4, x_5, x_6, x_7, x_8, n0_9, x_9, y_9, x_10, x_11):
    offsets0 = (tl.arange(0, 64)).to(tl.int64)
    offsets1 = (tl.arange(0, 16)).to(tl.int64)
    v0 = tl.load(x_0 + tl.program_id(1) * 1024 + offsets0[:, None] * 16 + offsets1[None, :])
    v1 = tl.full([64, 16], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v28, v29, v30 = v1, v2, v3
    address3 = x_2 + tl.arange(0, 32)[:, None] * 16 + tl.arange(0, 16)[None, :]
    address5 = x_5 + tl.program_id(1)
    offsets6 = (tl.program_id(1) * 64 + tl.arange(0, 64)).to(tl.int64)
    address7 = x_6 + offsets6
    address8 = x_8 + 1
    for i4 in tl.range(0, 3, 1, flatten=True):
        offsets2 = i4 * 32 + tl.arange(0, 32)
        v8 = tl.load(x_1 + offsets2[:, None] * 16 + tl.arange(0, 16)[None, :], offsets2[:, None] < 88, 0.0)
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.reduce(v10, 1, combine_max)
        v12 = tl.load(address3)
        v17 = v28
        for i13 in tl.range(1, stop_3, step_3, disallow_acc_multi_buffer=True):
            v15 = v17.to(tl.int1)
            v16 = v15.to(tl.float32)
            v17 = v16
        offsets4 = i4 * 32 + tl.arange(0, 32)
        v18 = tl.load(x_4 + tl.program_id(1) * 6209 + tl.arange(0, 64)[:, None] * 97 + offsets4[None, :])
        v19 = v18.to(tl.float16)
        v20 = tl.dot(v19, v12, v17)
        v21 = tl.load(address5)
        if v21:
            v22 = tl.load(address7)
            v25 = v22
        else:
            v23 = x_7.load([0])
            v24 = tl.load(address8 + tl.arange(0, 32)[:, None] * 128 + tl.arange(0, 128)[None, :])
            if v21:
                address9 = x_9 + tl.program_id(1) * 4224 + i4 * 12672
            else:
                address9 = y_9 + tl.program_id(1) * 4224 + i4 * 12672
            tl.store(address9 + tl.arange(0, 32)[:, None] * 128 + tl.arange(0, 128)[None, :], v24, tl.arange(0, 32)[:, None] < n0_9)
            v25 = v23
        v26 = v11 + v25
        v27 = x_10.load([tl.program_id(1) * 64 + i4 * 192])
        v28, v29, v30 = v20, v26, v27
        address3 = address3 + 32 * 16
        address7 = address7 + 192
        address8 = address8 + 4096
    v31 = tl.expand_dims(v30, 1)
    v32 = v28 / v31
    v33 = v32.to(tl.float16)
    offsets10 = tl.max_contiguous(tl.multiple_of(tl.program_id(1) * 64 + tl.arange(0, 64), 64), 64)
    offsets11 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    tl.store(x_11 + offsets10[:, None] * 16 + offsets11[None, :], v33)


SPEC = "0bd4476f:eJy9WMtu20YUHVpJnFcT5f1OZBTospDsNE26UjdFPyAFimyYMTmUCFMkwSEtOys5AQp0EUCkXANZdNHoZTsO3Ae66I4gt9Yv5FfcO-JDpCXF8iNZccgZcu6cc-6Zy_n16dMffnr27CyHFoihEgWhJ__8-_q3rmCJ-LvH-V82VKvCV7Gh0xObrElNXCLU7VbwkmqQkvsnUfG8QnhJ5yWLyprq_UWxKpvyC8Jri8SQFK3qtUUyb5XcBpfherPTjfqbtZaiYdF2kNOS9MIjp5itf0D3ulVDNk2iem1DU0ihNY8paVfgK7SBEGrhJWjs7u5usO-WsVrKu3Gz4LY1QySGg7gu1bEgqyWuq2NRhAZq07IsmahDiUpJgQuuea4NazFM1CVLMKdJIYguNQ1ZJNTJsk6iw7y9EwhtG5ZqyhXChyP9-EE43tuqwoXXJIkS6O4IZU0WiNcSsYnbtIIVpa1go0S8DUvFilxSieh1MaVWBd7dNsuGZpXKvKyapEQMr1NmLdFrGVqVeu8FraJbcM9XMF3wWqzTXWku8fk3nXlLkojRh7B3HnnBVL7vuvW1dUFTYX2qaTscA3luloG80l7EikWa-a_ztdSYqWCMXRw_JDM0pNAf0pQ0o-HcjSdx7kUDnftRq8FNZV63DSCKNFAGGDCxKQvepk4MKlMGqvd-gCmw4m0NbomevNN0LynEvxVN03lLBcUovIQFUzPc_0SZAhBalceCwFcsxZT5ACqvKymYSczfZprmqU4EGRh5Qbwt9hJTsiILFa8rYMOQiThVsxurzgmnKc_N1p2Tg0Weihc5HbV-j1R9OlR1jqn6yz2qdvuXORQIexWEnesrexWUjQbSPn2s0v55WNps5iFlex9XtjeZsjWVZ6kbgzix1ttELJF8iwl9pOxbkqwoXlszy8T4I8-SoJBOgpO1VBJ0QV8V-IjtnAkpyebs0yshnhxi6hU10PbZiNicg86svAPZWCAbbELIMGbTIKIlEIhkyXbORXTbZ19tLBCi86JcoR5wKFOuI1ig0IoPL4VaOJ_UQu5wWjhem3s-oRb2cblDasE_su_Npik_lfY95ka2cylOVPtk5DvcdGYTFgJtYNb4qN_465YaBpNyHv_wzuNHzuNN6DzoZYeFws-tdqiAIeKMz0yow-IYPJzuP7QbjvNF6FEXBh611hIwBXVfdN7KBYbFhRoTZvAwO4DoIjy2s5FiL8OHHj2EVBgh2GBL7ouWGyVa7qCi5Sbdm5_HosWxaHs3v_9csj36dv0wki1Dt_ejn1JtyMmVqBzK2ZdrsTldjZlqXDl_KeVOCaO5xkiuA2e3x3PmDjhDMWe7ATv1sYayh4t6xEQ94oGbgAX_E5vHWNy_iXAHeDIp0N_Kku3ciu382su2ShZZjRBlYM1p1O0I3-tx-fMB3d8DMQrgTRSsq6gYQ4xSJWuAto328e-hFLB33Ah4O2HbO-6RqtNu6EOfxbkfJZx7brY3VfSi6fuE2Ncb9cbaNkQsGLIOdsoHyN9IIH-dhVXWqOmP3kpHKzwB_4FhL45CHaVAhLJEJSGCw86xpRDMJuJZOKgJ07ZeEENjgHybAqTo9T_k-w1QI2cX3Ti3b4YOkNupja8iUuobt_yDVBLcaFPmYlOGcGJX3qkl4Ollj2bLSUBHSNI_Pkk-Tksyz0UcMIOABWkGqTs3r31AX0Wg-0OuOgnwu8daws2MBr6XraFeoXZQ6AfFTkiCvxFceWxygUGLLI5hQjqsk18Ourv9bn7ZexcPgJtt-BSsgp9f5qtQtZMEiftyt07LwI0Crf1-DF611Dz_JCqKZvpFEbD7JM3uas0PQmX0Npc_2l23b6w1gRXbuR3_6Z27xTblYYO6M4lBoT21fhGsO94g0FEcCoz0cB41yKNxHtWCP6z8kGvHNgU3gVE1rt6-s_aOLOlYFfv_Q7bzIKpaOPv-SvB3BOB1RHkRArWd3KBMvfsgUZbOxCdCdm5lHXShsrjcWpyN9kzipMiPsA1PiYrRKRH6ZKdEO-6oY6Kj1qFjEmzfHPEHOTLa4xiDhb0nRUmd1_8H9FTaJg=="
