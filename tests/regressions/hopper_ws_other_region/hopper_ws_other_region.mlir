// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: TaskIdPropagation.cpp:107: unreachable: Other parent ops are not supported.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:80", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: tensor<1xf32, #blocked>, %arg2: i32, %arg3: i32) {
    scf.for %arg4 = %arg0 to %arg2 step %arg3  : i32 {
    } {tt.warp_specialize}
    %0 = "tt.scan"(%arg1) <{axis = 0 : i32, reverse = false}> ({
    ^bb0(%arg4: f32, %arg5: f32):
      %cst = arith.constant 1.000000e+00 : f32
      tt.scan.return %cst : f32
    }) : (tensor<1xf32, #blocked>) -> tensor<1xf32, #blocked>
    tt.return
  }
}
