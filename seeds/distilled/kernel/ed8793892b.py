import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*fp16", "n1_1": "i32", "x_1": "*fp16", "n0_2": "i32", "x_2": "*i1", "x_3": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n1_1, x_1, n0_2, x_2, x_3):
    v0 = tl.load(x_0 + tl.arange(0, 4)[:, None] * 16 + tl.arange(0, 16)[None, :], tl.arange(0, 4)[:, None] < 3, 0.0)
    offsets0 = tl.program_id(0) * 16 + tl.arange(0, 16)
    v1 = tl.load(x_1 + tl.arange(0, 16)[:, None] + offsets0[None, :], offsets0[None, :] < n1_1, 3.0)
    v2 = tl.dot(v0, v1, out_dtype=tl.float16)
    v3 = v2.to(tl.bfloat16)
    v4 = tl.where((v3 > -128.0) & (v3 < 128.0), v3, 0.0).to(tl.int8)
    v5 = v4.to(tl.bfloat16)
    tl.assume(n0_2 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = (tl.program_id(0) * 4 + tl.arange(0, 4)) % n0_2
    v6 = tl.load(x_2 + offsets1[:, None] * 17 + tl.arange(0, 16)[None, :], eviction_policy="evict_first")
    tl.store(x_3 + tl.program_id(0) * 32 + tl.arange(0, 4)[:, None] * 16 + tl.arange(0, 16)[None, :], v5, (tl.arange(0, 4)[:, None] < 2) & v6)


SPEC = "1539210f:eJytlE1S1EAUgLuHASxX4wnEGyRQZSErV54AN2xSPclL0kXSSXV3mClX4MIqd0NQSpdKMgHRAm-Q6qy9ggvX3gE7k_kBRMCCVV66X9Iv35f33q6vv3i5sfEQo03gDAKEfj9bq94XduKQtVXjzRFLQqtHeCzaX-pQSOKBwEVI-oyDV54CI90ALDe23ETQiFXfBWFU0ldgRVvA3SDqqdyBbuKVey2Mf_x6sDf4sJ8FEXF2U5Rmbmw-TdudwU-0VPQ4lRKYynkUgFHmoX6D2EMIZaSvg7Ozs6P6nT5hnoGnoVnmEXeApwgXIiY2ZR4uYuI4OkC58Kkr0VAAE2Di5mrgXH8Hl6iAvj5PinSuUwjJqQMi7dSbEI_OPeEJkzQEa5ynpgvjbPW1py9W5LoC9PbQ9iNqg8ocIokuBmxKgjwg3IPqKGEkoB4DRxVEiCTUT59In0eJ51uUSfCAq6FfR47KeNQTKgfHAyMLidj8ZkdhnOgtq75TWZ1XZi4NApVH0gf-ydg56FvGx2E3cV3gI66GmtRQqbIcTKjjMfVOTf3JJep4TL0zoY7PUy9n1JfuTr2DptTxNdSrG6gfJmyM7QL_wzgS-kfcgjsKMG8pYOV1xkzLfDcUNtEnouqArixrJ-YFJx01rauRcuBEcjdtTTtBA905JradhElApK5xW4uzidBJc2nWdUdJu63t2XI7_UxX68W5c4vzs9z2aLlxv6BzzabfHl8yj8bm2xPz6P_7Dd_S_OKs3x7dv_lchCS4pu-q2_Vdj5P4Ku3HsEVtabmUC6mdG9byxPnixPnyxLmm3VdNPY1u_bERh0E6v3DOQNUYyLpEwLVTr3WvU691xdRbuuPU07Nen_UX--rmljsUvkYW6Oifc686vXBrEYmbRqxn38q0z-of_3nVVKJq6oM_RW8C1Q=="
