import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"programs_0": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(programs_0, x_1, x_2):
    if tl.program_id(0) >= programs_0:
        return
    v0 = tl.full([], 0.0, tl.float32)
    v4 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.load(x_1 + i1)
        v4 = v3
    tl.store(x_2, v4)


SPEC = "09baeade:eJyl0s9u0zAYAPBk24kHQPASqGwneACeYFx2sb46X1Jrjh35z1px2sQBgYSUpqMS5zZNN20qcOMWOc_BHoMr2O2qjd0AX_w5sT_7-9nvDw9fvT46ehRHx6gE8ij68PPHk08NtQm8fNF7dyFsToagCr13GUJtIEPdLkNMDei2yWEkFGbtFxTQ50jSgqRWMym6rxoEM-wNEnmCKuVy6OoE-zZrJ3EcR5PyfLpQaKwSZfl2DiOmo4YjnDCRxUsrBkwYTLqzy0LJTEGuSe98oSlwULGbsYP9crqkUvgTCTOuomqeFv5beVafALc46z3rnZbTWSrVuNq7_TmOPtYKRIaTaCde-JWGUXdZoNJMGxTGXSsrDMsx1KmMu7obYnF_JAt3n-Mbl7IgVijJOUmBGqna7wnTwH3RBCglueWGkb5NU1SuSTkYv59bBVmiC6QMuIfqrsKioMgZzV1DQSmGSXQ6nlRVXK2Lrna2xUznXEIyrna3pd9ET5uhYuvUtT8LHsz7oLHOvb8-j3zzyj765VstVYKqbHQBNIA3BSSJD6JaD1hqfBcEogZHAUb7iUaxBHVZB4t1tni1Bbmd1K3uhNaT3dXQd0SmqUaj3YIOJKPo5gkYqHXueWp_mxm6Cys8QCb8fTdSkHDqblu9a0Brm_tsKzNQ0mYDEl5G5iGvqcwL618JyUEfu3l4Mu3ZbESef15srNcyO26zmevathzvTn0JUmE53ruJHm_Buo3SZIs0-X-jkOshkfsrogSFv76HRP8Csv8HSNxtUncBpPwNPiPMAA=="
