// RUN: triton-opt %s --triton-nvidia-optimize-tmem-layouts | not FileCheck %s

// TritonNvidiaGPUOptimizeTMemLayoutsPass: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<128x8xf32, #blocked>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_alloc : () -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
// CHECK-NEXT: ttng.tmem_store [[V5]], [[V7]], [[ARG3]] : tensor<128x16xf32, #linear> -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_subslice [[V7]] {offset = 0 : i32} : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable, 128x16>
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V6]] : tensor<128x8xf32, #blocked> -> tensor<128x8xf32, #linear1>
// CHECK-NEXT: ttng.tmem_store [[V9]], [[V8]], [[V4]] : tensor<128x8xf32, #linear1> -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable, 128x16>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_subslice [[V7]] {offset = 8 : i32} : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable, 128x16>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V6]] : tensor<128x8xf32, #blocked> -> tensor<128x8xf32, #linear1>
// CHECK-NEXT: ttng.tmem_store [[V11]], [[V10]], [[V4]] : tensor<128x8xf32, #linear1> -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable, 128x16>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = ttng.tmem_load [[V7]] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked1>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V13]] : tensor<128x1x!tt.ptr<f32>, #blocked1> -> tensor<128x16x!tt.ptr<f32>, #blocked1>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V12]] : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked1>
// CHECK-NEXT: tt.store [[V14]], [[V15]] : tensor<128x16x!tt.ptr<f32>, #blocked1>
// CHECK-NEXT: tt.return
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4, 2], threadsPerWarp = [16, 2, 1], warpsPerCTA = [4, 1, 1], order = [2, 1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2, 4], threadsPerWarp = [16, 1, 2], warpsPerCTA = [4, 1, 1], order = [1, 2, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear1 = #ttg.linear<{register = [[0, 8], [0, 1], [0, 2], [64, 0]], lane = [[0, 4], [1, 0], [2, 0], [4, 0], [8, 0]], warp = [[16, 0], [32, 0]], block = []}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i1) {
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<128x8xf32, #blocked>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<128x8xf32, #blocked>
    %0 = tt.join %cst_0, %cst_1 : tensor<128x8xf32, #blocked> -> tensor<128x8x2xf32, #blocked1>
    %1 = tt.trans %0 {order = array<i32: 0, 2, 1>} : tensor<128x8x2xf32, #blocked1> -> tensor<128x2x8xf32, #blocked2>
    %2 = tt.reshape %1 : tensor<128x2x8xf32, #blocked2> -> tensor<128x16xf32, #linear1>
    %3 = ttg.convert_layout %2 : tensor<128x16xf32, #linear1> -> tensor<128x16xf32, #linear>
    %result = ttng.tmem_alloc : () -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    ttng.tmem_store %cst, %result, %arg2 : tensor<128x16xf32, #linear> -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    %4 = arith.cmpi eq, %arg1, %c0_i32 : i32
    ttng.tmem_store %3, %result, %4 : tensor<128x16xf32, #linear> -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    %result_2 = ttng.tmem_load %result : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
    %5 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked3>
    %6 = tt.broadcast %5 : tensor<128x1x!tt.ptr<f32>, #blocked3> -> tensor<128x16x!tt.ptr<f32>, #blocked3>
    %7 = ttg.convert_layout %result_2 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked3>
    tt.store %6, %7 : tensor<128x16x!tt.ptr<f32>, #blocked3>
    tt.return
  }
}
