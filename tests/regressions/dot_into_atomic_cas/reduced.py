import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([8, 16], 0.0, tl.float16)
    v1 = tl.full([16, 32], 0.0, tl.float16)
    v2 = tl.dot(v0, v1, out_dtype=tl.float16)
    v3 = tl.atomic_cas(x_0 + tl.program_id(0) * 256 + tl.program_id(1) * 256 + tl.program_id(2) * 256 + tl.reshape(tl.arange(0, 256), [8, 32]), tl.full([8, 32], 1, v2.dtype), v2)
    tl.store(x_1 + tl.arange(0, 8)[:, None] * 32 + tl.arange(0, 32)[None, :], v3)


SPEC = "05cd9d5a:eJxlkbGO00AQhnfvKBDVPQBFngA5DQgegJbmaK6xJuuxvTp719rZvQQqUp3onER3EnXiODlAB29gOQ0Nr8Bz0IV1EiLESSvNr9lv59f8-_H8_PXbi4snnF2iUZgx9uLH7zc3tXARvHoZXK-Vy8MhmIIe3XWSLCRIzarTwgI1dQ4jZTBpvqGCQYZhXISxI6nV5juBkla-x1BfoYkzPWyrCAcuaWacczYrb25XQis_UtnJlE0XcdF_Pn18Vo6rK8gczoNnwYfyX4YfmLPef8w80v765O-I3pTx8WcQwuUuA4vUeuYOrM6lCAXQZHp6RCcn1yscFSgsRnxOmDcVCV2gLxYLmv3kbH8WEVhYDqQC867KwCTYrp2CTCYKo3Y8H4XBp-XAxTGa3Wz_ZHPAN5umKW_9QG2wnJz-Yk_roZHWotpUuQ-HZoyxBYy82G636y6uFFQSNEfZbyptIjR-sZoKEFIlvC4girxgFaUytmxJqAj7fF8D7v3AWFbjyBtZ8rvWZI2MkKY9ftjO-94bp6zMMTxw7bFxoNsvQ19CHceE_nopUi0Ftrs8_Id6r4dx1EDkcv_23qZGuyQNpbKYoGmXaaeidkWpzyrz6qvQeeF8L8yBLttFBzRdnv0Hee7tdnGWfwCyEDB_"
