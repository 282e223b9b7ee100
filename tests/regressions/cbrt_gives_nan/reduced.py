import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 16))
    v1 = libdevice.cbrt(v0)
    tl.store(x_1 + tl.arange(0, 16), v1)


SPEC = "96905240:eJzVkj2O1DAUxx2JaqupuQNSgAoOwAmWZpvIsZ8TaxM78rM3o63YCtElM2IkapLJDALtcoPIuQdXGZzZD0GxzXZb-W-_j__zz_5yevrh49nZSUTOwSgoCLlk8auvA3Ocvn8Xf94rVyY1NRW--DFLtDQDHHezZpbiOJR0qQxk4w0omhaQiCoRDqVW02-kSlp5CYm-ACMKXY89h9Rl4zqKIrJu1puu0JS3K7LqRPX2Tbto_pCXQ22ktaB8X4Y6XBNCOroM4nA47OdOOVVZPPbacDAtGbCiTKosGirKeRCkx1wKS7YICiGO-jCzsWSAZWhqsV0MaI3kgO0cgurocG2csrKE5C7LPxzcJfufdVgSLQRCCG9ZriUD33FqaRgBmKRFX1CTgd87RQuZKeB-oIiuDNXXNjfaZXkilYUMjN_ms-K-M7pG_4vpsnJhn5QUz303B8er78sk_rZNnRBgjoAW_t5qmsax2ewLmXK4CIO0q-ieYUuudsIpZsMbdCw19lOzCRfVBpo2-ofv9Gz4hl8TnJ5Cd4d5oFcE9Sjh1_8Tnm7Njnybv9jwYZ8="
