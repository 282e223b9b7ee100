// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: assertion result && "expected 'from' to be contained within the map"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [4, 1], threadsPerWarp = [16, 2], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked4 = #ttg.blocked<{sizePerThread = [1, 16], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 32, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: !tt.tensordesc<64x64xf8E5M2, #shared>, %arg4: tensor<64x32xi1, #blocked>, %arg5: tensor<64x32x!tt.ptr<f32>, #blocked>, %arg6: i32, %arg7: tensor<2xi1, #blocked1>, %arg8: tensor<2x!tt.ptr<i32>, #blocked1>, %arg9: tensor<2xi32, #blocked1>, %arg10: tensor<2x32xi32, #blocked2>, %arg11: tensor<32x2xi32, #blocked3>, %arg12: tensor<2xi32, #blocked1>, %arg13: tensor<2xi32, #blocked1>, %arg14: !ttg.memdesc<64x32xf16, #shared1, #smem>, %arg15: tensor<64x32xf32, #mma>, %arg16: i32, %arg17: i32) attributes {noinline = false} {
    %0 = scf.for %arg18 = %arg16 to %arg1 step %arg17 iter_args(%arg19 = %arg12) -> (tensor<2xi32, #blocked1>)  : i32 {
      tt.store %arg8, %arg19, %arg7 : tensor<2x!tt.ptr<i32>, #blocked1>
      scf.yield %arg9 : tensor<2xi32, #blocked1>
    } {tt.flatten, tt.num_stages = 1 : i32}
    %1 = scf.for %arg18 = %arg17 to %arg2 step %arg17 iter_args(%arg19 = %arg15) -> (tensor<64x32xf32, #mma>)  : i32 {
      %3 = tt.descriptor_load %arg3[%arg6, %arg16] : !tt.tensordesc<64x64xf8E5M2, #shared> -> tensor<64x64xf8E5M2, #blocked4>
      %4 = ttg.convert_layout %3 : tensor<64x64xf8E5M2, #blocked4> -> tensor<64x64xf8E5M2, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %5 = tt.fp_to_fp %4 : tensor<64x64xf8E5M2, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> -> tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %6 = ttng.warp_group_dot %5, %arg14, %arg19 {inputPrecision = 0 : i32} : tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !ttg.memdesc<64x32xf16, #shared1, #smem> -> tensor<64x32xf32, #mma>
      scf.yield %6 : tensor<64x32xf32, #mma>
    } {tt.warp_specialize}
    %2 = ttg.convert_layout %1 : tensor<64x32xf32, #mma> -> tensor<64x32xf32, #blocked>
    tt.return
  }
}
