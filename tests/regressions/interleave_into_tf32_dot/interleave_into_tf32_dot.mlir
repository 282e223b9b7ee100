// RUN: triton-opt %s --tritongpu-optimize-dot-operands=hoist-layout-conversion=true | FileCheck %s

// TritonGPUOptimizeDotOperands: Illegal shared layout

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1, 1], threadsPerWarp = [1, 16, 2], warpsPerCTA = [4, 1, 1], order = [2, 1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 32, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<64x32x!tt.ptr<f32>, #blocked>, %arg1: tensor<32x16x2xf32, #blocked1>, %arg2: tensor<64x32xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>, %arg3: tensor<64x32xf32, #mma>) {
    %0 = tt.reshape %arg1 : tensor<32x16x2xf32, #blocked1> -> tensor<32x32xf32, #blocked2>
    %1 = ttg.local_alloc %0 : (tensor<32x32xf32, #blocked2>) -> !ttg.memdesc<32x32xf32, #shared, #smem>
    %2 = ttng.warp_group_dot %arg2, %1, %arg3 {inputPrecision = 0 : i32} : tensor<64x32xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * !ttg.memdesc<32x32xf32, #shared, #smem> -> tensor<64x32xf32, #mma>
    %3 = ttg.convert_layout %2 : tensor<64x32xf32, #mma> -> tensor<64x32xf32, #blocked>
    tt.store %arg0, %3 : tensor<64x32x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
