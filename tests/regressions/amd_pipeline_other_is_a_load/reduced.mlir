// TARGET: hip:gfx942
// PASSES: tritonamdgpu-pipeline{use_async_copy=false use_pingpong=true}
#blocked = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [2, 32], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: !tt.ptr<f32>) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<2> : tensor<1x1xi32, #blocked>
    %cst_0 = arith.constant dense<1> : tensor<1x1xi32, #blocked>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>>
    %0 = arith.cmpi slt, %cst_0, %cst : tensor<1x1xi32, #blocked>
    %1 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked>
    scf.for %arg4 = %c0_i32 to %arg2 step %c1_i32  : i32 {
      %2 = tt.addptr %arg0, %arg4 : !tt.ptr<f32>, i32
      %3 = tt.splat %2 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
      %4 = tt.load %3 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<1x1x!tt.ptr<f32>, #blocked2>
      %5 = ttg.convert_layout %4 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #blocked>
      %6 = tt.load %1, %0, %5 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<1x1x!tt.ptr<f32>, #blocked>
      %7 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
      %8 = ttg.convert_layout %4 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>>
      %9 = ttg.convert_layout %6 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1x1xf32, #blocked> -> tensor<1x1xf32, #blocked1>
      %10 = tt.dot %cst_1, %8, %9 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>> * tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>> -> tensor<1x1xf32, #blocked1>
      %11 = ttg.convert_layout %10 : tensor<1x1xf32, #blocked1> -> tensor<1x1xf32, #blocked2>
      tt.store %7, %11 : tensor<1x1x!tt.ptr<f32>, #blocked2>
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
