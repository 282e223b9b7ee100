import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, x_1):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v4 = v0
    for i1 in range(0, stop_0, 1):
        v3 = tl.atomic_cas(x_1 + tl.program_id(0) * 256 + tl.program_id(1) * 256 + tl.program_id(2) * 256 + i1 * 256 + tl.reshape(tl.arange(0, 256), [16, 16]), tl.full([16, 16], 1, v4.dtype), v4)
        v4 = v3


SPEC = "ed1364c8:eJxNkL9u2zAQxqkkg9Epa_sQhZtMzQP0CdIlC3GmTioRihT4J3E71VPQoYBEJQY6K7IdI0Wbbt0Eas47lWqLOAABfocj7_t-9-X09N37s7MXCTlHLVEQ0rx8dXOzZi6Fk7fTqzvpCnoJujQH21EaCzmafjNqZsH06wLmUmPe_0QJM4E0K2nmDFdyeDAgueWfkKoL1JlQl32X4szlfZMkCWkqv9wwJeNIaWtP_G1WHh_5w8Nq0V2AcNhOX08_V8s2U7r2B0_tmnztNMgcGzJJtiVqw41FacN37aTlBY4htQ33uxLL55Uqh42TH7i0mA7PqX4JpUrqpFZC0AyYVbr_nXIDImanwBgtnLCczlyWoQ7rTICNzuHHuCBqSmQcROQN9-OncRmCsyKsGWjNMSWL1WhOp9crw0CAnoSWHx_VjfeJH1Xl93aUyy1YVXBGGZja7-8ae1cbnEevmD5pDRZ9Z5gqMV6R01w_JuTp3KZgYTXjEvTHLhrmGO6cjBlziWlYtHP65tvqH83f8Y8TMvx_Pgx9X9X71R_ghupx"
