import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*bf16", "stop_1": "i32", "n1_2": "i32", "x_2": "*bf16", "n0_3": "i32", "stride0_3": "i32", "x_3": "*bf16", "n0_4": "i32", "n1_4": "i32", "x_4": "*bf16"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, n1_0, x_0, stop_1, n1_2, x_2, n0_3, stride0_3, x_3, n0_4, n1_4, x_4):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 32 + tl.arange(0, 32)[None, :], (tl.arange(0, 16)[:, None] < n0_0) & (tl.arange(0, 32)[None, :] < n1_0), -2.5)
    v1 = tl.full([16, 32], 0.0, tl.float32)
    v2 = tl.full([16], 0.0, tl.float32)
    v3 = tl.full([16], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    for i4 in tl.range(4, stop_1, -2, num_stages=4):
        offsets0 = i4 * 32 + tl.arange(0, 32)
        offsets1 = (tl.arange(0, 32)) % n1_2
        v8 = tl.load(x_2 + offsets0[:, None] * 31 + offsets1[None, :])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v27, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = v27 - v12
        v17 = tl.exp2(v16)
        v18 = v28 * v17
        v19 = tl.sum(v15, 1)
        v20 = v18 + v19
        offsets2 = tl.minimum(i4 * 32 + tl.arange(0, 32), n0_3 - 1)
        v21 = tl.load(x_3 + offsets2[:, None] * stride0_3 + tl.arange(0, 32)[None, :])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    offsets3 = (tl.arange(0, 16)).to(tl.int64)
    offsets4 = (tl.arange(0, 32)).to(tl.int64)
    tl.store(x_4 + offsets3[:, None] + offsets4[None, :] * 31, v31, (offsets3[:, None] < n0_4) & (offsets4[None, :] < n1_4))


SPEC = "9387e103:eNqtls1y2zYQx0F_pI7jxJ_5bBypD9CMJKedaR-gT5BecmEhEpQ4JgEOQFpqTlZ96HR6ESE3M7llxqRoJ_a47a03lbwm5146eYe-QF2AEknJdtLa6UkrcBdY7P5_AH54_Pirr588mVfAJqIYWQCo63t__BRpng6__KLy_QH2bLUFqcPmXkqTubCB2Oy-tDUXskFkwzamqDH4GWFYt5BqOKrhMZPg5BcGsemaT5FKthA1LNKKQx3VvcagpyjKmys7ve7zZ4FFoO5zwIO6Uf2cL5W7b8EnUYuarotwHNoilPUAAAFsC-Pk5ORATtaEuFFZys0qCAnVEeVAiZgDNRM3lMiBui4MELKmabigzxBmqKoMfytKKLZCXRChtljIZRyUI-ZSU0eMl-VH5KTrHlMPu6aN1JFfkg-MvOPDlvhRiWEw5LJ438NNE7tIj_tak5gaigMdujBkNrSs0IK0geIDD0PLbGDhFEHGPFvMcuw2KfEaTVUGNxCN-6NpAkpaLA6R3kCVwIZsMzWrqXmkEdvxhJcq_8WBDBkEhmlZcUjcJqLBp7WHn-0EuKJWdvtMg2J9kOyZG7UAV4uhcjq011Yrz_t1zzBEnGxGOR5mnSSDQffZvkawKBl2fa7wwHA2arJZnXALWh7aqzysbE_4TA19_KV3u0yfcammLnsGoT1-L1-Ef5w58vuZ1VOmpn8Mqeg96s2c_H1UNEU0NT4s_hInKVoyJuGZXy1CHNXDlFiWakDNJXTwm24ysWHSUqGmqbZnuaY6LEgcGRZMJXksaVCZgzRTNPEpig9lkFS-ZWp2HGmQUhPpU52-XFytZkU-SYvs93b5DJdWl88WO7yS7_CjzPoTrGRwzI3gKJ-CQ6SONsCQkV2h1XIKya6ABBSUDApKlA-n5PWLUo5JaYSJXPrynCQTnESjwg5JScZJIVitQ4byCl-MnWrQotA5F5jvJAy1rE-leARDbQKGN6vfxFlySSyBiBxEbTGXz6_m_fHnOqMaK0AqWSdC5_NFn8HVzishLU9IC7oic-HzkiLd05BIqO3za1n3_fmdg02EHFU3bRaLvppM6WuekJQtg-Spa9qe7fOFXDlXrnWOHEoc2BBTqxhi6fgKtR2I9XQan1_PMlH8hc5wUokk8-ouFQT4_EaR6vz1bfEtEPE1ny_m4_6N7cmQpSKBhbGI5XwnS2lACpNjfevzlULry9tjBWByO6t52OJ7C7AnZOvztXyqldV07SEvNz-El8KsDv4PXs5eK_-Nl-TC98p5tCSXo6USaha0z8clvU42Mlxev0jPtYNh1mMf8ktlY5KjNZBdKylFkwK9VQh0eUyghXhuFwKdvZW2XINMqPBO_n7wFzv7Yn9YdmmQM3g3j-vduXl7AsJku9u7u7B2KpP1IpP7RSZ93dwS2_T5gyKPe-tjeZSKPB5M5iF6Tyjq-qW3oJRJMnnv--avsye3Av5FiRUlU-RpJZaKg1spXfp9k7xLh7pc9TLvm33WFOqwhHWBN06qwUf5kZ0_aU4NCfU9mlTf9O_JMNX0UdP9B5bwwPU="
