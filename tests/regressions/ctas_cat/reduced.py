import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0):
    v0 = tl.full([1], 0, tl.int32)
    v1 = tl.full([1], 0, tl.int32)
    v2 = tl.reduce(tl.cat(v0, v1, can_reorder=True), None, combine_sum)
    tl.store(x_0, v2)


SPEC = "ee017df0:eJxtUEtu2zAQJY2ueoCew0hXzQGKHiDdZEOMxZFERCIFDhkbWTXdFNnRdlugy8JWlBQpktxAkG7QA-QqzsQJii66mke-D2bexdHR-4_Hx6-lOEFvsRLiz_2Hs29dFjUcvpt-ubaxVnPwDb369QQpQIHUXz3hLABNuhoW1mPR36GFWYUqb1QeyTg73hNYE8wZKneKPq_cfGg1zmLRr6WUYp2-fr_KnOVIG5YrsdqYtwdLmc7bU6gi_px-Sv_y8n_8nUcdM1QendfIj-VqstellZCf2V3PjEW_oVjfcFQGgbcMSCN7WwrOY1pOHsSbbu5NYG5sa96V1kKILSwY7Ha7dh-dOmogM7aQXQNaMxAtlSYPPAL4IDpccEAgFgZvNFJiApt91q2PNpga1Ytm-Pvxoh1u5jyUy3NCpi-z0pkMh62GANyZJWwr8AUO19FCZQqLeuiA-Cz23obSu1iUytiABfrhN9_dxIBa1UAnw7Zkoj_fLNT0x-Us5jkXwhXJ8Tl5HPs-pUdreeYN"
