// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    tt.return
  ^bb2:  // pred: ^bb0
    scf.for %arg4 = %arg1 to %arg2 step %arg3  : i32 {
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJyl0s9u0zAYAPBk24kHQPASqGwneACeYFx2sb46X1Jrjh35z1px2sQBgYSUpqMS5zZNN20qcOMWOc_BHoMr2O2qjd0AX_w5sT_7-9nvDw9fvT46ehRHx6gE8ij68PPHk08NtQm8fNF7dyFsToagCr13GUJtIEPdLkNMDei2yWEkFGbtFxTQ50jSgqRWMym6rxoEM-wNEnmCKuVy6OoE-zZrJ3EcR5PyfLpQaKwSZfl2DiOmo4YjnDCRxUsrBkwYTLqzy0LJTEGuSe98oSlwULGbsYP9crqkUvgTCTOuomqeFv5beVafALc46z3rnZbTWSrVuNq7_TmOPtYKRIaTaCde-JWGUXdZoNJMGxTGXSsrDMsx1KmMu7obYnF_JAt3n-Mbl7IgVijJOUmBGqna7wnTwH3RBCglueWGkb5NU1SuSTkYv59bBVmiC6QMuIfqrsKioMgZzV1DQSmGSXQ6nlRVXK2Lrna2xUznXEIyrna3pd9ET5uhYuvUtT8LHsz7oLHOvb8-j3zzyj765VstVYKqbHQBNIA3BSSJD6JaD1hqfBcEogZHAUb7iUaxBHVZB4t1tni1Bbmd1K3uhNaT3dXQd0SmqUaj3YIOJKPo5gkYqHXueWp_mxm6Cys8QCb8fTdSkHDqblu9a0Brm_tsKzNQ0mYDEl5G5iGvqcwL618JyUEfu3l4Mu3ZbESef15srNcyO26zmevathzvTn0JUmE53ruJHm_Buo3SZIs0-X-jkOshkfsrogSFv76HRP8Csv8HSNxtUncBpPwNPiPMAA==
