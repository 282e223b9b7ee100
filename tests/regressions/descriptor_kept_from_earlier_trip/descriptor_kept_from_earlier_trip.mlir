// RUN: triton-opt %s --triton-nvidia-tma-lowering | not FileCheck %s

// TritonNvidiaGPUTMALoweringPass: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 16 : i64
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 4 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 16 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<4> : tensor<4x1xi32, #blocked>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = ttg.global_scratch_alloc {alignment = 128 : i32, nbytes = 128 : i32} : !tt.ptr<i8>
// CHECK-NEXT: ttng.tensormap_create [[V11]], [[ARG1]], {{\[}}[[V6]], [[V6]]], {{\[}}[[V6]], [[V6]]], {{\[}}[[V5]]], {{\[}}[[V8]], [[V8]]] {elem_type = 7 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<f32>, i32, i32, i32, i32, i64, i32, i32) -> ()
// CHECK-NEXT: ttng.tensormap_fenceproxy_acquire [[V11]] : !tt.ptr<i8>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = ttng.reinterpret_tensor_descriptor [[V11]] : !tt.ptr<i8> to !tt.tensordesc<4x4xf32, #shared>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = scf.for [[ARG14:%[-a-zA-Z0-9_.$]+]] = [[V7]] to [[ARG3]] step [[V8]] iter_args([[ARG15:%[-a-zA-Z0-9_.$]+]] = [[V12]]) -> (!tt.tensordesc<4x4xf32, #shared>)  : i32 {
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG14]], [[V9]] : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V16]] : !tt.ptr<f32>, i32
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = ttg.global_scratch_alloc {alignment = 128 : i32, nbytes = 128 : i32} : !tt.ptr<i8>
// CHECK-NEXT: ttng.tensormap_create [[V18]], [[V17]], {{\[}}[[V6]], [[V6]]], {{\[}}[[V6]], [[V6]]], {{\[}}[[V5]]], {{\[}}[[V8]], [[V8]]] {elem_type = 7 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<f32>, i32, i32, i32, i32, i64, i32, i32) -> ()
// CHECK-NEXT: ttng.tensormap_fenceproxy_acquire [[V18]] : !tt.ptr<i8>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = ttng.reinterpret_tensor_descriptor [[V18]] : !tt.ptr<i8> to !tt.tensordesc<4x4xf32, #shared>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.cmpi eq, [[ARG14]], [[V8]] : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.select [[V20]], [[V19]], [[ARG15]] : !tt.tensordesc<4x4xf32, #shared>
// CHECK-NEXT: scf.yield [[V21]] : !tt.tensordesc<4x4xf32, #shared>
// CHECK-NEXT: }
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V22]] {axis = 1 : i32} : tensor<4xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<4x1xi32, #blocked>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V23]], [[V10]] : tensor<4x1xi32, #blocked>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f32> -> tensor<4x1x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V25]], [[V24]] : tensor<4x1x!tt.ptr<f32>, #blocked>, tensor<4x1xi32, #blocked>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V27]] {axis = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x4xi32, #blocked>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V26]] : tensor<4x1x!tt.ptr<f32>, #blocked> -> tensor<4x4x!tt.ptr<f32>, #blocked>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V28]] : tensor<1x4xi32, #blocked> -> tensor<4x4xi32, #blocked>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V29]], [[V30]] : tensor<4x4x!tt.ptr<f32>, #blocked>, tensor<4x4xi32, #blocked>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<4x4xf32, #shared, #smem, mutable>
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<1xi64, #shared1, #smem, mutable>
// CHECK-NEXT: ttng.init_barrier [[V33]], 1 : !ttg.memdesc<1xi64, #shared1, #smem, mutable>
// CHECK-NEXT: ttng.barrier_expect [[V33]], 64, [[V4]] : !ttg.memdesc<1xi64, #shared1, #smem, mutable>
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %c1_i64 = arith.constant 1 : i64
    %c4_i64 = arith.constant 4 : i64
    %c4_i32 = arith.constant 4 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c16_i32 = arith.constant 16 : i32
    %cst = arith.constant dense<4> : tensor<4x1xi32, #blocked>
    %0 = tt.make_tensor_descriptor %arg0, [%c4_i32, %c4_i32], [%c4_i64, %c1_i64] : <f32>, <4x4xf32, #shared>
    %1 = scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %0) -> (!tt.tensordesc<4x4xf32, #shared>)  : i32 {
      %13 = arith.muli %arg3, %c16_i32 : i32
      %14 = tt.addptr %arg0, %13 : !tt.ptr<f32>, i32
      %15 = tt.make_tensor_descriptor %14, [%c4_i32, %c4_i32], [%c4_i64, %c1_i64] : <f32>, <4x4xf32, #shared>
      %16 = arith.cmpi eq, %arg3, %c1_i32 : i32
      %17 = arith.select %16, %15, %arg4 : !tt.tensordesc<4x4xf32, #shared>
      scf.yield %17 : !tt.tensordesc<4x4xf32, #shared>
    }
    %2 = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %3 = tt.expand_dims %2 {axis = 1 : i32} : tensor<4xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<4x1xi32, #blocked>
    %4 = arith.muli %3, %cst : tensor<4x1xi32, #blocked>
    %5 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<4x1x!tt.ptr<f32>, #blocked>
    %6 = tt.addptr %5, %4 : tensor<4x1x!tt.ptr<f32>, #blocked>, tensor<4x1xi32, #blocked>
    %7 = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %8 = tt.expand_dims %7 {axis = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x4xi32, #blocked>
    %9 = tt.broadcast %6 : tensor<4x1x!tt.ptr<f32>, #blocked> -> tensor<4x4x!tt.ptr<f32>, #blocked>
    %10 = tt.broadcast %8 : tensor<1x4xi32, #blocked> -> tensor<4x4xi32, #blocked>
    %11 = tt.addptr %9, %10 : tensor<4x4x!tt.ptr<f32>, #blocked>, tensor<4x4xi32, #blocked>
    %12 = tt.descriptor_load %1[%c0_i32, %c0_i32] : !tt.tensordesc<4x4xf32, #shared> -> tensor<4x4xf32, #blocked>
    tt.store %11, %12 : tensor<4x4x!tt.ptr<f32>, #blocked>
    tt.return
  }
}
