import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*i1", "x_1": "*u32", "programs_2": "constexpr", "x_3": "*u32", "x_4": "*u32"}
CONSTEXPRS = {"programs_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1, programs_2, x_3, x_4):
    v0 = tl.load(x_0)
    v1 = x_1
    if v0:
        if tl.program_id(0) >= programs_2:
            return
        v3 = v1
    else:
        v2 = x_3
        v3 = v2
    v4 = tl.load(v3)
    tl.store(x_4, v4)


SPEC = "0e9f3e2f:eJzNU71u1EAQXiepeAAegiqXUPEASPShSbPaeMf26uxda3_uTlQh0EBl-8hJUKHkfM6vAoiGzlrXvAIPwQuE8V0IEVI6CqodeWa-me-bz292dp4-3919EJAhaAkpIT-ffftweJ6I_EkcTQaDzc23p9JldMx0bjbO-tBYFoNpP4FkeynQKKeRM0LJ7rNhUljxAqgagY5SNW5rDnsubi_GbASG5qApuPZrxqwWEyqksZpKJYdcZG09zFk4bL-wFBtplDqTUA5S6ay9NGEC3OGwREjbToMgINPicDZPFeNlRaojMSiKH-RhM9bCWpC-znAFMyWEzNkEg-vr61ppDrpoDI4RMg6anHGOAalNIiKLj2XakgYmCGANFuKSHEyBCciXWFfaSSsyoDc1_vbDTa2_GONDVRQZwPQiTJQIwc85s6w2GVKrU6Zj8KdOslTEErhvmDEuw94rm2jl4gR1sRCD9pehynJngdOMmaGfL8m_PJ7QzfeLPRdFoJF34FfAXde2xazJVd-tyyqo5o_c9lZRvD6zmkmTK4PDlpucYIx3GsFqme7OMj364Df6MfZ__xj42_rO9zOORFRW6zfwJTmoJeC5fRMyrQVwsl9Ni3K20GCdlkXxCi8gDGlSYKNe7hMneyL9sLNcq1izzNCtdwsTMlwn6I5FDxv0GH_YrN3P5h5du57K9t9UVsW-16pcm52jIQCzIEMoq43qeMlo_WDBhYbQ-kWvO87ZL2ZoAqWhKDfuuKz7H12Gv4yBf-Kyx3fFC7oV8tJmxS_2_uhf"
