import triton
import triton.language as tl

TARGET = "cuda:75"
SIGNATURE = {"stop_0": "i32", "x_1": "*i1", "x_2": "*i1", "y_2": "*i1", "x_3": "*u8", "y_3": "*u8", "n0_4": "i32", "stride0_4": "i32", "n1_4": "i32", "stride1_4": "i32", "x_4": "*u8", "x_5": "*i32", "stride0_6": "i32", "x_6": "*u8", "n0_7": "constexpr", "x_7": "*u8", "n0_8": "i32", "stride0_8": "i32", "x_8": "*fp16"}
CONSTEXPRS = {"n0_7": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "y_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "y_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "stride0_8": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(stop_0, x_1, x_2, y_2, x_3, y_3, n0_4, stride0_4, n1_4, stride1_4, x_4, x_5, stride0_6, x_6, n0_7, x_7, n0_8, stride0_8, x_8):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v12 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=4):
        v3 = tl.load(x_1 + 1 + tl.program_id(0) + i1 * 2)
        address0 = tl.where(v3, x_2 + tl.program_id(0), y_2 + tl.program_id(0))
        v4 = tl.load(address0)
        address1 = tl.where(v4, x_3 + i1 * 2048 + tl.arange(0, 32)[:, None] * 64 + tl.arange(0, 64)[None, :], y_3 + i1 * 2048 + tl.arange(0, 32)[:, None] * 64 + tl.arange(0, 64)[None, :])
        v5 = tl.load(address1)
        offsets2 = i1 * 32 + tl.arange(0, 32)
        v6 = tl.load(x_4 + tl.arange(0, 64)[:, None] * stride0_4 + offsets2[None, :] * stride1_4, (tl.arange(0, 64)[:, None] < n0_4) & (offsets2[None, :] < n1_4), 0)
        offsets3 = i1 * 32 + tl.arange(0, 32)
        v7 = tl.load(x_5 + offsets3)
        tl.assume(stride0_6 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets4 = (v7 & 31)
        v8 = tl.load(x_6 + tl.program_id(0) * 128 + i1 * 256 + offsets4[:, None] * stride0_6 + tl.arange(0, 4)[None, :])
        offsets5 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
        offsets6 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 4), 4), 4)
        v9 = tl.load(x_7 + offsets5[:, None] * 8 + offsets6[None, :] * 2, offsets5[:, None] < n0_7, 0)
        v10 = tl.dot_scaled(v5, v8, "e2m1", v6, v9, "e2m1", None)
        v11 = tl.add(v12, v10, sanitize_overflow=False)
        v12 = v11
    v13 = v12.to(tl.float16)
    offsets7 = tl.program_id(0) * 32 + tl.arange(0, 32)
    tl.store(x_8 + offsets7[:, None] * stride0_8 + tl.arange(0, 32)[None, :], v13, offsets7[:, None] < n0_8)


SPEC = "920d555a:eJy9l8tv2zYcxynHXdIXsOOwQ-sO23Wwkz6CXdrT_oCiu_TCMhJlCdULpNTEPQxJhx22AYMlZwF6XP2K2xRpiwHDbgJ1bbDzMCDYf7L9KFuy7DjPZXOAmCYpPr6f3-9L8bsHD7786uHDSwp6TJlDLYT--PPt7z_11UAjX9y59f3ACWy8SpjHyy9lkfukTnnct8maw2g9fkMdsmJRrHtYD7jpOuItJ47pm08pdp9QplvuquhqdCWoJwOuGlS7KR97N3qMUd2iqo91_2n8i-lwnwU2dXziw0jYdjUa_6p7MCA2XBv-mGeYKlYJ93ncKinK3vK1VnNza1t14VHi-GGEoo7uLS1GlUpzo_uEWAFtVz-vrje32rrLwuhK3hyiH7uMOHXaQnNKj8spVfHSo4yb3IcliNcscHzTpnLLzBc745_UK_5yvWQ7cAzT8akmChqV31mu6-HAYa5lYZ2ovsvi3zSTEws0wURVsR1YvolXAl2nTPR1i_gws9iVcmPuUdUkFugoduRDUi3LVG3RVwljJtXQRk9OjqubPa4Si7C5pG0uLYatKFIiWWpGpXy3z7c6lku0MJqLXpi1ZnMffdxfZWY6XxcWSKudFcJpWlwaFm3AxzcRfDpkDUp_w6frMo2yZp97RDWdutL3iKZBAXW5Yeq-0k21Uvp0TUrIoaPPTI3yZleqxjcVhEq7mXSjTsnuWMu0s9hZhS_s6jqnPhc91XBNlYqORnzS5TbI14Xd1qkYBA4IVHdA9z6Ei1x1kqkj-oRziCUudn2DuUHdwJJQHYR-rbq2FwAtbBP-WHQkunijvYZrz3tDFiDRvBhOlSRx3MzEK6fihXP76Nrh6sVnUQ4NlUNHKYfOqFwyGH5j4qNUxI5uOvSghj3ZhhvDfffTZtxIXuUdcEPswkicgtQNvGpQBnLnup9O7mcg92JB7pJIFyXVbjemWkYgRAHEhehFsBxV7oXlffTpFIr4uCAeSF8yIPWrcV6sxUNAEVIORdSDnXNaU4bfVWUKGSwngxbdU0bYYOK9hXMDt-25HKz1yQhechw8cTJ4R-RKb-RrHeau8sNRLuXAguW9j5DIFyqpAdDp9hm59UGK9F4FrOmz2USVMc1KTlMZ07w-pqmMaCooo1nKaH44QbOqZFSnad7AOc3S_THN41kmkyzHZ8OkkWly2sONTJzAyCbhdKlWByOSZNJiLS3ORAa5Zlmi6_oQBj9Xv-04VXwzO0VupKfIYLiZQn0pre84tXEVLnYt1N9P6yEsbhaxX_taDDc9gX0-PapCiX3aU0fY0SzsqJDEQ9YhOiZxDyRs-CgjHCqnAXzk-XTuWA89rW5l4koBH83SdmHokuVwfh99cpbj_j9zynKeW-VM-vfrYJXKeaXXgK55riMHOA2L5GgWSV_-l2482wjzpLmdZUI5y4TbxUyYQ2K8vgliF0fEmocea7PfLmaa4EFQpdOCUsagFkr_IkdOYILJGd_mRoSSAyZ4Aud7Jp3vTgZLyWDdKcBayBIrff14qbk-lr0pwLqUv11vXvhg4eIP0NHzjffrbcvgHbpo195AAYPyjyFmVOZyLtosa2LTTQPZOR062cmLEGulARs3sELD3Cu4QgRwhSA-6DLQ4VIEO_UNIS87gDmMLucLjEqXNvq84bhOw97WA0eV96v1Znh5qyMvU2F0VXat3Zb3oisb26CwI8MkhqGAustoM7y6j65nIZkMQ3LkzK3KKBRbqBiJyrlaxt1KHomVkWW0_ofT-FiT3uYGhArEw7Gh940MtuUs2O5OHrN5fSULwuUsCFMwe_N_JQWHb_4DFd76fQ=="
