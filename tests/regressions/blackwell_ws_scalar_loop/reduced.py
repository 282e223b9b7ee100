import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*i1", "stop_1": "i32", "x_2": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2):
    v0 = tl.load(x_0)
    v4 = v0
    for i1 in tl.range(0, stop_1, 1, warp_specialize=True):
        v3 = tl.full([], 0, tl.int1)
        v4 = v3
    tl.store(x_2, v4)


SPEC = "f580db8f:eJzNUj1u2zAUphpPPUDXLj1Akm49QE-QLlmIF_JJJkKRAn9iI1MzFR0KSHJroGMay3ICB0m7FV0E6h69SkrZQeMDdOj0PvL9fe-97-PR0dt3x8fPE3KKRqEk5PLVy19fVsxzeHNwuP_hWvmcTsAUdnQzQOsgQ9utBswc2K7NYaoMZt09KjiRSNOCpt4KrfrvFpRw4hypPkOTSj0JDccTn3WzJEnIrJzNF1IDr2pSfxMHZfmbvGgnRjiHKjR5TLIzQsgCphE8PDw02nA0ZWsLYEJlSVsA5xGQxo5F6qJxYBxpcRoLOBsDnREcbRkdWGxq3RmvnMiRPsaEvx-PsWE9iYbqNLUY3Us21oJhWHBw0NgcpGwkmAzDtVcgRaaQhxas9XnMvXNjo302pkI5zNCEW6bzwjvkNAd7Ghbj6OgurqZ0_-vyxKcpmjh3EraF-77ryvlVqk1VjzYLqcinxoDKcEZGyU2Bxgo70A63T6zjxGH99MRi96WLfuXV0DXS3L3fD6l1Qb0yWkqaAnPadD-5sJGGnlBgjOZeOkG3JEObSthc5W6QArUFMhGnP8d-PSQNZ5eC5aFlYIxATi6WQ3N68HlpGcSFjfor8fqwmtV1Ug-orJ9tJ5yvmFaRlHJVvbdVwUVzBtLj5f77stqbx9tpg2U12hFH_z-Kg6Oy-E_Ecbgrjn5beCOO8g_LpabE"
