// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: assertion numCTAs == 1 && "remote CTA is not supported yet"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32) {
    scf.for %arg3 = %arg1 to %arg0 step %arg2  : i32 {
    } {tt.warp_specialize}
    tt.return
  }
}
