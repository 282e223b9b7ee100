import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<fp16[16, 16, 16]>", "stride0_1": "i32", "stride1_1": "i32", "n2_1": "i32", "stride2_1": "i32", "x_1": "*fp32", "n0_2": "i32", "x_2": "*fp32"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "stride2_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(x_0, stride0_1, stride1_1, n2_1, stride2_1, x_1, n0_2, x_2):
    v0 = x_0.load([tl.program_id(0) * 16, 0, 0])
    offsets0 = tl.program_id(0) * 16 + tl.arange(0, 16)
    v1 = tl.load(x_1 + 15 + offsets0[:, None, None] * stride0_1 + tl.arange(0, 16)[None, :, None] * stride1_1 + tl.arange(0, 16)[None, None, :] * stride2_1, tl.arange(0, 16)[None, None, :] < n2_1, 0.0)
    v2 = v0.to(tl.float32)
    v3 = tl.dot(v1, v2, v1, input_precision="tf32x3")
    tl.assume(n0_2 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_2 + offsets1[:, None, None] * 16 + tl.arange(0, 16)[None, :, None] + tl.arange(0, 16)[None, None, :] * 512, v3, offsets1[:, None, None] < n0_2)


SPEC = "a315849e:eJydk81u1DAQx50thwohkRsci3gAslmEBA_AE8CFi-Umk8RqYke2w656KkgcEJdtA5U4oiabLh8qICQ4RsmVvkJfg-Ni76a7rdSKD620noxnPOPf_P3y0aOHj588uWqhLRAMYoRerf349abyMp88uO-8mrIswUMiUrn-3phSkRBkfWhsTxFZVwkZMQFh_RkY2YwBBykOMkk5a79Iwqii24D5UxBBzId16cNmFtZT6UXg3zVpX7s0AUEMnsKB2q6_USaVyBJgiih9Ek64D2WQ6vO-z_9xxBP9E2lEPewRqWSb9yzr-M6tfPxm_8gH6QmaKi5wzIm_u4f2iiDt38tt2x6foBsVNydI1VZDQZUC1pSCx-CgMtGdytxGqCAjbaDZbGp6jwgLnXpp9teXpmtVMiUeZaFVpcT3tYFKGdFAoYkEJsG1Fmu_Wx2r1AyFQhWMdGUl843165W-LtVd5z93bLMPqa6N0MSLOPWgKXyiyGHKpab5FMqYiBCajzEQUw6bTtGBLl5sg-DPDkbYeTvZzIIAxPzWxzZqlsltm5uC80IGRz3eLxaMLMNo4HaMbv8vmpXpXim58EHkPfQnSP3ZKZxTaAtI11eQ7GtLSPbsuIdWlI5ExhRNAHex7dLRJbQfh3rBPAgkKNkcZiyiTIHfnONbyoTEcQd3mjES05DpoIpIqaUomyMVCZ6FETbJIYhm0h1TCD6UTQl-CG6RELn1yeNJmuktbL6awsTVRUDjuCm5ikC8c15MF805uP96Ij2iy9rtAR24nb-_8s_m_oK5K9e1s6Fn_JrLfEdroH9GAwP3-CZqFhds29rM3Dya3b3eaua7aGdnvH_gc-1eW7lzq2c9n6YCPGre9EQFA3c0-EA8L0uymChNV6fpYXAB4921E3TrVDjt3wgHXSic-u-FY10snDOvy7ZXwrH-TTjNJcJpzwvHN5UXwmkvEE57qXAOZaRHFGtrLh7ncvE8L5iD3dMxbzTdkN3zQ95A7aKZttFDHv8GAc-CRw=="
