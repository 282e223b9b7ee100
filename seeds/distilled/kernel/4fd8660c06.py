import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*i64", "x_1": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 5, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([], 1, tl.int64)
    v1 = tl.full([], 16, tl.int64)
    v2 = v0 + v1
    v3 = tl.full([32], 4, tl.int64)
    v4 = v2 + v3
    v5 = tl.atomic_cas(x_0 + tl.program_id(0) * 32 + tl.program_id(1) * 64 + tl.program_id(2) * 64 + tl.arange(0, 32), tl.full([32], 1, tl.int64), v4, sem="acquire", scope="cta")
    offsets0 = tl.max_contiguous(tl.multiple_of(tl.program_id(2) * 32 + tl.arange(0, 32), 32), 32)
    tl.store(x_1 + tl.program_id(0) * 64 + offsets0, v5)


SPEC = "567a4c01:eJxdUj1vE0EQ3XOSht9A4RI6OwopqFzRI4UmzWp9N3e38u3usbMbO1RJA6JBPlsEpQT7fM6XAiiCCul018Jf4K-E9YeiBG2xo5k382bezPu9vRev9vcfeaQHWkJCyNMfb399vIh5-jwKB-3tZ60PZ9IK2mc6xeb5wkTDIsCt-cL2DcPNryBZNwEapjS0yJWsvyGT3PA3QNUB6DBR_SoPoGuj8rLPDgBpCpqCLW8EM5oPKJdoNJVK9gIuyryXMr9XfmeJS6RhYjGmAUilRXmFfgyBdWQxl6a86Ecp9S0VKoDyZlnFCpCGGdfFyvszTF0zNFbCPZ3G3Kc-Q4PluOE1_jx5OR5-Opn7yqUyabIRGU347s5weJwfsMTC5_bR8H7Yexj-0t518QkLgmzUWIVGxDsu8NDNcijKh8kbS0TWvCu-c5e8uQ6NGhsPss-ZUWLVcjbaWoOyzXdzGKTgGwi8CYIomP_acg05-iqFiVtKjgZSHDc7nWnADJt1uWT6ME-YjqA6s5IlPJIQVMeTAW2dzro2DEEvqv8-qtfgui7L4YkrpDQMs62_5HHR19wYkHWuVQKtaZchLM1tkgu3aBwT0pyygTNub8nZYvUxk1GrzJUOQGekQLdYLiOvSN3UziA5xjw0ZIYgEVqeY2PakAIGjsZg1incRnkAmHnriTqEXGsrDRdA16j6zrEG15d991EVhggGq5kfK-5DtVTCnaFjWglR3xOiYIjudLC6NrFWNordTRqIQFezxaVBUM8xdiolDnvlK5Fa56OCYa-aLk9xoWT7PyVXZHXlhBz-A-Ylg6U="
