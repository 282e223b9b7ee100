import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp8e4nv", "x_1": "*fp8e4nv", "n1_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False}


@triton.jit
def kernel(x_0, x_1, n1_2, x_2):
    v0 = tl.full([16, 64], 0.0, tl.float32)
    v6 = v0
    address1 = x_1
    for i1 in tl.range(0, 1, 1, warp_specialize=True):
        offsets0 = i1 * 32 + tl.arange(0, 32)
        v3 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 32 + offsets0[None, :], tl.arange(0, 16)[:, None] < 16, -1.0)
        offsets2 = (i1 * 32 + tl.arange(0, 32)).to(tl.int64)
        offsets3 = (tl.arange(0, 64)).to(tl.int64)
        v4 = tl.load(address1 + offsets2[:, None] * 64 + offsets3[None, :])
        v5 = tl.dot(v3, v4, v6)
        v6 = v5
    tl.atomic_add(x_2 + tl.arange(0, 16)[:, None] * 33 + tl.arange(0, 64)[None, :], v6, tl.arange(0, 64)[None, :] < n1_2, sem="relaxed", scope="gpu")


SPEC = "cd373172:eJytlE9v2zYUwKk0KYad8g3i7L7BdnoYdspp92HdpReCoZ4kohQpkFQc9JT2tmEDbLkNsOtsWXGWIlsxYNhNoLBjvsK-SvZkx3a2pd0GFDrwEfzzqN-Pj18_fvz5V0-efBiQp2AUSEL2rr_45tU5z0P2Wa_f_Xau8pQOmMns9kUbWsdisDvnbcwds3WVshNlIK5_AsWOJNAoo1FuhVb-Z8uUcOIZUH0MJpJ6UJchHOVxPeGS13PLEwgftWvf3K41EEngjkbuWf2LUNaZPAXlmMPtaKpDqH-NMtyVJjrFz2SJ4JQz62w9DoLg-vcvx8Px2TnXuJQpNypIMY2yg36xezh8Xh4zmcOk-0n3dHg2ibQZFQ_XwyPyXWmYimFMgmBm25TcX2RgrLAOj-Bfm1w5kUJLwDh_uelCdrenM38HVP1Gap3RXBktJY0Yd9rUv4XCMok4KOOcprl0gh7lUQTGV5FkDvP5q5Y5tRlwwSQibC7bRS0jKXjqK86MERCS09G4KIJiIg76w2Jr_Tvjs6nULBwVD4oqyj6FR-q42O0M_yAfVQMjFhlKPBIcBGWKcuxLQkhnyk4wurm5CeatsARxdMk67NWlNiGYggSVzRgXKg6qjIUhBqS0iYgcmVlQFnrBsu0G5QIWqeCkZWjxCBU6FSHYotMOQrbITK5W_G4n-qsN0MV0fznAhuoosoDDM55owcFPQ-bYNBIKSslMDH6eK8QVKwh9hVfmiFlYs_IVsxbvE-7uEqPzOKFCOYgR-yxpo9BPjR5YX0IYQ3eaMvv0NddpluMQbXt-2s6rMaGUvtQuAfPDx73nkxPa_X62NLiifb1F_OJgTVPXw5WN7Y2NziHa2PubDXKfjY2Cbv1ebXQO1zYO32WjebeN5i82Spvi3X67jmalo_mvOu510ELv_QP6B8Qv8y-pT0KNb8DOpioebG-9mIs0M1hWFuofsf5yrD_mwDanw9HO2QVzOsU3BUEORw_vCGqWZsaIZyFmjGLu9bL3Hqpkf-1l_9bL-P9r8ee5WnJ8u6DmrqB_1XFuE8QtMVpUSO--CplYSCsDEhmFpeU6g0mc5S-mqkf7L2eWM8y779vnCgX2VwIXgq63dptbex7tDf8EpFrl0g=="
