import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<fp32[1, 8]>", "y_1": "tensordesc<fp32[1, 8]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, y_1):
    v0 = tl.full([8, 8], 0.0, tl.float32)
    v1 = tl.load(x_0)
    if v1:
        address0 = x_1
    else:
        address0 = y_1
    address0.scatter(v0, (tl.arange(0, 8) * 3 & 7), 0)


SPEC = "aa8954d4:eJyNks-O0zAQxm3BoeIBOPAQKIUL4rQnnmC57MWaJpPEbGJHtrNtObFcELdsKipx4MI2TYsWleUJIvs99lWK0z-LhEDiNJ_G429mfvbH09NXr8_OHlFyjkpgRsjtizdfPq3CMoKXwyD4sBZlzsagCv3wWy-1gQR1t-p1aEB3bQ4ToTDpfqCAUYYsLlhcai6Fu9UguOFvkckLVHEmx7aJcFQm3YxSSmbVbL4KpfCWwlzVpF7ExfNn9WBQXTYXkJV4HTwN3lXzRSYhuqpp_ZUPq-qOPG7HihuDwja5N9YzQsgCJl5st9tGqghV1eoCQi4S2hYQRV6QRqc8Nj4YUIa0OPEGRvtCo3iEuvIHWOy8NqoUhufIDjXuPnGotTdjH5iMY41G22WYSh6iXURgwDfGkEPWZKAStOtSQMYTgZFtQesy97c3JlWyTFLGhcEElf0eyrwoDUYsB31uF6k_6C6vJyz4vByVcYzKb07t0dq5rqvmP_0goeKFkYrpEDwPVdWE3pEnrRQsldq4Iyf3F07r_klSEEnQ3cth909sS41C45DuY0D_wOgf7QiyHtDfKA9o3HofGRi6o-S_gbfZM3LLPsOm-1y7y7Gp2_grvhkbTdk4RYWuX2sEGu1NhtDPxvpdyEqnHlGGkWsP6sF7j254RLf7VCdu7-7szI_qR6zpoLue_k9VVf0C58ldjw=="
