import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp16", "n0_1": "i32", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp16", "stop_4": "i32", "stop_5": "i32", "stride1_6": "i32", "x_6": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stop_4": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n0_1, x_1, x_2, x_3, stop_4, stop_5, stride1_6, x_6):
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + tl.arange(0, 2)[:, None] * 64 + tl.arange(0, 64)[None, :])
    tl.assume(n0_1 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = (tl.arange(0, 64)) % n0_1
    v1 = tl.load(x_1 + offsets0[:, None] * 2 + tl.arange(0, 2)[None, :])
    v2 = tl.dot(v0, v1, out_dtype=tl.float16)
    v3 = tl.make_tensor_descriptor(x_2, [2, 32], [32, 1], [2, 32]).load([0, 0])
    v4 = tl.reshape(tl.make_tensor_descriptor(x_3, [1, 1, 32], [32, 32, 1], [1, 1, 32], padding_option="nan").load([0, 0, 0]), [32])
    v5 = tl.full([32], 8.0, tl.float16)
    v6 = v4.to(tl.float32)
    v7 = v5.to(tl.float32)
    v8 = tl.join(v6, v7)
    v9 = v8.to(tl.float16)
    v10 = tl.dot(v3, v9, out_dtype=tl.float16)
    v11 = tl.permute(v10, (1, 0))
    v12 = v2 + v11
    i13 = 0
    while i13 < stop_4:
        i14 = 0
        while i14 < stop_5:
            tl.store(x_6 + i13 * 4 + i14 * 4 + tl.arange(0, 2)[:, None] + tl.arange(0, 2)[None, :] * stride1_6, v12)
            i14 += 1
        i13 += 1


SPEC = "f85f4d23:eJy1lc2O2zYQxynF-dqkbS5FL0HqBXoO7N1kUfS06KFPkOaQi8CVRh-NRAokFS9yWudS5GZpuwF66cWS5U0TbPoGgnRs-wo59EVc0rLkON7USdr6ojHJ4Qx__M_w6b17333_4MGWhh4CI-AjxH7_7K-TqRlZ-Jt-r_fjKYkCY4BZyDvPlckFdoB3pso2BeZFHuBDwsApXgHBBz4YdmjYEfcoqX7jmHjCewwGfQTM9umgzCw4iJziWNO0P7-6fzz65VnqU2zFCUpSO-zvJfr-6DW6mQ-YJwSQMgukKz9GCKX4UBqz2exUbeZi4vSK1uwXGWUWsARpOQ-x6RFHy0NsWdJAGXc9W6AJB8Khr9XfnpbJozCBcjiUgQSXkXMumGcBT_bVJITzuGcsIsILwFisK9uBxeryxUB-DGrbHOT0xHSpZ0KZWljgjAfY9zMfMwfK04hg33MIWGWOOY8C4NWZcBmNHNfwiAAHWDlxlWWVKaMDXr40aRBG8r8RYP6wTNVkMRwfGr2fJweRbQObU_vjqKwjVVVRjBqk2gLpvi6R3no_pF_-p0i39Rap_g9Iqw1IpxFZUFmBK9MC08MLvNVH4M3AcqCXDhgOzyX9JCU9o__ThJtYxtiuxt7ujoTfX4H_bdkkUpWK_tiiIk70Rs-6BDj8FZtmFEQ-FvJwR6NnZ_KQJvNCQZlRX9aFZn1XXtYXOSWGS7koP7wQPl7_3fayuv_ist6t_xc-YJWQoQ6AxjK99DEwquS8s0J0f0XN66w6NatYofr8Q1Ft4LPGJW6xxP8_FV1RGRNMFJTdFSjdFShTkxKZJ5FKu9jSGGaPsB_B-OvbPamx1MRcTl9S07s7cTfuHC1HL7ejF-ejP1CPxMmVejTp6smly2-svroQZ1ePrwynsqKIyrg4asS-tRT7hatrYs9DYIEsrTi51q6Lt4aL9qIhtY28iji5vtxGv6bCZwPX82E0epJyQUO07APDiRow7jSliealGR_HySeJskbxW76dNd-7jW-n9f209ZUrGIzi66_RdiOrKmPUh930AHOYm3dqcy62E4QauZ3MZpseKQ1tFGFTrGtFuuyoml7LUcXudDY-U9V79VT5Psu453RUWWXquFVuYsa8N3ps-c4eO-WulK8vrfOb62mdWd_Ya65Cbzrs3or0b1R1WvP-Kn9_AwyI0Hc="
