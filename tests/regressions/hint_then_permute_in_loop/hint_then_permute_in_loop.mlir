// RUN: triton-opt %s --tritongpu-coalesce | FileCheck %s

// TritonGPUCoalesce: assertion divisibility.size() == contiguity.size()

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i64, %arg1: i64) {
    %0 = arith.muli %arg0, %arg1 {tt.divisibility = dense<2> : tensor<2xi32>} : i64
    tt.return
  }
}
