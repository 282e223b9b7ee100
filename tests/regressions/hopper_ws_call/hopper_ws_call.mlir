// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: TaskIdPropagation.cpp:193: unreachable: Should not have any call operands in the IR after inlining.

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i32, %arg3: i32) {
    %0 = tt.call @kernel_file.function0__Pfp32(%arg0) : (!tt.ptr<f32>) -> f32
    scf.for %arg4 = %arg2 to %arg1 step %arg3  : i32 {
    } {tt.warp_specialize}
    tt.return
  }
  tt.func private @kernel_file.function0__Pfp32(%arg0: !tt.ptr<f32>) -> f32 {
    %0 = ub.poison : f32
    tt.return %0 : f32
  }
}
