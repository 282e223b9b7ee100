import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "*i32", "x_2": "*i32", "n0_3": "i32", "x_3": "*fp16", "never_4": "i32", "x_5": "*i16", "x_6": "*fp16", "x_7": "*fp16", "x_8": "*fp16", "x_9": "*fp16", "programs_10": "i32", "x_11": "*fp16", "x_12": "tensordesc<fp16[8]>", "n0_13": "i32", "x_13": "*fp16"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "never_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}, "x_13": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit
def kernel(x_0, x_1, x_2, n0_3, x_3, never_4, x_5, x_6, x_7, x_8, x_9, programs_10, x_11, x_12, n0_13, x_13):
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0 + tl.program_id(1))
    if v0:
        v1 = tl.load(x_1 + 1 + tl.program_id(0))
        v2 = tl.make_tensor_descriptor(x_2, [8], [1], [8]).load([0])
        v3 = tl.reduce(v2, 0, combine_xor)
        v4 = v1 != v3
        if v4:
            v5 = tl.load(x_3 + tl.arange(0, 8), tl.arange(0, 8) < n0_3, 3.0, cache_modifier=".cv")
            v16 = v5
        else:
            if never_4 > 0:
                offsets0 = (tl.arange(0, 8)).to(tl.int64)
                v6 = tl.load(x_5 + offsets0)
                v7 = v6.to(tl.float16, bitcast=True)
                v8 = tl.load(x_6 + tl.program_id(0))
                v9 = tl.broadcast_to(v8, [8])
                v10 = v7 + v9
                v11 = tl.sort(v10, descending=True)
                v15 = v11
            else:
                v12 = tl.make_tensor_descriptor(x_7 + tl.program_id(0) * 8, [7], [1], [8], padding_option="nan").load([0])
                offsets1 = (tl.arange(0, 8)).to(tl.int64)
                v13 = tl.load(x_8 + offsets1, cache_modifier=".ca")
                limit2 = tl.abs(v13)
                v14 = tl.clamp(v12, -limit2, limit2).to(tl.float16)
                v15 = v14
            v16 = v15
        v18 = v16
    else:
        v17 = tl.load(x_9 + tl.arange(0, 8))
        if tl.program_id(0) >= programs_10:
            return
        v18 = v17
    offsets3 = tl.program_id(1) * 8 + tl.arange(0, 8)
    v19 = tl.load(x_11 + 1 + offsets3, offsets3 < 15, v18)
    v20 = x_12.load([tl.program_id(0) * 8 + tl.program_id(1) * 16])
    v21 = v19 + v20
    offsets4 = tl.program_id(0) * 8 + tl.arange(0, 8)
    tl.store(x_13 + tl.program_id(1) * 31 + offsets4, v21, offsets4 < n0_13)


SPEC = "e30368b2:eJy9l01v40QYx8fp7tbtvrS72xUcEF2-AEpaKC8SHDlyWi57sSb2OLHqN82M27KnposE3GyHrcQJ0bw4Kbta-AbR-LpIHEDceueE-ATLjB27SZM0m2zgkliJNZ75_f_P_3n87YMHn33x8OGqBHYRtpEJwO-f__3nk47qafDjUrH4ddf2LGUfYpfIp-KSUFhBpNcR1yqFpBdZ8MDGqNL7GdmwbCJFdxXdI4Zjs18ItA1qPEKKs4ewbjr7rKWhslfp1QsF6Vf9j7p_fNw0HagFIQhPjJLvn4E3o31sUIps1sKOiYq95KvULEOCWhZfiNQBAE14wC9evnzZcrCGsB8RF6qGXZEiF2oavwAtUjV0yr8oxBRE6IAvSQm_kWJDQ8TnfyCXryWB59izqWEhpX9PnP_Qv5c93edfiqPrBFHC2mrVMVTEmhqkkB_I5hszIa6guOvZ0DQqNtLiCBLiWYgvRqvY8SpVxbApqiDMnqmO5XoUaYoFyS5rVvkfvVrjQCl-3y57uo4wJ1Fg6cKM9Xr-8YmhB-GdsKm7pZ1ADsBRy0acKItUiLGBNHAY1v0nGUopbBjbW-NYphATnr0ZWK6nLKWUpTSRpQRGWLKZWBILmuYIS5axZK_OspSxFCiWWLpynMB8znehYsOlDlZSYIUEWCBzYm9Ejq1UHULZeBuOw9YV7q5Cu1LsTbRhmwg1i9IFOwZyxjCQMkOOQpzbkOypiaDYhiL2Chp8U81HCDuC0NYgIblvtzgWhE4x0jwVKQcODsKl1E1B4asOR5gsxLq7CLmKZliEcQoGAW3VI9Sx4kP_OBKSQIyC8EpS0qG0VOtgZELKI-HknU8O-3Zez-18Zaydg8zOV7MbuTz351Hlr9TXARhRR5qizuYi1Ol4trAlz4QhnTquQ3g47o1mxyV-b6crsSZ29glrIa3Ci1pYf1whNN5V95q6YZqs5dAqwj9uHzXtorL9XZuokD90kwlluRW2MyskoO-zfGtJwQRXhRiJZmu5FI9TyeL8cOfi1aLkL-W97DkgFs8JB8L-GvdUX9G35qqziYoupN6mhNalOrI5dJyYYu-f12hpRx7QJSnTqGxQFRIahMt5LV075PXVpyynvy6wEbxqU33dRjAX04kUd4bsXbiIsVvGHFcKciUHKQuQDX7sIFzNfgyXVxK8xMH83uv5vau1U9FTkC0Y8QwMrtf9-pg-c2MgySY2minSnBeBNLP5l0fMLy-yY482m4YNbaHAB0MKrA-1475Zbw6wWXAmTEv5RfTgeCKWRQUCT3MoWH44xHIlY5lYuaWa0HKD8Fbu2Bs3j5652HFhBVKkcDlYl3xpWYifQRVOvRWsBet1P8xkuP3fyfD_j0J8C0g14IKFSDLloyEVZJY9KtWhjRH1sO37j9PxKOKVsSdYnM8CtZ-4LBUMLaKUilmnlFg6a93O5LibZ8ydM7A5Xg-Q6SFneoDBlJimhzSsRz7dB2sLaJULiPWZRp5eMu_EkfhUIAW1Jn8VKF1Inwv5P5rTGwNFsJHldHyBPhimL6_36YNB-r_9MHMZvKiN4z77iC9OvjV08hff5FN-nT8mkAK5l_W4e3li3N0QPY4_2cHID-6dgbezg8dDBx98IZezKACDUfDP3FEwZu7enH_uvuT9aCYHdkiVwzT51TQX8heaolI6H7STAVgIMjxpfxoPvHX5_wK2FNFU"
