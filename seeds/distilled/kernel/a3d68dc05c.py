import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"start_0": "i32", "stop_0": "constexpr", "x_1": "*bf16", "x_2": "*bf16"}
CONSTEXPRS = {"stop_0": 1}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, x_1, x_2):
    v0 = tl.full([32], 0.0, tl.bfloat16)
    v6 = v0
    for i1 in tl.range(start_0, stop_0, 1, num_stages=4, flatten=True, warp_specialize=True):
        v3 = tl.load(x_1 + i1 * 8192 + tl.arange(0, 32)[:, None] * 256 + tl.arange(0, 256)[None, :])
        v4 = tl.sum(v3, 1).to(tl.bfloat16)
        v5 = v6 + v4
        v6 = v5
    tl.store(x_2 + tl.arange(0, 32), v6)


SPEC = "eeefd69c:eJyFk8tu1DAUhp1eWPAISIh5AjQtEgIegBVL2HRjeZyTjNXEjuy4U7EqsEBsUJIpI7HuZDKtigrs2EXOuq9QiSeB45lOC-LSbPz7es75v5N3z58_fbGzczsgu6AlJITcDZrvHxpuQ_bkcf_tsbQpHTGdmY0TL03OYjDt3GueM9M2KduXGuL2M0g2SIBGGY2sEUp2XwyTIhcvgao90FGiRq4OYWDjdhwEwfmjZ-NiPJlzJfFRmZcVqaaDaOth2Ste1XsssXDUv98_KCZHkdJldWu1W5L3tWYyhjEJghnezQV3JxloI0wOMneftJW5SMEnq_NubuVQyBxCd3q9AdmvM5V1v1S38TVRKqNWapUkNGI8V7r9FgrDEqyBMs5papNc0IGNItCuiRKWY-TuzBtFTQZcsATr7k79JW9KInjqGs60FhCS180iM9o_nBnOEqZJdyQebM98IteLwWKxHFdVUHlVVGsrC8aTaaJYWFbry5Wqdx6Q4oLca0Za-FRcjbnDg-mAGahTtN8cEvymbB_VD_yOPZIhuthvr-RWWysdgq5I0JiMcSHjoMlYGKIgtRmKKCczA9LAVrAc-0G9qIQ0sO-tN4tEsDotQjAVan8AskX08x45W1l-edydXTNYXHGnIxyoiiIDuD3jQyU4uGnIcjbPlMF22oMazYnBHVuJLscSwTZKUl_qlcWuYcbYFB88y4da2XhIfQvESGt22QxTrUbGfeIqzSzOacrMrpv6zfbV0T7d-jhb4l0YjLm7q_hd17bF5ERDaDlmbtOy2rhqzvU3x7sAGQ1Fahz6LUww4xbJps63MrpZVpur09XaxsFBUW5O0CWloShvXZA7K4bdEtx4xW38O7Ylq5LcgOoPRGVvxae8hOMj3Eim-w8Z_Ksx0l-w3AhhboZocoLqnyC2fwPR65bBFgyKn3ftFjQ="
