// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// TritonGPUPipeline: SIGSEGV in gpu::lowerLoads

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#linear = #ttg.linear<{register = [[0, 1], [0, 2], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 16]], warp = [[16, 0], [32, 0]], block = []}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i32, %arg3: i32) {
    scf.for %arg4 = %arg1 to %arg2 step %arg3  : i32 {
      %0 = tt.load %arg0 {loop.cluster = 2 : i32, loop.stage = 0 : i32} : !tt.ptr<f32>
      %1 = tt.splat %0 : f32 -> tensor<1x1xf32, #linear>
    } {tt.scheduled_max_stage = 2 : i32}
    tt.return
  }
}
