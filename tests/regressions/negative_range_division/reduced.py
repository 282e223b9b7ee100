import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    index0 = tl.arange(0, 256) + -128
    v0 = index0
    v1 = v0 // 2
    tl.store(x_0 + tl.arange(0, 256), v1)


SPEC = "a3ca8ee4:eJw9ULFu1EAQ3UVUfAJfcYIKWiQa2tCkWY3tsb2KvWvN7OYuVAEJIajsOxGJOmf7LoCS_IFl10h8Ab9yrElItU8zb957-z4fHb1-e3z8RIoTJIOFEF-6N6--9rFP4OWLxae98aVaAlX8-GqG7CBDHnYzjh3w0JewMoTZcIMGogJVWqnUs7ZmumUw2ul3qOwpUlrY5dgmGPls2EgpxabeXLTaJLhq1mJ9qZ8_a35JUX_cwkqz6GyaMrrf51fRmarIZgTl2BNWCI5ll2vjMBnP64vvQdhSok9VdNas5YNQIz70hXZIUDza2VQRmAzng5adJawb-Uc87ZeknUMztWXIyBshRLAP4HA47OfUebhaDG0wQGpEzxXE2mSyryBJAhAt5zp1omM0jAsZtIGc6HEVRB3POXp2pBPkZl5i9c_jmrxxukR1zxsfBvfk8ccyPOquAx67OLc6xnGbgIPQYfBqC6Dwn703UOjMhC56YPZluL12OVmf5WruKEMa_7e149ynaRHQz9iWlQ8zVQKfjNuZMLy_XKnFty4KHKS5xpB-unObpmGo67-qWvTy"
