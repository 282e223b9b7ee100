// RUN: triton-opt %s --nvgpu-warp-specialization='dump-intermediate-steps=false num-stages=3' | FileCheck %s

// NVGPUWarpSpecialization: assertion isa<scf::IfOp>(defOp) || isa<scf::ForOp>(defOp)

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    tt.return
  ^bb2:  // pred: ^bb0
    scf.for %arg4 = %arg1 to %arg2 step %arg3  : i32 {
    } {tt.warp_specialize}
    tt.return
  }
}
