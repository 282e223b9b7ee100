// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: 'ttng.warp_group_dot' op failed to verify that result's type matches accumulator's type

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = true, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !ttg.memdesc<8x8xf32, #shared, #smem>, %arg2: i64, %arg3: i32, %arg4: i64, %arg5: i32, %arg6: tensor<128x8xf32, #mma>, %arg7: i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = tt.make_tensor_descriptor %arg0, [%arg5, %arg3], [%arg4, %arg2] : <f32>, <128x8xf32, #shared1>
    %1 = scf.for %arg8 = %c0_i32 to %arg3 step %arg7 iter_args(%arg9 = %arg6) -> (tensor<128x8xf32, #mma>)  : i32 {
      %2 = tt.descriptor_load %0[%c0_i32, %c0_i32] : !tt.tensordesc<128x8xf32, #shared1> -> tensor<128x8xf32, #blocked>
      %3 = ttg.local_alloc %2 : (tensor<128x8xf32, #blocked>) -> !ttg.memdesc<128x8xf32, #shared1, #smem>
      %4 = ttng.warp_group_dot %3, %arg1, %arg9 {inputPrecision = 0 : i32} : !ttg.memdesc<128x8xf32, #shared1, #smem> * !ttg.memdesc<8x8xf32, #shared, #smem> -> tensor<128x8xf32, #mma>
      %5 = ttng.warp_group_dot %3, %arg1, %4 {inputPrecision = 0 : i32} : !ttg.memdesc<128x8xf32, #shared1, #smem> * !ttg.memdesc<8x8xf32, #shared, #smem> -> tensor<128x8xf32, #mma>
      scf.yield %5 : tensor<128x8xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
