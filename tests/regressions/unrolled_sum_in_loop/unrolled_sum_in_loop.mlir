// RUN: triton-opt %s --tritongpu-optimize-thread-locality | FileCheck %s

// TritonGPUOptimizeThreadLocality: assertion isa<BlockArgument>(accumOperand)

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<2x!tt.ptr<f32>, #blocked>, %arg1: tensor<2x2x!tt.ptr<f32>, #blocked1>, %arg2: tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>, %arg3: i32, %arg4: i32, %arg5: i32) {
    %cst = arith.constant dense<0.000000e+00> : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %0 = scf.for %arg6 = %arg5 to %arg3 step %arg4 iter_args(%arg7 = %cst) -> (tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>)  : i32 {
      %2 = arith.addf %arg7, %arg2 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      %3 = tt.load %arg1 : tensor<2x2x!tt.ptr<f32>, #blocked1>
      %4 = "tt.reduce"(%3) <{axis = 1 : i32}> ({
      ^bb0(%arg8: f32, %arg9: f32):
        %6 = arith.addf %arg8, %arg9 : f32
        tt.reduce.return %6 : f32
      }) : (tensor<2x2xf32, #blocked1>) -> tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      %5 = arith.addf %2, %4 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
      scf.yield %5 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    }
    %1 = ttg.convert_layout %0 : tensor<2xf32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<2xf32, #blocked>
    tt.store %arg0, %1 : tensor<2x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
