// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | not FileCheck %s

// TritonGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant 128 : i64
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 128 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 32 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 64 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i64
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.constant 32 : i64
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<32> : tensor<2x1xi32, #blocked>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V15]] {axis = 1 : i32} : tensor<2xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2x1xi32, #blocked>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V16]], [[V14]] : tensor<2x1xi32, #blocked>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V18]] {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x32xi32, #blocked>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V17]] : tensor<2x1xi32, #blocked> -> tensor<2x32xi32, #blocked>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V19]] : tensor<1x32xi32, #blocked> -> tensor<2x32xi32, #blocked>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V20]], [[V21]] : tensor<2x32xi32, #blocked>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.make_tensor_descriptor [[ARG1]], {{\[}}[[V13]], [[V7]]], {{\[}}[[V12]], [[V11]]] : <f32>, <2x32xf32, #shared>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG3]], [[V13]] : i32
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<1x2x32xf32, #shared, #smem, mutable>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<1x2x32xf32, #shared, #smem, mutable>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<1x1xi64, #shared1, #smem, mutable>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V27]]{{\[}}[[V29:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<1x1xi64, #shared1, #smem, mutable> -> !ttg.memdesc<1xi64, #shared1, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V28]], 1 : !ttg.memdesc<1xi64, #shared1, #smem, mutable>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = ttg.global_scratch_alloc {alignment = 128 : i32, nbytes = 128 : i32} : !tt.ptr<i8>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[V24]], [[V8]] : i32
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V10]] : !tt.ptr<f32>, i32
// CHECK-NEXT: scf.if [[V31]] {
// CHECK-NEXT: ttng.tensormap_create [[V30]], [[V32]], {{\[}}[[V7]], [[V13]]], {{\[}}[[V7]], [[V13]]], {{\[}}[[V4]]], {{\[}}[[V8]], [[V8]]] {elem_type = 7 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<f32>, i32, i32, i32, i32, i64, i32, i32) -> ()
// CHECK-NEXT: } else {
// CHECK-NEXT: }
// CHECK-NEXT: scf.if [[V31]] {
// CHECK-NEXT: ttng.tensormap_fenceproxy_acquire [[V30]] : !tt.ptr<i8>
// CHECK-NEXT: } else {
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %c32_i32 = arith.constant 32 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c64_i32 = arith.constant 64 : i32
    %c1_i64 = arith.constant 1 : i64
    %c32_i64 = arith.constant 32 : i64
    %c2_i32 = arith.constant 2 : i32
    %cst = arith.constant dense<32> : tensor<2x1xi32, #blocked>
    %0 = tt.make_range {end = 2 : i32, start = 0 : i32} : tensor<2xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %1 = tt.expand_dims %0 {axis = 1 : i32} : tensor<2xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<2x1xi32, #blocked>
    %2 = arith.muli %1, %cst : tensor<2x1xi32, #blocked>
    %3 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %4 = tt.expand_dims %3 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x32xi32, #blocked>
    %5 = tt.broadcast %2 : tensor<2x1xi32, #blocked> -> tensor<2x32xi32, #blocked>
    %6 = tt.broadcast %4 : tensor<1x32xi32, #blocked> -> tensor<2x32xi32, #blocked>
    %7 = arith.addi %5, %6 : tensor<2x32xi32, #blocked>
    %8 = tt.make_tensor_descriptor %arg0, [%c2_i32, %c32_i32], [%c32_i64, %c1_i64] : <f32>, <2x32xf32, #shared>
    %9 = arith.addi %arg2, %c2_i32 : i32
    %10 = scf.for %arg3 = %c1_i32 to %9 step %c1_i32 iter_args(%arg4 = %8) -> (!tt.tensordesc<2x32xf32, #shared>)  : i32 {
      %11 = arith.muli %arg3, %c64_i32 {loop.cluster = 1 : i32, loop.stage = 0 : i32} : i32
      %12 = tt.addptr %arg0, %11 {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.ptr<f32>, i32
      %13 = tt.make_tensor_descriptor %12, [%c2_i32, %c32_i32], [%c32_i64, %c1_i64] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : <f32>, <2x32xf32, #shared>
      %14 = tt.addptr %arg1, %11 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : !tt.ptr<f32>, i32
      %15 = tt.splat %14 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : !tt.ptr<f32> -> tensor<2x32x!tt.ptr<f32>, #blocked>
      %16 = tt.addptr %15, %7 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<2x32x!tt.ptr<f32>, #blocked>, tensor<2x32xi32, #blocked>
      %17 = tt.descriptor_load %13[%c0_i32, %c0_i32] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.tensordesc<2x32xf32, #shared> -> tensor<2x32xf32, #blocked>
      %18 = tt.descriptor_load %arg4[%c0_i32, %c0_i32] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.tensordesc<2x32xf32, #shared> -> tensor<2x32xf32, #blocked>
      %19 = arith.subf %17, %18 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<2x32xf32, #blocked>
      tt.store %16, %19 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<2x32x!tt.ptr<f32>, #blocked>
      scf.yield %13 : !tt.tensordesc<2x32xf32, #shared>
    } {tt.num_stages = 2 : i32, tt.scheduled_max_stage = 1 : i32}
    tt.return
  }
}
