import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<i32[128]>", "x_2": "*i32", "arg_3": "i32", "x_4": "tensordesc<fp16[64, 32]>", "stop_5": "i32", "x_6": "tensordesc<fp16[1, 1, 16, 32]>", "n0_7": "i32", "x_7": "*fp16", "x_8": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "arg_3": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, x_2, arg_3, x_4, stop_5, x_6, n0_7, x_7, x_8):
    v0 = tl.load(x_0 + tl.program_id(0))
    v1 = x_1.load([tl.program_id(0) * 128])
    v2 = tl.umulhi(v0, v1)
    v3 = tl.sum(v2, 0, False, dtype=tl.int32)
    v4 = v3 >> 5
    tl.store(x_2 + tl.program_id(0), v4)
    v5 = arg_3
    v6 = v5 * 3
    v7 = v6.to(tl.int1)
    if v7:
        v8 = x_4.load([tl.program_id(0) * 64, 0])
        v9 = tl.full([64, 32], 0.0, tl.float32)
        v10 = tl.full([64], 0.0, tl.float32)
        v11 = tl.full([64], 1.0, tl.float32)
        v33, v34, v35 = v9, v10, v11
        address0 = x_7 + tl.program_id(0) * 992
        for i12 in tl.range(0, stop_5, 1, warp_specialize=True):
            v16 = tl.reshape(x_6.load([0, 0, i12 * 16, 0]), [16, 32])
            v17 = tl.permute(v16, (1, 0))
            v18 = tl.dot(v8, v17)
            v19 = tl.max(v18, 1)
            v20 = tl.maximum(v34, v19)
            v21 = tl.expand_dims(v20, 1)
            v22 = tl.sub(v18, v21, sanitize_overflow=False)
            v23 = tl.exp2(v22)
            v24 = v34 - v20
            v25 = v35 * v24
            v26 = tl.sum(v23, 1, False, dtype=tl.float32)
            v27 = tl.add(v25, v26, sanitize_overflow=False)
            v28 = tl.make_tensor_descriptor(address0, [n0_7, 32], [32, 1], [16, 32], padding_option="nan").load([i12 * 16, 0])
            v29 = tl.expand_dims(v27, 1)
            v30 = v33 * v29
            v31 = v23.to(tl.float16)
            v32 = tl.dot(v31, v28, v30)
            v33, v34, v35 = v32, v20, v27
        v36 = tl.expand_dims(v35, 1)
        v37 = v33 / v36
        v38 = tl.where((v37 > -2147483648.0) & (v37 < 2147483648.0), v37, 0.0).to(tl.int32)
        tl.make_tensor_descriptor(x_8, [1, 128, 32], [4096, 32, 1], [1, 64, 32]).store([0, tl.program_id(0) * 64, 0], tl.reshape(v38, [1, 64, 32]))


SPEC = "e9884b2f:eJzNVklv20YUJm0ncZImVRInzm6nWY6FbKdJ21NOBXpPL7kMxuRQGoQbZsh4OUlOeygKFBrKNZACvcSSJSdOnQYFit4I8mr_g6LoT0j7B9w3FCmJttQlCNBCBw6pN2_53veWL-_f_-SzBw-OqcpDwmxiKsrC4z---6al-Tr--KPiV5u2b6EFzFw-9kweuYdLhIdtedY8zMOWhRdtRkrhS2LjeZMgw0WGz6ljxz9wbFOPLhPkPCLMMJ2FsKmTeb8UbnKtTPTb8tqr9Bojhkk0DxnecvgjtbnHfIvYHvZAE7IcnYQ_GS4oRGXHgh9zy1RDGuYeD-sjqrqLP63Xvl1rmA7WRaAE63Rutlb7VZlsLTDqecSOmswxSbExjzlpWuAQryuK0sCLcNjb22s6TCes1uIu1qhdUlsu1nV5aPIyNTylCYEzT2mRRdDlcRD0GNUJr8EfxOV1VVG2mW971CIolYm7H1LZaGsBHsgxDE48Hm1oZYdqJGro2MNNbmHTbJqYlUi86dvYpCWb6FELcw5A8GjbKzPHL5URtT1SIix6oTmW63tERxbmD6NGGf4Iq-uLqPhkY943DMIkBiNRR3MchWFtbRu80Bh1PYehDlJqgpTYqQBWZ1qOhJd78T7QlBSwnUqGmLK3tymTWsZ2qRgORW2DE5uToroPPbGrKhmAQk0RhGzkEGkY1CYdQKItk2CpF0njyjpYaSwT5shoZ_qj3VXHouReHNelEaFCZBD3hm_5ZpmKYCQLN1DUSqW29owR3dcgQ74lgtEOa8TIF21ALLEVbT4kxEU6tXgEkVMOPvrcc6y4xZdsx16ymrq35BJQ9X0SMmK0VPbQ_JIIxlJ1oystk3qEYfNQ2zEQA8hIBBcgboeRmhjrY2n8P2epLvP5Vlg6m2Np3NHcYWkb1CfFL4JDaSGvNB9h0yev274tNYDJahOk0NzqBtcw-PM6TgTXnkOiPeqaS0kKDqcpONRNwWguBQ3ZQERwJHhKZ2risGTEU2rUxJGVpk2A3lG7jDkiJgdpUa89GVBA40HDcGfuBPemoYLO_l0F3RtcQN3jzMFaUnK1NKMOqalgpzKdpTuYHlZU_W3mr6rqdpadJLjdgpK1kbguDYEBCFimSnOgVWOZqqMSiLlZCUS1k6314vvFSk7mWEdG3BsucvyAyEwism44rB5c6xoJ3ssEg-vZqX702PGvm0l2IXJASo4PLXrmEsYplzBFL3psB_Sird4rcfvfHDfuci3un3yvTMdxkW9DWk1kYA2YEP6sUw7gOAsIaxpKGIg68EUtw8QJD7blEEXcJRqFqlkm8Za8JCefSTUrammYMUr0keqGNI4-yIitREnHqq8G73TIHJzoYXCyi8G72ekX5dQAlhZSlhYkS88PY2mYPOZSsq4CeQoJW1eh9SgD6Tr1xnQtqF22jqdslQaVof0mkl7LvtjFKs4ReCRH4Ds5Au9UorTBxPVVVS2oqzuVncq4Ks-Sxi1giAVdSgSnUqCmC6Kw0mm3gRxWnWYfSiLqDtD0dJaEQjB-qvoc8i5HDPagB_aNFdiNRHAmS404_Xj_OFHTcSIvyU2KWnIQTXTTevJM9YXLHBeXQDWysS0Fn5NFF9t6okYEZzNPVDGx0lHa726b-_MeA56K4FzP59Nnq5lQ2_BtTW5Zsh-C5lkRTHYFxblKXsf5nmsT1ZydrPGK4EKPledzMrlpe7ELy-TnQ2E5MGXXgWUiuNS1cOHiwEAOVsDl_gq4nFVANHA9_EdV8PvbaNpTB3v26u7ob8q_n9O9yTh8r8wqKB5cQckIWAeSrTTsIrqbdaCpZLRCTd3ND4UjYW63zLPySo-VlwaxsseWq712duJKji7pdJ7KJmxBTFbbsF7Y0uNeKU53FdSnLl_N1WJcqdWnJy7t8-1Gz7frA3zb0OkjQFYEN3ueXbtR6Tl0K2nE8FnclF9f9nEtXeluyZVuP8Xi_3wV2M-p6E13v_zqoMqG-2FuDy8o2UYXAzdqtT8BlEJOiQ=="
