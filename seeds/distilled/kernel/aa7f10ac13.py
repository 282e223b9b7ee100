import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i1", "x_2": "*i1", "x_3": "*i1", "n0_4": "i32", "n1_4": "i32", "x_4": "*fp16", "n0_5": "i32", "x_5": "*fp16", "n0_6": "constexpr", "x_6": "*fp32", "x_7": "*fp32", "x_8": "*fp32", "x_9": "*fp32", "n0_10": "i32", "x_10": "*fp16", "x_11": "*i1", "x_12": "*fp16", "y_12": "*fp16"}
CONSTEXPRS = {"n0_6": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}, "x_11": {"tt.divisibility": 16}, "x_12": {"tt.divisibility": 16}, "y_12": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(i0, x_1, x_2, x_3):
    v1 = tl.load(x_1 + 4 + tl.program_id(0) + i0 * 2)
    v2 = tl.load(x_2 + tl.program_id(0) + tl.program_id(1) * 2, volatile=True)
    v3 = tl.load(x_3 + 16 + tl.program_id(0) + i0 * 2)
    v4 = tl.where(v1, v2, v3)
    return v4


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, n0_4, n1_4, x_4, n0_5, x_5, n0_6, x_6, x_7, x_8, x_9, n0_10, x_10, x_11, x_12, y_12):
    address6 = x_6 + tl.program_id(0) + tl.program_id(1) * 2 + tl.arange(0, 16)
    address7 = x_8 + tl.program_id(0) * 2
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=3, flatten=True):
        v5 = function0(i0, x_1, x_2, x_3)
        if v5:
            v6 = tl.full([64, 16], 0.0, tl.float32)
            v13 = v6
            address3 = x_5 + tl.program_id(0) * 1024 + i0 * 2048
            for i7 in tl.range(0, 1, 1, num_stages=2):
                offsets1 = tl.minimum(tl.arange(0, 64), n0_4 - 1)
                offsets2 = i7 * 64 + tl.arange(0, 64)
                v9 = tl.load(x_4 + tl.program_id(0) * 8128 + tl.program_id(1) * 16256 + i0 * 32512 + offsets1[:, None] * 127 + offsets2[None, :], offsets2[None, :] < n1_4, 3.0)
                offsets4 = tl.minimum(tl.arange(0, 16), n0_5 - 1)
                offsets5 = tl.program_id(1) * 64 + i7 * 128 + tl.arange(0, 64)
                v10 = tl.load(address3 + offsets4[:, None] * 128 + offsets5[None, :])
                v11 = tl.permute(v10, (1, 0))
                v12 = tl.dot(v9, v11, v13)
                v13 = v12
            v14 = tl.load(address6, tl.arange(0, 16) < n0_6, -2.5)
            v15 = tl.load(x_7 + i0)
            offsets8 = tl.program_id(1) + tl.arange(0, 1)
            v16 = tl.load(address7 + offsets8)
            offsets9 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 1), 1), 1)
            v17 = tl.load(x_9 + tl.program_id(0) * 2 + tl.program_id(1) * 4 + i0 * 8 + offsets9)
            v18 = v16 * v17
            v19 = v15 * v18
            v20 = v14 + v19
            v21 = tl.expand_dims(v20, 0)
            v22 = v13 + v21
            v23 = v22.to(tl.float16)
            v24 = v23 - v23
            v26 = v24
        else:
            offsets10 = tl.program_id(1) * 64 + tl.arange(0, 64)
            offsets11 = tl.program_id(0) * 16 + tl.arange(0, 16)
            v25 = tl.load(x_10 + 4 + i0 * 4064 + offsets10[:, None] + offsets11[None, :] * 127, offsets10[:, None] < n0_10, 3.0)
            v26 = v25
        v27 = tl.load(x_11 + tl.program_id(1) * 2)
        if v27:
            address12 = x_12 + tl.program_id(0) * 8192
        else:
            address12 = y_12 + tl.program_id(0) * 8192
        offsets13 = tl.program_id(1) * 64 + tl.arange(0, 64)
        offsets14 = i0 * 16 + tl.arange(0, 16)
        tl.store(address12 + offsets13[:, None] * 64 + offsets14[None, :], v26)
        address7 = address7 + tl.num_programs(0) * 2


