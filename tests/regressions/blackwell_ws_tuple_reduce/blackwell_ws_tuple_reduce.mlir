// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// TritonGPUPartitionScheduling: assertion reduceOp.getResults().size() == 1

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: tensor<1x1xi32, #blocked>, %arg2: i32, %arg3: i32, %arg4: i32) {
    scf.for %arg5 = %arg4 to %arg3 step %arg2  : i32 {
      %0:2 = "tt.reduce"(%arg1, %arg1) <{axis = 1 : i32}> ({
      ^bb0(%arg6: i32, %arg7: i32, %arg8: i32, %arg9: i32):
        tt.reduce.return %arg0, %arg9 : i32, i32
      }) : (tensor<1x1xi32, #blocked>, tensor<1x1xi32, #blocked>) -> (tensor<1xi32, #ttg.slice<{dim = 1, parent = #blocked}>>, tensor<1xi32, #ttg.slice<{dim = 1, parent = #blocked}>>)
    } {tt.warp_specialize}
    tt.return
  }
}
