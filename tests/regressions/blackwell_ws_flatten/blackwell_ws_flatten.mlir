// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// NVWSInsertAref: createAref: unsupported produced value type: !tt.ptr<i32>

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<16x16xf16, #shared>, %arg1: !tt.ptr<f32>, %arg2: !tt.ptr<i32>, %arg3: tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg4: i32, %arg5: i32, %arg6: tensor<1x16xf32, #mma>, %arg7: tensor<16x1xi32, #blocked1>, %arg8: i32, %arg9: i32, %arg10: tensor<1x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>) {
    %0 = scf.for %arg11 = %arg8 to %arg5 step %arg9 iter_args(%arg12 = %arg4) -> (i32)  : i32 {
      %1 = arith.cmpi eq, %arg8, %arg8 : i32
      %2 = arith.select %1, %arg8, %arg8 : i32
      %3:3 = scf.if %1 -> (tensor<1x16xf32, #mma>, tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32) {
        %10 = tt.descriptor_load %arg0[%arg8, %arg8] : !tt.tensordesc<16x16xf16, #shared> -> tensor<16x16xf16, #blocked2>
        %11 = ttg.convert_layout %10 : tensor<16x16xf16, #blocked2> -> tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>
        %12 = tt.dot %arg10, %11, %arg6, inputPrecision = tf32 : tensor<1x16xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<16x16xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<1x16xf32, #mma>
        %13 = tt.addptr %arg1, %arg12 : !tt.ptr<f32>, i32
        %14 = tt.splat %13 : !tt.ptr<f32> -> tensor<1x!tt.ptr<f32>, #ttg.slice<{dim = 0, parent = #blocked}>>
        %15 = tt.load %14 : tensor<1x!tt.ptr<f32>, #ttg.slice<{dim = 0, parent = #blocked}>>
        scf.yield %12, %15, %arg12 : tensor<1x16xf32, #mma>, tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32
      } else {
        scf.yield %arg6, %arg3, %arg12 : tensor<1x16xf32, #mma>, tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32
      }
      %4 = tt.addptr %arg2, %3#2 : !tt.ptr<i32>, i32
      %5 = tt.addptr %4, %2 : !tt.ptr<i32>, i32
      %6 = tt.splat %5 : !tt.ptr<i32> -> tensor<16x1x!tt.ptr<i32>, #blocked1>
      tt.store %6, %arg7 : tensor<16x1x!tt.ptr<i32>, #blocked1>
      %7 = tt.expand_dims %3#1 {axis = 0 : i32} : tensor<1xf32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x1xf32, #blocked>
      %8 = tt.broadcast %7 : tensor<1x1xf32, #blocked> -> tensor<1x16xf32, #mma>
      %9 = arith.subf %3#0, %8 : tensor<1x16xf32, #mma>
      scf.yield %3#2 : i32
    } {tt.warp_specialize}
    tt.return
  }
}
