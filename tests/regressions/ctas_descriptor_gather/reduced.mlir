// TARGET: cuda:100
// PASSES: triton-nvidia-tma-lowering
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0], CGALayout = [[0, 1]]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1]]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], CGALayout = [[0, 1]], instrShape = [16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 8, CGALayout = [[0, 1]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<1x32x!tt.ptr<i32>, #blocked>, %arg1: !tt.tensordesc<1x32xsi8, #shared>, %arg2: i32, %arg3: tensor<1x32xi32, #mma>, %arg4: tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>, %arg5: tensor<1x32xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>) {
    %0 = tt.descriptor_gather %arg1[%arg4, %arg2] : (!tt.tensordesc<1x32xsi8, #shared>, tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>, i32) -> tensor<32x32xi8, #blocked2>
    %1 = ttg.convert_layout %0 : tensor<32x32xi8, #blocked2> -> tensor<32x32xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>
    %2 = tt.dot %arg5, %1, %arg3, inputPrecision = tf32 : tensor<1x32xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>> * tensor<32x32xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>> -> tensor<1x32xi32, #mma>
    %3 = ttg.convert_layout %2 : tensor<1x32xi32, #mma> -> tensor<1x32xi32, #blocked>
    tt.store %arg0, %3 : tensor<1x32x!tt.ptr<i32>, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJy1kE9u00AUxsdpV9wAiUWO4MAGcQBOUDbdjF7sZ3tUe8aaP03UFVkhdo6jVmIJieMUikpvYI1XLLhCV9wjzCRpBTuExGbm03tvvvfN7_3Jyes3p6dPAnKGkmNOiP4Zfb_cRCaGV6MwfHfNTUEnIEt1_NlLpSFF1W28jjSoQVvAlEtMu2_IYZwjTUqaGMUE7-8UcKbZBVJxjjLJxcQ2MY5N2i2CICCL6vJqEwnuLLme16T-xF7WwbCaNeeQG_wYvq1-7wf1kr14Pv-zfxejiiQrtZA0BZ2hnNeDndFwOA_uydNWcJoJpW07kUxr5LYpXBq1IISsYOrEdru99vky4GnYPcpR16oSIsbToC0hjp0gjcpYoslaIVc4CvZ3GDQuodSkxanz18qtbpWWzEWrh76J5W7drTRcswLpYc4-Fg7T9mbiLiqSRKFrr6NMsAjtKgYNjSogz5scZIr2Jkfwgaj_AFlJMVF9608Kmixd2tUFSjFbTmn4YT02SYLSIflxTOzepu-7rrpaxsJhPdphddxrMph9gSgyhclBuzQOrwsvJFbzo3vy7AFg_9cAGyFjlDUJ_plk8D9Ixn7XgeS14ZCzlGNsW1DKFO7trc6kMGlGGdeYorTrzKvYblTmWOZOfY1EURpXowWoM7vyA53nPXrg7aEO-_2uHe7qFwJ8fpA=
