// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: assertion newInitArg != initArg && "value not sliced"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<128x16x!tt.ptr<f32>, #blocked>, %arg1: !tt.tensordesc<16x16xf16, #shared>, %arg2: tensor<128x16xf32, #mma>, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>) {
    %0 = scf.for %arg7 = %arg5 to %arg4 step %arg3 iter_args(%arg8 = %arg2) -> (tensor<128x16xf32, #mma>)  : i32 {
      %2 = tt.descriptor_load %arg1[%arg5, %arg5] : !tt.tensordesc<16x16xf16, #shared> -> tensor<16x16xf16, #blocked1>
      %3 = ttg.local_alloc %2 : (tensor<16x16xf16, #blocked1>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %4 = ttng.warp_group_dot %arg6, %3, %arg2 {inputPrecision = 0 : i32} : tensor<128x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !ttg.memdesc<16x16xf16, #shared, #smem> -> tensor<128x16xf32, #mma>
      scf.yield %4 : tensor<128x16xf32, #mma>
    } {tt.warp_specialize}
    %1 = ttg.convert_layout %0 : tensor<128x16xf32, #mma> -> tensor<128x16xf32, #blocked>
    tt.store %arg0, %1 : tensor<128x16x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
