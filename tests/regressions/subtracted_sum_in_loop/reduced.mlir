// TARGET: cuda:90
// PASSES: tritongpu-optimize-thread-locality
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [1, 32], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: !tt.ptr<f32>, %arg3: i32) {
    %cst = arith.constant dense<0.000000e+00> : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg4 = %c0_i32 to %arg1 step %arg3 iter_args(%arg5 = %cst) -> (tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>)  : i32 {
      %3 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<2x1x!tt.ptr<f32>, #blocked>
      %4 = tt.broadcast %3 : tensor<2x1x!tt.ptr<f32>, #blocked> -> tensor<2x2x!tt.ptr<f32>, #blocked>
      %5 = tt.load %4 : tensor<2x2x!tt.ptr<f32>, #blocked>
      %6 = "tt.reduce"(%5) <{axis = 1 : i32}> ({
      ^bb0(%arg6: f32, %arg7: f32):
        %8 = arith.addf %arg6, %arg7 : f32
        tt.reduce.return %8 : f32
      }) : (tensor<2x2xf32, #blocked>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      %7 = arith.subf %arg5, %6 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      scf.yield %7 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    }
    %1 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<2x!tt.ptr<f32>, #blocked1>
    %2 = ttg.convert_layout %0 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2xf32, #blocked1>
    tt.store %1, %2 : tensor<2x!tt.ptr<f32>, #blocked1>
    tt.return
  }
}
