#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [32, 1], CGALayout = [[0, 1], [0, 2]], instrShape = [32, 32]}>
#shared = #ttg.swizzled_shared<{vec = 32, perPhase = 16, maxPhase = 1, order = [1, 0], CGALayout = [[0, 1], [0, 2]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 32 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: !ttg.memdesc<16x32xi8, #shared, #smem>) {
    %0 = ttg.local_load %arg0 : !ttg.memdesc<16x32xi8, #shared, #smem> -> tensor<16x32xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 4}>>
    tt.return
  }
}
