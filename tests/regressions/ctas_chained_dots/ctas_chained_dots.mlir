// RUN: triton-opt %s --tritongpu-accelerate-matmul | FileCheck %s

// TritonGPUAccelerateMatmul: 'ttng.tc_gen5_mma' op LHS CTASplit along K should be 1, but got 4

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1], [0, 2]]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1], [0, 2]]}>
#blocked2 = #ttg.blocked<{sizePerThread = [4, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 1], [0, 2]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<64x64x!tt.ptr<f32>, #blocked>, %arg1: tensor<64x16xf16, #blocked1>, %arg2: tensor<16x64xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked2}>>, %arg3: tensor<64x64xf32, #blocked2>) {
    %0 = ttg.convert_layout %arg1 : tensor<64x16xf16, #blocked1> -> tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked2}>>
    %1 = tt.dot %0, %arg2, %arg3, inputPrecision = tf32 : tensor<64x16xf16, #ttg.dot_op<{opIdx = 0, parent = #blocked2}>> * tensor<16x64xf16, #ttg.dot_op<{opIdx = 1, parent = #blocked2}>> -> tensor<64x64xf32, #blocked2>
    %2 = ttg.convert_layout %1 : tensor<64x64xf32, #blocked2> -> tensor<64x64xf32, #blocked>
    tt.store %arg0, %2 : tensor<64x64x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
