// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | not FileCheck %s

// TritonGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<128> : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<100> : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 128 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<2x128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG3]], [[V9]] : i32
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V12]], [[V11]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V14]]{{\[}}[[V18:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x128xi32, #shared, #smem, mutable> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V15]] : i1 -> tensor<128xi1, #blocked>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = ttg.async_copy_global_to_local [[V16]], [[V17]] mask [[V19]] : tensor<128x!tt.ptr<i32>, #blocked> -> <128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = ttg.async_commit_group tokens [[V20]]
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG3]], [[V10]] : i32
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V11]], [[V4]] : tensor<128xi32, #blocked>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V12]], [[V23]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V14]]{{\[}}[[V26:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x128xi32, #shared, #smem, mutable> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V22]] : i1 -> tensor<128xi1, #blocked>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = ttg.async_copy_global_to_local [[V24]], [[V25]] mask [[V27]] : tensor<128x!tt.ptr<i32>, #blocked> -> <128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = ttg.async_commit_group tokens [[V28]]
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]]:10 = scf.for [[ARG31:%[-a-zA-Z0-9_.$]+]] = [[V18]] to [[ARG3]] step [[V26]] iter_args([[ARG32:%[-a-zA-Z0-9_.$]+]] = [[V33:%[-a-zA-Z0-9_.$]+]], [[ARG34:%[-a-zA-Z0-9_.$]+]] = [[V35:%[-a-zA-Z0-9_.$]+]], [[ARG36:%[-a-zA-Z0-9_.$]+]] = [[V37:%[-a-zA-Z0-9_.$]+]], [[ARG38:%[-a-zA-Z0-9_.$]+]] = [[V39:%[-a-zA-Z0-9_.$]+]], [[ARG40:%[-a-zA-Z0-9_.$]+]] = [[V41:%[-a-zA-Z0-9_.$]+]], [[ARG42:%[-a-zA-Z0-9_.$]+]] = [[V43:%[-a-zA-Z0-9_.$]+]], [[ARG44:%[-a-zA-Z0-9_.$]+]] = [[V45:%[-a-zA-Z0-9_.$]+]], [[ARG46:%[-a-zA-Z0-9_.$]+]] = [[V47:%[-a-zA-Z0-9_.$]+]], [[ARG48:%[-a-zA-Z0-9_.$]+]] = [[V49:%[-a-zA-Z0-9_.$]+]], [[ARG50:%[-a-zA-Z0-9_.$]+]] = [[V29]]) -> (i32, i32, i32, i32, tensor<128xi32, #blocked>, tensor<128xi32, #blocked>, tensor<128x!tt.ptr<i32>, #blocked>, tensor<128x!tt.ptr<i32>, #blocked>, !ttg.async.token, !ttg.async.token)  : i32 {
// CHECK-NEXT: [[V51:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG3]], [[V39]] : i32
// CHECK-NEXT: [[V52:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[ARG31]], [[V51]] : i32
// CHECK-NEXT: [[V53:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG34]], [[V33]] : i32
// CHECK-NEXT: [[V54:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V53]], [[ARG36]] : i32
// CHECK-NEXT: [[V55:%[-a-zA-Z0-9_.$]+]] = arith.select [[V54]], [[V18]], [[V53]] : i32
// CHECK-NEXT: [[V56:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG40]], [[V7]] : tensor<128xi32, #blocked>
// CHECK-NEXT: tt.store [[ARG44]], [[V56]] : tensor<128x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V57:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V13]], [[ARG40]] : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
// CHECK-NEXT: [[V58:%[-a-zA-Z0-9_.$]+]] = ttg.async_wait [[ARG48]] {num = 1 : i32}
// CHECK-NEXT: [[V59:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V14]]{{\[}}[[V60:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x128xi32, #shared, #smem, mutable> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
// CHECK-NEXT: [[V61:%[-a-zA-Z0-9_.$]+]] = ttg.local_load [[V59]] token [[V58]] : !ttg.memdesc<128xi32, #shared, #smem, mutable> -> tensor<128xi32, #blocked>
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32, "ttng.two-ctas" = false} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %cst = arith.constant dense<100> : tensor<128xi32, #blocked>
    %c128_i32 = arith.constant 128 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32, #blocked>
    %1 = tt.splat %arg0 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
    %2 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>, #blocked>
    scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32  : i32 {
      %3 = arith.muli %arg3, %c128_i32 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32
      %4 = tt.splat %3 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : i32 -> tensor<128xi32, #blocked>
      %5 = arith.addi %4, %0 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128xi32, #blocked>
      %6 = tt.addptr %1, %5 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
      %7 = arith.addi %5, %cst {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<128xi32, #blocked>
      tt.store %6, %7 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
      %8 = tt.addptr %2, %5 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<128x!tt.ptr<i32>, #blocked>, tensor<128xi32, #blocked>
      %9 = tt.load %6 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
      tt.store %8, %9 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<128x!tt.ptr<i32>, #blocked>
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
