// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | not FileCheck %s

// TritonGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 128 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V11]], [[V10]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<2x128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG4]], [[V7]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V15]], [[V10]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V13]]{{\[}}[[V18:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x128xi32, #shared, #smem, mutable> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V14]] : i1 -> tensor<128xi1, #blocked>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = ttg.async_copy_global_to_local [[V16]], [[V17]] mask [[V19]] : tensor<128x!tt.ptr<i32>, #blocked> -> <128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = ttg.async_commit_group tokens [[V20]]
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG4]], [[V9]] : i32
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V8]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V23]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V24]], [[V10]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V13]]{{\[}}[[V27:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x128xi32, #shared, #smem, mutable> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V22]] : i1 -> tensor<128xi1, #blocked>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = ttg.async_copy_global_to_local [[V25]], [[V26]] mask [[V28]] : tensor<128x!tt.ptr<i32>, #blocked> -> <128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = ttg.async_commit_group tokens [[V29]]
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]]:6 = scf.for [[ARG32:%[-a-zA-Z0-9_.$]+]] = [[V18]] to [[ARG4]] step [[V27]] iter_args([[ARG33:%[-a-zA-Z0-9_.$]+]] = [[V34:%[-a-zA-Z0-9_.$]+]], [[ARG35:%[-a-zA-Z0-9_.$]+]] = [[V36:%[-a-zA-Z0-9_.$]+]], [[ARG37:%[-a-zA-Z0-9_.$]+]] = [[V38:%[-a-zA-Z0-9_.$]+]], [[ARG39:%[-a-zA-Z0-9_.$]+]] = [[V40:%[-a-zA-Z0-9_.$]+]], [[ARG41:%[-a-zA-Z0-9_.$]+]] = [[V42:%[-a-zA-Z0-9_.$]+]], [[ARG43:%[-a-zA-Z0-9_.$]+]] = [[V30]]) -> (i32, i32, i32, i32, !ttg.async.token, !ttg.async.token)  : i32 {
// CHECK-NEXT: [[V44:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG4]], [[V40]] : i32
// CHECK-NEXT: [[V45:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[ARG32]], [[V44]] : i32
// CHECK-NEXT: [[V46:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG35]], [[V34]] : i32
// CHECK-NEXT: [[V47:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V46]], [[ARG37]] : i32
// CHECK-NEXT: [[V48:%[-a-zA-Z0-9_.$]+]] = arith.select [[V47]], [[V18]], [[V46]] : i32
// CHECK-NEXT: [[V49:%[-a-zA-Z0-9_.$]+]] = ttg.async_wait [[ARG41]] {num = 1 : i32}
// CHECK-NEXT: [[V50:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V13]]{{\[}}[[V51:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x128xi32, #shared, #smem, mutable> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V52:%[-a-zA-Z0-9_.$]+]] = ttg.local_load [[V50]] token [[V49]] : !ttg.memdesc<128xi32, #shared, #smem, mutable> -> tensor<128xi32, #blocked>
// CHECK-NEXT: tt.store [[V12]], [[V52]] : tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V53:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG33]], [[V34]] : i32
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg3: i32) attributes {noinline = false} {
    %c0_i32 = arith.constant 0 : i32
    %c128_i32 = arith.constant 128 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
    %1 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
    %2 = tt.addptr %1, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
    scf.for %arg4 = %c0_i32 to %arg3 step %c1_i32  : i32 {
      %3 = arith.muli %arg4, %c128_i32 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32
      %4 = tt.addptr %arg0, %3 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<i32>, i32
      %5 = tt.splat %4 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
      %6 = tt.addptr %5, %0 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
      %7 = tt.load %6 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
      %8 = arith.cmpi eq, %arg4, %c1_i32 {loop.cluster = 4 : i32, loop.stage = 2 : i32} : i32
      scf.if %8 {
        %9 = tt.splat %arg2 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
        %10 = tt.addptr %9, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
        %11 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
        %12 = tt.addptr %11, %0 : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
        %13 = tt.load %12 : tensor<128x!tt.ptr<i32>, #blocked>
        tt.store %10, %13 : tensor<128x!tt.ptr<i32>, #blocked>
      } {loop.cluster = 4 : i32, loop.stage = 2 : i32}
      tt.store %2, %7 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
