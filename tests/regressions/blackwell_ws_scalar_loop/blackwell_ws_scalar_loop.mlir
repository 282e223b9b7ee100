// RUN: triton-opt %s --tritongpu-automatic-warp-specialization=num-stages=3 | FileCheck %s

// NVWSAssignStagePhase: assertion detail::isPresent(Val) && "dyn_cast on a non-existent value"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK: tt.store
// CHECK: tt.return
// CHECK-NEXT: }
// CHECK-NOT: unrealized_conversion_cast
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<i8>, %arg2: i1, %arg3: i1, %arg4: i32, %arg5: i32) {
    %0 = scf.for %arg6 = %arg4 to %arg0 step %arg5 iter_args(%arg7 = %arg2) -> (i1)  : i32 {
      scf.yield %arg3 : i1
    } {tt.warp_specialize}
    %1 = arith.extui %0 : i1 to i8
    tt.store %arg1, %1 : !tt.ptr<i8>
    tt.return
  }
}
