import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*u64", "x_1": "*u64", "x_2": "*u64", "x_3": "tensordesc<u64[128, 64, 2]>", "x_4": "*i1", "n0_5": "i32", "n1_5": "i32", "x_5": "*u64", "x_6": "*i1", "n0_7": "i32", "n1_7": "i32", "x_7": "*u64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def combine_and(a, b):
    return a & b


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4, n0_5, n1_5, x_5, x_6, n0_7, n1_7, x_7):
    v0 = tl.load(x_0 + tl.program_id(1))
    v1 = v0 % 6
    v2 = v1 // tl.where(v0 == 0, 64, v0)
    tl.atomic_or(x_1 + 16, v2, sem="acquire")
    v3 = tl.make_tensor_descriptor(x_2 + 32, [64], [1], [64]).load([0])
    v4 = tl.reduce(v3, 0, combine_and)
    v5 = v2 <= v4
    if v5:
        v6 = x_3.load([0, tl.program_id(0) * 64, 0])
        v7, v8 = tl.split(v6)
        v9 = v7 | v1
        tl.assume(tl.program_id(0) >= 0)
        v10 = tl.load(x_4 + 4 + tl.program_id(0))
        v13, v14 = v9, v10
    else:
        tl.assume(n0_5 > 0)
        tl.assume(n1_5 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.minimum(tl.arange(0, 128), n0_5 - 1)
        v11 = tl.load(x_5 + 1 + offsets0[:, None] * 127 + tl.arange(0, 64)[None, :], tl.arange(0, 64)[None, :] < n1_5, 9007199254740992)
        v12 = tl.load(x_6)
        v13, v14 = v11, v12
    tl.atomic_max(x_7 + 16 + tl.program_id(1) * 10207 + tl.arange(0, 128)[:, None] * 79 + tl.arange(0, 64)[None, :], v13, (tl.arange(0, 128)[:, None] < n0_7) & (tl.arange(0, 64)[None, :] < n1_7))


SPEC = "b31d4f0d:eJylls1v3EQYxu1tmpK0RYELcKvgAMfdNGkIAiUnrr2USy_WxH69O4q_mBknIZfsFi5wsr0lUq-JvbsJQSkIietiX5OKf4Dwp4TXH_sVdtN8aKWdV-OZ8ej3PH5mfnz27Otvnj-flaV1YBYYkvSZu_HPz23V1cgXn5d_OrBcU9kkzOGPDtOSC1IFXmqbZMtiUO2-BousGaDojqK7nNpW8hsnFhV0GxR7A5hu2JtxpMGaW-0ecLUG2kI67fdiGgPdAFUoutju_kEtLphrgiWIwJUU09YgrOJyf-oO_is128Qfc2pUVVTCBe82SyX59JeppvdqNzRsovmBFOy7TxY870z6sL3JqBBgxRGzDSh3s6YSrhEOkYl7401JkkKyhcX5-XlkMw2Y1-YOUalVldsO0TQspIjXqC6wEYQJqQ1buKTgOFAwqgH38AE4uJYsHTPXEtQEpRiT9DuKsfHRJjaKrescBI9bas2mKsShRgSJuEkMIzIIq0J84FrEoFULtLhNOEcmPD4WNWa71ZpCLQFVYPGvqm06rgBNMQlfj8MaPug29reU8qvWmqvrwFIUpThfOUm6XW-3hUyVte_8QM45-dKLtkEFMGJMd2xdYcTC19e93Q4Kh0Tohh-U8qGBLDU6CMHScAerOOSACNtEKWzm-aUz6aMe72SEd_carOWc9VzOem4ya-l2rDuOzdGiG3AL3PsczDZRv3Upg4irtgMZ-8ow-_eS_pty_Me4MZVRR9hMyf16J4Prr6JhP2jbqce5iMc7dxzJg_Qbq6Fo5e5Emi0OFoeynFN91KPqr_aw-vJkrvFFrsnVuSZHBpB0J0q6XWkf9xVuA7NTTvPDnNbiAac45XTIQHNVUNBsfjBVWPXODx30cbZWfLAO4CgaNXmMLCiXWqrL0Y6pddupUISBH9wN9mjFC0pTjQ4DIwuVvS-_wiF7VA-Ch9m6wUl9NXg3G-jffRFZgEDjtkoYo6DJ9aDpvRwj23Q2t4lzS1nUFMolF5STR5Vb7SknDysn98tKt1_O_1_PuSKJcj3n5bytyKP69hOquXNSL_Ukbp7OzL0_JPOIbKFFLF58CpdI9nhYsjfS1I4UZzOTpJm9K39HxgQljLiDwRIE9waU3-mX_nTjiINqY5bolKHjU01s5gczg9H35Dr2FrE-mwk0JtXzOL920hSpPpUzm5qYNPItk-ZtqZ5cPdUXeviRxPRwqAczs00v6JG63yeItD65SZJIAz_-_VcOMJDkSQgn2FDuIcWd7PSoBjuXJM3buHZcK2UBWnJp5lwJcitfKQ6ZvcnjCLQqlCPVIKaT1ZUwZT9WiVCnhhFHtqgBe71cLi9VlpfnFxeWFsrYfh9aZWXxZYurBDdzUo_36eP50KoM-nayLlRzcfhjOl1pXEzAQs0Hk3x_g9P1yjeZa58CyUTPj5PjGjeZJ0Oel3ueT_kE9x_sHhb3D7yKev7DM-nj8ReQSRe-geEHZUWe7Pe5keP0ot_nBn5vrPT9_rTv99NP_7254y8_Za-EuOf4Dq8hUAOr3PWZ0yebPr3ldIvrTebupb67G0nP3f2-laRw99KIu5--SUbd7f0HiBeREw=="
