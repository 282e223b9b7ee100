// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// NVWSInsertAref: InsertAref.cpp:287: unreachable: cpasync not supported yet

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-DAG: atomic_rmw
// CHECK-DAG: {{descriptor_|tma_|tdm_|tt.load}}
// CHECK-DAG: {{dot|mma|mfma}}
// CHECK-DAG: {{descriptor_|tma_|tdm_|tt.store}}
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.tensordesc<8x8xf32, #shared>, %arg1: !tt.tensordesc<8x1xf32, #shared1>, %arg2: tensor<8x1x!tt.ptr<i32>, #blocked>, %arg3: tensor<8x1x!tt.ptr<i32>, #blocked>, %arg4: tensor<8x1xi32, #blocked>, %arg5: i32, %arg6: i32, %arg7: tensor<8x1xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>, %arg8: tensor<8x1xf32, #mma>, %arg9: i32, %arg10: i32, %arg11: tensor<8x1xf32, #mma>) {
    scf.for %arg12 = %arg5 to %arg9 step %arg6  : i32 {
      %0 = arith.cmpi eq, %arg5, %arg5 : i32
      %1 = arith.select %0, %arg5, %arg5 : i32
      %2:2 = scf.if %0 -> (tensor<8x1xf32, #mma>, i32) {
        scf.yield %arg11, %arg10 : tensor<8x1xf32, #mma>, i32
      } else {
        scf.yield %arg8, %arg10 : tensor<8x1xf32, #mma>, i32
      }
      %3 = tt.splat %2#1 : i32 -> tensor<8xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
      %4 = tt.expand_dims %3 {axis = 1 : i32} : tensor<8xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<8x1xi32, #blocked>
      %5 = tt.addptr %arg3, %4 : tensor<8x1x!tt.ptr<i32>, #blocked>, tensor<8x1xi32, #blocked>
      %6 = tt.load %5 : tensor<8x1x!tt.ptr<i32>, #blocked>
      %7 = tt.splat %1 : i32 -> tensor<8xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
      %8 = tt.expand_dims %7 {axis = 1 : i32} : tensor<8xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<8x1xi32, #blocked>
      %9 = arith.cmpi slt, %8, %arg4 : tensor<8x1xi32, #blocked>
      %10 = tt.atomic_rmw and, acq_rel, gpu, %arg2, %6, %9 : (tensor<8x1x!tt.ptr<i32>, #blocked>, tensor<8x1xi32, #blocked>, tensor<8x1xi1, #blocked>) -> tensor<8x1xi32, #blocked>
      %11 = tt.descriptor_load %arg0[%arg5, %2#1] : !tt.tensordesc<8x8xf32, #shared> -> tensor<8x8xf32, #blocked1>
      %12 = ttg.convert_layout %11 : tensor<8x8xf32, #blocked1> -> tensor<8x8xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %13 = arith.truncf %12 : tensor<8x8xf32, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> to tensor<8x8xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
      %14 = tt.dot %13, %arg7, %2#0, inputPrecision = tf32 : tensor<8x8xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<8x1xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<8x1xf32, #mma>
      %15 = ttg.convert_layout %14 : tensor<8x1xf32, #mma> -> tensor<8x1xf32, #blocked>
      tt.descriptor_store %arg1[%2#1, %arg5], %15 : !tt.tensordesc<8x1xf32, #shared1>, tensor<8x1xf32, #blocked>
    } {tt.warp_specialize}
    tt.return
  }
}
