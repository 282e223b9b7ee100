// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | not FileCheck %s

// TritonGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG6:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG7:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG8:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG9:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG10:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG11:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG12:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG13:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG14:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.constant 8 : i64
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.constant 4 : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.constant 128 : i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #mma>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG1]], [[V20]] : i32
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<1x4x4xf64, #shared2, #smem, mutable>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = ttg.global_scratch_alloc {alignment = 128 : i32, nbytes = 128 : i32} : !tt.ptr<i8>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG10]], [[V20]] : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = arith.andi [[V26]], [[ARG9]] : i1
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]]:3 = scf.if [[V27]] -> (!tt.tensordesc<1x4xf64, #shared1>, i32, i32) {
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG13]], [[V22]] : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG2]], [[V29]] : !tt.ptr<f64>, i32
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG14]], [[V15]] : i64
// CHECK-NEXT: ttng.tensormap_create [[V25]], [[V30]], {{\[}}[[V16]], [[V18]]], {{\[}}[[ARG11]], [[ARG13]]], {{\[}}[[V31]]], {{\[}}[[V18]], [[V18]]] {elem_type = 9 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<f64>, i32, i32, i32, i32, i64, i32, i32) -> ()
// CHECK-NEXT: ttng.tensormap_fenceproxy_acquire [[V25]] : !tt.ptr<i8>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = ttng.reinterpret_tensor_descriptor [[V25]] : !tt.ptr<i8> to !tt.tensordesc<1x4xf64, #shared1>
// CHECK-NEXT: scf.yield [[V32]], [[V29]], [[V20]] : !tt.tensordesc<1x4xf64, #shared1>, i32, i32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield [[ARG12]], [[V22]], [[V20]] : !tt.tensordesc<1x4xf64, #shared1>, i32, i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG8]] : !tt.ptr<f64> -> tensor<4x1x!tt.ptr<f64>, #blocked>
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [8, 8]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 64}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f64>, %arg2: !tt.tensordesc<1x4xf32, #shared>, %arg3: i64, %arg4: i64, %arg5: i1, %arg6: i32, %arg7: !tt.ptr<f64>, %arg8: i1, %arg9: i32, %arg10: i32, %arg11: !tt.tensordesc<1x4xf64, #shared1>, %arg12: i32, %arg13: i64) {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #mma>
    %c1_i64 = arith.constant 1 : i64
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi sgt, %arg0, %c0_i32 : i32
    %1 = scf.for %arg14 = %c0_i32 to %arg9 step %arg12 iter_args(%arg15 = %c-1_i32) -> (i32)  : i32 {
      %2:2 = scf.if %arg8 -> (!tt.tensordesc<1x4xf64, #shared1>, i32) {
        %11 = arith.addi %arg15, %arg12 : i32
        %12 = tt.addptr %arg1, %11 : !tt.ptr<f64>, i32
        %13 = tt.make_tensor_descriptor %12, [%arg12, %arg10], [%arg13, %c1_i64] : <f64>, <1x4xf64, #shared1>
        scf.yield %13, %11 : !tt.tensordesc<1x4xf64, #shared1>, i32
      } else {
        scf.yield %arg11, %arg15 : !tt.tensordesc<1x4xf64, #shared1>, i32
      } {loop.cluster = 1 : i32, loop.stage = 0 : i32}
      %3 = scf.if %0 -> (tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>) {
        scf.yield %cst_0 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
      } else {
        %11 = tt.descriptor_load %2#0[%c0_i32, %c0_i32] : !tt.tensordesc<1x4xf64, #shared1> -> tensor<1x4xf64, #blocked>
        %12 = ttg.convert_layout %11 : tensor<1x4xf64, #blocked> -> tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
        scf.yield %12 : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>>
      } {loop.cluster = 1 : i32, loop.stage = 1 : i32}
      %4 = tt.splat %arg7 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<f64> -> tensor<4x1x!tt.ptr<f64>, #blocked1>
      %5 = tt.broadcast %4 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<4x1x!tt.ptr<f64>, #blocked1> -> tensor<4x4x!tt.ptr<f64>, #blocked1>
      %6 = tt.load %5 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<4x4x!tt.ptr<f64>, #blocked1>
      %7 = ttg.convert_layout %6 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<4x4xf64, #blocked1> -> tensor<4x4xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>>
      %8 = tt.dot %3, %7, %cst, inputPrecision = tf32 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<1x4xf64, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 1}>> * tensor<4x4xf64, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 1}>> -> tensor<1x4xf64, #mma>
      %9 = arith.truncf %8 {loop.cluster = 2 : i32, loop.stage = 1 : i32} : tensor<1x4xf64, #mma> to tensor<1x4xf32, #mma>
      scf.if %arg5 {
        %11 = ttg.convert_layout %9 : tensor<1x4xf32, #mma> -> tensor<1x4xf32, #blocked>
        tt.descriptor_store %arg2[%2#1, %c0_i32], %11 : !tt.tensordesc<1x4xf32, #shared>, tensor<1x4xf32, #blocked>
      } {loop.cluster = 4 : i32, loop.stage = 1 : i32}
      %10 = arith.cmpi eq, %c0_i32, %arg12 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : i32
      scf.yield %2#1 : i32
    } {tt.scheduled_max_stage = 1 : i32}
    tt.return
  }
}
