import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*u32", "n0_3": "i32", "x_3": "*fp32", "x_4": "*i32", "x_5": "*fp32", "x_6": "*fp32", "x_7": "*fp32", "x_8": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": False}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, x_3, x_4, x_5, x_6, x_7, x_8):
    for i0 in tl.range(0, stop_0, 2, num_stages=4, loop_unroll_factor=3, disable_licm=True):
        tl.assume(tl.program_id(0) >= 0)
        v1 = tl.load(x_1 + tl.program_id(0) * 3 + i0 * 6 + tl.arange(0, 2))
        offsets0 = (tl.program_id(2) * 2 + tl.arange(0, 2)).to(tl.int64)
        v2 = tl.load(x_2 + offsets0, offsets0 < 3, 0)
        v3 = v2.to(tl.float32, bitcast=True)
        offsets1 = tl.program_id(2) * 2 + tl.arange(0, 2)
        v4 = tl.load(x_3 + 33 + i0 * 33 + offsets1 * -1, offsets1 < n0_3, v3)
        v5 = tl.reduce(tl.cat(v1, v4, can_reorder=True), None, combine_min)
        v6 = tl.sqrt_rn(tl.abs(v5))
        v7 = v6.to(tl.int32, bitcast=True)
        tl.store(x_4 + tl.program_id(0) * 2 + tl.program_id(2) * 4 + i0 * 8, v7)
    offsets2 = tl.program_id(0) * 2 + tl.program_id(2) * 4 + tl.arange(0, 2)
    v8 = tl.load(x_5 + tl.arange(0, 2)[:, None, None] * 32 + offsets2[None, :, None] * 4 + tl.arange(0, 4)[None, None, :])
    tl.make_tensor_descriptor(x_6 + tl.program_id(0) * 16 + tl.program_id(2) * 32, [2, 2, 4], [8, 4, 1], [2, 2, 4]).store([0, 0, 0], v8)
    v9 = tl.load(x_7 + tl.arange(0, 1), cache_modifier=".cv")
    v10 = tl.expand_dims(v9, 0)
    offsets3 = tl.program_id(0) + tl.program_id(2) * 2 + tl.arange(0, 1)
    tl.store(x_8 + tl.arange(0, 1)[:, None] + offsets3[None, :], v10)


SPEC = "052372c2:eJy1lU1v40QYx8dOupvtiSMCtLRw4YTSlPcD4sQHQMtlL6OJPU6stWfMzHhbcdruBSEufikVHFd5cQtdtXDjZo2v8BV64YOUGTvO2zZNy-5GSvL4JZnx7_9__s-PDx58_e3Dh5sGeIQZwR4A38Rv0p8zK7TRF5-3fzghoQ_3EAt46zddcoF6mDeOdW0JxPPMR_uE4V5-jgnqehg6AXRC7lIi_-CIuML9HkP6GDPHo3v5yMbdsJenpmH-8-WzNDo6GjiURdFPI4ZID6dgw3zOQiJcH-ulmJCns0MczB_RoDgOSd8lAttybm_NPz1KAxgSRj0POsgSlDX-sl2OPLUDiCwL-qEnXNgNHQczmTkeEgITeaYfE_IAWy7y1K7lqf6RfiTPtfziYKzXhO3DMbeQh9hGMXB3O3EaJyDRVfTL0dCjyI4TIxk6gbpkRhfg3WyPueXfj9R-cHvYRRyXZScvv3arM75CxA-Beg3Rvqou1etEY-srLu18RJmNWQwyHiDLJT0jC5Bt62LE-64jwJhjwnFbHWpqIMP7ak3BYzPjgrk25rG-hAN-2ADgzlmNcXJbcTbjWt4tT_fUF6SOw7Hgcmz1qWthObSRQEPHJXikCPSwPAmJYtUj2C4ySqB-FJlZiDFXiZIhzkMfq38XfUbDXh9qsXqK-Xgi25DRPS6fW9QPQnUMfcQfyaG-mB8M9uHOr-NKpJLnfVmuLIs8j2rUZjIIJ6TfWyJd4e2AinI-JWxOCYM5wsZKwmAN4cYLhLWKy4TlMuFigXCxQHjEfWXWCnExQyxXI5ZrEI-w3VPm03yvpK3Iep4cUdHH7Flbs-_U7DXghqy2VEjNPuu6wkJcxEmjdnpsPnkyFaU5Pdu4AO9fK8ui-a-W5t910hgTaS4raban0mxPpbmcSbN9W_PPUuYGbfC6NSoy_QmRAE-HpA136zTaLtNI6ba70DN_j6umKcqmOWfYDi0MGS6JYqXVRqVVlBjNp8dq1a66mQ18l5xalFhIAVJvXihxM_4dE5CROLkz-U28oUWfueFulYPxHX1aAacMR_HdC_B2bYHihQycldfkYKV_VMtvLnfmUkdGterRRHQTNFu37MdFqdXUUv56uX5cGXIfTRtNwfugqNYqG23aUK0KeGqaTRV0W0sdZVQojYpdqp62RJcal8bcBJmWO7OyM5krKTDMNbnXmTTZjrEiB1Oz1azBp1vNSRamV0ThrYbNSvQ3bKqV2D9e6JOv5Bz3o3O1KYu5gXIwnNi4dQHe0nL3KRdynZ8rIWoPp4uj_GohXh6_OcPfmuJ_A2y9Mvzy1MNIbw3qpwIa4ieLEGvzzk_oe5NhYCjnvnP1LMivB_a_J7OxPJlv5MZrg2BuMMtX5MbBh9ZjzfLTBZZGPXFLlr_j_QARG9quz-Nks0KaGEZ870ARczmYC9zNC3B_yaBLCWEAc01CVMgTYz3z2pZL7NU4qeGrbb6GLLgd_WPeV2g9Va3Mg88W8DfnrRz9B7ogzuc="
