// RUN: triton-opt %s --tritonamdgpu-pipeline='use_async_copy=false use_pingpong=true' | not FileCheck %s

// TritonAMDGPUPipeline: a value is wrong
// The lines below spell out the wrong output, which must not come back.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG2:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG3:%[-a-zA-Z0-9_.$]+]]:
// CHECK-SAME: [[ARG4:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NEXT: [[V5:%[-a-zA-Z0-9_.$]+]] = arith.constant 2 : i32
// CHECK-NEXT: [[V6:%[-a-zA-Z0-9_.$]+]] = arith.constant -1 : i32
// CHECK-NEXT: [[V7:%[-a-zA-Z0-9_.$]+]] = arith.constant 1 : i32
// CHECK-NEXT: [[V8:%[-a-zA-Z0-9_.$]+]] = arith.constant 0 : i32
// CHECK-NEXT: [[V9:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<1.000000e+00> : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked}>>
// CHECK-NEXT: [[V10:%[-a-zA-Z0-9_.$]+]] = arith.constant dense<true> : tensor<1x1xi1, #blocked1>
// CHECK-NEXT: [[V11:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG2]] : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked1>
// CHECK-NEXT: [[V12:%[-a-zA-Z0-9_.$]+]] = ttg.local_alloc : () -> !ttg.memdesc<2x1x1xf32, #shared, #smem, mutable>
// CHECK-NEXT: [[V13:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG3]], [[V8]] : i32
// CHECK-NEXT: [[V14:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V8]], [[V5]] : i32
// CHECK-NEXT: [[V15:%[-a-zA-Z0-9_.$]+]] = arith.select [[V14]], [[V8]], [[V8]] : i32
// CHECK-NEXT: [[V16:%[-a-zA-Z0-9_.$]+]] = tt.splat [[ARG1]] : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V17:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V12]]{{\[}}[[V18:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1x1xf32, #shared, #smem, mutable> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
// CHECK-NEXT: [[V19:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V13]] : i1 -> tensor<1x1xi1, #blocked2>
// CHECK-NEXT: [[V20:%[-a-zA-Z0-9_.$]+]] = tt.load [[V16]], [[V19]] {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V21:%[-a-zA-Z0-9_.$]+]] = ttg.local_load [[V17]] : !ttg.memdesc<1x1xf32, #shared, #smem, mutable> -> tensor<1x1xf32, #blocked2>
// CHECK-NEXT: [[V22:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V13]] : i1 -> tensor<1x1xi1, #blocked2>
// CHECK-NEXT: [[V23:%[-a-zA-Z0-9_.$]+]] = tt.load [[V16]], [[V22]] {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V24:%[-a-zA-Z0-9_.$]+]] = ttg.convert_layout [[V21]] : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #blocked1>
// CHECK-NEXT: [[V25:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V13]] : i1 -> tensor<1x1xi1, #blocked1>
// CHECK-NEXT: [[V26:%[-a-zA-Z0-9_.$]+]] = arith.andi [[V25]], [[V10]] : tensor<1x1xi1, #blocked1>
// CHECK-NEXT: [[V27:%[-a-zA-Z0-9_.$]+]] = tt.load [[V11]], [[V26]], [[V24]] {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked1>
// CHECK-NEXT: ttg.local_store [[V20]], [[V17]] : tensor<1x1xf32, #blocked2> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
// CHECK-NEXT: [[V28:%[-a-zA-Z0-9_.$]+]] = arith.cmpi sgt, [[ARG3]], [[V7]] : i32
// CHECK-NEXT: [[V29:%[-a-zA-Z0-9_.$]+]] = arith.addi [[V18]], [[V7]] : i32
// CHECK-NEXT: [[V30:%[-a-zA-Z0-9_.$]+]] = arith.cmpi slt, [[V29]], [[V5]] : i32
// CHECK-NEXT: [[V31:%[-a-zA-Z0-9_.$]+]] = arith.select [[V30]], [[V29]], [[V8]] : i32
// CHECK-NEXT: [[V32:%[-a-zA-Z0-9_.$]+]] = tt.addptr [[ARG1]], [[V7]] : !tt.ptr<f32>, i32
// CHECK-NEXT: [[V33:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V32]] : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V34:%[-a-zA-Z0-9_.$]+]] = ttg.memdesc_index [[V12]]{{\[}}[[V35:%[-a-zA-Z0-9_.$]+]]] : !ttg.memdesc<2x1x1xf32, #shared, #smem, mutable> -> !ttg.memdesc<1x1xf32, #shared, #smem, mutable>
// CHECK-NEXT: [[V36:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V28]] : i1 -> tensor<1x1xi1, #blocked2>
// CHECK-NEXT: [[V37:%[-a-zA-Z0-9_.$]+]] = tt.load [[V33]], [[V36]] {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked2>
// CHECK-NEXT: [[V38:%[-a-zA-Z0-9_.$]+]] = ttg.local_load [[V34]] : !ttg.memdesc<1x1xf32, #shared, #smem, mutable> -> tensor<1x1xf32, #blocked2>
// CHECK-NEXT: [[V39:%[-a-zA-Z0-9_.$]+]] = tt.splat [[V28]] : i1 -> tensor<1x1xi1, #blocked2>
// CHECK-NEXT: [[V40:%[-a-zA-Z0-9_.$]+]] = tt.load [[V33]], [[V39]] {amd.pipeliner_part = "prologue"} : tensor<1x1x!tt.ptr<f32>, #blocked2>
#blocked = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [2, 32], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 64], warpsPerCTA = [2, 2], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [1, 64], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: !tt.ptr<f32>) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<2> : tensor<1x1xi32, #blocked>
    %cst_0 = arith.constant dense<1> : tensor<1x1xi32, #blocked>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>>
    %0 = arith.cmpi slt, %cst_0, %cst : tensor<1x1xi32, #blocked>
    %1 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked>
    scf.for %arg4 = %c0_i32 to %arg2 step %c1_i32  : i32 {
      %2 = tt.addptr %arg0, %arg4 : !tt.ptr<f32>, i32
      %3 = tt.splat %2 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
      %4 = tt.load %3 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<1x1x!tt.ptr<f32>, #blocked2>
      %5 = ttg.convert_layout %4 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #blocked>
      %6 = tt.load %1, %0, %5 {loop.cluster = 0 : i32, loop.stage = 0 : i32} : tensor<1x1x!tt.ptr<f32>, #blocked>
      %7 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<1x1x!tt.ptr<f32>, #blocked2>
      %8 = ttg.convert_layout %4 : tensor<1x1xf32, #blocked2> -> tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>>
      %9 = ttg.convert_layout %6 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1x1xf32, #blocked> -> tensor<1x1xf32, #blocked1>
      %10 = tt.dot %cst_1, %8, %9 {loop.cluster = 1 : i32, loop.stage = 2 : i32} : tensor<1x1xf32, #ttg.dot_op<{opIdx = 0, parent = #blocked1}>> * tensor<1x1xf32, #ttg.dot_op<{opIdx = 1, parent = #blocked1}>> -> tensor<1x1xf32, #blocked1>
      %11 = ttg.convert_layout %10 : tensor<1x1xf32, #blocked1> -> tensor<1x1xf32, #blocked2>
      tt.store %7, %11 : tensor<1x1x!tt.ptr<f32>, #blocked2>
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
