// TARGET: hip:gfx942
// PASSES: tritonamdgpu-convert-buffer-ops{allow-buffer-atomics=true analyze-small-tensor-ofst=false gfx-arch=gfx942}
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i64, %arg3: i64) {
    %cst = arith.constant dense<0> : tensor<1xi64, #blocked>
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.shli %arg2, %c32_i64 : i64
    %1 = tt.splat %0 : i64 -> tensor<1xi64, #blocked>
    %2 = arith.maxsi %1, %cst : tensor<1xi64, #blocked>
    %3 = arith.subi %arg3, %0 : i64
    %4 = tt.addptr %arg0, %3 : !tt.ptr<f32>, i64
    %5 = tt.splat %4 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    %6 = tt.addptr %5, %2 : tensor<1x!tt.ptr<f32>, #blocked>, tensor<1xi64, #blocked>
    %7 = tt.load %6 : tensor<1x!tt.ptr<f32>, #blocked>
    %8 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #blocked>
    tt.store %8, %7 : tensor<1x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
