// RUN: triton-opt %s --tritongpu-optimize-accumulator-init | not FileCheck %s

// TritonGPUOptimizeAccumulatorInit: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant false
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<128x1xi32, #blocked>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<16> : tensor<16x1xi32, #blocked2>
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant 5 : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.constant 2048 : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.constant 256 : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<128x16xf32, #linear>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V16]] {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V17]] {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<128x1xi32, #blocked>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V18]], [[V7]] : tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V19]], [[V6]] : tensor<128x1xi32, #blocked>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f16> -> tensor<128x1x!tt.ptr<f16>, #blocked1>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V22]], [[V20]] : tensor<128x1x!tt.ptr<f16>, #blocked1>, tensor<128x1xi32, #blocked1>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V24]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V25]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x16xi32, #blocked2>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V26]] {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V23]] : tensor<128x1x!tt.ptr<f16>, #blocked1> -> tensor<128x16x!tt.ptr<f16>, #blocked1>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V27]] : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #blocked1>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V29]] : tensor<1x16xi32, #blocked> -> tensor<128x16xi32, #blocked>
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V30]], [[V31]] : tensor<128x16x!tt.ptr<f16>, #blocked1>, tensor<128x16xi32, #blocked1>
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
// CHECK-NEXT: [[V35:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V34]] {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<16x1xi32, #blocked2>
// CHECK-NEXT: [[V36:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V35]], [[V8]] : tensor<16x1xi32, #blocked2>
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>, #blocked2>
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V37]], [[V36]] : tensor<16x1x!tt.ptr<f16>, #blocked2>, tensor<16x1xi32, #blocked2>
// CHECK-NEXT: [[V39:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V38]] : tensor<16x1x!tt.ptr<f16>, #blocked2> -> tensor<16x16x!tt.ptr<f16>, #blocked2>
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 16, colStride = 1>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: i32) attributes {noinline = false} {
    %cst = arith.constant dense<16> : tensor<128x1xi32, #blocked>
    %cst_0 = arith.constant dense<16> : tensor<128x1xi32, #blocked1>
    %cst_1 = arith.constant dense<16> : tensor<16x1xi32, #blocked2>
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    %c5_i32 = arith.constant 5 : i32
    %c2048_i32 = arith.constant 2048 : i32
    %c256_i32 = arith.constant 256 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<128x16xf32, #linear>
    %cst_3 = arith.constant dense<1.000000e+00> : tensor<128x16xf32, #linear>
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %1 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %2 = tt.expand_dims %0 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<128x1xi32, #blocked1>
    %3 = tt.expand_dims %1 {axis = 1 : i32} : tensor<128xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<128x1xi32, #blocked>
    %4 = arith.muli %2, %cst_0 : tensor<128x1xi32, #blocked1>
    %5 = arith.muli %3, %cst : tensor<128x1xi32, #blocked>
    %6 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<128x1x!tt.ptr<f16>, #blocked1>
    %7 = tt.addptr %6, %4 : tensor<128x1x!tt.ptr<f16>, #blocked1>, tensor<128x1xi32, #blocked1>
    %8 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %9 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>>
    %10 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %11 = tt.expand_dims %8 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x16xi32, #blocked1>
    %12 = tt.expand_dims %9 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked2}>> -> tensor<1x16xi32, #blocked2>
    %13 = tt.expand_dims %10 {axis = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x16xi32, #blocked>
    %14 = tt.broadcast %7 : tensor<128x1x!tt.ptr<f16>, #blocked1> -> tensor<128x16x!tt.ptr<f16>, #blocked1>
    %15 = tt.broadcast %11 : tensor<1x16xi32, #blocked1> -> tensor<128x16xi32, #blocked1>
    %16 = tt.broadcast %13 : tensor<1x16xi32, #blocked> -> tensor<128x16xi32, #blocked>
    %17 = tt.addptr %14, %15 : tensor<128x16x!tt.ptr<f16>, #blocked1>, tensor<128x16xi32, #blocked1>
    %18 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked2}>>
    %19 = tt.expand_dims %18 {axis = 1 : i32} : tensor<16xi32, #ttg.slice<{dim = 1, parent = #blocked2}>> -> tensor<16x1xi32, #blocked2>
    %20 = arith.muli %19, %cst_1 : tensor<16x1xi32, #blocked2>
    %21 = tt.splat %arg1 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>, #blocked2>
    %22 = tt.addptr %21, %20 : tensor<16x1x!tt.ptr<f16>, #blocked2>, tensor<16x1xi32, #blocked2>
    %23 = tt.broadcast %22 : tensor<16x1x!tt.ptr<f16>, #blocked2> -> tensor<16x16x!tt.ptr<f16>, #blocked2>
    %24 = tt.broadcast %12 : tensor<1x16xi32, #blocked2> -> tensor<16x16xi32, #blocked2>
    %25 = tt.addptr %23, %24 : tensor<16x16x!tt.ptr<f16>, #blocked2>, tensor<16x16xi32, #blocked2>
    %26 = tt.broadcast %5 : tensor<128x1xi32, #blocked> -> tensor<128x16xi32, #blocked>
    %27 = arith.addi %26, %16 : tensor<128x16xi32, #blocked>
    %28 = scf.for %arg4 = %c0_i32 to %arg3 step %c1_i32 iter_args(%arg5 = %cst_3) -> (tensor<128x16xf32, #linear>)  : i32 {
      %29 = arith.addi %arg4, %c5_i32 : i32
      %30 = arith.sitofp %29 : i32 to f32
      %31 = tt.splat %30 : f32 -> tensor<128x16xf32, #linear>
      %32 = arith.cmpi eq, %arg4, %c1_i32 : i32
      %33 = arith.select %32, %cst_2, %31 : tensor<128x16xf32, #linear>
      %34 = arith.muli %arg4, %c2048_i32 : i32
      %35 = tt.addptr %arg2, %34 : !tt.ptr<f32>, i32
      %36 = tt.splat %35 : !tt.ptr<f32> -> tensor<128x16x!tt.ptr<f32>, #blocked>
      %37 = tt.addptr %36, %27 : tensor<128x16x!tt.ptr<f32>, #blocked>, tensor<128x16xi32, #blocked>
      %38 = tt.splat %34 : i32 -> tensor<128x16xi32, #blocked1>
      %39 = tt.addptr %17, %38 : tensor<128x16x!tt.ptr<f16>, #blocked1>, tensor<128x16xi32, #blocked1>
      %40 = tt.load %39 : tensor<128x16x!tt.ptr<f16>, #blocked1>
      %41 = ttg.local_alloc %40 : (tensor<128x16xf16, #blocked1>) -> !ttg.memdesc<128x16xf16, #shared, #smem>
      %42 = arith.muli %arg4, %c256_i32 : i32
      %43 = tt.splat %42 : i32 -> tensor<16x16xi32, #blocked2>
      %44 = tt.addptr %25, %43 : tensor<16x16x!tt.ptr<f16>, #blocked2>, tensor<16x16xi32, #blocked2>
      %45 = tt.load %44 : tensor<16x16x!tt.ptr<f16>, #blocked2>
      %46 = ttg.local_alloc %45 : (tensor<16x16xf16, #blocked2>) -> !ttg.memdesc<16x16xf16, #shared, #smem>
      %result, %token = ttng.tmem_alloc %arg5 : (tensor<128x16xf32, #linear>) -> (!ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %47 = ttng.tc_gen5_mma %41, %46, %result[%token], %true, %true : !ttg.memdesc<128x16xf16, #shared, #smem>, !ttg.memdesc<16x16xf16, #shared, #smem>, !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_4, %token_5 = ttng.tmem_load %result[%47] : !ttg.memdesc<128x16xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x16xf32, #linear>
      %48 = ttg.convert_layout %result_4 : tensor<128x16xf32, #linear> -> tensor<128x16xf32, #blocked>
      tt.store %37, %48 : tensor<128x16x!tt.ptr<f32>, #blocked>
      scf.yield %33 : tensor<128x16xf32, #linear>
    }
    tt.return
  }
}