SPEC = "ad9513f2:eJzFWE1z20QY3nXd4n7G_f46tDPAcKJjx235uNQc4BeUSy-ajbS2NZUljVbKB5c4hRkGDowkJ5nhwIHGjp1-TIAbNyFdE4ZfwPAbOHBiBt6VLFlO4q-kFF-01q60u8_zvM_7rr56-PCTTx89OoXRY2qoVEFI_fjPv9a6oiWRD4uFwpdbqlUXFoihs9wz3mQmqVLmdXlbNAnzOnWyqBq06v1AVTKnUKGiCxWLyZoa_MiIKpvyZ1TQ5qlRUbQFvy3ROavqNTMZvPsRatrO-kZFM2z767ZB1Cptoix-plODycykqhm8MCzVlOsUptX0oGupNVk1qeSnlnLsJ0XTdMFSDU1RhAoRTc3wfpZkRhSYUCCiKNQtxZSFOatSoYbfqSjEhJcH23xXAtOpKBMFFum_4A_xHSiyWPdXNvmcQmF1k4lEIUY22JBLs07TcZHLW_bqegs6FMc97j6Vi7b9pCMSw5CphLqqJquKrNKg4TT5OEUjkuPiaNzv6GZnwZD5Gvw2LJoWWnOE0bBZ9MJLKbpTB9jYKoJfiyxC6x_4tTVDoobdYToRZbWKOzqRJGigNqvJFTPbBlQMM9uhixxABgNNQ5Yos6GD6mwVI5TZjlHtDfK3-zCHg4MXC3ARtEqFUejeFGuaLFK_JRGTtCqwsTYAUqXBlqUCdFUVGOloqsAX7ccoBB3CmFWn8HazZmhWtSZw7qpAwUtRq-sW8CjUCXvstzip3srGolD8djNiCYA644czBb7n2TGCmQkQ7DdL3lQI5iMEUYQgGo5gBqG9CAZ7EfRHINhmddBNBKE_CkJ_Ogi78xpIW1Yoh3I2BWXWj6YMghSWx16DGvMRlvn_To2dXvxOIMgp0QwFWUqheM2PJ4s02V6oUYM6bjYEsokzxxoN28muP5UrjnvDbVX04n23nHeOP2mrdJ47T-wPDbdpf7feFTUV4FFNxz3BR5dmYbS90p4nikU3CncKDTs0R8c9m3Q7J76JjRJjMCigW_SfAUxwzwII_JR5-i_7OAIJfspLqe4POGvaTzOH9FN_jJ_2d-80XfeNyEPdXLK1xCZPxtCVQZzvTBTo_eZdHOl0jeu0HAp1jQsVb_EUVAOYCihpFn_7JRKwi_AwCaNNRlVGizi6FvAee3DLy7Go3WUcyXpt95a3-6CBdpend4okxwWDniHx2Yd7RjCByjd7ybNlaAvMb1OpSgttUSF1PWwXW1z8B4YCOLGi-G3NBMV_X_q8pRaEu3FeLPucyZZa7N9aDm9B-NyNwydk9FeE_0Z-tJMBKzrVYzzPGX9rOON4ONtlhHYaPbrxAN25Pt3e0dnO7TQSuncaCd9ZUNtu7ghsD88Qh02yw9k-kOInnNR7MYO5oMfgvQEGd2-jOJWEFtgBt6nDmxz3dN_vTq30YMaIO5ikgcGdScK8efJ0buU5uIgFLkJMcHcwzTOxEs5F45w8COHNI-T4Pv0z0WIcNIbyfVQ7OCbawUfI_BMwPLIGmJLhyWK49e7snXsh4_djxnHM-P0U46XZA0uHmYilg4oH79UUDmOLMHgZHls4_B9FWFg2vDcew3xP6RhAvHUwiOgAEHECIkqr3Du0yjP7VI4mqckmhTblXsG-XDWxtocC_f4A0Lke0H76zHB-BNCjqonRtjIccDy1rWSyKHckwCc9ko2vDYIxeH8wgPft9BGtG1aFurLkuBdiyN38eaiJ010Xk66ZC7xrA0Bz3Eux7bvnLvK7z-miTlRJkOQ6c9zLveSB886lFSBDZih58kqSWNyzl_mjcCZnkHCu9vPRlZUu7FXl3Hh8McyaMw0oax33WjLIvXqVF-_X-AeJnm6uJ50gnLf3CAcPjdB8ORYMHohQvL8MwUOjNRuLJy5H9pzq3eXbSRWCl_txuzvzx-vOT1PWm5PWmHBmKgjF5OPLcpidWotwa7AgefBF2lyd6zF7N4edbr3DfSXITJ2gjvqVoKtrTDbl-SMW_QeHMkeyOPCFIJkuylKwC82gtnvjZkr8wT7X7AUAjiEso3ySnlI1uPdKa_CdRjlRfzk2UShN0X7EJ7TRYCu6CsTEI49bm7xTWIq6O2G3sOQ_TwbAn214FSxcmFsSwg8EKbbGRkqX1YARBVpDanSgbXYwAMoo6J-oWkuj-23b_heBqcP9"
