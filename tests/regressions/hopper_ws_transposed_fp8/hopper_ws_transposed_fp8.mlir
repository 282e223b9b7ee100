// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: 'ttng.async_tma_copy_global_to_local' op TMA descriptor layout must match shared layout, but got descriptor layout #ttg.nvmma_shared<{swizzl

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 16], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 32]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = true, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 8}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !ttg.memdesc<32x8xf8E5M2, #shared, #smem>, %arg1: i32, %arg2: i32, %arg3: !tt.tensordesc<32x64xf8E5M2, #shared1>, %arg4: i32, %arg5: tensor<64x8xf32, #mma>) {
    %0 = scf.for %arg6 = %arg4 to %arg2 step %arg1 iter_args(%arg7 = %arg5) -> (tensor<64x8xf32, #mma>)  : i32 {
      %1 = tt.descriptor_load %arg3[%arg4, %arg4] : !tt.tensordesc<32x64xf8E5M2, #shared1> -> tensor<32x64xf8E5M2, #blocked>
      %2 = ttg.local_alloc %1 : (tensor<32x64xf8E5M2, #blocked>) -> !ttg.memdesc<32x64xf8E5M2, #shared, #smem>
      %3 = ttg.memdesc_trans %2 {order = array<i32: 1, 0>} : !ttg.memdesc<32x64xf8E5M2, #shared, #smem> -> !ttg.memdesc<64x32xf8E5M2, #shared2, #smem>
      %4 = ttng.warp_group_dot %3, %arg0, %arg5 {inputPrecision = 0 : i32, maxNumImpreciseAcc = 1073741824 : i32} : !ttg.memdesc<64x32xf8E5M2, #shared2, #smem> * !ttg.memdesc<32x8xf8E5M2, #shared, #smem> -> tensor<64x8xf32, #mma>
      scf.yield %4 : tensor<64x8xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
