// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | not FileCheck %s

// TritonGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<256> : tensor<16x16xi32, #blocked>
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<2048> : tensor<128x16xi32, #blocked1>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.constant 256 : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.constant 2048 : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<128x1xi32, #blocked2>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<16x1xi32, #blocked>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V18]] {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V19]] {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<128x1xi32, #blocked2>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V20]], [[V15]] : tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V21]], [[V16]] : tensor<128x1xi32, #blocked2>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f16> -> tensor<128x1x!tt.ptr<f16>, #blocked1>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V24]], [[V22]] : tensor<128x1x!tt.ptr<f16>, #blocked1>, tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V26]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V27]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V28]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x16xi32, #blocked2>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V25]] : tensor<128x1x!tt.ptr<f16>, #blocked1> -> tensor<128x16x!tt.ptr<f16>, #blocked1>
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V29]] : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #blocked1>
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V31]] : tensor<1x16xi32, #blocked2> -> tensor<128x16xi32, #blocked2>
// CHECK-NEXT: [[V35:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V32]], [[V33]] : tensor<128x16x!tt.ptr<f16>, #blocked1>, tensor<128x16xi32, #blocked1>
// CHECK-NEXT: [[V36:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V36]] {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xi32, #blocked>
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V37]], [[V17]] : tensor<16x1xi32, #blocked>
// CHECK-NEXT: [[V39:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>, #blocked>
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c256_i32 = arith.constant 256 : i32
    %c2048_i32 = arith.constant 2048 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant dense<16> : tensor<128x1xi32, #blocked>
    %cst_1 = arith.constant dense<16> : tensor<128x1xi32, #blocked1>
    %cst_2 = arith.constant dense<16> : tensor<16x1xi32, #blocked2>
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %1 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %2 = tt.expand_dims %0 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<128x1xi32, #blocked>
    %3 = tt.expand_dims %1 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<128x1xi32, #blocked1>
    %4 = arith.muli %2, %cst_0 : tensor<128x1xi32, #blocked>
    %5 = arith.muli %3, %cst_1 : tensor<128x1xi32, #blocked1>
    %6 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<128x1x!tt.ptr<f16>, #blocked>
    %7 = tt.addptr %6, %4 : tensor<128x1x!tt.ptr<f16>, #blocked>, tensor<128x1xi32, #blocked>
    %8 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %9 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
    %10 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %11 = tt.expand_dims %8 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
    %12 = tt.expand_dims %9 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x16xi32, #blocked2>
    %13 = tt.expand_dims %10 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
    %14 = tt.broadcast %7 : tensor<128x1x!tt.ptr<f16>, #blocked> -> tensor<128x16x!tt.ptr<f16>, #blocked>
    %15 = tt.broadcast %11 : tensor<1x16xi32, #blocked> -> tensor<128x16xi32, #blocked>
    %16 = tt.broadcast %13 : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #blocked1>
    %17 = tt.addptr %14, %15 : tensor<128x16x!tt.ptr<f16>, #blocked>, tensor<128x16xi32, #blocked>
    %18 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
    %19 = tt.expand_dims %18 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<16x1xi32, #blocked2>
    %20 = arith.muli %19, %cst_2 : tensor<16x1xi32, #blocked2>
    %21 = tt.splat %arg1 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>, #blocked2>
    %22 = tt.addptr %21, %20 : tensor<16x1x!tt.ptr<f16>, #blocked2>, tensor<16x1xi32, #blocked2>
    %23 = tt.broadcast %22 : tensor<16x1x!tt.ptr<f16>, #blocked2> -> tensor<16x16x!tt.ptr<f16>, #blocked2>
    %24 = tt.broadcast %12 : tensor<1x16xi32, #blocked2> -> tensor<16x16xi32, #blocked2>
    %25 = tt.addptr %23, %24 : tensor<16x16x!tt.ptr<f16>, #blocked2>, tensor<16x16xi32, #blocked2>
    %26 = arith.addi %arg3, %c1_i32 : i32
    %27 = scf.for %arg4 = %c0_i32 to %26 step %c1_i32 iter_args(%arg5 = %cst) -> (tensor<128x16xf32, #linear>)  : i32 {
      %33 = arith.muli %arg4, %c2048_i32 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32
      %34 = tt.splat %33 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32 -> tensor<128x16xi32, #blocked>
      %35 = tt.addptr %17, %34 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128x16x!tt.ptr<f16>, #blocked>, tensor<128x16xi32, #blocked>
      %36 = tt.load %35 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128x16x!tt.ptr<f16>, #blocked>
      %37 = ttg.local_alloc %36 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : (tensor<128x16xf16, #blocked>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %38 = arith.muli %arg4, %c256_i32 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32
      %39 = tt.splat %38 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32 -> tensor<16x16xi32, #blocked2>
      %40 = tt.addptr %25, %39 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<16x16x!tt.ptr<f16>, #blocked2>, tensor<16x16xi32, #blocked2>
      %41 = tt.load %40 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<16x16x!tt.ptr<f16>, #blocked2>
      %42 = ttg.local_alloc %41 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : (tensor<16x16xf16, #blocked2>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %43 = arith.cmpi sge, %arg4, %c2_i32 {loop.cluster = 3 : i32, loop.stage = 2 : i32} : i32
      %44 = scf.if %43 -> (tensor<128x16xf32, #linear>) {
        %result, %token = ttng.tmem_alloc : () -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
        %45 = ttng.tmem_store %arg5, %result[%token], %true : tensor<128x16xf32, #linear> -> !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
        %46 = ttng.tc_gen5_mma %37, %42, %result[%45], %true, %true : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
        %result_3, %token_4 = ttng.tmem_load %result[%46] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
        scf.yield %result_3 : tensor<128x16xf32, #linear>
      } else {
        scf.yield %arg5 : tensor<128x16xf32, #linear>
      } {loop.cluster = 3 : i32, loop.stage = 2 : i32}
      scf.yield %44 : tensor<128x16xf32, #linear>
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    %28 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<128x1x!tt.ptr<f32>, #blocked1>
    %29 = tt.addptr %28, %5 : tensor<128x1x!tt.ptr<f32>, #blocked1>, tensor<128x1xi32, #blocked1>
    %30 = tt.broadcast %29 : tensor<128x1x!tt.ptr<f32>, #blocked1> -> tensor<128x16x!tt.ptr<f32>, #blocked1>
    %31 = tt.addptr %30, %16 : tensor<128x16x!tt.ptr<f32>, #blocked1>, tensor<128x16xi32, #blocked1>
    %32 = ttg.convert_layout %27 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked1>
    tt.store %31, %32 : tensor<128x16x!tt.ptr<f32>, #blocked1>
    tt.return
  }
}
