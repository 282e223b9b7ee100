import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp8e5b16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0)
    v1 = v0.to(tl.float8e5b16, fp_downcast_rounding="rtz")
    tl.store(x_1, v1)


SPEC = "0b444f2c:eJzNks9O3DAQxh2ppz5AnwOo6L8H6BPQCxfLG48TaxPb8tgk4lSO3Ly76ko9b0IAgaBVHyBy3oNX2ZqFoj5ADz3NyDPzzXw_-fzo6POX4-PXGZmDVVARsnHvx2_XpTSfCtF-PNw7v1K-pg2zBl9dP6boWAE43oNiswqoMFR4lFpNP5Ap6eQpUH0CVlS6iT2HmS_Gm4adAFIDloIff9XMWdlSqdBZqrSac1mPP1mVJqioPJaUg9K2Hm8xL4H7tKWUyo2rLMvIKqzWXaUZXyzJshPm7UEID-TN0FjpHKjY12k7rgghHWtTst1ue2052DCgYblURTYYxnlKSI-lFC4Fx6wjA7RJwGFqTPdxwJAKYHZad9YrJ2ugzz3x5eG5N940KVAtBEIqX-SlljnEjjPHeqyTub5itoB45RWrZKGAx4Eh-jrN3rnSal-UCYmDAmy8zXVtvANOa4bz2O3sn21auvf9YuaFALtznsUn6Wkax7DucoZuscyWl8J8gMPZ_ruwIGeXSVk9ut1Yd_o1rJMnbSEssr-gTf8jtPQHEP4JtP0_0F7AZNOT_A5c-A2IOlk2"
