import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp8e5[16, 16]>", "stop_2": "i32", "n0_3": "i32", "x_3": "*i1", "x_4": "*i64", "n0_5": "i32", "n1_5": "i32", "x_5": "*fp32"}
ATTRS = {"x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, stop_2, n0_3, x_3, x_4, n0_5, n1_5, x_5):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v13 = v0
    for i1 in tl.range(0, stop_0, 1, flatten=True):
        index0 = tl.arange(0, 16) + -16
        v3 = tl.broadcast_to(index0[None, :], [64, 16])
        v4 = i1 & v3
        v5 = v4 < 4
        v6 = v5.to(tl.bfloat16)
        v7 = x_1.load([0, 0])
        v8 = v7.to(tl.bfloat16)
        for i9 in range(0, stop_2, 1):
            offsets1 = i9 * 64 + tl.arange(0, 64)
            v10 = tl.load(x_3 + tl.program_id(1) * 638 + offsets1 * 2, offsets1 < n0_3, 0)
            v11 = v10.to(tl.int64)
            offsets2 = (tl.max_contiguous(tl.multiple_of(i1 * 64 + tl.arange(0, 64), 64), 64)).to(tl.int64)
            tl.store(x_4 + tl.program_id(1) * 1087 + i9 * 3261 + offsets2, v11, offsets2 < 1087)
        v12 = tl.dot(v6, v8, v13)
        v13 = v12
    tl.make_tensor_descriptor(x_5, [n0_5, n1_5], [12, 1], [64, 16]).store([tl.program_id(1) * 64, 0], v13)


SPEC = "62f64e11:eJy1lctu20YUhklbjl1HAZRdlwW6yK6QfAmKooC96hOkm2wGI3IoDkJxiJlh5HpR2A2yKJACIhUb7TIVKcmuAydBgaKLIsRwG_UR8gxZdJ-eEUXJl1yApKUAcci5nJn__87hj7duffPt7durpnGHcJ94hvHqxt83DkZWaOOvGvX6gyM_bKMO5oGoHOumkLhFRDbSbUtikQ3beMfnpJU9IT5uegQ5AXJCQZmfPxXYp5LuEsTuEu54rKNSmzTDVta3PCs7EpZL7A0999l0LieORyyJHLmb_U59IXnYJr7EEpZDbWaT7A8ngFWRy9rw44FLLWRhIUXWMxfN8db9Xrd3OLIYTMW-jGIjTpxgfS3ernX307vYC0m__kV9r3vYdxiP4muz7sj4KeXYb5Gecd08DggXVEgIrR7z0Je0TfTJuVQn80cSnH1iQT4KfZf6ktj5WameeYwFKPQ58zzkYEsynv1pU4E9EARhy0Lt0JMUNUPHIVwNHQ9LiJyfatWRCIhFsQciqhM9SavkUauthhbmnBLb2B_o4Kj-cCAs7GF-XfXp-lrUi2Mz1q1uvDA75c-HKfVtshPFi5M-rcv9BO9QYQ6Y4wgiXx03v0MBZy2OIQYnAcESOotzKS0c9u0orpTTY3NxD96eWKwdYE5Qh0o3ipfiX2lDq1q5N-LEm_j36OuhRyXh2KuMmIMmYucwNdH-RfGVOGk6jZt60pJe8dQmwuI0ALmQxzDEXI5TJ_iSbMa1Wvel8emQaQyEzIcdTrViKgWJSSOb3NaztA3UiYcGXHBCaL2G60iT6ELoejZrNrKhCLBF_ZY5DLBtQ8NIhUsdaQwE8QVpmMW9bqYTCIwh2dFsCNjJEBilsNW4pjtJUAQcWC6jFlGJjSUeTj1MwZwWUXrfTSzIzEF14hGsoyK9TaMPe0h2CWf7_R3U-GVQcFEcfWwaqlwuz3sQH-LCfzaTcWUqY60WLe9NOe92H5RsL3002-o_YFu9h-0p0msl0kt5gXQUf1Ig3TtMCiZWNWjRNvDw-QUMEq1xiYK-bRgFEQfaoO0JEgcaCWPOhJkybhMeGSUQC28G4hII0djcKkmIFgoQDozxwvcQ6rTUcTo2P50LO5mgTjpwQ0X-CTVX-hxFUDkh8pSho9AH3Vo-DLqM0xALAWVTqFPpcha2XKSXa4H-ZRonnHWESondIvWkjcWdxzp9Q-hC-kklelyWONTzVMqkS_ij-g-JX0frpSNw3okngOh6iSg4MV7eVcVG8zybQ3kVXLu5EW1HqxpJkIdx0o2uvjQ-K03LL5lmFKYVb2bGbRsz44zX7zDuLZn8BuMqc-PMmXGVLcMYV_-6aJ16t3X5_2VYPhIuSOzB2PeZpovGRumIVn289TQ_YwlUBJuBJdXZN6F3ZWVh_zfI1RByFUsioChH1cMnZ-rv1LBrZ6quuuDcNLl6pUO98_7Mi23lg4vti-fVWbWtTr3qfUyCvd2v_HxJvqfZ3yzZf_F88oVN_Mb8XVVNs2Gz1H4i73jln1J8pcX_F0-jJOU="
