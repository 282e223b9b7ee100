import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stride0_0": "i64", "x_0": "*i32", "x_1": "tensordesc<i32[4, 32]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stride0_0, x_0, x_1):
    v0 = tl.make_tensor_descriptor(x_0, [4, 32], [stride0_0, 1], [4, 32]).load([0, 0])
    v1 = v0.to(tl.float32)
    v2 = tl.max(v1, 1)
    v3 = tl.expand_dims(v2, 1)
    v4 = v1 - v3
    v5 = tl.exp(v4)
    v6 = tl.sum(v5, 1)
    v7 = tl.expand_dims(v6, 1)
    v8 = v5 / v7
    v9 = tl.where((v8 > -2147483648.0) & (v8 < 2147483648.0), v8, 0.0).to(tl.int32)
    x_1.store([0, tl.program_id(0) * 32], v9)


SPEC = "2993a462:eNqdks1u00AQx3fTpB-cuXAiSDyACwgJxJknKJdyWG2842RVe23trpuopxYOFTfbgUqIY-K4KZVazkjIsq_wCn2Vso7zVQkOcNrRzuz8_zP7-7C39_rN_v49jA5ACnARevX97emnzA4ZffnCOp2K0CN9KgPVvKhCpWkXVOu8im1NVSPz6EBI6ObXIGjHBeIExAkV90X5TVHBNT8C4h-CdFy_X6QMOmE3HzYw_sV-DKMvZ1cMlC15oH1JXJ-yOEHJiD99kjTb0Q16kPmC9Hyli6wvudYgilT6Llh56pmmaogQGtOBCW5vb6eVTI-KrpUvw908UwG1uejiLKCMmQClqscdjSYKhIJdXJ8WTs1sUqMMBkZGK2MgU1py4y9pV0kIZnJXMhSae0DmdeXyYl5dXvbNQXzHUWDS56HocaGBlRO753MbijGjmqbKo66bulR2obh0gVbWSDUKGhmj4yOQ_rtp3dIi1seJsqkpbhcj_vzZaECsz5NO6Dggq2X9PC7qfmWZ59HZ2KZKxwlOxk4w22SMjo-jswsJLLSBmB-Lk0adjJsxfj89AAgI454qzDK5whM7VNr3CvPoKwwCKtgsGycbi5Y4bpzUtabmXIUdLaltNJtLzQRvVKIj8z5OWisrzXUrKvTiZHNppfUPVrZWVjZXViaMH5qNxcn2ykhrq5KcL2VnQVe8Xd1er-FndCRE8c4Nur_ArlxgV9bY4Tl27QV2-C_YPfx_7B4tsXu8ht1deFj19o_wnBg2du-wEZV1eVkOTXPT1AyfR9FvCB2woQ=="
