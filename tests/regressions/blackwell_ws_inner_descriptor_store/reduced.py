import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp32", "x_2": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_or(a, b):
    return a | b


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0)
    v10 = v0
    for i1 in tl.range(0, 2, 1, num_stages=2, warp_specialize=True):
        v9 = v0
        for i3 in range(0, 2, 1):
            v5 = tl.broadcast_to(i3, [1])
            v6 = tl.reduce(v5, 0, combine_or)
            v7 = v6 < 0
            v8 = tl.full([8], 0.0, tl.float32)
            tl.make_tensor_descriptor(x_1 + i1 * 8 + i3 * 16, [8], [1], [8]).store([0], v8)
            v9 = v7
        v10 = v9
    tl.store(x_2, v10)


SPEC = "9b5df626:eJzFVE2P2zYQpTZfzp5yKnrsLyi8m56CnPsL0ksuBE2NZGIpUiCpeJHTBg1Q9NBCkrEGcmzXsuzUQTa59SbQf6PIX9kOZW9iFG1SoAGqi4YiZ_Tem3n88dGjb797_PgwIidgFEhCnv92-cf5khcxe3B0PPxhpYqMTpjJ7c2XIbSOpWC7ZYi5Y7ZrM3aqDKTdJSg2kkCTnCaFFVpt3limhBNPgeonYBKpJ76JYVSk3TSKIjItp7O51CyualL_Ko7K8h35op0Y4Rwo32SYZKeEkDk7xeDq6qrRJgZTtjZnXKg0anMWxxiQxo5F4vDlmHGkhVMs4CwedEbEYEvcgLyv9doUyokM6O6Mf_9hd3aznuCL6iSxgNsLPtaCg5_HzLHGZkzKRjKTgl8VikmRKoh9y6wtMsBibmx0kY6pUA5SMP4V11leOIhpxuyJn49xo3t2cUqHLxajIknAIO_IbwtvNl1Xzi4Sbar6sBekIj81hqkUpuQgWiA7J7h_mYOxwgb4_tUH9Mjcrz8sId9f6dzvde_grdQ6p4UyWkqaMO606X6PhUUQekIZ5zQrpBN0C9G3iWR9T16HQaA2By6Q-1PYrENSaLoUPPMtZ8YIiMlZNa3rqL4Q94_L-mBLZUfs7o7Yz39DDDuA3wrU9zOQ7D4XSf8xkjd2JG_2tM5nq5HBgebMuqq-1e9VUXXj7KycrQzEBcfJQhFub7OqW8-XiIaG-farE4CcxiKzHgdeWLLgBXLKPOauwxgxA3Qi3Liq72w1vP390gCCRqv98rCVwoFhkix1QntpQ-KSa4VyKEQzqOdJjnAG5bPmCZMFXAy_HuKRSxx6bkSO8gQNDZTV4B35stWKjrV1_tqQmwaFhPvzEbPQh99sw96m54RcG_X8Kjyr4Pgxwhh2_2jXhQVlYRj9xbbV4Nq3VbQ1bqg-uPdJ6_qPWTcO_9pZN3AL2N_30q8lsACtbwUJBj26Nmiv2lebbYHeotWd6u6s2Wl1uHdnbf6nO-tfE_9vd9bx_p21L0j5J-u8zPQ="
