import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp16[64, 64]>", "n0_2": "i32", "x_2": "*fp16", "stride0_3": "i64", "x_3": "*fp16", "x_4": "*fp32", "x_5": "tensordesc<i32[64, 64]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(stop_0, x_1, n0_2, x_2, stride0_3, x_3, x_4, x_5):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v7 = v0
    address0 = x_2
    address1 = x_4
    for i1 in tl.range(0, stop_0, 1, num_stages=4, warp_specialize=True):
        v3 = x_1.load([i1 * 64, tl.program_id(1) * 64])
        v4 = tl.trans(v3, (1, 0))
        v5 = tl.make_tensor_descriptor(address0, [n0_2, 64], [64, 1], [64, 64]).load([i1 * 64, 0])
        tl.make_tensor_descriptor(x_3 + tl.program_id(1) * 4096 + i1 * 12288, [64, 64], [stride0_3, 1], [64, 64]).store([0, 0], v5)
        v6 = tl.dot(v4, v5, v7)
        tl.make_tensor_descriptor(address1, [192, 64], [64, 1], [64, 64]).store([tl.program_id(1) * 64, 0], v6)
        v7 = v6
        address1 = address1 + 12288
    v8 = tl.where((v7 > -2147483648.0) & (v7 < 2147483648.0), v7, 0.0).to(tl.int32)
    x_5.atomic_or([tl.program_id(1) * 64, 0], v8)


SPEC = "92da57ac:eJytlc9v2zYUx6k6SYuddhkwbAO6v2Dwj6yHnbTL_oLu0h0IhqJsohIpkFST5tIkl2LAMNhyamDX2bKTLkPaYsOw0wTpGv8LOe7fyB7lWnFsd92A2ID1BInvPX6-j19___DhN98-evSBgx4zJViA0PO_f6-9OKGxR75q1Os_nIo4xLtERfrzlzbUhrSZrp3YmBqis0lI9oRi7ewVE2QnYNiPsB9rLkXxWhPBDd9nWD5hyg_kbp56bCduZ0Ma0OxU0w7ztu3aN2_XKuYHjBrsm_3sNy60UXHIhCEG0uFQemzUhpx_-BH84o4M4auiDqeYEm101ndqzjT7rt89HpxQCcuJML0EJSM_ajUT1-0epk9IELNh_Yv6QXcw9KXqJXerxz30Y6qIaLM-qjljbcvS_GXElObaQBv5ryoWhofMUlAmP7u-ZdHinYyKk1h0uDDMyxewbbwJpIxwLJQMAuwTaqTK_vS4JgHAwYRSHMaB4Xgn9n2m8okfEAOV83OrANYRo5wEALQ4s4sssYDTMJ9QohRnHjoc2-K4fjzWlARE1YohbzV7_SRxEht1kzvVbgeDc49pqngEXeBAEq-X1OzTxgOL6hJ9PJEWsjbFZFfxso8UGmcNp7y0UBqCrvoYucgdkT2IrpwrdGq17gDFelaFjWyiI0K5aDuTiHgeBCjVHe4bNNZMaEg5u9adtESLJmzPEtfJRXYBi43i0Cvc2OcsgprwGdOO5JTlI48YMvK5YClsuc1y2_cO0azikp8FjNiq2LaJhtDDaJ8peTjcw42fxjPa5c6nXZSXqYqiX9a2NQFH1h1MYBDC2LBeslFR6tWOUqk8phIHTfRTIcXTMDUwQxrGaxXv5iLez-Z48yW82RJeVOG9WsR78ddt8HXciq67CPd8Ps1vXyzOr8e7fD0_24ULlr6vmdF5Ne_FDVlSHcJsz3QpVnQp3qHL0UjUcXM-xE5uRxekat6Qys1nyYs8A3VeLcCGM6BYt7d5iT5dYVzMGI9sHzPOs7BijSrWV7c8yu461NMPEZrW34-7uIF7wV5u4vZs6f94DI5OZ7nruDVH7YJfPNgG1K3lU1HMUheFhT30JPjqVmUl_Y3NO4e_gH3FYF_EQLcHaxXZukSfvEsRtEYNt1ID3boaF9n6yV8jRv6e2f8fEixNvDWg7QXUreYS6t7WYGT_23rJvdLArefcPQC6rxfoKubFFPDeu0QfjR5z4f0s1Yp3V5hLtn1gW6LtA9prsl_fBtlnq2D7_2bXq0i-nCOxW57ez4rKkp-5kLP04-4_Dt3SNw=="
