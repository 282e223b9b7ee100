// TARGET: cuda:90
// PASSES: tritongpu-remove-layout-conversions{disable-remat-splitting=false}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [1, 4], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<1x1x!tt.ptr<f16>, #blocked>, %arg1: tensor<1x1xf16, #mma>, %arg2: tensor<1x1xf16, #blocked>) {
    %0 = ttg.convert_layout %arg1 : tensor<1x1xf16, #mma> -> tensor<1x1xf16, #blocked>
    %1 = tt.atomic_cas acq_rel, gpu, %arg0, %arg2, %0 : (tensor<1x1x!tt.ptr<f16>, #blocked>, tensor<1x1xf16, #blocked>, tensor<1x1xf16, #blocked>) -> tensor<1x1xf16, #blocked>
    %2 = ttg.convert_layout %1 : tensor<1x1xf16, #blocked> -> tensor<1x1xf16, #blocked1>
    tt.return
  }
}
// ORIGIN: spec:eJxlkbGO00AQhnfvKBDVPQBFngA5DQgegJbmaK6xJuuxvTp719rZvQQqUp3onER3EnXiODlAB29gOQ0Nr8Bz0IV1EiLESSvNr9lv59f8-_H8_PXbi4snnF2iUZgx9uLH7zc3tXARvHoZXK-Vy8MhmIIe3XWSLCRIzarTwgI1dQ4jZTBpvqGCQYZhXISxI6nV5juBkla-x1BfoYkzPWyrCAcuaWacczYrb25XQis_UtnJlE0XcdF_Pn18Vo6rK8gczoNnwYfyX4YfmLPef8w80v765O-I3pTx8WcQwuUuA4vUeuYOrM6lCAXQZHp6RCcn1yscFSgsRnxOmDcVCV2gLxYLmv3kbH8WEVhYDqQC867KwCTYrp2CTCYKo3Y8H4XBp-XAxTGa3Wz_ZHPAN5umKW_9QG2wnJz-Yk_roZHWotpUuQ-HZoyxBYy82G636y6uFFQSNEfZbyptIjR-sZoKEFIlvC4girxgFaUytmxJqAj7fF8D7v3AWFbjyBtZ8rvWZI2MkKY9ftjO-94bp6zMMTxw7bFxoNsvQ19CHceE_nopUi0Ftrs8_Id6r4dx1EDkcv_23qZGuyQNpbKYoGmXaaeidkWpzyrz6qvQeeF8L8yBLttFBzRdnv0Hee7tdnGWfwCyEDB_
