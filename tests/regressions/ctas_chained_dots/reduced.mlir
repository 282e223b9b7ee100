// TARGET: cuda:100
// PASSES: tritongpu-accelerate-matmul
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1], [0, 2]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1], [0, 2]]}>
#blocked2 = #ttg.blocked<{sizePerThread = [4, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1], [0, 2]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<64x64x!tt.ptr<f32>, #blocked>, %arg1: tensor<64x16xf16, #blocked1>, %arg2: tensor<16x64xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked2}>>, %arg3: tensor<64x64xf32, #blocked2>) {
    %0 = ttg.convert_layout %arg1 : tensor<64x16xf16, #blocked1> -> tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked2}>>
    %1 = tt.dot %0, %arg2, %arg3, inputPrecision = tf32 : tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked2}>> * tensor<16x64xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked2}>> -> tensor<64x64xf32, #blocked2>
    %2 = ttg.convert_layout %1 : tensor<64x64xf32, #blocked2> -> tensor<64x64xf32, #blocked>
    tt.store %arg0, %2 : tensor<64x64x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJxlkc1u00AUhcdtumGVB-AZkAMSC1ZZ8QRl0411Y1_bo9ozZu5ME7FAZIXYOYkoYp04TvhR4Q0sZ80r8Crhuk0jKKs5mnPmfDN3Ppyfv3x1cfHIE5doFGZCvBXXrz9uQhfBi4Hvv98qlwdjMAX1vnSSLCRIzabToQXq1TlMlMGk-YEKRhkGcRHEjqRWu58ESlr5BgN9hSbO9LitIhy5pFl4nicW5afrTagVVyo7m4v5Ki4Gz-fDfjmtriBzuPSf-O_KvzPeIdN_mFlGmu2Tzn72lCvmwpt-hTB0ucvAIrX_9pze9wwf9KxCIPZ7x7vMTqYbo52KpEqaI-jsHjSc907_A1VktcFydvZbPK7HRlqLalflPARaCCFWMGGx3--33VhSUInfHOWgqbSJ0PADaiogZKxXFxB1fFFRKmMr1oSKcODdrb7HPDBW1DhhkCW-VU3WyAhZdiYWt9wb45SVOQaHXHvcOKTbb2NeAh3HhGyvw1TLENtVBBb445hVZWASbLdOQSYThVFbA5HL-eyNTXlOSRpIZTFB067TTkXthlIXxxmr76HOC8d7QQ502a66QDNdTgL_83rEGTS3U_3VF7s73G7XNGX5B_8QJB0=
