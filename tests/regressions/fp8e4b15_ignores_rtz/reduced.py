import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp8e4b15"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 8))
    v1 = v0.to(tl.float8e4b15, fp_downcast_rounding="rtz")
    tl.store(x_1 + tl.arange(0, 8), v1)


SPEC = "eba3c09c:eJzVkj-O1DAUxh2JIuIIHIBqi1n-SLAH4ARLs03kiZ8TaxM78rPJaCu2QnTxjBiJevNnBoEWbhA59-AQXGBwhmVFQ0NH5c_-3nuf_ZPfn5-_en1x8TAil6AlFIQ8_tGffBhSy-jZy8W7vbRlUlNd4YNPs0RDM8BxN-vUUByHkq6khmz8CpIuC0h4lXCLQsnpG1IpjLiCRL0BzQtV-47B0mbjJooismk227ZQlLk1Wbe8evrExc138miotTAGpO_K0IcbQkhLV0EcDof9PCmnMluMndIMtCMDVjQVMouGijIWBOkwF9yQHkEiLKIu3FkbMsAqDDXo4gGNFgzQzRZUx4RbbaURJSR3Vf7-4K7Yf67DkijOEYLdp7kSKfiWUUNbLiR0BdUZ-L2VtBCZBOYHimjL0Hprcq1slidCGshA-z6fFfOtVjX6L6kqKxv2SUnx0rezOV7frJLFx35pOQd9pBP7Y840jWOzbVOKxq2j9Y5XL-DZ8vS5ix253oUcOUO40ebqbbMND1QaGhf9wXX6b7iG3xKS_gXsDvMArgjqr3BPf8O9JxhPvwKPhJufM49fwA=="
