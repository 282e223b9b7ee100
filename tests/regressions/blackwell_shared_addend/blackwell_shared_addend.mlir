// RUN: triton-opt %s --tritongpu-hoist-tmem-alloc=post-pipeline=false | not FileCheck %s

// TritonGPUHoistTMEMAlloc: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked>
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<128x16xf16, #blocked1>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]], [[V10:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_alloc : () -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_store [[V6]], [[V9]]{{\[}}[[V10]]], [[V11]] : tensor<128x16xf32, #linear> -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
// CHECK-NEXT: scf.for [[ARG13:%[-a-zA-Z0-9_.$]+]] = [[V7]] to [[ARG1]] step [[V8]]  : i32 {
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc [[V5]] : (tensor<128x16xf16, #blocked1>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc [[V4]] : (tensor<16x16xf16, #blocked>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = ttng.tc_gen5_mma [[V14]], [[V15]], [[V9]]{{\[}}[[V12]]], [[ARG3]], [[ARG3]] : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V17]] : tensor<128x1x!tt.ptr<f32>, #blocked2> -> tensor<128x16x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]], [[V20:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_load [[V9]]{{\[}}[[V21:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V19]] : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked2>
// CHECK-NEXT: tt.store [[V18]], [[V22]] : tensor<128x16x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: }
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f32>, %arg2: i1) {
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %result, %token = ttng.tmem_alloc %cst : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
    %result_0, %token_1 = ttng.tmem_load %result[%token] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
    scf.for %arg3 = %c0_i32 to %arg0 step %c1_i32  : i32 {
      %cst_2 = arith.constant dense<1.000000e+00> : tensor<128x16xf16, #blocked>
      %0 = ttg.local_alloc %cst_2 : (tensor<128x16xf16, #blocked>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %cst_3 = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked1>
      %1 = ttg.local_alloc %cst_3 : (tensor<16x16xf16, #blocked1>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %result_4, %token_5 = ttng.tmem_alloc %result_0 : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %2 = ttng.tc_gen5_mma %0, %1, %result_4[%token_5], %arg2, %arg2 : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_6, %token_7 = ttng.tmem_load %result_4[%2] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
      %3 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked2>
      %4 = tt.broadcast %3 : tensor<128x1x!tt.ptr<f32>, #blocked2> -> tensor<128x16x!tt.ptr<f32>, #blocked2>
      %5 = ttg.convert_layout %result_6 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked2>
      tt.store %4, %5 : tensor<128x16x!tt.ptr<f32>, #blocked2>
    }
    tt.return
  }
}
