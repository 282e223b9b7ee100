// RUN: triton-opt %s --tritongpu-fuse-nested-loops | FileCheck %s

// TritonGPUFuseNestedLoops: operand #1 does not dominate this use

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) {
    scf.for %arg4 = %arg3 to %arg2 step %arg1  : i32 {
      %0 = scf.for %arg5 = %arg3 to %arg0 step %arg1 iter_args(%arg6 = %arg4) -> (i32)  : i32 {
        scf.yield %arg3 : i32
      }
    } {tt.flatten}
    tt.return
  }
}
