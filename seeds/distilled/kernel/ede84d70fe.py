import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*fp16", "n0_2": "i32", "stride0_2": "i32", "n1_2": "i32", "x_2": "*fp8e5", "stride0_3": "i32", "x_3": "*u8", "x_4": "*fp32", "n0_5": "i32", "x_5": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "waves_per_eu": 2}


@triton.jit
def kernel(start_0, stop_0, x_1, n0_2, stride0_2, n1_2, x_2, stride0_3, x_3, x_4, n0_5, x_5):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v8 = v0
    address2 = x_2 + tl.program_id(0) * 465 + start_0 * 930 + tl.arange(0, 32)[:, None] * stride0_2 + tl.arange(0, 16)[None, :]
    for i1 in tl.range(start_0, stop_0, -2, num_stages=4, loop_unroll_factor=2):
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 128 + tl.arange(0, 128), 128), 128)
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
        v3 = tl.load(x_1 + i1 * 8192 + offsets0[:, None] * 32 + offsets1[None, :], cache_modifier=".cv")
        v4 = tl.load(address2, (tl.arange(0, 32)[:, None] < n0_2) & (tl.arange(0, 16)[None, :] < n1_2), 1.0)
        v5 = tl.load(x_3 + 16 + tl.arange(0, 16)[:, None] * stride0_3 + tl.arange(0, 1)[None, :])
        v6 = tl.dot_scaled(v3, None, "fp16", v4, v5, "e5m2", None)
        v7 = v8 + v6
        v8 = v7
        address2 = address2 + -2 * 930
    offsets3 = (tl.arange(0, 16)).to(tl.int64)
    v9 = tl.load(x_4 + tl.program_id(0) * 16 + offsets3)
    v10 = tl.expand_dims(v9, 0)
    v11 = v8 + v10
    offsets4 = tl.program_id(0) * 128 + tl.arange(0, 128)
    tl.store(x_5 + offsets4[:, None] * 16 + tl.arange(0, 16)[None, :], v11, offsets4[:, None] < n0_5)


SPEC = "3aee980a:eJytlrty20YUhhcU5YtciJM2hegijQsPL1HGyQPkCZzGzc4KWBAYAQvM7kLUpJI9LuJJQ4C2MukSkxBFWRolnjTpMEBrFnkBT_q8Q5SzAMGLLA2VOBUOF1zuOf93_rN88fjx1988ebKhoV3KGXUQevDn_R9enVi2_1XH3P9yu_FizAIXdwn3RfVEhUKSDhXrv1BGdhyKTR-bgbA9lv0qCLOl_S3F3h7lpuN1k9igO0EnOe2SPSqwTzmmQeU3l0hu72ObCckx89iuYbvJW-LADmw6gbCwQZnH3eRM6BY1AjjFsplM-hVNm9h_9XuHh8e6B7sJk2GEoqHpt1vRu4Na72m8R5yADhoPGwe9w4Hp8TC6M38fou9jTliH9qsXf5_xgEnbpaogLrPjgKlDqJGezl94frZQc_Wt43k-Dhj3HAebRJcer_xu2KJIneg6dgNH2ngnME3K05HpECkpS8-VfFj4VLeJAwKlp2qTUs-xdTcd6YRzmxro2SjPBTdeHgmdOIRXs4Hdbh2pROaLF_li2I8iLVJRL6rMS3x1OHQ8YoTRmlprfgFr9d57VB91uZ3nEkPytIHyR3u4QwSNXeAlXr47QAgNyT6E6OLiYqwgWiBWI5mFzST2uEF5hLSR8Ilus4428olhQIBiYdmmREeCMkGbWvFsaHFeEhrRfThdimiiQTIA3jaoiOrqNfXhRIQmdXReKj_9cnY-R5FvSE-78MCeaQoqRXqkW56t03RoEEli4QKHGATq0GwcMFC6wwDnyGNYlZmVMqcjIkTgwq-dS4t7QcfCCnwHiB0VLZANudcV6ZnuuX4An7FLxG46VC8HD_W9p4N93PzxqKCcqzz5CaXF-VmaJL2SQTWKTf8R3Y7qNWDw2SUGhfgfcEAzDBdLGLQ5Bu3jMWxtziBslhAm2h-AYe31SgzZMoaZdbIlIKNpw1-PZNb52UokaYEkpkYHlFM88rCZh1eBSoam7Thp7EmL8p-bz4esgVulhbZSZZxxUc7C-ma-PmTNy0tAvFUSL5hOPnmQlhUuQV-PXgePopoGxO9fIp4UtJMVpG9mOK0gXbuadG1GuqbNSFcW7LbabNdRXrbdmO77HlM_cAPOq62XXm-95NkMWLukU8mmdNolHRC_mc6TKtCcGJ7EagcFQLfm07K_Vl3_Di4pX1r1gWOJ3MwDDgHddltjWCl2pWNehtnpLMREVt7A1A9g6hMJRY1NIiRkLK1UXT_AKYxuz0-LKrcODnrh7bJT7havQjUcPr1yOOR90i_bpL_cJUVrhGjFDPjA-2GtbIhw2g_92r9uh-za2ZsuNsDH4FZj9vOFMdtu1cshmymobwAyYQaGfw8ijDamOmu18O5TkMsWaMbg3gKDOxvA4BDq9jjthffeo61S-ay8GgvV1X1YyI4WZUf_9204owFOneK4iTvTG7kTehvO_S9gjoUFwoNhFmfu1bZUo3W7dCRUVHpyewnepIayIp0cX-8fUxKenQ=="
