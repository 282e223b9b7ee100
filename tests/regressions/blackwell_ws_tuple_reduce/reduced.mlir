// TARGET: cuda:120
// PASSES: tritongpu-automatic-warp-specialization{num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: tensor<1x1xi32, #blocked>, %arg2: i32, %arg3: i32, %arg4: i32) {
    scf.for %arg5 = %arg4 to %arg3 step %arg2  : i32 {
      %0:2 = "tt.reduce"(%arg1, %arg1) <{axis = 1 : i32}> ({
      ^bb0(%arg6: i32, %arg7: i32, %arg8: i32, %arg9: i32):
        tt.reduce.return %arg0, %arg9 : i32, i32
      }) : (tensor<1x1xi32, #blocked>, tensor<1x1xi32, #blocked>) -> (tensor<1xi32, #ttg.slice<{dim = 1, parent = #blocked}>>, tensor<1xi32, #ttg.slice<{dim = 1, parent = #blocked}>>)
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJytkU-O0zAUxu3Cig0nQFyhndlxAE4wsJiN5doviTWJHdkOrVgNEhJCYpGkUIl1m2Y6f1Rgxy5y7zFHAeyGmamE0CzAG38vdvy99_veHx09f3F8_AijE9ASUoTyH49ffjpjBafPRgfDd2tZZGRCdW4engdpLI3BdGdBM0tN12Z0KjXE3ReQdJwCiXISFUYouf1qqBRWvAaiXoGOUjVxDYdxEXczjDGaldV8ESldlh8aTWUMMzTAK29gBXPnOWgjjAVp3ZUupBUZBHNt3eVdCfl-pXK33-O3VKmcFFKrNCURZVbp7jsXhqa-E0IZI1mRWkHGRRSBdm2UUuv93CaMS0wOTNDUd7-9DD-F0VLBMndazaoa1QtxeFDO5stUUV7VeFfXGJfX6Gk70WL3UuOt4bBrMj-_-Yj8WtKpVz_9WgcmiR972N3KUdcozUHXCLcmp0zIGLc55dwL1JhERBatDEgDI9zvQ9zsoKAWpoGV8S20xmrBIcgmIOqdNzecfl90mztwu-vucuI3oqLIgD9esUQJBm7JqaWNyTy1JqU6BrcupOcSS-CuVZKMqQHXMqq1CF-oMUXmX9vYRKsiToiQFmLPd5UExd1Sq4lxV0xleeFrklFz4pbhsHuzmJLh51UfSACKXe-83XZdOb_QwAsGJKdC1_Vgh7zC9YMbgfHb9QlATrjIjPOohcFNJLSxC9-TB8aU5Mtw47ScezRKQ1kNrtGTm8C2fWDLMNJ9ofVJVeieoP4IqLrNp9qLB_9bPDxY_Z94zkzi8ade_TWi0X5Eg23vvouoLH8BT6LprA==
