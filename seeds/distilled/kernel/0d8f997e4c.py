import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n0_0": "constexpr", "x_0": "*i1", "x_1": "*fp32", "stop_2": "constexpr", "x_3": "*i1", "n1_4": "i32", "x_4": "*fp32", "x_5": "*fp32", "x_6": "*fp32", "x_7": "*fp32", "n0_8": "i32", "stride0_8": "i32", "x_8": "*fp32"}
CONSTEXPRS = {"n0_0": 1, "stop_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(n0_0, x_0, x_1, stop_2, x_3, n1_4, x_4, x_5, x_6, x_7, n0_8, stride0_8, x_8):
    offsets0 = tl.program_id(0) * 32 + tl.arange(0, 32)
    v0 = tl.load(x_0 + offsets0, offsets0 < n0_0, 1)
    v1 = tl.full([], -1.0, tl.float32)
    v2 = tl.load(x_1 + tl.arange(0, 32))
    v3 = tl.where(v0, v1, v2)
    i4, v21 = 0, v3
    address3 = x_5 + 16
    while i4 < stop_2:
        tl.assume(tl.program_id(0) >= 0)
        v6 = tl.load(x_3 + tl.program_id(0) + i4 * 2)
        if v6:
            offsets1 = i4 + tl.arange(0, 1)
            v7 = tl.load(x_4 + tl.arange(0, 4)[:, None, None, None] * 16 + tl.arange(0, 16)[None, :, None, None] + tl.arange(0, 1)[None, None, :, None] * 64 + offsets1[None, None, None, :] * 16, tl.arange(0, 16)[None, :, None, None] < n1_4, 3.0)
            index2 = (tl.arange(0, 16)) // 4 + -1
            v8 = tl.broadcast_to(index2[None, :, None, None], [2, 16, 1, 1])
            v9 = tl.gather(v7, v8 & 3, 0)
            v10 = tl.sqrt(tl.abs(v9))
            v16 = v10
        else:
            v11 = tl.make_tensor_descriptor(address3, [3, 8], [8, 1], [2, 8]).load([tl.program_id(0) * 2, 0])
            v12 = tl.full([2, 8], 0.0, tl.float32)
            v13 = tl.interleave(v11, v12)
            v14 = tl.expand_dims(v13, 2)
            v15 = tl.expand_dims(v14, 2)
            v16 = v15
        offsets4 = tl.program_id(0) * 2 + tl.arange(0, 2)
        v17 = tl.load(x_6 + i4 * 3 + offsets4[:, None, None, None] + tl.arange(0, 16)[None, :, None, None] + tl.arange(0, 1)[None, None, :, None] + tl.arange(0, 1)[None, None, None, :], (offsets4[:, None, None, None] < 3) & (tl.arange(0, 16)[None, :, None, None] < 0), v16)
        v18 = tl.ceil(v1)
        limit5 = tl.abs(v18)
        v19 = tl.clamp(v17, -limit5, limit5)
        v20 = tl.reshape(v19, [32])
        v21 = v20
        i4 += 1
        address3 = address3 + 24
    tl.atomic_min(x_7 + tl.arange(0, 32), v21, sem="release")
    v22 = tl.full([32, 32], 2.0, tl.float32)
    offsets6 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_8 + tl.arange(0, 32)[:, None] * stride0_8 + offsets6[None, :], v22, tl.arange(0, 32)[:, None] < n0_8)


