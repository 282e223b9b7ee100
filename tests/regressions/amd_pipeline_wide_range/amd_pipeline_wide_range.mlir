// RUN: triton-opt %s --tritonamdgpu-pipeline='use_async_copy=false use_pingpong=true' | not FileCheck %s

// TritonAMDGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V4:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<0> : tensor<256xi32, #blocked>
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 256 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 500000000 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V9]], [[ARG3]] : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V11]], [[V8]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.muli [[ARG3]], [[V8]] : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V12]], [[V13]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V15]], [[V10]] : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V14]] : i1 -> tensor<256xi1, #blocked>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = tt.load [[V16]], [[V17]] {amd.pipeliner_part = "prologue"} : tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V13]], [[V8]] : i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]]:4 = scf.for [[ARG21:%[-a-zA-Z0-9_.$]+]] = [[V12]] to [[V19]] step [[V8]] iter_args([[ARG22:%[-a-zA-Z0-9_.$]+]] = [[ARG23:%[-a-zA-Z0-9_.$]+]], [[ARG24:%[-a-zA-Z0-9_.$]+]] = [[V25:%[-a-zA-Z0-9_.$]+]], [[ARG26:%[-a-zA-Z0-9_.$]+]] = [[V27:%[-a-zA-Z0-9_.$]+]], [[ARG28:%[-a-zA-Z0-9_.$]+]] = [[V18]]) -> (!tt.ptr<i32>, tensor<256xi32, #blocked>, i32, tensor<256xi32, #blocked>)  : i32 {
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG22]], [[V7]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG26]], [[V4]] : i32
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V30]], [[V4]] : i32
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = arith.select [[V31]], [[V30]], [[V9]] : i32
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V29]] : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V33]], [[V10]] : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: [[V35:%[-a-zA-Z0-9_.$]+]] = tt.load [[V34]] : tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V36:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG24]], [[ARG28]] : tensor<256xi32, #blocked>
// CHECK-NEXT: scf.yield [[V29]], [[V36]], [[V32]], [[V35]] : !tt.ptr<i32>, tensor<256xi32, #blocked>, i32, tensor<256xi32, #blocked>
// CHECK-NEXT: } {tt.num_stages = 2 : i32}
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V13]], [[V12]] : i32
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V37]], [[V8]] : i32
// CHECK-NEXT: [[V39:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V38]], [[V27]] : i32
// CHECK-NEXT: [[V40:%[-a-zA-Z0-9_.$]+]] = arith.divsi [[V39]], [[V8]] : i32
// CHECK-NEXT: [[V41:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sge, [[V40]], [[V4]] : i32
// CHECK-NEXT: [[V42:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V20]]#0, [[V7]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V43:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V20]]#2, [[V4]] : i32
// CHECK-NEXT: [[V44:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V43]], [[V4]] : i32
// CHECK-NEXT: [[V45:%[-a-zA-Z0-9_.$]+]] = arith.select [[V44]], [[V43]], [[V9]] : i32
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0> : tensor<256xi32, #blocked>
    %c256_i32 = arith.constant 256 : i32
    %c500000000_i32 = arith.constant 500000000 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
    %1 = arith.subi %c0_i32, %arg2 : i32
    %2 = arith.muli %1, %c500000000_i32 : i32
    %3 = arith.muli %arg2, %c500000000_i32 : i32
    %4:2 = scf.for %arg3 = %2 to %3 step %c500000000_i32 iter_args(%arg4 = %arg0, %arg5 = %cst) -> (!tt.ptr<i32>, tensor<256xi32, #blocked>)  : i32 {
      %7 = tt.splat %arg4 : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
      %8 = tt.addptr %7, %0 : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
      %9 = tt.load %8 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<256x!tt.ptr<i32>, #blocked>
      %10 = arith.addi %arg5, %9 {loop.cluster = 1 : i32, loop.stage = 1 : i32} : tensor<256xi32, #blocked>
      %11 = tt.addptr %arg4, %c256_i32 : !tt.ptr<i32>, i32
      scf.yield %11, %10 : !tt.ptr<i32>, tensor<256xi32, #blocked>
    } {tt.num_stages = 2 : i32, tt.scheduled_max_stage = 1 : i32}
    %5 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
    %6 = tt.addptr %5, %0 : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
    tt.store %6, %4#1 : tensor<256x!tt.ptr<i32>, #blocked>
    tt.return
  }
}
