// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: assertion result && "expected 'from' to be contained within the map"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<64x64xf32, #shared>, %arg1: tensor<1x!tt.ptr<i32>, #blocked>, %arg2: tensor<1xi32, #blocked>, %arg3: !ttg.memdesc<64x8xf16, #shared1, #smem>, %arg4: tensor<64x8xf32, #mma>, %arg5: i32, %arg6: i32, %arg7: tensor<1xi32, #blocked>, %arg8: i32) {
    %0 = scf.for %arg9 = %arg8 to %arg6 step %arg5 iter_args(%arg10 = %arg7) -> (tensor<1xi32, #blocked>)  : i32 {
      tt.store %arg1, %arg10 : tensor<1x!tt.ptr<i32>, #blocked>
      scf.yield %arg2 : tensor<1xi32, #blocked>
    }
    %1 = scf.for %arg9 = %arg8 to %arg6 step %arg5 iter_args(%arg10 = %arg4) -> (tensor<64x8xf32, #mma>)  : i32 {
      %2 = tt.descriptor_load %arg0[%arg8, %arg8] : !tt.tensordesc<64x64xf32, #shared> -> tensor<64x64xf32, #blocked1>
      %3 = ttg.convert_layout %2 : tensor<64x64xf32, #blocked1> -> tensor<64x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %4 = arith.truncf %3 : tensor<64x64xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> to tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %5 = ttng.warp_group_dot %4, %arg3, %arg4 {inputPrecision = 0 : i32} : tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !ttg.memdesc<64x8xf16, #shared1, #smem> -> tensor<64x8xf32, #mma>
      scf.yield %5 : tensor<64x8xf32, #mma>
    } {tt.warp_specialize}
    tt.return
  }
}
