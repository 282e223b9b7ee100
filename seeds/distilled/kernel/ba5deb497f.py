import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "tensordesc<bf16[64, 32]>", "stop_1": "i32", "x_2": "tensordesc<bf16[32, 32]>", "x_3": "*bf16", "n0_4": "i32", "n1_4": "i32", "x_4": "*bf16"}
ATTRS = {"x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_4": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3, n0_4, n1_4, x_4):
    v0 = x_0.load([0, tl.program_id(0) * 32])
    v1 = tl.full([64, 32], 0.0, tl.float32)
    v2 = tl.full([64], 0.0, tl.float32)
    v3 = tl.full([64], 1.0, tl.float32)
    v26, v27, v28 = v1, v2, v3
    descriptor0 = tl.make_tensor_descriptor(x_3, [160, 32], [32, 1], [32, 32], padding_option="nan")
    for i4 in tl.range(4, stop_1, -2, flatten=True):
        v8 = x_2.load([i4 * 32, 0])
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
        v21 = descriptor0.load([i4 * 32, 0])
        v22 = tl.expand_dims(v17, 1)
        v23 = v26 * v22
        v24 = v15.to(tl.bfloat16)
        v25 = tl.dot(v24, v21, v23)
        v26, v27, v28 = v25, v12, v20
    v29 = tl.expand_dims(v28, 1)
    v30 = v26 / v29
    v31 = v30.to(tl.bfloat16)
    tl.make_tensor_descriptor(x_4, [n0_4, n1_4], [64, 1], [64, 32]).store([0, tl.program_id(0) * 32], v31)


SPEC = "a415327a:eJy1lctu20YUhoe2kyaOE19iJ87V6qpZFZKdFmg39apPkG6ymY7IoTQwOSRmSEvNykJWQTci5QbIroButmPDaVAU6I4gt80bFH2IPkDVM5RFSnbitga64pA8l_-c883MiydPvv7m6dNZDW1RwamF0Cff_vnLDwdV5n5ZMetffFZ8sc99G9eIcOXMgVpKj1SonH5DOSlbFJsuNn3JHB7_JAlnHntGsbNNhWk5tahr0LJfiQ5rZJtK7FKBqR_9bBNPsDpmXHoCc4dvGcxeeEss8MCm5csqNih3hB0dSb1KDR-yVBn3otaUpr3rGK3mq5fHBpW6YK7nCGw5xAhCFHbKZunzcLPQ_AOt9B2Oq470kn5NMM-jPO4Kx6JFrWuDONkqINQhdVhog8G-klslvFL8KluW1vrSJTrjFa3vEsOABerKKjM91JOUS1rShk-ICA0RHurTOqTxZKh93Ie6GAgMH6mf1JUthFBPrzpMp3HHIB7pShvK7VpEVGh8aFGiEmAlCLUhXecZFU6jXcfFV72yb5pUpLU9iod-SdKCLBAdio2aL_d0BzpJuBeEWtgx3Y111YRGd5tYPm0XPy3uTNhMDW2CzQ-bTJ8xKaUmbdMRrfBuliS8NzIM749WLW1q-vuugB7S1szgryPhc4_ZFKddig_zV8dN9nyuBkuNeIys6K3lOC72OQzMwibRYcbRrwaTQ0CIrmPbtzyGh52J-6ZF1ISTYwUpli7VGbEAw_hQOSlGLabbcV8nQjBqTDV6Kjku7fakTmAEg6TNQHlrN5wJ1aoZXsorvJxV-NFo9Ttaeg9_V074Kyj-Vj_EX5Q-NtAQw13gopByuDsYDFAOYpSDGF0YxN9-LGQkFk5IVBnPQVHJLhNJs2adB-f6BJzvltEYnpAbckIzgM8-7Hvb92gQXs16FFxpdB1hUBFqSIFlOIDdbN52dLXxGibtw6SJR2UMNgcCjgKdYpvUg_DaaBjB7PP9LUpdDGeIjKGXTGo93YcJ28qpD9bM9u0gnMsGefla48gVjksqEBpzwpXha1p3CTfSMEF4faREC-Yaw6Bqh0i_7AkAMghv5FJnr-_Avw74rwfhfPY9uLEz6bKQC5gb81jMKllIHVK2Xeu7IFzK0VvcGWuAVOXczNzmz21AG5gJwuUs1NJNFeosvivj-N4b4RtfDF_0v-J7PDpDTizj4_xQSc3jwxo8sGOaksLvCdw7JuP0P9DeBj4U7BtnYE8jJUkUnYbnVg7P4hg8-WBv5_BcupWioBMJhKxmV1gw39gTjs-VlijbH3cyv9bqyu2JDZLsNFt35pZPKXmQK7mfK-kZbBv6E4QPcx13H4zpWMt1PJzU8WaMGyBM0GawNnbaZbgk_-a2XcgpQRempLiZQbI5dtueZiT5B0bym2jycDRU1vfe0887vIgfj-6QYnqHdHgp_7SZfgJ0Hk-iM4eSYdiUnebfYWIQ9g=="
