import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp8e5b16", "y_1": "*fp8e5b16", "x_2": "*bf16"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, y_1, x_2):
    v0 = tl.load(x_0 + tl.program_id(0), eviction_policy="evict_first")
    if v0:
        address0 = x_1
    else:
        address0 = y_1
    v1 = tl.load(address0)
    v2 = v1.to(tl.bfloat16)
    tl.store(x_2 + tl.program_id(0), v2)


SPEC = "25acd28d:eJzNk71y1DAQx-WbVFR0VBS8wR0zYYAHoKENTRqNbK9sJbbk0cr3QRXo0vnuIDO0xD7n8jEBhgfwyDWvkDeg4AmC7i65YSAFR0Wllfav1fq3fx_u7Lx4tbt7zyP7oCUkhPx4-f3R-9NYZM8jPny23T2cyzylA6Yz3DpdhGhYBLj1CSTzE6A8ozxHoWT7GZkURrwGqvqgeaIGtgrBz6PmfMD6gDQDTSFvvqbMaDGkQqLRVCq5H4q0-cISd4PyJMeYhiCVTpsLDGIIc_dKLKRpph3P-9bdmxbvjspEsXA8IZOPolcUV-RBPdDCGJC20iqBbukzhCp1jeCUEFKyoQuur68rpUPQRY0ZC4SMvDpjYeiC-xXGghtSua_ThtQwdLUMOqFrNQQsXAIynHqEXOpcGpECvdG064MbrT0fuIUqzhEM2lkQKxGALUNmWMmFhCphOgI7zyVLRCQhbGuGmKfu6qWJtcqj2MExEIG2F4FKs9xASFOG-7ZcgDiDvggM5UKjeXM8pN0PMz_nHLSD0bHLJ2zbNMUtJW9ywrOnsO33nhRjckUe_gar2QAU-UtQ5J9BtfPVSpkhS2YnmULnq_6f3OxskaejClPnnnqZpiN7tha4zaWrhiCpP6KDGDTYWrmNc4fdDHrz1pHu3ZJeA_Xsur3WMT8e3alZNdiuhhIwNONJZ1L6fDEQ7-CgOHLUlIZi3PnFyu3_bWX3b0u8YyYbYl0Y-PEtsiWSTrsqvcRV_ARlfxP5"
