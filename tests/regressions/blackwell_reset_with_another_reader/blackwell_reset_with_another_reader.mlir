// RUN: triton-opt %s --tritongpu-optimize-accumulator-init | not FileCheck %s

// TritonGPUOptimizeAccumulatorInit: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked>
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<128x16xf16, #blocked1>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant false
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]]:2 = scf.for [[ARG12:%[-a-zA-Z0-9_.$]+]] = [[V6]] to [[ARG3]] step [[V7]] iter_args([[ARG13:%[-a-zA-Z0-9_.$]+]] = [[V14:%[-a-zA-Z0-9_.$]+]], [[ARG15:%[-a-zA-Z0-9_.$]+]] = [[V10]]) -> (tensor<128x16xf32, #linear>, i1)  : i32 {
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc [[V5]] : (tensor<128x16xf16, #blocked1>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc [[V4]] : (tensor<16x16xf16, #blocked>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]], [[V19:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_alloc [[ARG13]] : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = ttng.tc_gen5_mma [[V16]], [[V17]], [[V18]]{{\[}}[[V19]]], [[ARG15]], [[V8]] : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]], [[V22:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_load [[V18]]{{\[}}[[V23:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.addf [[ARG13]], [[V21]] : tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.select [[ARG2]], [[V10]], [[V8]] : i1
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V26]] : tensor<128x1x!tt.ptr<f32>, #blocked2> -> tensor<128x16x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V24]] : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked2>
// CHECK-NEXT: tt.store [[V27]], [[V28]] : tensor<128x16x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: scf.yield [[V24]], [[V25]] : tensor<128x16xf32, #linear>, i1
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
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i1, %arg2: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %true = arith.constant true
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %0 = scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %cst) -> (tensor<128x16xf32, #linear>)  : i32 {
      %cst_0 = arith.constant dense<1.000000e+00> : tensor<128x16xf16, #blocked>
      %1 = ttg.local_alloc %cst_0 : (tensor<128x16xf16, #blocked>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %cst_1 = arith.constant dense<1.000000e+00> : tensor<16x16xf16, #blocked1>
      %2 = ttg.local_alloc %cst_1 : (tensor<16x16xf16, #blocked1>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %result, %token = ttng.tmem_alloc %arg4 : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %3 = ttng.tc_gen5_mma %1, %2, %result[%token], %true, %true : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_2, %token_3 = ttng.tmem_load %result[%3] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
      %4 = arith.addf %arg4, %result_2 : tensor<128x16xf32, #linear>
      %5 = arith.select %arg1, %cst, %4 : tensor<128x16xf32, #linear>
      %6 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked2>
      %7 = tt.broadcast %6 : tensor<128x1x!tt.ptr<f32>, #blocked2> -> tensor<128x16x!tt.ptr<f32>, #blocked2>
      %8 = ttg.convert_layout %4 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked2>
      tt.store %7, %8 : tensor<128x16x!tt.ptr<f32>, #blocked2>
      scf.yield %5 : tensor<128x16xf32, #linear>
    }
    tt.return
  }
}
