// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | not FileCheck %s

// TritonGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG5:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG6:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG7:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0> : tensor<1xi32, #blocked>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<2x1xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[ARG4]], [[ARG2]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.andi [[V14]], [[ARG3]] : i1
// CHECK-NEXT: scf.if [[V15]] {
// CHECK-NEXT: } else {
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.atomic_rmw add, acq_rel, gpu, [[ARG1]], [[ARG5]], [[ARG6]] : (!tt.ptr<i32>, i32, i1) -> i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG7]] : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V13]]{{\[}}[[V19:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi32, #shared, #smem, mutable> -> !ttg.memdesc<1xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V14]] : i1 -> tensor<1xi1, #blocked>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = ttg.async_copy_global_to_local [[V17]], [[V18]] mask [[V20]] : tensor<1x!tt.ptr<i32>, #blocked> -> <1xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = ttg.async_commit_group tokens [[V21]]
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG4]], [[ARG5]] : i32
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V23]], [[ARG2]] : i32
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = arith.andi [[V24]], [[ARG3]] : i1
// CHECK-NEXT: scf.if [[V25]] {
// CHECK-NEXT: } else {
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = tt.atomic_rmw add, acq_rel, gpu, [[ARG1]], [[ARG5]], [[ARG6]] : (!tt.ptr<i32>, i32, i1) -> i32
// CHECK-NEXT: }
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG7]] : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V13]]{{\[}}[[V29:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1xi32, #shared, #smem, mutable> -> !ttg.memdesc<1xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V24]] : i1 -> tensor<1xi1, #blocked>
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = ttg.async_copy_global_to_local [[V27]], [[V28]] mask [[V30]] : tensor<1x!tt.ptr<i32>, #blocked> -> <1xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = ttg.async_commit_group tokens [[V31]]
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]]:7 = scf.for [[ARG34:%[-a-zA-Z0-9_.$]+]] = [[ARG4]] to [[ARG2]] step [[ARG5]] iter_args([[ARG35:%[-a-zA-Z0-9_.$]+]] = [[V36:%[-a-zA-Z0-9_.$]+]], [[ARG37:%[-a-zA-Z0-9_.$]+]] = [[V38:%[-a-zA-Z0-9_.$]+]], [[ARG39:%[-a-zA-Z0-9_.$]+]] = [[V40:%[-a-zA-Z0-9_.$]+]], [[ARG41:%[-a-zA-Z0-9_.$]+]] = [[V42:%[-a-zA-Z0-9_.$]+]], [[ARG43:%[-a-zA-Z0-9_.$]+]] = [[V44:%[-a-zA-Z0-9_.$]+]], [[ARG45:%[-a-zA-Z0-9_.$]+]] = [[V46:%[-a-zA-Z0-9_.$]+]], [[ARG47:%[-a-zA-Z0-9_.$]+]] = [[V32]]) -> (tensor<1xi32, #blocked>, i32, i32, i32, i32, !ttg.async.token, !ttg.async.token)  : i32 {
// CHECK-NEXT: [[V48:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG5]], [[V44]] : i32
// CHECK-NEXT: [[V49:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG2]], [[V48]] : i32
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i1, %arg3: i32, %arg4: i32, %arg5: i1, %arg6: !tt.ptr<i32>) {
    %cst = arith.constant dense<0> : tensor<1xi32, #blocked>
    %0 = scf.for %arg7 = %arg3 to %arg1 step %arg4 iter_args(%arg8 = %cst) -> (tensor<1xi32, #blocked>)  : i32 {
      scf.if %arg2 {
      } else {
        %4 = tt.atomic_rmw add, acq_rel, gpu, %arg0, %arg4, %arg5 : (!tt.ptr<i32>, i32, i1) -> i32
      } {loop.cluster = 0 : i32, loop.stage = 0 : i32}
      %1 = tt.splat %arg6 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
      %2 = tt.load %1 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<1x!tt.ptr<i32>, #blocked>
      %3 = arith.addi %arg8, %2 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1xi32, #blocked>
      scf.yield %3 : tensor<1xi32, #blocked>
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
