// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// TritonGPUPipeline: an output depends on a load that races with a store

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<32> : tensor<32x1xi32, #blocked>
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<32> : tensor<32x1xi32, #blocked1>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+01> : tensor<32x32xf16, #blocked1>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.constant 1024 : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.constant 99 : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0.000000e+00> : tensor<32x32xf32, #mma>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V17]] {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<32x1xi32, #blocked1>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V18]] {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<32x1xi32, #blocked>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V19]], [[V9]] : tensor<32x1xi32, #blocked1>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V20]], [[V8]] : tensor<32x1xi32, #blocked>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V23]] {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x32xi32, #blocked1>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.expand_dims [[V24]] {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x32xi32, #blocked>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V21]] : tensor<32x1xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V22]] : tensor<32x1xi32, #blocked> -> tensor<32x32xi32, #blocked>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V25]] : tensor<1x32xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.broadcast [[V26]] : tensor<1x32xi32, #blocked> -> tensor<32x32xi32, #blocked>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V27]], [[V29]] : tensor<32x32xi32, #blocked1>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V28]], [[V30]] : tensor<32x32xi32, #blocked>
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.get_program_id x : i32
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = arith.cmpi eq, [[V33]], [[V11]] : i32
// CHECK-NEXT: scf.if [[V34]] {
// CHECK-NEXT: scf.for [[ARG35:%[-a-zA-Z0-9_.$]+]] = [[V15]] to [[ARG5]] step [[V11]]  : i32 {
// CHECK-NEXT: [[V36:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG35]], [[V12]] : i32
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V36]] : !tt.ptr<f16>, i32
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V37]] : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked1>
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg4: i32) attributes {noinline = false} {
    %cst = arith.constant dense<32> : tensor<32x1xi32, #blocked>
    %cst_0 = arith.constant dense<32> : tensor<32x1xi32, #blocked1>
    %cst_1 = arith.constant dense<1.000000e+01> : tensor<32x32xf16, #blocked1>
    %c1_i32 = arith.constant 1 : i32
    %c1024_i32 = arith.constant 1024 : i32
    %c99_i32 = arith.constant 99 : i32
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<32x32xf32, #mma>
    %0 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>>
    %1 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %2 = tt.expand_dims %0 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked1}>> -> tensor<32x1xi32, #blocked1>
    %3 = tt.expand_dims %1 {axis = 1 : i32} : tensor<32xi32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<32x1xi32, #blocked>
    %4 = arith.muli %2, %cst_0 : tensor<32x1xi32, #blocked1>
    %5 = arith.muli %3, %cst : tensor<32x1xi32, #blocked>
    %6 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>>
    %7 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %8 = tt.expand_dims %6 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked1}>> -> tensor<1x32xi32, #blocked1>
    %9 = tt.expand_dims %7 {axis = 0 : i32} : tensor<32xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x32xi32, #blocked>
    %10 = tt.broadcast %4 : tensor<32x1xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
    %11 = tt.broadcast %5 : tensor<32x1xi32, #blocked> -> tensor<32x32xi32, #blocked>
    %12 = tt.broadcast %8 : tensor<1x32xi32, #blocked1> -> tensor<32x32xi32, #blocked1>
    %13 = tt.broadcast %9 : tensor<1x32xi32, #blocked> -> tensor<32x32xi32, #blocked>
    %14 = arith.addi %10, %12 : tensor<32x32xi32, #blocked1>
    %15 = arith.addi %11, %13 : tensor<32x32xi32, #blocked>
    %16 = tt.get_program_id x : i32
    %17 = arith.cmpi eq, %16, %c1_i32 : i32
    scf.if %17 {
      scf.for %arg5 = %c0_i32 to %arg4 step %c1_i32  : i32 {
        %18 = arith.muli %arg5, %c1024_i32 : i32
        %19 = tt.addptr %arg0, %18 : !tt.ptr<f16>, i32
        %20 = tt.splat %19 : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked1>
        %21 = tt.addptr %20, %14 : tensor<32x32x!tt.ptr<f16>, #blocked1>, tensor<32x32xi32, #blocked1>
        tt.store %21, %cst_1 : tensor<32x32x!tt.ptr<f16>, #blocked1>
        ttg.barrier all
        %22 = tt.addptr %arg2, %arg5 : !tt.ptr<i32>, i32
        %23 = tt.atomic_rmw exch, acq_rel, gpu, %22, %c99_i32, %true : (!tt.ptr<i32>, i32, i1) -> i32
      }
    } else {
      %18 = scf.for %arg5 = %c0_i32 to %arg4 step %c1_i32 iter_args(%arg6 = %cst_2) -> (tensor<32x32xf32, #mma>)  : i32 {
        %22 = tt.addptr %arg2, %arg5 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : !tt.ptr<i32>, i32
        %23 = tt.atomic_poll acquire, gpu, %22, %c99_i32 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : !tt.ptr<i32>, i32 -> i1
        %24 = arith.muli %arg5, %c1024_i32 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32
        %25 = tt.addptr %arg0, %24 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<f16>, i32
        %26 = tt.splat %25 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked1>
        %27 = tt.addptr %26, %14 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked1>, tensor<32x32xi32, #blocked1>
        %28 = tt.load %27 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked1>
        %29 = tt.addptr %arg1, %24 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<f16>, i32
        %30 = tt.splat %29 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<f16> -> tensor<32x32x!tt.ptr<f16>, #blocked1>
        %31 = tt.addptr %30, %14 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked1>, tensor<32x32xi32, #blocked1>
        %32 = tt.load %31 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<32x32x!tt.ptr<f16>, #blocked1>
        %33 = ttg.convert_layout %28 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<32x32xf16, #blocked1> -> tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>
        %34 = ttg.convert_layout %32 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<32x32xf16, #blocked1> -> tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>
        %35 = tt.dot %33, %34, %arg6, inputPrecision = tf32 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<32x32xf32, #mma>
        scf.yield %35 : tensor<32x32xf32, #mma>
      } {tt.scheduled_max_stage = 2 : i32}
      %19 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<32x32x!tt.ptr<f32>, #blocked>
      %20 = tt.addptr %19, %15 : tensor<32x32x!tt.ptr<f32>, #blocked>, tensor<32x32xi32, #blocked>
      %21 = ttg.convert_layout %18 : tensor<32x32xf32, #mma> -> tensor<32x32xf32, #blocked>
      tt.store %20, %21 : tensor<32x32x!tt.ptr<f32>, #blocked>
    }
    tt.return
  }
}
