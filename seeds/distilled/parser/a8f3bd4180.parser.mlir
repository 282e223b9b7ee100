#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, CGALayout = [[1, 0]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i64, "ttg.num-warps" = 4 : i64, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i64, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: !ttg.memdesc<4x32xi64, #shared, #smem, mutable>) {
    %0 = ttg.local_load %arg0 : !ttg.memdesc<4x32xi64, #shared, #smem, mutable> -> tensor<4x32xi64, #blocked>
    tt.return
  }
}
