// RUN: triton-opt %s --tritongpu-hoist-tmem-alloc=post-pipeline=false | not FileCheck %s

// TritonGPUHoistTMEMAlloc: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 2048 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 256 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<16x1xi32, #blocked>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<128x1xi32, #blocked2>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V14]] {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V15]] {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<128x1xi32, #blocked2>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V16]], [[V12]] : tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V17]], [[V13]] : tensor<128x1xi32, #blocked2>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f16> -> tensor<128x1x!tt.ptr<f16>, #blocked1>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V20]], [[V18]] : tensor<128x1x!tt.ptr<f16>, #blocked1>, tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V22]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V23]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V24]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x16xi32, #blocked2>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V21]] : tensor<128x1x!tt.ptr<f16>, #blocked1> -> tensor<128x16x!tt.ptr<f16>, #blocked1>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V25]] : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #blocked1>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V27]] : tensor<1x16xi32, #blocked2> -> tensor<128x16xi32, #blocked2>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V28]], [[V29]] : tensor<128x16x!tt.ptr<f16>, #blocked1>, tensor<128x16xi32, #blocked1>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V32]] {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xi32, #blocked>
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V33]], [[V11]] : tensor<16x1xi32, #blocked>
// CHECK-NEXT: [[V35:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>, #blocked>
// CHECK-NEXT: [[V36:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V35]], [[V34]] : tensor<16x1x!tt.ptr<f16>, #blocked>, tensor<16x1xi32, #blocked>
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V36]] : tensor<16x1x!tt.ptr<f16>, #blocked> -> tensor<16x16x!tt.ptr<f16>, #blocked>
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V26]] : tensor<1x16xi32, #blocked> -> tensor<16x16xi32, #blocked>
// CHECK-NEXT: [[V39:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V37]], [[V38]] : tensor<16x16x!tt.ptr<f16>, #blocked>, tensor<16x16xi32, #blocked>
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %c2048_i32 = arith.constant 2048 : i32
    %c256_i32 = arith.constant 256 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant dense<16> : tensor<16x1xi32, #blocked>
    %cst_1 = arith.constant dense<16> : tensor<128x1xi32, #blocked1>
    %cst_2 = arith.constant dense<16> : tensor<128x1xi32, #blocked2>
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %1 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
    %2 = tt.expand_dims %0 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<128x1xi32, #blocked1>
    %3 = tt.expand_dims %1 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<128x1xi32, #blocked2>
    %4 = arith.muli %2, %cst_1 : tensor<128x1xi32, #blocked1>
    %5 = arith.muli %3, %cst_2 : tensor<128x1xi32, #blocked2>
    %6 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<128x1x!tt.ptr<f16>, #blocked1>
    %7 = tt.addptr %6, %4 : tensor<128x1x!tt.ptr<f16>, #blocked1>, tensor<128x1xi32, #blocked1>
    %8 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %9 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %10 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
    %11 = tt.expand_dims %8 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
    %12 = tt.expand_dims %9 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
    %13 = tt.expand_dims %10 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x16xi32, #blocked2>
    %14 = tt.broadcast %7 : tensor<128x1x!tt.ptr<f16>, #blocked1> -> tensor<128x16x!tt.ptr<f16>, #blocked1>
    %15 = tt.broadcast %11 : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #blocked1>
    %16 = tt.broadcast %13 : tensor<1x16xi32, #blocked2> -> tensor<128x16xi32, #blocked2>
    %17 = tt.addptr %14, %15 : tensor<128x16x!tt.ptr<f16>, #blocked1>, tensor<128x16xi32, #blocked1>
    %18 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %19 = tt.expand_dims %18 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xi32, #blocked>
    %20 = arith.muli %19, %cst_0 : tensor<16x1xi32, #blocked>
    %21 = tt.splat %arg1 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>, #blocked>
    %22 = tt.addptr %21, %20 : tensor<16x1x!tt.ptr<f16>, #blocked>, tensor<16x1xi32, #blocked>
    %23 = tt.broadcast %22 : tensor<16x1x!tt.ptr<f16>, #blocked> -> tensor<16x16x!tt.ptr<f16>, #blocked>
    %24 = tt.broadcast %12 : tensor<1x16xi32, #blocked> -> tensor<16x16xi32, #blocked>
    %25 = tt.addptr %23, %24 : tensor<16x16x!tt.ptr<f16>, #blocked>, tensor<16x16xi32, #blocked>
    %26 = tt.load %17 : tensor<128x16x!tt.ptr<f16>, #blocked1>
    %27 = ttg.local_alloc %26 : (tensor<128x16xf16, #blocked1>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
    %28 = tt.load %25 : tensor<16x16x!tt.ptr<f16>, #blocked>
    %29 = ttg.local_alloc %28 : (tensor<16x16xf16, #blocked>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
    %result, %token = ttng.tmem_alloc %cst : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
    %30 = ttng.tc_gen5_mma %27, %29, %result[%token], %true, %true : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
    %result_3, %token_4 = ttng.tmem_load %result[%30] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
    scf.for %arg4 = %c0_i32 to %arg3 step %c1_i32  : i32 {
      %31 = tt.load %17 : tensor<128x16x!tt.ptr<f16>, #blocked1>
      %32 = ttg.local_alloc %31 : (tensor<128x16xf16, #blocked1>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %33 = arith.addi %arg4, %c1_i32 : i32
      %34 = arith.muli %33, %c256_i32 : i32
      %35 = tt.splat %34 : i32 -> tensor<16x16xi32, #blocked>
      %36 = tt.addptr %25, %35 : tensor<16x16x!tt.ptr<f16>, #blocked>, tensor<16x16xi32, #blocked>
      %37 = tt.load %36 : tensor<16x16x!tt.ptr<f16>, #blocked>
      %38 = ttg.local_alloc %37 : (tensor<16x16xf16, #blocked>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %result_5, %token_6 = ttng.tmem_alloc %result_3 : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %39 = ttng.tc_gen5_mma %32, %38, %result_5[%token_6], %true, %true : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_7, %token_8 = ttng.tmem_load %result_5[%39] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
      %40 = arith.muli %arg4, %c2048_i32 : i32
      %41 = tt.addptr %arg2, %40 : !tt.ptr<f32>, i32
      %42 = tt.splat %41 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked2>
      %43 = tt.addptr %42, %5 : tensor<128x1x!tt.ptr<f32>, #blocked2>, tensor<128x1xi32, #blocked2>
      %44 = tt.broadcast %43 : tensor<128x1x!tt.ptr<f32>, #blocked2> -> tensor<128x16x!tt.ptr<f32>, #blocked2>
      %45 = tt.addptr %44, %16 : tensor<128x16x!tt.ptr<f32>, #blocked2>, tensor<128x16xi32, #blocked2>
      %46 = ttg.convert_layout %result_7 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked2>
      tt.store %45, %46 : tensor<128x16x!tt.ptr<f32>, #blocked2>
    }
    tt.return
  }
}
