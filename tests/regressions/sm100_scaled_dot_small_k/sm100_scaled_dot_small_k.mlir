// RUN: triton-opt %s --tritongpu-accelerate-matmul | FileCheck %s

// TritonGPUAccelerateMatmul: 'ttng.tc_gen5_mma_scaled' op K dimension must be at least 64 for this scaled MMA, but got 32

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<128x16x!tt.ptr<f32>, #blocked>, %arg1: tensor<16x16xi8, #blocked1>, %arg2: tensor<128x1xi8, #blocked2>, %arg3: tensor<16x1xi8, #blocked2>, %arg4: tensor<128x16xf32, #blocked1>, %arg5: tensor<128x16xi8, #blocked1>) {
    %0 = tt.dot_scaled %arg5 scale %arg2, %arg1 scale %arg3, %arg4 lhs = e2m1 rhs = e2m1 {fastMath = false} : tensor<128x16xi8, #blocked1>, tensor<128x1xi8, #blocked2> * tensor<16x16xi8, #blocked1>, tensor<16x1xi8, #blocked2> -> tensor<128x16xf32, #blocked1>
    %1 = ttg.convert_layout %0 : tensor<128x16xf32, #blocked1> -> tensor<128x16xf32, #blocked>
    tt.store %arg0, %1 : tensor<128x16x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
