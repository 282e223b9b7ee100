#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [8, 1], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, arith.extui = "cuda:120", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>) {
    %0 = ttg.local_alloc %arg0 : (tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>) -> !ttg.memdesc<32xi32, #shared, #smem>
    tt.return
  }
}
