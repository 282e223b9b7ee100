import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<i32[16, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
    x_1.store([0, 0], v0)
    return


@triton.jit
def kernel(x_0, x_1):
    function0(x_0, x_1)


SPEC = "57d2ce38:eJytUD2O1DAUdqStqFai5RAzUC0H4ARLsxSWJ35JrHXsyM8hIyq2QnSejBhEvclkBy3a5QaRU3OFvcpgM8NKUFHQ-H3P7-d73_fx_PzV64uLJwm5BKNAEnL2hn_-NKQ1Zy_PZh92qi5pw0yFJ18jRMtywPEm4tQyPBlKtlQG8vEeFFtIoFlFsxqFVtN3ZEpY8Q6ofgsmk7rxPYdFnY_rJEnI2q02XcqkdO7qRmmhpFAwvV-tXbvppGZ81ZL2Wrx43p6eugfybGiMsBaU78uwD9eEkI4tA9jv97vIUDCVz8ZHOB97bTiYliQDViwVKk-GinEeAOmxEJklWwSFME8OcZb0QZ-xZIBlILIYmAe0RnAIMBah-sV7Z2plRQn02OcfP47d_rYJgeosQwjlbVpokYLvOLOsxzKI7iUzOfhdrZgUuQLuB4ZYl2H2zhZG13lBhbKQg_HbIiLuO6Mb9N9SXVZ1yGnJ8NJ3sTheXS_p7Mt2UWcZmGjaj4T4A9M0jaPb3IerUiMqq004UhtwK_JAng5a0UKjnX67O_2ru-R_m_qnSTzOHk26lcAiAY0HkSh1_pfU6dA_TeuwPWwN7-ic-wkSVT1c"
