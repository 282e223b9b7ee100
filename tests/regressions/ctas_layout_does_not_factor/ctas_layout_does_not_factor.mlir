// RUN: triton-opt %s --tritongpu-pipeline='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// TritonGPUPipeline: assertion succeeded(cgaLayout) && "layout must factor into CTA and CGA layouts"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#linear = #ttg.linear<{register = [[0], [0]], lane = [[0], [0], [2], [0], [0]], warp = [[0], [0]], block = [[1]]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], CGALayout = [[0, 1]], instrShape = [16, 8]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<4x!tt.ptr<f32>, #linear>, %arg1: i32, %arg2: i32, %arg3: i32) {
    scf.for %arg4 = %arg1 to %arg2 step %arg3  : i32 {
      %0 = tt.load %arg0 {loop.cluster = 3 : i32, loop.stage = 0 : i32} : tensor<4x!tt.ptr<f32>, #linear>
      %1 = tt.reshape %0 {loop.cluster = 0 : i32, loop.stage = 3 : i32} : tensor<4xf32, #linear> -> tensor<2x2xf32, #mma>
    } {tt.scheduled_max_stage = 3 : i32}
    tt.return
  }
}
