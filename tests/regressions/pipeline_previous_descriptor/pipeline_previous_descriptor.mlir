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
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = ub.poison : tensor<1xi32, #blocked>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 128 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = ttg.global_scratch_alloc {alignment = 128 : i32, nbytes = 128 : i32} : !tt.ptr<i8>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG3]], [[V9]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V9]] : !tt.ptr<i32>, i32
// CHECK-NEXT: scf.if [[V12]] {
// CHECK-NEXT: ttng.tensormap_create [[V11]], [[V13]], {{\[}}[[V9]]], {{\[}}[[ARG5]]], [], {{\[}}[[V9]]] {elem_type = 3 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<i32>, i32, i32, i32) -> ()
// CHECK-NEXT: } else {
// CHECK-NEXT: }
// CHECK-NEXT: scf.if [[V12]] {
// CHECK-NEXT: ttng.tensormap_fenceproxy_acquire [[V11]] : !tt.ptr<i8>
// CHECK-NEXT: } else {
// CHECK-NEXT: }
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = ttng.reinterpret_tensor_descriptor [[V11]] : !tt.ptr<i8> to !tt.tensordesc<1xsi32, #shared>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = scf.if [[V12]] -> (tensor<1xi32, #blocked>) {
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.descriptor_load [[ARG4]]{{\[}}[[V17:%[-a-zA-Z0-9_.$]+]]] : !tt.tensordesc<1xsi32, #shared> -> tensor<1xi32, #blocked>
// CHECK-NEXT: scf.yield [[V16]] : tensor<1xi32, #blocked>
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield [[V7]] : tensor<1xi32, #blocked>
// CHECK-NEXT: }
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]]:3 = scf.for [[ARG19:%[-a-zA-Z0-9_.$]+]] = [[V9]] to [[ARG3]] step [[V9]] iter_args([[ARG20:%[-a-zA-Z0-9_.$]+]] = [[V21:%[-a-zA-Z0-9_.$]+]], [[ARG22:%[-a-zA-Z0-9_.$]+]] = [[V23:%[-a-zA-Z0-9_.$]+]], [[ARG24:%[-a-zA-Z0-9_.$]+]] = [[V15]]) -> (!tt.tensordesc<1xsi32, #shared>, i32, tensor<1xi32, #blocked>)  : i32 {
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG3]], [[V9]] : i32
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[ARG19]], [[V25]] : i32
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: tt.store [[V27]], [[ARG24]] : tensor<1x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG19]], [[V9]] : i32
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V28]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG22]], [[V8]] : i32
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V11]], [[V30]] : !tt.ptr<i8>, i32
// CHECK-NEXT: scf.if [[V26]] {
// CHECK-NEXT: ttng.tensormap_create [[V31]], [[V29]], {{\[}}[[V9]]], {{\[}}[[ARG5]]], [], {{\[}}[[V9]]] {elem_type = 3 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<i32>, i32, i32, i32) -> ()
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: !tt.tensordesc<1xsi32, #shared>, %arg4: i32, %arg5: i64) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg6 = %c1_i32 to %arg2 step %c1_i32 iter_args(%arg7 = %arg3) -> (!tt.tensordesc<1xsi32, #shared>)  : i32 {
      %1 = tt.addptr %arg0, %arg6 {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.ptr<i32>, i32
      %2 = tt.make_tensor_descriptor %1, [%arg4], [%arg5] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : <i32>, <1xsi32, #shared>
      %3 = tt.splat %arg1 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
      %4 = tt.descriptor_load %arg7[%c0_i32] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.tensordesc<1xsi32, #shared> -> tensor<1xi32, #blocked>
      tt.store %3, %4 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<1x!tt.ptr<i32>, #blocked>
      scf.yield %2 : !tt.tensordesc<1xsi32, #shared>
    } {tt.scheduled_max_stage = 1 : i32}
    tt.return
  }
}
