import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*i32", "n0_0": "i32", "x_1": "*i32", "n0_1": "i32", "n1_1": "i32", "x_2": "*i32", "n1_2": "i32", "x_3": "*i32", "x_4": "*i1", "n0_4": "i32", "x_5": "*i32", "n0_5": "i32", "x_6": "*i32", "x_7": "*i32", "n0_7": "i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "n0_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "n0_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, n0_0, x_1, n0_1, n1_1, x_2, n1_2, x_3, x_4, n0_4, x_5, n0_5, x_6, x_7, n0_7):
    offsets0 = tl.program_id(2) + tl.arange(0, 1)
    v0 = tl.load(x_0 + offsets0, offsets0 < n0_0, 0)
    v1 = tl.argmax(v0, 0)
    v2 = v1.to(tl.float32)
    v3 = tl.where((v2 > -2147483648.0) & (v2 < 2147483648.0), v2, 0.0).to(tl.int32)
    offsets5 = tl.program_id(2) * 128 + tl.arange(0, 128)
    offsets6 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v4 = tl.load(x_1 + 4 + offsets5[:, None] * 64 + offsets6[None, :], (offsets5[:, None] < n0_1) & (offsets6[None, :] < n1_1), 3)
    v5 = v3 << (v4 & 31)
    offsets9 = tl.program_id(2) * 128 + tl.arange(0, 128)
    offsets10 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_2 + offsets9[:, None] * 63 + offsets10[None, :], v5, offsets10[None, :] < n1_2)
    v6 = tl.load(x_3 + tl.program_id(0))
    v7 = tl.full([], -16, tl.int32)
    v8 = v6 * v7
    v9 = tl.program_id(1)
    v10 = tl.minimum(v8, v9)
    offsets17 = tl.arange(0, 1)
    v11 = tl.load(x_4 + tl.program_id(2) * 17 + offsets17, offsets17 < n0_4, 0)
    offsets19 = tl.program_id(2) + tl.arange(0, 1)
    v12 = tl.load(x_5 + 1 + offsets19 * 3, (offsets19 < n0_5) & v11, 0)
    v13 = tl.minimum(v10, v12)
    offsets22 = tl.program_id(0) + tl.arange(0, 1)
    tl.store(x_6 + tl.program_id(2) * 2 + offsets22, v13)
    offsets24 = tl.arange(0, 128)
    offsets25 = tl.program_id(2) * 32 + tl.arange(0, 32)
    tl.store(x_7 + tl.program_id(0) * 4096 + offsets24[:, None] + offsets25[None, :] * 64, v5, offsets24[:, None] < n0_7)


SPEC = "059a70de:eNq9lc9u0zAAxp20-79Jm-ABJu5IbfcPcWnFgScYl3GIvMZprSVOFCdbuW3sxC1xRTlwY_07geARpljc1jdAPAB3zsNtkzRLOzFE4RTXTex8P3_flzf7-89fHBwsS-AI2QTpAPx89uPl207ZVeHTJ7nzHnEN5QTaFpUvB0PqwAqiV18QgYc6UjRL0VyKTcLrsiT33_fr3jew0WjqJlR9BtgF3ir4kvcdPOioNj5Gdk7umeJShaSSk1qmrSLbBx1qwTImFaljQVUdDNrUQRbNBS2xn-2ADqo5iDjUlzrUsbGKxKg1vKUOAGiq0IEtakBd77kE6rhCkBq0dGhXUPDxRNyumJpGkUODz7ZLHGwgJVyQxxPhukHXJVVMHLHAp7JpWK4YKQakR0HLdKrIBq8vakruXfvQ1TRkD-TJwWhrzpskp-TqbVqGYmuJe422eAMD1nwmDUF4PjjvHSFkKSo2aNCENUxBB5JXioNRcOo1mmVIHZ_JrKlZg9ul0_FkJlxCHs6N-GaHc-z6dFMQfjiNcDiXB_FcPqTOgDSJfYQ7G-Fm1zfFCDgrpYl3LZNiRyw_AZ3PGHrmXEDPJ6H3i1-DeH8eDMjnI_LXN-Ik8uPfRXESl7SKNUfRkSZQzsXYWCY7wCmEmTby_LnpPr36M4ogZVrWl8AYY3HCuCoiFP1D4w4cW7gND_DRrnxIqpAkFVprfmQ34av1kVLvzpDy0bWQDqsXafZCxdJfKQ4mFKd0ngmdW6lkhiq9RrdsEvF6RBz_QijtrHUMdRddPM7vCg90DVd3sKW_8tni6AY2vzAwx6VlmxUbGgoWWJaiZ4fhlcTfHQMTbLiGz5bDxxaXEhFdYR9wftiAcT6v7tOA61EDhnB5ugnBlCbcmHEu-X3KcDtCLoQ-SodyO7IWGFtrNfwq-CvT4wbSUDJxsm5_FqQYhhzDyNy7pGYWMJ6AsZP030KCxvDjsBPRkHnSOGshELa8mmyjNZG9CA9ItNGdnkkXTwLL2CPyLEuHT4ngbhJBlo8jOK1lE1koRS07tkI-1Mqk34tlpVLcsVIplNtf_68tu3erZTeTLZtT9qLDL3HP-wXiDh8s"
