import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "stop_2": "i32", "x_3": "*i32", "x_4": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16, "instrumentation_mode": "fpsan"}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stop_0, x_1, stop_2, x_3, x_4):
    v0 = tl.full([8], 0.0, tl.float32)
    v7 = v0
    address0 = x_1 + tl.arange(0, 8)[:, None] * 128 + tl.arange(0, 128)[None, :]
    for i1 in tl.range(0, stop_0, 1, num_stages=3, flatten=True, warp_specialize=True):
        v3 = tl.load(address0)
        i4 = 0
        while i4 < stop_2:
            tl.atomic_add(x_3 + i1, i1, sem="relaxed")
            i4 += 1
        v5 = tl.reduce(v3, 1, combine_min)
        v6 = tl.minimum(v7, v5, tl.PropagateNan.ALL)
        v7 = v6
        address0 = address0 + 1024
    tl.store(x_4 + tl.arange(0, 8), v7)


SPEC = "288d0db1:eJyllM1u3DYQxyVvPhY99dwe2nuBYh2nh_YB-gTpJReClkYSYYkkSMm76MluTwVaQNLaC_S8q5W9teEkCBAUvQjS1T735ldJh9JqvYkRpEUlQBqKHA3n_5vhL8-eff_D8-ef2NYBKA6hZc3_evPV6Spg8jvfm3z7zejXc55EZEyV1MOVMXVMfdA7L4DT_RCIJ4mXaCZ481JTzmL2IxBxCMoLxbguXNhP_OpiTA9BEwmKQFK9jmis2IQwrmNFuOAHLos-fUVD9CBemOiAuMCFiqpL7QTgJhglYDyu_hj7kjgJiYQL1evWPYmAxzTG8O3XwpO4iTftkwQiwlvJgDnEoTrW1dS27Zu_r6fpdHbmCPSnPM5yK194cu9JNkyPi0MaJjAffT06SmdzT6gsf9zPZtZvhaLch6k1tFeYi2Y6xuj1pUp4zCIwyqi4vrgbgtweCdmcJdxkAm69JeXgVSiEJAlXIgyJR51YqOpPl-lOEeo4JErCmJH9xPNA1aUX0hgjN1eGCtESHEZD1L25ME4GSsicqC4dqhQD1zpemuBkdLLUDg2pGjZzhhlN89zOjZXmO32SJ7NFKKib5YPuSz68PkpvrS_KsWImZl3gJmFvsU81FBFy1icWXgs6QestXueGfYAyjaqNuVsVQrmgcssutaQO475dSuq6aFiFDpgXW0sNXMOu3b1HdtGKaZUwMRprs48SeTMXdH59ZKZBtrFvHlhXvcbrxfXVneitR30xxhcRnqcBp5dOIJgD9cKlMS10hDoXKIsP9XnCUUmfI6ASS8pkuZGxKanWWG_4-zhQIvEDYlD6SGS5hrpQYqzrS0dEMsExiag-qBdt7R7PJ2T392WHsJX25kur7oI3TVWls2IcsBDS9KeFoTW4K5U1vic9vsEaX5Y_6PBlsxWNRYRljpqmmX1rfd7zarZ5GfNp1WE7tTbcTg23tx2i9B4gew3oPSBpTyPtUJj_2fdINP-JhGvQ_wsS9YdJvKf9XENUKggxTbfQjpDQgtjrQRj5hk0XuKWQzlYKTxwHSMR4lj_cNP_g5_MDAEnwqNI1ysa0vXQSBBM1eFSUuJpFSZTlj3qPfOfh8aVUQlKfxkA45bgwezRDuYSCNHt8a312R6llMu2JTN9tpA5NZn2kee41TTbsIWXrhjER_l-3bDFqthl9tDfOdICSh2h9sD-evtMfGy614fIPFEn2LQ=="
