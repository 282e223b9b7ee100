// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | not FileCheck %s

// TritonGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant false
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0> : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 128 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant true
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<2x128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG5]], [[V13]] : i32
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = scf.if [[V16]] -> (i32) {
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.load [[ARG2]] : !tt.ptr<i32>
// CHECK-NEXT: scf.yield [[V18]] : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.atomic_rmw add, acq_rel, gpu, [[ARG3]], [[V12]], [[V11]] : (!tt.ptr<i32>, i32, i1) -> i32
// CHECK-NEXT: scf.yield [[V19]] : i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V17]], [[V10]] : i32
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V20]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V21]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V22]], [[V14]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V15]]{{\[}}[[V25:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x128xi32, #shared, #smem, mutable> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V16]] : i1 -> tensor<128xi1, #blocked>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = ttg.async_copy_global_to_local [[V23]], [[V24]] mask [[V26]] : tensor<128x!tt.ptr<i32>, #blocked> -> <128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = ttg.async_commit_group tokens [[V27]]
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG5]], [[V12]] : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = scf.if [[V6]] -> (i32) {
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = tt.load [[ARG2]] : !tt.ptr<i32>
// CHECK-NEXT: scf.yield [[V31]] : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.atomic_rmw add, acq_rel, gpu, [[ARG3]], [[V12]], [[V11]] : (!tt.ptr<i32>, i32, i1) -> i32
// CHECK-NEXT: scf.yield [[V32]] : i32
// CHECK-NEXT: }
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg4: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0> : tensor<128xi32, #blocked>
    %c128_i32 = arith.constant 128 : i32
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
    %1 = scf.for %arg5 = %c0_i32 to %arg4 step %c1_i32 iter_args(%arg6 = %cst) -> (tensor<128xi32, #blocked>)  : i32 {
      %4 = arith.cmpi eq, %arg5, %c0_i32 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : i32
      %5 = scf.if %4 -> (i32) {
        %12 = tt.load %arg1 : !tt.ptr<i32>
        scf.yield %12 : i32
      } else {
        %12 = tt.atomic_rmw add, acq_rel, gpu, %arg2, %c1_i32, %true : (!tt.ptr<i32>, i32, i1) -> i32
        scf.yield %12 : i32
      } {loop.cluster = 0 : i32, loop.stage = 0 : i32}
      %6 = arith.muli %5, %c128_i32 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : i32
      %7 = tt.addptr %arg0, %6 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<i32>, i32
      %8 = tt.splat %7 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
      %9 = tt.addptr %8, %0 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
      %10 = tt.load %9 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
      %11 = arith.addi %arg6, %10 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<128xi32, #blocked>
      scf.yield %11 : tensor<128xi32, #blocked>
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    %2 = tt.splat %arg3 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
    %3 = tt.addptr %2, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
    tt.store %3, %1 : tensor<128x!tt.ptr<i32>, #blocked>
    tt.return
  }
}
