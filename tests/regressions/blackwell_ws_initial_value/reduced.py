import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp64", "x_2": "*fp64", "x_3": "*fp64"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([2], 0.0, tl.float64)
    v4 = v0
    for i1 in range(0, stop_0, 1):
        v3 = tl.load(x_1 + tl.arange(0, 2))
        v4 = v3
    v8 = v4
    descriptor0 = tl.make_tensor_descriptor(x_2, [2], [1], [2])
    for i5 in tl.range(0, 2, 1, warp_specialize=True):
        v7 = descriptor0.load([0])
        v8 = v7
    tl.store(x_3 + tl.arange(0, 2), v8)


SPEC = "bdb919ac:eJzNk0Fv0zAUx51uYxOfACHxFVC3IQ58AD7BuOxi3OQlMUvsyHbWaqfthDggNemoxLlJ002dCty4Rc732EcB7HbthmAgQJPwJc96jv_v_d7fb_b2nr_Y37_voAMQDCKEvrx6WbybuKlHnm2326_PWBrjLhGJXD-3oVQkAFlPbOwqIusqJj0mIKg_ACOdCLCfYD-VlLPmoySMKnoEmB-C8CPe1aUHnTSoB47joEH_dDhxOTNXMpXlKC_85OmTrNU_KQ9JlMKo_bh93B-OfC6yfH2ZzdDbUhAWwABtOOcJCEmlAqb0hUiZojHYEoXS0-stJDd3PGkmKQspU-A1N3v6FHGe4JQJHkXYJ67iov7sUUkiUzkmrovjNFIUd1LfB6ErPyLKKOuZxYNlAi4lkelWT-1PFkVE3VhXLhGCgodOxlYct0_H0iURERt6RHd3skGeO7mN-nlr1eSwiDjxsnxtBeUSPaq6gs4VS1Mi7NZlbLjKU2RWQXom-mrWmWUdGkDtuuTCA5GhSibEpSxwqoR4nglQKUPqKzSWwCS0nXKODFXQsyRl1qqkEtQDmdkUJAuN2ZLh1TE9u4Y6P62nXfPB3PclmPTYDTl1QRceUaSUseFYmrYD0GcpM6QCBp6uOMMdImGFSVdEyjQ2t81UKHgahNiOKjDEx4uh6ULwrtQXLo-T1OxxTOSBLmyyPhn18Pb78WJEc3QtvZBumrruZ2tXdtpakV5f2anlmAERRV39d7bSd2Gm5hYzHVvfbFz55t61b2ZmDq6gidHDCwtt3rDQA4s75FLpP_XSf-ehH40zjYDYyrCtH41MncURCG4tsfMLS2wOTX1cQD_bukQPl1yaBZDBksfgrp7W4J-peFbpJy_rt-9oIkMDJTLRrW9p93twzUJsDq7_Dck8w2c="
