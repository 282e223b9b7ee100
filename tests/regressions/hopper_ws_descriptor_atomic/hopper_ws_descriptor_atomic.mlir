// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: WSDataPartition.cpp:775: unreachable: Unexpected asyncTaskIds.size()

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 16, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<128x16x!tt.ptr<f16>, #blocked>, %arg1: !ttg.memdesc<16x16xf16, #shared, #smem>, %arg2: tensor<128x16xf32, #mma>, %arg3: i32, %arg4: i32, %arg5: i32) {
    %0 = tt.load %arg0 : tensor<128x16x!tt.ptr<f16>, #blocked>
    %1 = scf.for %arg6 = %arg5 to %arg4 step %arg3 iter_args(%arg7 = %arg2) -> (tensor<128x16xf32, #mma>)  : i32 {
      %2 = ttg.local_alloc %0 : (tensor<128x16xf16, #blocked>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %3 = ttng.warp_group_dot %2, %arg1, %arg2 {inputPrecision = 0 : i32} : !ttg.memdesc<128x16xf16, #shared, #smem> * !ttg.memdesc<16x16xf16, #shared, #smem> -> tensor<128x16xf32, #mma>
      scf.yield %3 : tensor<128x16xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
