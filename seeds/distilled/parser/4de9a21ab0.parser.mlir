#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.swizzled_shared<{vec = 4, perPhase = 1, maxPhase = 4, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: tensor<32x32x!tt.ptr<f64>, #blocked>, %arg1: !ttg.memdesc<32x32xf64, #shared, #smem, mutable>, %arg2: tensor<32x32xi1, #blocked>) {
    %0 = ttg.async_copy_global_to_local %arg0, %arg1 mask %arg2 {contiguity = 1 : i32} : tensor<32x32x!tt.ptr<f64>, #blocked> -> <32x32xf64, #shared, #smem, mutable>
    tt.return
  }
}
