// TARGET: cuda:100
// PASSES: tritongpu-accelerate-matmul
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<128x32x!tt.ptr<f32>, #blocked>, %arg1: tensor<16x32xi8, #blocked1>, %arg2: tensor<128x1xi8, #blocked2>, %arg3: tensor<32x1xi8, #blocked2>, %arg4: tensor<128x32xf32, #blocked1>, %arg5: tensor<128x32xf16, #blocked1>) {
    %0 = tt.dot_scaled %arg5 scale %arg2, %arg1 scale %arg3, %arg4 lhs = fp16 rhs = e2m1 {fastMath = false} : tensor<128x32xf16, #blocked1>, tensor<128x1xi8, #blocked2> * tensor<16x32xi8, #blocked1>, tensor<32x1xi8, #blocked2> -> tensor<128x32xf32, #blocked1>
    %1 = ttg.convert_layout %0 : tensor<128x32xf32, #blocked1> -> tensor<128x32xf32, #blocked>
    tt.store %arg0, %1 : tensor<128x32x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJx1Uctu00AUHSdZseoHsMgXIKeICrFjwxcUIXUzurGvH4o9tubONBGrdIVg5ThQiSUkjpNS1PIHlr0tv8CvhHFShYLEao7mnHvP0bnvT09fvT47e2SxEUqBEWPPqpdvPq0d7cKLgW2_2wgd8zHIlHpXLSQFPlK1brGjgKoyhomQ6Fe3KGAYIfdS7mkKE9H8IBChCt8iT85RelEyrgsXh9qv5pZlsXl2ebl2EmFWCjXLWb700sFJfjftZxfFOUQaF_YTe5o9FFn5V_08PzoovvzDd3b83dT6n6C7E_T_5q_cRHFyIEJ3lvfaHE-P2xwfmdXpfjCZUxX0F1FAu4QLaQAex4NbA3gKzog4ODIhqjdGs1_UXB8gB9XZyD-EfEB0v4Hj6FhHoNCMe0CKx6CC2qQqSCUSs1nvF3tcjmWoFIqmiE2XNGeMLWFiwHa73bTtBiB8uzrAQVUk0kWZM6skEzEUvlWm4LoGsIKC0FNsRSgIB9b-tS3jB1KxEifGSFFbQElKhi6SKcywmO6Mb6QWKoyR3wvrw8e9ur4em4cnnkdo6JUTJKGD9dIFBaZMY1ZEIH2sN1pAFPoC3boEIh2b2RsVyET7AQ-FQh9lvQpa5NZrCrTnmRPV350kTrX5M1XRqF62gupiMeH259XQaFDuLvjziDV7u6apqiz7DerFR2Q=
