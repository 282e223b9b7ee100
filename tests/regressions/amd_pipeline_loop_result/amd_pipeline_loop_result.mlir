// RUN: triton-opt %s --tritonamdgpu-pipeline='use_async_copy=false use_pingpong=true' | not FileCheck %s

// TritonAMDGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant 256 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = arith.subi [[ARG4]], [[V8]] : i32
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[V11]], [[V9]] : i32
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V9]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V13]] : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V14]], [[V10]] : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V12]] : i1 -> tensor<256xi1, #blocked>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = tt.load [[V15]], [[V16]] {amd.pipeliner_part = "prologue"} : tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V18:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[V11]], [[V7]] : i32
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V6]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V19]] : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V20]], [[V10]] : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V18]] : i1 -> tensor<256xi1, #blocked>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.load [[V21]], [[V22]] {amd.pipeliner_part = "prologue"} : tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = arith.subi [[V11]], [[V8]] : i32
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]]:6 = scf.for [[ARG26:%[-a-zA-Z0-9_.$]+]] = [[V9]] to [[V24]] step [[V7]] iter_args([[ARG27:%[-a-zA-Z0-9_.$]+]] = [[V28:%[-a-zA-Z0-9_.$]+]], [[ARG29:%[-a-zA-Z0-9_.$]+]] = [[V30:%[-a-zA-Z0-9_.$]+]], [[ARG31:%[-a-zA-Z0-9_.$]+]] = [[V32:%[-a-zA-Z0-9_.$]+]], [[ARG33:%[-a-zA-Z0-9_.$]+]] = [[V34:%[-a-zA-Z0-9_.$]+]], [[ARG35:%[-a-zA-Z0-9_.$]+]] = [[V36:%[-a-zA-Z0-9_.$]+]], [[ARG37:%[-a-zA-Z0-9_.$]+]] = [[V23]]) -> (i32, i32, i32, i32, tensor<256xi32, #blocked>, tensor<256xi32, #blocked>)  : i32 {
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG29]], [[V7]] : i32
// CHECK-NEXT: [[V39:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V38]], [[V8]] : i32
// CHECK-NEXT: [[V40:%[-a-zA-Z0-9_.$]+]] = arith.select [[V39]], [[V38]], [[V32]] : i32
// CHECK-NEXT: [[V41:%[-a-zA-Z0-9_.$]+]] = arith.addi [[ARG26]], [[V8]] : i32
// CHECK-NEXT: [[V42:%[-a-zA-Z0-9_.$]+]] = arith.muli [[V41]], [[V34]] : i32
// CHECK-NEXT: [[V43:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG3]], [[ARG31]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V44:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V43]] : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V45:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V44]], [[V10]] : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: [[V46:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V42]] : !tt.ptr<i32>, i32
// CHECK-NEXT: [[V47:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V46]] : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: [[V48:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[V47]], [[V10]] : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
// CHECK-NEXT: [[V49:%[-a-zA-Z0-9_.$]+]] = tt.load [[V48]] : tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: tt.store [[V45]], [[ARG35]] : tensor<256x!tt.ptr<i32>, #blocked>
// CHECK-NEXT: scf.yield [[V7]], [[V40]], [[ARG33]], [[V42]], [[ARG37]], [[V49]] : i32, i32, i32, i32, tensor<256xi32, #blocked>, tensor<256xi32, #blocked>
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [64], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg3: i32) attributes {noinline = false} {
    %c256_i32 = arith.constant 256 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32, #blocked>
    %1 = arith.subi %arg3, %c2_i32 : i32
    %2 = scf.for %arg4 = %c0_i32 to %1 step %c1_i32 iter_args(%arg5 = %c0_i32) -> (i32)  : i32 {
      %3 = arith.muli %arg4, %c256_i32 : i32
      %4 = tt.addptr %arg2, %3 : !tt.ptr<i32>, i32
      %5 = tt.splat %4 : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
      %6 = tt.addptr %5, %0 : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
      %7 = tt.addptr %arg0, %3 : !tt.ptr<i32>, i32
      %8 = tt.splat %7 : !tt.ptr<i32> -> tensor<256x!tt.ptr<i32>, #blocked>
      %9 = tt.addptr %8, %0 : tensor<256x!tt.ptr<i32>, #blocked>, tensor<256xi32, #blocked>
      %10 = tt.load %9 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<256x!tt.ptr<i32>, #blocked>
      tt.store %6, %10 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<256x!tt.ptr<i32>, #blocked>
      scf.yield %c1_i32 : i32
    } {tt.num_stages = 3 : i32, tt.scheduled_max_stage = 2 : i32}
    tt.store %arg1, %2 : !tt.ptr<i32>
    tt.return
  }
}
