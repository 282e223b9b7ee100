import triton
import triton.language as tl

TARGET = "cuda:103"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.make_tensor_descriptor(x_0, [2, 32], [32, 1], [2, 16]).load([0, tl.program_id(0) * 16])
    tl.assume(tl.program_id(0) >= 0)
    v1 = tl.load(x_1)
    v2 = tl.div_rn(v1, v0)
    index0 = (tl.arange(0, 16)) // 16 + -1
    v3 = tl.broadcast_to(index0[None, :].to(tl.int16), [2, 16])
    v4 = tl.gather(v2, v3 & 15, 1)
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 64, [4, 16], [16, 1], [2, 16]).store([tl.program_id(2) * 2, 0], v4)


SPEC = "4141efbe:eJytkj9v00AYxs9pB8SUCcHWj5C0iIGpE5-gLF1OF99r-1T7zro7N6FTOzAgMTiOGokRJY6bqqgFIbFa5xW-Ap-CPZzrJJAikCohS75X9-e5937P8-bg4MXLw8OHDjoCySFE6PzH1fvzCzeh5Hm3s_d2zpMI94mM1YPLulSa-KDKi7p2NVFlEZEBl-CXN8BJLwTsxdhLFBO8-qgIZ5qdABbHIL1Q9E1OoZf45cQN3XKu3ADo0_rsp-VZCV4IrsaePik_M660TCLgmmgrhyNBofzixVYVByKyn4wD5mKXKK3KUctpfXsUj9Lx-JqCciWLtZA4FIQOM5RNvXhvN2u10-_oSSFqAaVN0ZdMa-AmlyKEjnM77JZ5ZPtVozZCUzKwhbNYzOsXBIT7nXJddstCxcRl3HeKmFBqC5SrgHkazRRwBV2nGa2wxSY1KmBgb9Mqa-0U9m3M9pnt1IsQqxFC6FomXLMI8HJftZ5Y7jZXfTtg4XkKtDIzNxDMBTOlRJNcRSQM85BIH8xVCKRuCNcPQBPb3vQEpDibDHDn3ayXeB7IWyT7pjlXVWWZjqcNLqfBlVpYj-8wKjcZoRWjxWKRC0lBpn-FcgdCukKQ3gNA9Q8AF7FQNm7HsGQwTzgJmc-BVgVRyibJ6ulAisQPMOMafJDmgyuiONFAcUTUkZkGdqGsMXU3MDlmrW5uSc0oO8aSD7PWOlqZg05P03HOOIXBMNvKJqz7rI7ca4uIKWfWdL247L3CsRS-JJEpJMRAtGrP6ouBGisw84kOQA6z7V_Sra2zRsSu3_wWb2V_kA63a6PuprpqHJv2iILGNbR2rbVyDf3nZG-318lur5K9_6ex5l7JpvVdjavVZrJrp3Y3nPp6WjX7K2N9Sn8C0Xoj9g=="
