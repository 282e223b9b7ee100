// TARGET: hip:gfx942
// PASSES: tt.func(tritonamdgpu-move-up-prologue-loads)
#blocked = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i1, %arg3: i1) {
    %cst = arith.constant dense<1.000000e+02> : tensor<1xf32, #blocked>
    %0 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    scf.if %arg2 {
      tt.store %0, %cst : tensor<1x!tt.ptr<f32>, #blocked>
      ttg.barrier all
    }
    %1 = tt.splat %arg3 : i1 -> tensor<1xi1, #blocked>
    %2 = tt.load %0, %1 {amd.pipeliner_part = "prologue"} : tensor<1x!tt.ptr<f32>, #blocked>
    %3 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    tt.store %3, %2 : tensor<1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
