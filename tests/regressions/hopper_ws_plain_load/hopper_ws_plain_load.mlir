// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: unsupported load type for producer commit

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<16x16x!tt.ptr<f32>, #blocked>, %arg1: tensor<64x16xf32, #mma>, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: tensor<64x16xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>) {
    %0 = scf.for %arg6 = %arg4 to %arg3 step %arg2 iter_args(%arg7 = %arg1) -> (tensor<64x16xf32, #mma>)  : i32 {
      %1 = tt.load %arg0 : tensor<16x16x!tt.ptr<f32>, #blocked>
      %2 = ttg.local_alloc %1 : (tensor<16x16xf32, #blocked>) -> !ttg.memdesc<16x16xf32, #shared, #smem>
      %3 = ttng.warp_group_dot %arg5, %2, %arg1 {inputPrecision = 0 : i32} : tensor<64x16xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * !ttg.memdesc<16x16xf32, #shared, #smem> -> tensor<64x16xf32, #mma>
      scf.yield %3 : tensor<64x16xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
