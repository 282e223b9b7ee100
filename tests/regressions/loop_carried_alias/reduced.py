import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i1", "x_1": "*i1"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0)
    v1 = tl.full([], 0, tl.int32)
    v8, v9, v10 = v0, v0, v1
    for i2 in range(0, 2, 1):
        v6 = tl.full([], 0, tl.int1)
        v7 = tl.full([], 0, tl.int32)
        v8, v9, v10 = v9, v6, v7
    tl.store(x_1, v8)


SPEC = "b3fa0ead:eJzNUrtu1EAUtcOShHwA35FAFT6ALwhNmtHNzLV3lPGMNY_sKlVSIQokrx1WooSs10mUKEBHZ83-BBXiT8LsekUs0VJQ3Tv3cTTn3PPu4OD1m8PDnTg6Ri1RRNGv_R_5h4Y6Bq_2d99eS5eREejcDG6WqbGQommvljm1YNomg7HUmLZfUMKRQJLkJHGGK7n4akByy0-RqBPUiVAjXzM8cmlbxXEcVcXFdCYUsEkZlZ_5XlH8jJ43I82tRenrLCyZKoqiGYxD8vDwUCvNUBeNyYFymcZNDoyFJKrNkCc2BAvaRg2OA4A1YdBqztAUoYH5CuteO2l5hmQ94_8U1rP-dhQCUUliMLTndKg4RT9jYKE2GQhRC9Ap-msnQfBUIvMNGOOysHtvh1q5dEi4tJii9ndUZbmzyEgG5tjPhqHRnl-Oye7H-ZFLEtSBd-w74MWibYvpFVUy8JB2UsblJX_5oijO6xMQDj_tnhXTy0Tpqtxe6VU-68JONxf4xe9rDTLFKtqI5wHFcupvctSGmyVdf_fINijlbx-fmPdfKvf9a38TSuXESa2EIAlQq3T7nXETPq1GBCglmROWk46SbxIBqxveL41DTI6UB61O0d8ul5YmEZxmvqGgNUe2cTapLsqNjkX5pCM16MLTdbWvy2bnlr4sve7W36pVg82taTCB0lhMtnsuW_yPLmMoDf4Tl-31XbbogFcuK34Dhr3GMg=="
