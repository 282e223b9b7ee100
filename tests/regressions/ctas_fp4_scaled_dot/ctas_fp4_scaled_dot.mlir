// RUN: triton-opt %s --tritongpu-accelerate-matmul | FileCheck %s

// TritonGPUAccelerateMatmul: Src and Dst encodings are not compatible:

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0], [2, 0]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<4x4x!tt.ptr<f32>, #blocked>, %arg1: tensor<4x4xi8, #blocked>, %arg2: tensor<4x4xf32, #blocked>) {
    %0 = tt.dot_scaled %arg1, %arg1, %arg2 lhs = e2m1 rhs = e2m1 {fastMath = false} : tensor<4x4xi8, #blocked> * tensor<4x4xi8, #blocked> -> tensor<4x4xf32, #blocked>
    tt.store %arg0, %0 : tensor<4x4x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
