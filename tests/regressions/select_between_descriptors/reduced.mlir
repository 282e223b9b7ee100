// TARGET: cuda:100
// PASSES: triton-nvidia-optimize-descriptor-encoding
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<1x8xf32>, %arg1: !tt.tensordesc<1x8xf32>, %arg2: tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg3: i1, %arg4: i32, %arg5: tensor<8x8xf32, #blocked1>) {
    %0 = arith.select %arg3, %arg0, %arg1 : !tt.tensordesc<1x8xf32>
    tt.descriptor_scatter %0[%arg2, %arg4], %arg5 : !tt.tensordesc<1x8xf32>, tensor<8xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, tensor<8x8xf32, #blocked1>
    tt.return
  }
}
// ORIGIN: spec:eJyNks-O0zAQxm3BoeIBOPAQKIUL4rQnnmC57MWaJpPEbGJHtrNtObFcELdsKipx4MI2TYsWleUJIvs99lWK0z-LhEDiNJ_G429mfvbH09NXr8_OHlFyjkpgRsjtizdfPq3CMoKXwyD4sBZlzsagCv3wWy-1gQR1t-p1aEB3bQ4ToTDpfqCAUYYsLlhcai6Fu9UguOFvkckLVHEmx7aJcFQm3YxSSmbVbL4KpfCWwlzVpF7ExfNn9WBQXTYXkJV4HTwN3lXzRSYhuqpp_ZUPq-qOPG7HihuDwja5N9YzQsgCJl5st9tGqghV1eoCQi4S2hYQRV6QRqc8Nj4YUIa0OPEGRvtCo3iEuvIHWOy8NqoUhufIDjXuPnGotTdjH5iMY41G22WYSh6iXURgwDfGkEPWZKAStOtSQMYTgZFtQesy97c3JlWyTFLGhcEElf0eyrwoDUYsB31uF6k_6C6vJyz4vByVcYzKb07t0dq5rqvmP_0goeKFkYrpEDwPVdWE3pEnrRQsldq4Iyf3F07r_klSEEnQ3cth909sS41C45DuY0D_wOgf7QiyHtDfKA9o3HofGRi6o-S_gbfZM3LLPsOm-1y7y7Gp2_grvhkbTdk4RYWuX2sEGu1NhtDPxvpdyEqnHlGGkWsP6sF7j254RLf7VCdu7-7szI_qR6zpoLue_k9VVf0C58ldjw==
