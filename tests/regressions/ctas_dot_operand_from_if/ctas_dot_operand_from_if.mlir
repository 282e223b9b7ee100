// RUN: triton-opt %s --tritongpu-accelerate-matmul | FileCheck %s

// TritonGPUAccelerateMatmul: 'ttng.tc_gen5_mma' op expected block basis 32, 16 at result index 0, but got 0, 16

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
#blocked2 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<64x16x!tt.ptr<f32>, #blocked>, %arg1: tensor<64x16xf16, #blocked1>, %arg2: tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked2}>>, %arg3: tensor<64x16xf32, #blocked2>) {
    %0 = ttg.convert_layout %arg1 : tensor<64x16xf16, #blocked1> -> tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked2}>>
    %1 = tt.dot %0, %arg2, %arg3, inputPrecision = tf32 : tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked2}>> * tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked2}>> -> tensor<64x16xf32, #blocked2>
    %2 = ttg.convert_layout %1 : tensor<64x16xf32, #blocked2> -> tensor<64x16xf32, #blocked>
    tt.store %arg0, %2 : tensor<64x16x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
