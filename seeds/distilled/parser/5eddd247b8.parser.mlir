#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func @kernel(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: i1) {
    ttng.barrier_expect %arg0, 1024, %arg1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
    tt.return
  }
}