SPEC = "6b591947:eJytl01z20QYx1d22qTv7uswwExz7AEYOy7Q4UJO8AXKpZedjbSydyKtxK4Upz0lBQ5wkmQ3A0ca2U7SdgoMH8AjzXDrV-jXYDiFR29-TbAnJYd4rV2vHj2___N_Vj8-fPjVN48eXVTQJhWcGgh9pH_9z7MXTWZ_0dC3a7Vq9adD7pq4RYQtK0fJUDqkQeW53ygnGwbFuo11VzKLx79LwpnDnlBsbVGhG1Yr6mp0w20MXrbIFpXYpgJTd_CnSRzBtjHj0hGYW3xTY2alu2kTdXPwBzHgh1g3XNnEGuWWMAevpNqkmgs3azLuDNolRXnz919t7-e90LCI5gcoeM5q_qr3Ft3ttwRzHMqjrrAMWkVdE4KR7VWEQrINA3R8fJiE1yS8Uf2yawmNCh_1Jdyc8YbSt4mmwQB1ZZPpDupJyiWtKl14auGgPt2GvR3pK32InWkURjBFbdgYodfC5Q4zKc5XxcML-eL4ZQs-sKXrkjoyOnB58kBUi3pq02IqjUKNOCTUGaddg4gGjQ9dTgzW4LCmT6R0TSqj105TWG6jiZPfNqiIevkuobBaMupSrUGroUnk5ivVMm0XpnDyLQrT9MH2hhF1LadJxa-1pyGv4mqnJ1UCd1TifVZf29_G1V96G66uUwGJVaI0ojgaDLy9A9UCbIQ7fqAEoW7X1zxvt7tFDJeGH9c-qe54BZRSNp1i-WAKyyDHggosx-NYBqdiqczBsroIlmgaSzSJZQLGgW1JEPVWDiQ6A5ATKexCkmtFktNEVaPhveI4SXW3BYSoH5SLRLaRUtrZSSeYARO3iwm__H0oHctWRop6kXyXmBJhPI76KhGCUQ3t9pLLeG2St98OgqUgGXnBuWLPvYLj-aS4PID4_hTEcINImg7r2TBl2kEF1A5APc5QejMklZzkFEGvAOhl_DoKQqV3AggWBFI5oZwsjpOo4yI5Q57xDM9TCdbHyqQUZbfK6uQ50_2gkiWzU6ooin_-aZdTkPiIxk7Q9jpFmpfztUuwFpJ9b6Zi0kSXR0lWhkkuj5XOcFhDw-Ha6Go9r61OCZWVOa5XU7LPulKUW_a5Nl12acwFuE5FWa_k8NAiphgtZIoQK1UZMU4ow1NBLuSUtQWdsg5OWcP3i8qpFE55f6KI16Mi0LyGGdfoth-spOWVCsH7AcAxqfSyJz4-2niMbWE1BDGjvqA2JY5cKgKFau81SBKAH1wYU1OwvLKbboMSw5XfCvDji-NquwBG4V9se8_2XkOOVcFsxxI4k9qlbGFQWkmtGfLXtKQTzbTOmdIuDUsbTRi2MlLd4DRRLU2KqvDuSiGioLxSSChYUUYCeu_dql-acKDIRVMoZViB8UuDkiRGnDwU2oeIwydUWElpfzrB9V6U7ZRRHWuCl0e5zNvgfjXtgkcJQAH7b4FTXylWVYJLlxMLf0G3bcI1DCcf6QdXs-k2kPOvZFxLM4uujeO9OlzlXysc5Pr4gsqshZwNaOU_bQQ6UnmOjdSHtnGyAkY2UkZjNqLA30gF5bkqiBdVwQnWEZ3NOrJD1kIuEveT_5g4KNHWZxPaKk9oK1QpM_zgRn648pW046sGMW0_uDluAddvPH0FxmETMAiKOeHRoXxsmhTyocbwIzAT2SQ2yO_W8KBwM7GFW3tHxLFMpmKTcc-__RZ9WEglfrfz2bxj80Lns3kdYtG-MBflgWwCBQNGU-D2JTUhe1C8UClStWyadvvPJ7CtxpNWP2YKd_JyX10dmsJaagrw0Jagnn9n7E0lT7ky_aainOawWfYDtGj_nsEQ3F0fWu36__H-Ep964jorkHkvMd8lry0PimZ8N0q662EW5dj19Shv0g8myL1ZHsT5WS0h5_0LNneI_w=="
