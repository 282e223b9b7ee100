import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "x_1": "*bf16", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "n0_3": "i32", "x_3": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1, n0_2, n1_2, x_2, n0_3, x_3):
    tl.assume(n0_0 > 0)
    tl.assume(n1_0 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.program_id(1) * 128 + tl.arange(0, 128)
    v0 = tl.load(x_0 + offsets0[:, None] + tl.arange(0, 16)[None, :] * 129, (offsets0[:, None] < n0_0) & (tl.arange(0, 16)[None, :] < n1_0), 0.0)
    v1 = tl.full([128, 16], 0.0, tl.float32)
    v2 = tl.full([128], 0.0, tl.float32)
    v3 = tl.full([128], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    offsets1 = tl.program_id(1) * 16 + tl.arange(0, 16)
    address2 = x_1 + tl.program_id(0) * 2560 + tl.arange(0, 32)[:, None] + offsets1[None, :] * 80
    for i4 in tl.range(0, 3, 1, warp_specialize=True):
        offsets3 = i4 * 32 + tl.arange(0, 32)
        v8 = tl.load(address2, offsets3[:, None] < 80, float("-inf"))
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.reduce(v10, 1, combine_max)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.reduce(v15, 1, combine_sum)
        v20 = v18 + v19
        offsets4 = tl.program_id(0) * 32 + i4 * 64 + tl.arange(0, 32)
        offsets5 = tl.program_id(1) * 16 + tl.arange(0, 16)
        v21 = tl.load((x_2 + offsets4[:, None] * 33 + offsets5[None, :]).to(tl.int64).to(tl.pointer_type(tl.bfloat16)), (offsets4[:, None] < n0_2) & (offsets5[None, :] < n1_2), 0.0)
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
        address2 = address2 + 32
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    offsets6 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_3 + tl.program_id(1) * 4096 + tl.arange(0, 128)[:, None] * 32 + offsets6[None, :], v31, tl.arange(0, 128)[:, None] < n0_3)


SPEC = "e3e6051c:eJytlktv20YQx5d2no4Ty46TOGkeMvq4taAsoIeeeuo5h_SSC7Eil9Ii5JLYJS01l0rNoeihqEi5AXIqWlMPOzbSx6mXhlhe5W9Q5Ku4S1IiKT_qAMmJQ3Jmdnbn_9vdHx49-urrx48XJPAEUYIMAPZ-q_7z80h1NfhFRZa_3yGuqTQhtdm53dhkDqwjNj-KbdWBLByasEUoqoe_IwJrBlJ0W9Fdhi0S_cEgwQ5-ihRrE1HdsJphX0M1tx725uakg78-7nVfPA8MC2qeD_ygplc-98ftUvcN-HDYpNhxEOF9ahlIDpNHBfRNkYn1wLgNAtgS1iE43ImTNyCpy99mZkXqW1RD1JfAkNlQxaQuDW2oacIAfdbAugMGDBGGZCl9iggxNeqAIWqJcR3mjztLQ-ZQrCHmS-OO-I1sMTQAr6hLHGwiZeIZZR8m7nyvKR6KpesMOYyPXNLAxEFaNFAbFlYRDzTowD4zoWH0DUjriO-4BBq4TpDGh5Ax10QirdOglltvKHFwHVE-SNPwgFpNxvtIqyM5MCF7kpiVxNxXLdN2hZcSv_EgDgkDHRsG71tOA9Ff5WcBkRV5a8BUKAYfd_g2rm4EpJJ_W0o-bbcU-cWg5uo6oklzDi7-xNOqoygMu89HqkXEohHH8yU_0O3qRtK-Tn8TGi7alj-T2zNOc6mTN26f7jN_3KeS-GzrFu35d_Jx_A8yV_9uZvakufkf-1RoAPXAvGiuAx2s8l0bUYZZ3C--n7dLNJzv5a_ILr5ZNi9IPvzTsCxbcYlQoqHoUHUsGv6tYSaWw2oqUFUV0zUcrKQLxoe6ARMFv4rpUZiNVCxa_BRFe3FQTIqBVZMPVUgpRtpc2-tt-ef8eOW7_vnCPC_k87yYmf-ClSk6lybolGNyPjpCTlCDDKX0SMmjOoFoC5RAOYFo61A6BDlFpZyi8N0peljOIXqYMrR1sABOwIifgdEMPCPbYmJr2UQn8GMRJZ50trLRlCj-9kSdiVHwKSZ6RyBSmUVkFfCstpSSoZCeKVJ5_uVJo0pl71InW9pY25olpL-Q9bzsg8udl0JSrpAUdETlwmmXIs1VkSio5flXMiF4C892niBkKxo2GRcNxUwaqK6QrxmJqHh7xqZrev5iLqMLVzr7NrVsWBfJFQJJnP8latmQaEkez7-aFSN5i500bUwqc2sOFeL3_GuFcheutsXPQGTY8Pyl_Id3rT0bVCoUsViIWc7nU0pCEpZs4xvPXynIf7ldWAgWz-p6Hrj0vwuxLXTr-at5spXryfgpQzeKDH1yhCFwIj_lEvgy5QfM8CPl_BxOmgykM_ipSFOOjp1Cr9czgNalCUAn4fPWp9AsSMPJxnQ6R9GUI34qR9H7PJk2spPpdTQ9mbJv69HkZNqYxW7tFz6dSUrdrJpvFtS8XFBzrrJbhQ33_M1EGSpkQrFr2cWk7C11RmLeJO5fmGF7O4_srd24NcOtEF7v9uLqkWruFaq5m1cz0PCm6Jjn3y_UcudeoZYH-SXJuz9bi1CGRVHXe_AGlKfyjVL5prqtpCdBeoEqgcn9STos3J_A8Z3_XZTbzrf-sjS9Ph2U3t8FSosHPv0Cdfp2P2INoR1DWGdt-d_FiqxmimxPL0bVWfmVQZRWk4iv-x_0u_xE"
