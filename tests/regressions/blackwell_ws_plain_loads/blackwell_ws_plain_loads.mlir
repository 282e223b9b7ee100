// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// TritonGPUPipeline: assertion schedule.contains(&op) && "op not found in the schedule"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: i32, %arg2: i32, %arg3: i32) {
    %0 = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>>
    %1 = tt.expand_dims %0 {axis = 0 : i32} : tensor<4xi32, #ttg.slice<{dim = 0, parent = #blocked}>> -> tensor<1x4xi32, #blocked>
    %2 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<4x1x!tt.ptr<f16>, #blocked>
    %3 = tt.broadcast %2 : tensor<4x1x!tt.ptr<f16>, #blocked> -> tensor<4x4x!tt.ptr<f16>, #blocked>
    %4 = tt.broadcast %1 : tensor<1x4xi32, #blocked> -> tensor<4x4xi32, #blocked>
    %5 = tt.addptr %3, %4 : tensor<4x4x!tt.ptr<f16>, #blocked>, tensor<4x4xi32, #blocked>
    scf.for %arg4 = %arg2 to %arg3 step %arg1  : i32 {
      %6 = tt.load %5 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : tensor<4x4x!tt.ptr<f16>, #blocked>
      %7 = ttg.convert_layout %6 {loop.cluster = 0 : i32, loop.stage = 2 : i32} : tensor<4x4xf16, #blocked> -> tensor<4x4xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>
      %c16_i32 = arith.constant 16 : i32
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
